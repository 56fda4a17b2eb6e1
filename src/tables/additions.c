#include "tables/additions.h"

#include <string.h>

#include "tables/manifest.h"
#include "tables/patch.h"
#include "tables/prune.h"
#include "tables/version_range.h"

typedef struct Withdrawal {
    Document *document;
    ShortString game_version; /* The mod's, or "". */
    int count;                /* How many values have been removed. */
} Withdrawal;

/* Whether the mod could be for an older release than `since`, which may be NULL. */
static bool predates(const Withdrawal *withdrawal, const cJSON *since) {
    if (!cJSON_IsString(since)) return false;
    /* This comes after every older release, and before the betas of this one. */
    const ShortString just_before = short_string("%s-0", since->valuestring);
    return version_fit(just_before.text, withdrawal->game_version.text) != RANGE_TOO_OLD;
}

static void withdraw(Withdrawal *withdrawal, cJSON *owner, cJSON *value) {
    cJSON_Delete(cJSON_DetachItemViaPointer(owner, value));
    withdrawal->count++;
}

/* Returns whether it was removed. If an earlier mod has made a row with that id, that one stays. */
static bool withdraw_row(Withdrawal *withdrawal, const Field *table, cJSON *rows, const char *id) {
    Document *document = withdrawal->document;
    cJSON *row = json_member(rows, id);
    if (!row || history_of_row(&document->history, table, id)->mod > 0) return false;
    history_note_deleted(&document->history, table, id, &document->reader);
    withdraw(withdrawal, rows, row);
    return true;
}

/* `marked` is `owner` as the shipped file has it. What an earlier mod has changed stays. */
static void withdraw_parts(Withdrawal *withdrawal, cJSON *owner, const cJSON *marked) {
    if (!cJSON_IsObject(owner)) return;
    for (cJSON *part = owner->child, *next; part; part = next) {
        next = part->next;
        const cJSON *marked_part = json_member(marked, part->string);
        const bool is_newer =
            predates(withdrawal, json_member(marked_part, SINCE)) ||
            predates(withdrawal, json_member(json_member(marked, SINCE), part->string));
        if (is_newer && json_spot_index(part) < withdrawal->document->first_mod_spot)
            withdraw(withdrawal, owner, part);
        else if (marked_part)
            withdraw_parts(withdrawal, part, marked_part);
    }
}

static void withdraw_all(Withdrawal *withdrawal, const Field *table, cJSON *rows,
                         const cJSON *marked) {
    if (table->type != FIELD_TABLE) {
        withdraw_parts(withdrawal, rows, marked);
        return;
    }
    for (const cJSON *row = marked->child; row; row = row->next)
        if (predates(withdrawal, json_member(row, SINCE)))
            withdraw_row(withdrawal, table, rows, row->string);
        else
            withdraw_parts(withdrawal, json_member(rows, row->string), row);
}

static bool sets_all_required_fields(const StructDesc *desc, const cJSON *patch) {
    bool has_any = false;
    for (const Field *field = desc->fields; field < desc->fields + desc->count; field++) {
        if (field->required && !json_member(patch, field->name)) return false;
        has_any |= field->required;
    }
    return has_any;
}

/* Whether the patch is written as a new row is. One that was copied from the shipped files or from
 * a dump, or that says it is optional, is meant for the shipped row. */
static bool defines_row(const StructDesc *desc, const cJSON *patch) {
    if (json_member(patch, SINCE) || json_member(patch, ONLY_IF_PRESENT)) return false;
    if (json_member(patch, "like")) return true;
    if (cJSON_GetArraySize(patch) == desc->count) return false;
    return desc_field(desc, "name") ? json_member(patch, "name") != NULL
                                    : sets_all_required_fields(desc, patch);
}

/* Withdraws each shipped row whose id the patch uses for a row of its own. */
static void withdraw_namesakes(Withdrawal *withdrawal, const Field *table, cJSON *rows,
                               const cJSON *marked, const JsonPath *patch) {
    if (table->type != FIELD_TABLE || !cJSON_IsObject(patch->value)) return;
    for (const cJSON *own = patch->value->child; own; own = own->next) {
        const cJSON *since = json_member(json_member(marked, own->string), SINCE);
        const JsonPath path = json_path_to(patch, own);
        if (predates(withdrawal, since) && defines_row(table->desc, own) &&
            withdraw_row(withdrawal, table, rows, own->string))
            report_note(&path,
                        "the game has had a row with this id since %s, and this one takes its "
                        "place; to change the game's row instead, add \"game_version\": \"%s\" to "
                        "mod.json",
                        since->valuestring, since->valuestring);
    }
}

/* Whether the mod replaces any of that game's tables, and so is a total conversion of it. */
static bool converts(const cJSON *main_file, const Schema *schema) {
    const cJSON *replaces = json_member(main_file, "replaces");
    for (const cJSON *item = NULL; (item = json_next_item(replaces, item));) {
        const char *name = cJSON_IsString(item) ? item->valuestring : "";
        name += strspn(name, " ");
        if (text_equal_any_case(short_string("%.*s", (int)strcspn(name, "."), name).text,
                                schema->id))
            return true;
    }
    return false;
}

static void withdraw_from_game(Withdrawal *withdrawal, const Schema *schema, const cJSON *files) {
    Document *document = withdrawal->document;
    const JsonPath root = json_path_root(&document->reader, document->root),
                   game = json_path_to_key(&root, schema->id);
    const int before = withdrawal->count;
    const bool is_converted = converts(files->child, schema);
    for (const cJSON *shipped = document->shipped_files->child; shipped; shipped = shipped->next) {
        const cJSON *tables = json_member(shipped, schema->id);
        if (!tables) continue;
        const cJSON *marked = tables->child;
        const Field *table = desc_field(schema->desc, marked->string);
        cJSON *rows = json_member(game.value, table->name);
        if (is_converted) withdraw_all(withdrawal, table, rows, marked);
        for (const cJSON *file = files->child; file; file = file->next) {
            const cJSON *patch = json_member(json_member(file, schema->id), table->name);
            withdraw_namesakes(withdrawal, table, rows, marked,
                               &(JsonPath){&game, table->name, patch, game.reader});
        }
    }
    if (withdrawal->count > before) prune_references(schema->desc, &game, document->first_mod_spot);
}

bool additions_withdraw(Document *document, const cJSON *files) {
    const cJSON *stated = json_member(files->child, "game_version");
    Withdrawal withdrawal = {.document = document,
                             .game_version = manifest_version_text(&document->reader, stated)};
    for (int i = 0; i < document->count; i++)
        withdraw_from_game(&withdrawal, document->schemas[i], files);
    return withdrawal.count > 0;
}

/* Backward compatibility: scripts and mods written for a release must keep working, so its
 * commands, options and table fields must remain. Each folder in tests/corpus holds one release's
 * files. */
#include "support/command.h"
#include "support/loading.h"

#include <cJSON.h>

#include "platform/folders.h"
#include "profile/replay_file.h"
#include "screens/registry.h"
#include "tables/dump.h"

/* Fails unless `kept` is true, and shows `name` in the failure message. */
#define assert_kept(kept, name) assert_string_equal((kept) ? "" : (name), "")

static void for_each_release(void (*check)(const char *folder)) {
    const Path corpus = corpus_folder();
    const Listing listing = folder_list(corpus.text, test_arena());
    int releases = 0;
    for (int i = 0; i < listing.count; i++) {
        if (listing.entries[i].kind != ENTRY_FOLDER) continue;
        check(path_format("%s/%s", corpus.text, listing.entries[i].name).text);
        releases++;
    }
    assert_true(releases > 0);
}

static const char *path_in(const char *folder, const char *name) {
    return arena_copy_text(test_arena(), path_format("%s/%s", folder, name).text);
}

static const char *file_text(const char *folder, const char *name) {
    return bytes_as_text(test_read(path_in(folder, name)));
}

static void delete_document(void *document) {
    cJSON_Delete(document);
}

static cJSON *parse(const char *text) {
    cJSON *document = cJSON_Parse(text);
    assert_non_null(document);
    return test_defer(delete_document, document);
}

static const cJSON *member(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

/* Replaces each "$ref" at or under `node` with the keywords of its definition. */
static void expand_references(cJSON *node, const cJSON *definitions) {
    const char *reference = cJSON_GetStringValue(member(node, "$ref"));
    if (reference) {
        const cJSON *definition = member(definitions, strrchr(reference, '/') + 1);
        assert_non_null(definition);
        cJSON_DeleteItemFromObjectCaseSensitive(node, "$ref");
        for (const cJSON *keyword = definition->child; keyword; keyword = keyword->next)
            cJSON_AddItemToObject(node, keyword->string, cJSON_Duplicate(keyword, true));
    }
    for (cJSON *child = node->child; child; child = child->next)
        expand_references(child, definitions);
}

static const cJSON *parse_schema(const char *text) {
    cJSON *schema = parse(text), *definitions = cJSON_DetachItemFromObject(schema, "definitions");
    expand_references(schema, test_defer(delete_document, definitions));
    return schema;
}

static void destroy_replay(void *replay) {
    replay_destroy(replay);
}

static const Replay *load_replay(const char *path) {
    Error error = {{0}};
    Replay *replay = replay_load(path, GAMES, GAME_COUNT, &error);
    assert_string_equal(error.message, "");
    return test_defer(destroy_replay, replay);
}

static bool array_contains(const cJSON *list, const cJSON *item) {
    for (const cJSON *other = list ? list->child : NULL; other; other = other->next)
        if (cJSON_Compare(other, item, true)) return true;
    return false;
}

/* Compares one JSON Schema keyword. A range may widen and a list of choices may grow, but a default
 * must not change. */
static bool keyword_is_compatible(const cJSON *released, const cJSON *current) {
    const char *keyword = released->string;
    if (!strcmp(keyword, "minimum"))
        return !current || current->valuedouble <= released->valuedouble;
    if (!strcmp(keyword, "maximum"))
        return !current || current->valuedouble >= released->valuedouble;
    if (!strcmp(keyword, "default")) return cJSON_Compare(released, current, true);
    for (const cJSON *item = cJSON_IsArray(released) ? released->child : NULL; item;
         item = item->next)
        if (!array_contains(current, item)) return false;
    return true;
}

static void assert_accepts_as_much(const cJSON *released, const cJSON *current, const char *place) {
    assert_kept(current && (member(released, "x-required") || !member(current, "x-required")),
                place);
    for (const cJSON *part = released->child; part; part = part->next) {
        const ShortString inner = short_string("%s.%s", place, part->string);
        if (cJSON_IsObject(part))
            assert_accepts_as_much(part, member(current, part->string), inner.text);
        else
            assert_kept(keyword_is_compatible(part, member(current, part->string)), inner.text);
    }
}

static void check_schema(const char *folder) {
    assert_accepts_as_much(parse_schema(file_text(folder, "schema.json")),
                           parse_schema(TIDESTORM("schema").out), "schema");
}

static void no_field_is_lost_narrowed_or_given_another_default(void **state) {
    for_each_release(check_schema);
}

static bool is_field(const char *key) {
    return strcmp(key, "like") != 0 && strcmp(key, "only_if_present") != 0 &&
           strcmp(key, "since") != 0;
}

/* Appends a line such as "tide.weapons.*.damage" for each field of the schema or, if `value` is
 * given, for each field that it sets. */
static void list_fields(const cJSON *schema, const cJSON *value, const char *place, Bytes *lines) {
    const cJSON *fields = member(schema, "properties"),
                *rows = member(schema, "additionalProperties");
    for (const cJSON *field = fields ? fields->child : NULL; field; field = field->next) {
        if (!is_field(field->string) || (value && !member(value, field->string))) continue;
        const ShortString inner = short_string("%s.%s", place, field->string);
        bytes_print(lines, "%s\n", inner.text);
        list_fields(field, member(value, field->string), inner.text, lines);
    }
    if (!cJSON_IsObject(rows)) return;
    if (!value) list_fields(rows, NULL, short_string("%s.*", place).text, lines);
    for (const cJSON *row = value ? value->child : NULL; row; row = row->next)
        list_fields(rows, row, short_string("%s.*", place).text, lines);
}

static void check_mod_uses_every_field(const char *folder) {
    const cJSON *schema = parse_schema(file_text(folder, "schema.json"));
    Bytes all = {0}, used = {0};
    list_fields(schema, NULL, "mod", &all);
    list_fields(schema, parse(file_text(folder, "mods/every-field.json")), "mod", &used);
    assert_contains(bytes_as_text(&all), "mod.tide.weapons.*.levels.*.damage\n");
    for (const char *line = bytes_as_text(&all); *line; line = strchr(line, '\n') + 1)
        assert_contains(bytes_as_text(&used),
                        short_string("%.*s\n", (int)strcspn(line, "\n"), line).text);
    bytes_release(&all);
    bytes_release(&used);
}

static void each_release_has_a_mod_that_uses_every_field(void **state) {
    for_each_release(check_mod_uses_every_field);
}

/* A mod that sets every field cannot avoid setting some that have no effect. There may be more of
 * those than a report lists, and it then ends by counting the rest. */
static void assert_only_warns_of_no_effect(const char *report) {
    for (const char *next = report; *next && strncmp(next, "... and ", 8) != 0;
         next = strchr(next, '\n') + 1) {
        const char *line = json("%.*s", (int)strcspn(next, "\n"), next);
        assert_contains(line, ": warning: ");
        if (!strstr(line, "this stage has no waves")) assert_contains(line, "this has no effect");
    }
}

static void check_mod(const char *folder) {
    const Mod mods[] = {{.path = path_in(folder, "mods/every-file.zip")},
                        {.path = path_in(folder, "mods/every-field.json")}};
    const Content *content = load_mods(mods, COUNT_OF(mods));
    assert_true(content->usable);
    assert_only_warns_of_no_effect(content->report);
    for (int game = 0; game < GAME_COUNT; game++) {
        const Schema *schema = GAMES[game]->schema;
        const Replay *replay =
            load_replay(path_in(folder, short_string("%s.replay", schema->id).text));
        assert_true(tables_hash(content_tables(content, schema)) == tables_hash(replay->tables));
    }
}

static void a_released_mod_still_produces_the_same_tables(void **state) {
    for_each_release(check_mod);
}

static void check_log(const char *folder) {
    const cJSON *released = parse(file_text(folder, "tide.json"));
    const cJSON *current =
        parse(TIDESTORM("sim", "tide", "--inputs", path_in(folder, "tide.txt"), "--json").out);
    assert_non_null(member(released, "hash"));
    for (const cJSON *key = released->child; key; key = key->next)
        assert_kept(cJSON_Compare(key, member(current, key->string), true), key->string);
}

static void an_input_log_gives_the_same_json(void **state) {
    for_each_release(check_log);
}

/* In the help, a line that begins with two spaces names a command or an option. */
static void check_help(const char *folder) {
    const char *current = TIDESTORM("--help").out;
    int count = 0;
    for (const char *line = file_text(folder, "help.txt"); (line = strstr(line, "\n  ")); count++) {
        line += strlen("\n  ");
        const size_t name = *line == '-' ? 0 : strlen("tidestorm ");
        assert_contains(
            current, short_string("  %.*s ", (int)(name + strcspn(line + name, " ")), line).text);
    }
    assert_true(count > 40);
}

static void no_command_or_option_is_lost(void **state) {
    for_each_release(check_help);
}

static void assert_rows_remain(Tables released) {
    const StructDesc *desc = released.schema->desc;
    const void *current = content_tables(shipped_content("{}"), released.schema).rows;
    for (const Field *table = desc->fields; table < desc->fields + desc->count; table++)
        for (int row = 0;
             table->type == FIELD_TABLE && row < field_rows(table, released.rows).count; row++) {
            const char *id = row_id(field_row(table, released.rows, row));
            assert_kept(table_find(desc, current, table->name, id) != NO_ROW, id);
        }
}

/* A mod may refer to any row, sprite or sound that a release shipped, so all of them must
 * remain. */
static void check_shipped(const char *folder) {
    for (int game = 0; game < GAME_COUNT; game++) {
        const Replay *replay = load_replay(
            path_in(folder, short_string("%s-standard.replay", GAMES[game]->schema->id).text));
        assert_true(tables_are_standard(GAMES[game], tables_hash(replay->tables)));
        assert_rows_remain(replay->tables);
        const Mod mod = {.path = "then.json", .text = dump_of(replay->tables)};
        assert_string_equal(load_mods(&mod, 1)->report, "");
    }
}

static void released_tables_stay_standard_and_their_rows_and_assets_remain(void **state) {
    for_each_release(check_shipped);
}

/* Phrases of a release that the game no longer shows, or shows with another meaning. */
static const char *const RETIRED_PHRASES[] = {
    "Open ground, and nothing between you and the tide.",
    "She hurls brine at where you stand. Do not stand.",
    ("Friends choose Join a game, and type the code. From outside your network they need a "
     "forwarded port or a VPN."),
    "Foes have 20% more health, and are faster and fiercer. 20% more coins.",
    "Foes have 45% more health, and are faster and fiercer. 40% more coins.",
    "Foes have 75% more health, and are faster and fiercer. 60% more coins.",
    "Foes have 110% more health, and are faster and fiercer. 80% more coins.",
    "Foes have 160% more health, and are faster and fiercer. 100% more coins.",
    NULL};

static bool is_retired(const char *phrase) {
    for (const char *const *retired = RETIRED_PHRASES; *retired; retired++)
        if (!strcmp(*retired, phrase)) return true;
    return false;
}

/* Translates each of the release's phrases to a unique number, then checks that the current phrases
 * still resolve to every number except the retired phrases'. */
static void check_phrases(const char *folder) {
    cJSON *released = parse(file_text(folder, "phrases.json"));
    int count = 0;
    for (cJSON *phrase = released->child; phrase; phrase = phrase->next)
        cJSON_SetValuestring(phrase, short_string("<%d>", count++).text);
    assert_true(count > 900);
    test_file("mod/mod.json", "{}");
    test_file("mod/lang/xx.json", test_defer(cJSON_free, cJSON_Print(released)));
    const CommandResult current =
        TIDESTORM("phrases", "--mod", test_path("mod"), "--language", "xx");
    assert_string_equal(current.err, "");
    for (const cJSON *phrase = released->child; phrase; phrase = phrase->next)
        assert_kept(is_retired(phrase->string) == !strstr(current.out, phrase->valuestring),
                    phrase->string);
}

static void a_translation_of_released_phrases_keeps_working(void **state) {
    for_each_release(check_phrases);
}

RUN_TESTS(TEST(no_field_is_lost_narrowed_or_given_another_default),
          TEST(each_release_has_a_mod_that_uses_every_field),
          TEST(a_released_mod_still_produces_the_same_tables),
          TEST(an_input_log_gives_the_same_json), TEST(no_command_or_option_is_lost),
          TEST(released_tables_stay_standard_and_their_rows_and_assets_remain),
          TEST(a_translation_of_released_phrases_keeps_working))

#include "tables/history.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "tables/cursor.h"

/* No row has this id. The entry's `deleted_by` is the last mod that emptied the table. */
static const char WHOLE_TABLE[] = "(table)";

static uint64_t key_of(const Field *table, const char *id) {
    Hash hash = {0};
    hash_bits(&hash, (uintptr_t)table);
    hash_text(&hash, id);
    return hash.value;
}

const RowHistory *history_of_row(const History *history, const Field *table, const char *id) {
    return map_get(&history->rows, key_of(table, id));
}

typedef struct RowUndo {
    struct RowUndo *older;
    RowHistory *row, before;
} RowUndo;

/* Returns the row's entry for the mod to change, and adds one if there is none. */
static RowHistory *edit_row(History *history, const Field *table, const char *id, int mod) {
    RowHistory *row = map_get(&history->rows, key_of(table, id));
    if (!row) {
        row = ARENA_NEW(&history->arena, RowHistory);
        map_put(&history->rows, key_of(table, id), row);
    }
    if (mod == 0) return row;
    RowUndo *undo = ARENA_NEW(&history->arena, RowUndo);
    *undo = (RowUndo){history->undo, row, *row};
    history->undo = undo;
    return row;
}

void history_end_mod(History *history, bool keep) {
    for (const RowUndo *undo = keep ? NULL : history->undo; undo; undo = undo->older)
        *undo->row = undo->before;
    history->undo = NULL;
}

const RowHistory *history_writer(const History *history, const cJSON *value) {
    return json_spot_index(value) < history->writer_capacity
               ? history->writers[json_spot_index(value)]
               : NULL;
}

static void reserve_writers(History *history, int count) {
    const int before = history->writer_capacity;
    history->writers =
        memory_grow(history->writers, &history->writer_capacity, count, sizeof(const RowHistory *));
    for (int spot = before; spot < history->writer_capacity; spot++) history->writers[spot] = NULL;
}

/* Marks the values of `patch` as written in `row`, except for those that repeat a value of `old`
 * that no author wrote. */
static void mark_written(History *history, const RowHistory *row, const cJSON *patch,
                         const cJSON *old) {
    if (old && !cJSON_IsObject(patch) && cJSON_Compare(patch, old, true) &&
        !history_writer(history, old))
        return;
    history->writers[json_spot_index(patch)] = row;
    Cursor old_members = cursor_on((cJSON *)old);
    for (const cJSON *new = cJSON_IsObject(patch) ? patch->child : NULL; new; new = new->next)
        mark_written(history, row, new, cursor_find(&old_members, new->string));
}

/* `dump` writes every field, in the order of the keys. The members are now sorted by key, so their
 * Spots ascend only if the file had that order. */
static bool is_dumped(const StructDesc *desc, const cJSON *patch) {
    for (const cJSON *member = patch->child; member && member->next; member = member->next)
        if (json_spot_index(member) > json_spot_index(member->next)) return false;
    return cJSON_GetArraySize(patch) == desc->count && !json_member(patch, "like");
}

static void note_made(const History *history, const Field *table, RowHistory *row,
                      const cJSON *patch, int mod) {
    const RowHistory *whole = history_of_row(history, table, WHOLE_TABLE);
    const bool starts_afresh = row->deleted_by == mod || (whole && whole->deleted_by == mod);
    *row = (RowHistory){.mod = mod,
                        .field_count = cJSON_GetArraySize(patch),
                        .has_like = json_member(patch, "like"),
                        .is_copied = row->is_copied,
                        .removed_field_count = starts_afresh   ? 0
                                               : row->has_like ? table->desc->count
                                                               : row->field_count};
}

static void note_copied(History *history, const Field *table, const cJSON *like, int mod) {
    if (!cJSON_IsString(like)) return;
    edit_row(history, table, ascii_lower(like->valuestring).text, mod)->is_copied = true;
}

static void note_row(History *history, const Field *table, const char *id, const cJSON *patch,
                     const cJSON *old, int mod) {
    RowHistory *row = edit_row(history, table, id, mod);
    if (cJSON_IsNull(patch)) row->deleted_by = mod;
    if (!cJSON_IsObject(patch)) return;
    if (!cJSON_IsObject(old)) note_made(history, table, row, patch, mod);
    note_copied(history, table, json_member(patch, "like"), mod);
    if (mod == 0) return;
    /* In a copy of a whole row, from data/ or from a dump, only the changes are the author's. For a
     * new row in a dump there is no telling those from what it inherited. */
    if (cJSON_IsObject(old)) {
        const bool is_whole = cJSON_GetArraySize(patch) >= cJSON_GetArraySize(old);
        mark_written(history, row, patch, is_whole ? old : NULL);
    } else if (!is_dumped(table->desc, patch)) {
        mark_written(history, row, patch, NULL);
    }
}

void history_note_patch(History *history, const Field *table, const JsonPath *patch,
                        const cJSON *target) {
    if (!cJSON_IsObject(patch->value)) return;
    const Spots *spots = &patch->reader->spots;
    if (spots->mod_start > 0) reserve_writers(history, spots->count);
    if (table->type != FIELD_TABLE) {
        note_row(history, table, "", patch->value, target, spots->mod_start);
        return;
    }
    Cursor old_rows = cursor_on((cJSON *)target);
    for (const cJSON *new = patch->value->child; new; new = new->next)
        note_row(history, table, new->string, new, cursor_find(&old_rows, new->string),
                 spots->mod_start);
}

void history_note_deleted(History *history, const Field *table, const char *id,
                          const JsonReader *reader) {
    const int mod = reader->spots.mod_start;
    edit_row(history, table, id, mod)->deleted_by = mod;
}

void history_note_emptied(History *history, const Field *table, const JsonReader *reader) {
    history_note_deleted(history, table, WHOLE_TABLE, reader);
}

void history_release(History *history) {
    map_release(&history->rows);
    free(history->writers);
    arena_release(&history->arena);
}

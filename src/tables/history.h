/* Remembers what the merged document forgets: which mod made each row, and in which row a mod wrote
 * each value. Advice uses it to tell an author's own values from shipped and inherited ones.
 *
 * A mod is identified by the index of its first Spot, which is 0 for the shipped files. */
#pragma once

#include "base/map.h"
#include "tables/field.h"
#include "tables/report.h"

typedef struct RowHistory {
    /* These three describe the patch that last made the row out of nothing. */
    int mod, field_count;
    bool has_like;
    /* If another mod had removed a row with this id, the number of fields that made that row.
     * Otherwise 0. */
    int removed_field_count;
    bool is_copied; /* Another row names it in `like`. */
    int deleted_by; /* The last mod that set the row to null. */
} RowHistory;

/* A zeroed History is empty and ready for use. */
typedef struct History {
    Map rows;
    const RowHistory **writers; /* By Spot index. */
    int writer_capacity;
    struct RowUndo *undo; /* The changes that the current mod has made to `rows`, newest first. */
    Arena arena;
} History;

/* Records a patch on a table, or on a group such as `rules`. Call it before the patch is merged
 * into `target`, which is NULL if the table does not exist yet. */
void history_note_patch(History *history, const Field *table, const JsonPath *patch,
                        const cJSON *target);
/* Records that a row has made way for the reader's current mod. */
void history_note_deleted(History *history, const Field *table, const char *id,
                          const JsonReader *reader);
/* Records that the reader's current mod has emptied the table with `replaces`. */
void history_note_emptied(History *history, const Field *table, const JsonReader *reader);
/* Ends a mod. Unless `keep` is true, what it did to rows is forgotten. */
void history_end_mod(History *history, bool keep);
void history_release(History *history);

/* Whether any mod has patched a table. */
static inline bool history_has_mods(const History *history) {
    return history->writer_capacity > 0;
}

/* Returns NULL if no file has named the row. A group has one row, whose id is "". A
 * wildcard counts as the row "*". */
const RowHistory *history_of_row(const History *history, const Field *table, const char *id);
/* Returns the row in which a mod's author wrote the value, even if `value` is a copy made by
 * `like`. Returns NULL for a shipped value, and for one that only repeats one in a copy of a whole
 * row. */
const RowHistory *history_writer(const History *history, const cJSON *value);

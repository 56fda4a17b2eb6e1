/* Dumps as JSON trees, for showing one part of the tables, or what has changed in them. */
#pragma once

#include "base/error.h"
#include "tables/dump.h"
#include "tables/json.h"

/* Returns what tables_dump would write. The caller must cJSON_Delete it. */
cJSON *dump_tree(const Tables *games, int count);
/* Adds to `mod`, under the game's id, the patch that turns one game's tables from `before` into
 * `after`. It adds nothing if they are the same. A new row has only the fields that it sets. */
void dump_tree_add_changes(cJSON *mod, Tables before, Tables after);

/* Returns the value at a path such as "tide.weapons.anchor", in any letter case, or NULL. */
const cJSON *dump_tree_find(const cJSON *tree, const char *path, Error *error);
/* Appends a value and a line break, laid out as in a dump. Every number round-trips exactly. */
void dump_tree_print(const cJSON *value, DumpStyle style, Bytes *out);

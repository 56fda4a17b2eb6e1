/* Applies a patch to the rows of one table. patch.h says how a row's fields are patched. This adds
 * `like`, which starts a row as a copy of another, and wildcards and optional patches for rows. */
#pragma once

#include "tables/patch.h"

/* Returns a copy of a table's patch without the optional rows that `rows` lacks. */
cJSON *without_absent_rows(const Field *table, cJSON *rows, const JsonPath *patch);

/* The "*" rows of all of a mod's patches on one table. Every row gets each of them once, before the
 * patches that name it: a row that was there from merge_wildcards, a new one from merge_rows, and a
 * copy from the row that it is like. */
typedef struct Wildcards {
    const JsonPath *items;
    int count;
} Wildcards;

void merge_wildcards(const Patcher *patcher, const Field *table, cJSON *rows, Wildcards wildcards);
/* Merges the named rows of a patch, which is an object, and resolves `like`. */
void merge_rows(const Patcher *patcher, const Field *table, cJSON *rows, const JsonPath *patch,
                Wildcards wildcards);

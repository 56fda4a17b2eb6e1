/* What the table layer knows about a game. */
#pragma once

#include "tables/field.h"

struct JsonPath;

typedef struct Schema {
    const char *id; /* The game's key in the document, and its name on the command line. */
    const StructDesc *desc;
    /* Reports what descriptors cannot say, such as a cycle. Called on tables that are otherwise
     * sound. Replays pass these checks too, so a released one never tightens. */
    void (*check)(const void *tables, const struct JsonPath *game);
    /* Warns of what is sound but probably not meant. */
    void (*advise)(const void *tables, const struct JsonPath *game);
} Schema;

/* One game's tables in the typed form that its schema describes. Borrows its memory. */
typedef struct Tables {
    const Schema *schema;
    const void *rows;
} Tables;

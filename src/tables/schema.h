/* The description of a game that the table loader needs: its fields and its validation hooks. */
#pragma once

#include "tables/field.h"

struct JsonPath;

typedef struct Schema {
    const char *id; /* The game's key in the document, and its name on the command line. */
    const StructDesc *desc;
    /* Reports errors that descriptors cannot express, such as a cycle. It is called only on tables
     * that are otherwise valid. The tables in replays must pass it too, so a check that has been
     * released must never become stricter. */
    void (*check)(const void *tables, const struct JsonPath *game);
    /* Warns about values that are valid but probably not intended. */
    void (*advise)(const void *tables, const struct JsonPath *game);
} Schema;

/* One game's tables, as the C struct that its schema describes. It does not own the memory. */
typedef struct Tables {
    const Schema *schema;
    const void *rows;
} Tables;

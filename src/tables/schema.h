/* The description of a game that the table loader needs: its fields and its validation hooks. */
#pragma once

#include <string.h>

#include "tables/field.h"

struct Adviser;
struct Facts;
struct JsonPath;
struct cJSON;

enum { MAX_SITE_DEPTH = 8 };

/* Where in a row a number stands. */
typedef struct NumberSite {
    const char *table, *row;
    const char *keys[MAX_SITE_DEPTH]; /* From the row down. Any but the first may be "*". */
    int depth;
    const struct cJSON *owner; /* The object that holds the number. */
} NumberSite;

typedef struct Schema {
    const char *id; /* The game's key in the document, and its name on the command line. */
    const StructDesc *desc;
    /* Reports errors that descriptors cannot express, such as a cycle. It is called only on tables
     * that are otherwise valid. The tables in replays must pass it too, so a check that has been
     * released must never become stricter. It may be given only the rows that a mod has changed and
     * those that they refer to (see slice.h), so it must not judge a row by those that refer to it.
     */
    void (*check)(const void *tables, const struct JsonPath *game);
    /* Warns about rows that are valid but probably not intended, where no condition can say so. */
    void (*advise)(const struct Adviser *adviser);
    /* Records the facts that the fields' conditions name (see condition.h). */
    void (*survey)(const void *tables, struct Facts *facts);
    const Vocabulary *vocabulary; /* The names that its formulas may use. */
    /* Returns what a run multiplies a plain number there by, as a formula such as "level", or "" if
     * it counts once. It is NULL if every number counts once. */
    ShortString (*multiplier)(const NumberSite *site);
} Schema;

/* What a replay keeps of a mod that it was made with. The texts are printable UTF-8. */
typedef struct ModName {
    const char *id, *name, *version;
    bool has_assets; /* It has sprites, sounds or music, which a replay does not carry. */
} ModName;
typedef ROWS(ModName) ModNames;

/* Returns its name and version, as in "Brine Pots 1.2", unless the name ends in the version
 * already. */
static inline ShortString mod_label(const ModName *mod) {
    const size_t name = strlen(mod->name), version = strlen(mod->version);
    const bool is_in_name =
        name >= version && strcmp(mod->name + name - version, mod->version) == 0;
    return is_in_name ? short_string("%s", mod->name)
                      : short_string("%s %s", mod->name, mod->version);
}

/* One game's tables, as the C struct that its schema describes. It does not own the memory. */
typedef struct Tables {
    const Schema *schema;
    const void *rows;
    ModNames mods; /* The mods that were loaded with them, in order. The rules never read this. */
    uint64_t hash; /* If it is not 0, tables_hash returns this and does not work it out again. */
} Tables;

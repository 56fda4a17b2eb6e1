/* All games' tables as one JSON document, nested as game, table, row id, field. Merge the shipped
 * files into it, apply each mod in turn, and call document_bind to convert it to C structs.
 *
 * After an error in document_add_table or document_add_file, the document is only useful for
 * finding more errors. */
#pragma once

#include "tables/advice.h"
#include "tables/problems.h"
#include "tables/schema.h"
#include "tables/source.h"

typedef struct Document Document;

/* The document borrows `schemas` and `problems`, which must outlive it. */
Document *document_create(const Schema *const *schemas, int count, Problems *problems);
void document_destroy(Document *document);

/* Merges a shipped file, which holds the contents of a single table, without the game and table
 * keys. */
void document_add_table(Document *document, const Schema *schema, const char *table,
                        const Source *source);
/* Merges a file that has the games at its top level, such as a dump. Unlike document_apply_mod, it
 * neither validates the result nor undoes a failure. */
void document_add_file(Document *document, const Source *source);

/* A mod's file that patches one table. */
typedef struct TablePatch {
    const Schema *schema;
    const char *table;
    const Source *source;
} TablePatch;

/* Merges a mod's main file, which may be NULL, and then its other files, and validates the result.
 * If any error has been reported since problems_begin, it leaves the document as it was and returns
 * false. The document must have been valid. */
bool document_apply_mod(Document *document, const Source *main_file, const TablePatch *patches,
                        int count);

/* Binds and validates one game's current tables. The result's `rows` lives in `arena`, and is NULL
 * if any error has been reported. */
Tables document_bind(const Document *document, const Schema *schema, Arena *arena);
/* Reports warnings (see advice.h). `tables` must have been bound from the current document.
 * Adds to `strays` the rows that patches made by mistake. */
void document_advise(const Document *document, Tables tables, AssetIndex assets, RowSet *strays);

/* Reads, binds and validates a single source that holds all of a game's tables, such as a dump. */
Tables tables_read(const Schema *schema, const Source *source, Arena *arena, Problems *problems);

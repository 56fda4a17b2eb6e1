/* All games' tables as one JSON document, nested as game, table, row id, field. Merge the shipped
 * files into it, then each mod in turn, and call document_bind to convert it to C structs.
 *
 * After an error, the document is only useful for finding more errors, until document_end_mod rolls
 * the mod back. */
#pragma once

#include "tables/advice.h"
#include "tables/problems.h"
#include "tables/schema.h"
#include "tables/source.h"

typedef struct Document Document;

/* The document borrows `schemas` and `problems`, which must outlive it. */
Document *document_create(const Schema *const *schemas, int count, Problems *problems);
void document_destroy(Document *document);

/* Merges a file that holds the contents of a single table, without the game and table keys. */
void document_add_table(Document *document, const Schema *schema, const char *table,
                        const Source *source);
/* Merges a mod file: a patch on the whole document. Metadata such as "name" may appear at the top
 * level, next to the games. */
void document_add_mod(Document *document, const Source *source);

/* Merge and bind a mod's files between these two calls, which act as a transaction. If `keep` is
 * false, the document is rolled back to its state before the mod. */
void document_begin_mod(Document *document);
void document_end_mod(Document *document, bool keep);

/* Binds and validates one game's current tables. The result's `rows` lives in `arena`, and is NULL
 * if any error has been reported. */
Tables document_bind(const Document *document, const Schema *schema, Arena *arena);
/* Reports warnings (see advice.h). `tables` must have been bound from the current document. */
void document_advise(const Document *document, Tables tables, AssetIndex assets);

/* Reads, binds and validates a single source that holds all of a game's tables, such as a dump. */
Tables tables_read(const Schema *schema, const Source *source, Arena *arena, Problems *problems);

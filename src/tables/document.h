/* All games' tables as one JSON document: game, table, row id, field. Shipped files and mods are
 * merged into it in turn, and it is then bound to typed rows.
 *
 * After an error the document is only good for finding more errors, until the mod is ended. */
#pragma once

#include "tables/advice.h"
#include "tables/problems.h"
#include "tables/schema.h"
#include "tables/source.h"

typedef struct Document Document;

/* Keeps both pointers, which must outlive it. */
Document *document_create(const Schema *const *schemas, int count, Problems *problems);
void document_destroy(Document *document);

/* Merges a file that holds one bare table. */
void document_add_table(Document *document, const Schema *schema, const char *table,
                        const Source *source);
/* Merges a mod: a patch on the whole document, with optional metadata beside the games. */
void document_add_mod(Document *document, const Source *source);

/* Between these two a mod's files are merged and bound. Unless it is kept, the document goes back
 * to how it was. */
void document_begin_mod(Document *document);
void document_end_mod(Document *document, bool keep);

/* Binds and checks one game's tables as they now stand. Their rows live in `arena`, and are NULL
 * if any error has been reported. */
Tables document_bind(const Document *document, const Schema *schema, Arena *arena);
/* Warns of what is odd in tables that were bound from the document as it now stands. */
void document_advise(const Document *document, Tables tables, AssetIndex assets);

/* All of the above for one text that holds a game's whole tables, as a dump does. */
Tables tables_read(const Schema *schema, const Source *source, Arena *arena, Problems *problems);

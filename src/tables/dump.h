/* Writes typed tables back as JSON, and hashes them. */
#pragma once

#include "base/bytes.h"
#include "tables/schema.h"

typedef enum DumpStyle { DUMP_ONE_LINE, DUMP_INDENTED } DumpStyle;

/* Appends one JSON document with every field, and with sorted keys. Loading it as a mod changes
 * nothing, and every number in it round-trips exactly. */
void tables_dump(const Tables *games, int count, DumpStyle style, Bytes *out);

/* Appends one game's tables on one line, without the fields that have their default values. */
void tables_dump_compact(Tables tables, Bytes *out);

/* Appends one game's tables in a form that tables_read can load. This is the full dump if that fits
 * the reader's limits, and otherwise the compact one. Returns false if even the compact form is too
 * large. */
bool tables_dump_for_reading(Tables tables, DumpStyle style, Bytes *out);

/* Hashes only the fields that affect gameplay and differ from their defaults. A cosmetic mod
 * therefore does not change the hash, and nor does a field added in a later version. */
uint64_t tables_hash(Tables tables);

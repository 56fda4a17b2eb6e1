/* Writes typed tables back as JSON, and hashes them. */
#pragma once

#include "base/bytes.h"
#include "tables/schema.h"

typedef enum DumpStyle { DUMP_ONE_LINE, DUMP_INDENTED } DumpStyle;

/* Appends one document with every field and sorted keys. It is a mod that changes nothing, and
 * every number in it reads back exactly. */
void tables_dump(const Tables *games, int count, DumpStyle style, Bytes *out);

/* Appends one game's tables for tables_read to read back. That is the dump, or if the dump is more
 * than a reader takes, a compact one without the fields that have their defaults. Returns false if
 * even that is too much. */
bool tables_dump_for_reading(Tables tables, DumpStyle style, Bytes *out);

/* Covers what the rules read, and of that only what differs from its default. So neither a
 * cosmetic mod nor a field added in a later version changes it. */
uint64_t tables_hash(Tables tables);

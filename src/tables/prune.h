/* When a mod deletes a row, this drops the earlier rows that refer to it, each with a warning. Rows
 * that a later release adds therefore cannot break an old mod. */
#pragma once

#include "tables/field.h"
#include "tables/report.h"

/* `game` is the path to one game's merged tables. Only references read before the current mod are
 * pruned. A list of weights loses just the entry, and the last row of a required table loses just
 * the field, unless that entry or field is itself required. */
void prune_orphans(const StructDesc *desc, const JsonPath *game);
/* The same, but a row is dropped only if it requires what is gone, and otherwise loses just the
 * reference. Values from below `first_reported_spot` are dropped with no warning. */
void prune_references(const StructDesc *desc, const JsonPath *game, int first_reported_spot);

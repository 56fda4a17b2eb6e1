/* Drops the earlier rows that depend on one which a mod has deleted, each with a warning. So rows
 * that a later release adds cannot break an old mod. */
#pragma once

#include "tables/field.h"
#include "tables/report.h"

/* `game` leads to one game's merged tables. Only what was read before this mod is touched. A list
 * of weights merely loses the entry, and the last row that a table needs loses only the field. */
void prune_orphans(const StructDesc *desc, const JsonPath *game);

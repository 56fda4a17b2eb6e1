/* Refuses rows that lead back to themselves, such as a weapon that bursts into itself. */
#pragma once

#include "tables/report.h"
#include "tables/schema.h"

/* Follows a field by which the rows of a table refer to each other. Reports each link of a cycle,
 * since any of them may be the one that was just edited. */
void refuse_cycles(Tables tables, const JsonPath *game, const char *table, const char *field,
                   const char *outcome);

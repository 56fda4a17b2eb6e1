/* Detects reference cycles between rows, such as a weapon that bursts into itself. */
#pragma once

#include "tables/report.h"
#include "tables/schema.h"

/* Follows `field`, by which the rows of `table` refer to each other. Reports an error at every link
 * of a cycle, since any of them may be the one that was just edited. `outcome` is the part of the
 * message that says what the cycle would cause. */
void report_cycles(Tables tables, const JsonPath *game, const char *table, const char *field,
                   const char *outcome);

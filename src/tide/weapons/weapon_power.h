/* Works out a weapon's numbers from its row, its level and a hero's stats. These functions are
 * pure. */
#pragma once

#include "tide/tables/tables.h"

/* Returns a weapon's numbers at the scope's level, with the stats applied. A level above the
 * weapon's top level counts as the top level. */
Power weapon_power(const TideTables *tables, int weapon, const FormulaScope *scope,
                   const Stats *stats);
/* weapon_power in two steps, so that the simulation can report a number that is out of range. The
 * second returns whether it changed anything.
 */
Power weapon_power_unclamped(const TideTables *tables, int weapon, const FormulaScope *scope,
                             const Stats *stats);
bool power_clamp(Power *power);

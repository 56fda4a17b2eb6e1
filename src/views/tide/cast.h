/* Works out which foes a stage may show, so that their art can be made ready ahead. */
#pragma once

#include "base/arena.h"
#include "tide/tables/tables.h"

/* Returns a flag for each row of the foes table, in the arena. It is set for the foes that the
 * stage, its waves and its sites name, and for those that these lead to by any chain of references:
 * phases, summons, triggers and so on. */
const bool *cast_of_stage(const TideTables *tables, int stage, Arena *arena);

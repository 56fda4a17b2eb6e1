/* Advice on formulas that are valid, but name the wrong body, feed on their own result, or undo an
 * effect. */
#pragma once

#include "mechanics/tables/advice.h"
#include "tables/parts.h"

/* `part` is an entry of a trigger's `do`. */
void advise_on_effect_formulas(const RuleGame *game, const Part *part);
/* `part` is a row's own `stats`. A buff is worked out only once, and so may read its stat. */
void advise_on_stat_formulas(const RuleGame *game, const Part *part);

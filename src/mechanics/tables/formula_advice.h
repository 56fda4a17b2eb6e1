/* Advice on formulas that are valid, but name the wrong body, feed on their own result, or undo an
 * effect. */
#pragma once

#include "mechanics/tables/advice.h"
#include "tables/parts.h"

/* Whether the field of a weapon is one that an attack with a body keeps using, and has a formula
 * that is worked out again in every step. */
bool is_number_in_flight(const Field *field, const void *weapon);
/* `part` is an entry of a trigger's `do`. */
void advise_on_effect_formulas(const RuleGame *game, const TablePart *part);
/* `part` is a row's own `stats`. A buff is worked out only once, and so may read its stat. */
void advise_on_stat_formulas(const RuleGame *game, const TablePart *part);

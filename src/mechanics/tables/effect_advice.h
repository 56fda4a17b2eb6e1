/* Advice on effects that lack a part or a target, and on shapes with no size. It follows
 * mechanics/effects.c and mechanics/targets.c. */
#pragma once

#include "mechanics/tables/advice.h"
#include "tables/parts.h"

/* `part` is an entry of a trigger's `do`. */
void advise_on_effect(const RuleGame *game, const Part *part);
/* `part` is an entry of `geometry`. */
void advise_on_geometry(const Part *part);

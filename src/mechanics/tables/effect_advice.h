/* Advice on effects that lack a part or a target, and on shapes with no size. It follows
 * mechanics/effects.c and mechanics/targets.c. */
#pragma once

#include "mechanics/tables/trigger_advice.h"

/* Returns the Kind bits of what the target can be, which are 0 if there never is one. */
unsigned kinds_of_target(EffectTarget target, Participants who);
bool bonus_changes_a_stat(const Bonus *bonus);

/* `part` is an entry of a trigger's `do`. */
void advise_on_effect(const RuleGame *game, const TablePart *part);
/* `part` is an entry of `geometry`. */
void advise_on_geometry(const TablePart *part);

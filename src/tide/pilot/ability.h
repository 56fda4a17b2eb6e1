/* When to use a hero's ability. The judgement itself is in sight/ability.h. */
#pragma once

#include <stdbool.h>

/* See Game.is_ability_moment. */
bool tide_is_ability_moment(const void *snapshot, int seat);

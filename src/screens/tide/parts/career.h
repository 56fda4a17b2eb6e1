/* Collects a run's earnings as it is played in the window, and announces each feat. */
#pragma once

#include "app/game_ui.h"

extern const CareerType TIDE_CAREER;

/* Points `feats` at the feats earned in this run, in order, and returns their number. `career` may
 * be NULL, which gives 0. */
int career_earned(const void *career, const int **feats);

/* Collects a run's earnings as it is played in the window, and announces each feat. */
#pragma once

#include "app/game_ui.h"

extern const CareerType TIDE_CAREER;

/* The feats that this run has earned, in order. Takes NULL too. */
int career_earned(const void *career, const int **feats);

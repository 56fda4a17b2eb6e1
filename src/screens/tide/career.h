/* Follows a run, and enters its coins, feats and finds in the progress as they are earned. */
#pragma once

#include "screens/front.h"

extern const CareerType TIDE_CAREER;

/* The feats that this run has earned, in order. Takes NULL too. */
int career_earned(const void *career, const int **feats);

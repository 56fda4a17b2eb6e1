/* Measures a run's progress towards a feat. Pure: it reads only the snapshot. */
#pragma once

#include "tide/snapshot.h"

/* Returns the value to compare with the feat's goal, or 0 if the run or the player does not qualify
 * for the feat just now. */
double measure_feat(const TideSnapshot *seen, int player, const FeatRow *feat);

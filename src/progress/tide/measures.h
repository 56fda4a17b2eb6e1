/* Measures a run's progress towards a feat. Pure: it reads only the snapshot. */
#pragma once

#include "tide/snapshot.h"

/* Returns the value to compare with the feat's goal, or 0 if the hero, stage or danger level does
 * not qualify for the feat. */
double measure_feat(const TideSnapshot *seen, const HeroSnapshot *hero, const FeatRow *feat);

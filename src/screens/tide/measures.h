/* What a run has done towards a feat. Pure. */
#pragma once

#include "tide/snapshot.h"

/* It goes by the first hero, and is 0 in a run that does not count for that feat. */
double measure_feat(const TideSnapshot *seen, const HeroSight *hero, const FeatRow *feat);

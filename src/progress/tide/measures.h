/* What a run has done towards a feat. Pure. */
#pragma once

#include "tide/snapshot.h"

/* It is 0 for a hero or a run that does not count for that feat. */
double measure_feat(const TideSnapshot *seen, const HeroSnapshot *hero, const FeatRow *feat);

/* Says how well a run is going, for the music. */
#pragma once

#include "audio/mood.h"
#include "storm/snapshot.h"

/* The intensity rises by a third for each tenfold rise in the multiplier. */
Mood storm_mood(const StormSnapshot *seen);

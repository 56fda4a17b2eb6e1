/* Says how much danger the party is in, for the music. */
#pragma once

#include "audio/mood.h"
#include "tide/snapshot.h"

/* The intensity is that of the worst of the crowd near a hero, a surge, low health and a boss. */
Mood tide_mood(const TideSnapshot *seen);

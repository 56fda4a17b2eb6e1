/* Shows a foe dying by what killed it: it burns to ash, shatters, is crushed flat, or just falls. A
 * corpse is a TimedEffect whose `kind` is a DeathKind, and whose `amount` is its scale. */
#pragma once

#include "render/sparks.h"
#include "render/timed_effects.h"
#include "views/tide/frame.h"

/* `killed` is a TIDE_KILLED event. */
TimedEffect corpse_of(const TideArt *art, const Event *killed);
Spray corpse_sparks(const TimedEffect *corpse, const TideFoeRow *row);
void corpse_draw(const TimedEffect *corpse, const Frame *frame);

/* The tongues of flame that leap up where a spreading status has just caught, in its own colour.
 * Together they light up the leading edge of its front. */
#pragma once

#include "mechanics/snapshot.h"
#include "render/draw.h"
#include "render/timed_effects.h"
#include "sim/events.h"

enum { MAX_FLAMES = 700 };

/* Adds a spread event that was not conducted. */
void flames_feed(TimedEffects *flames, const Event *event);
/* `size` is 1 for flames that suit a foe about 30 units wide. */
void flames_draw(const TimedEffects *flames, Canvas *canvas, const MechanicsSnapshot *seen,
                 float size);

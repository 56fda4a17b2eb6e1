/* The rings that show the radius of an effect that has a colour, in both games. */
#pragma once

#include "mechanics/snapshot.h"
#include "render/draw.h"
#include "render/timed_effects.h"

enum { MAX_PULSES = 96 };

/* Starts the ring for a pulse event, if it has a radius. `player` is NO_PLAYER for a hostile one.
 */
void pulses_feed(TimedEffects *pulses, int effect, int player, Vec2 place, double radius);
/* `size` is 1 for lines of the usual width. A hostile pulse is edged in the DANGER colour, and the
 * option for effect opacity does not fade it. */
void pulses_draw(const TimedEffects *pulses, Canvas *canvas, const MechanicsSnapshot *seen,
                 float size);

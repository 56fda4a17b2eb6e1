/* Code shared by both games' pilots (the AI players). A pilot is not part of the run's state: it
 * reads snapshots, as a player reads the screen, and only produces inputs. */
#pragma once

#include "sim/clock.h"

/* One seat's pilot. A zeroed Pilot is ready to fly. */
typedef struct Pilot {
    Input held;        /* The input that the pilot repeats until `think_at`. */
    GameTime think_at; /* When the pilot next decides. It needs no snapshot before then. */
} Pilot;

/* Standing still, and the eight directions of a keyboard. */
enum { PILOT_MOVES = 9 };

/* The game's estimate of how bad it is to move in this direction. Lower is better. */
typedef float MoveCost(const void *context, Vec2 direction);

/* Returns a push, of length at most 1, away from a teammate who is closer than `room`. Pilots all
 * decide alike, and would otherwise stand on one spot. If two already do, `seat` picks the
 * direction. */
Vec2 pilot_separation(Vec2 place, Vec2 friend, float room, int seat);

/* Sets the pilot's held move to the cheapest one, and returns its cost. The current move's cost is
 * reduced by `habit`, so that the pilot does not dither. */
float pilot_choose_move(Pilot *pilot, MoveCost *cost, const void *context, float habit);

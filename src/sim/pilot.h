/* What both games' autopilots share. A pilot sits outside the run: it reads snapshots, as a
 * player reads the screen, and only makes inputs. */
#pragma once

#include "sim/clock.h"

/* One seat's pilot. A zeroed Pilot is ready to fly. */
typedef struct Pilot {
    Input held;        /* What it keeps pressing... */
    GameTime think_at; /* ...until this time, so no snapshot is needed before it. */
} Pilot;

/* Standing still, and the eight directions of a keyboard. */
enum { PILOT_MOVES = 9 };

/* The cost of a move, by the game's own judgement. */
typedef float MoveCost(const void *context, Vec2 direction);

/* What pushes a pilot away from a friend within `room`, at most 1 long. Pilots think alike, and
 * would otherwise all stand on one spot. The seat parts two that already do. */
Vec2 pilot_elbow(Vec2 place, Vec2 friend, float room, int seat);

/* Holds the cheapest move. The move already held wins by `habit`, so the pilot does not dither.
 * Returns its cost. */
float pilot_choose_move(Pilot *pilot, MoveCost *cost, const void *context, float habit);

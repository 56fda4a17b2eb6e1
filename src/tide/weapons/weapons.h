/* Fires weapons. Auras, arcs and chains strike at once. The other shapes create entries in
 * TideRun.attacks, which attacks.h then moves. */
#pragma once

#include "tide/run.h"

/* Fires a foe's weapon from `origin` at `spot`. It does not use the spatial grid, so it may be
 * called before the grid is built. */
void weapons_fire_at(TideRun *run, const Hit *hit, Vec2 origin, Vec2 spot);

/* System: fires each held weapon whose cooldown has ended. */
void weapons_fire(void *state);
/* System: fires the queued bursts and empties the queue. */
void weapons_fire_bursts(void *state);

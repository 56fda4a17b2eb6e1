/* Firing weapons. Auras, arcs and chains strike at once; the other shapes become attacks. */
#pragma once

#include "tide/run.h"

/* Fires a foe's blow at a spot. It needs no grid. */
void weapons_fire_at(TideRun *run, const Hit *hit, Vec2 origin, Vec2 spot);

/* Systems. */
void weapons_fire(void *state);
void weapons_fire_bursts(void *state);

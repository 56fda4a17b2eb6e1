/* What foes do besides chasing: charges, keeping away, flocking, attacks and phases. Only the foes
 * that do any of it have a mind, so a large crowd of the others costs nothing here. */
#pragma once

#include "tide/run.h"

/* Sets the course of the flock member that was spawned last. */
void mind_send(TideRun *run, int foe, Vec2 heading);
/* The blow that it is winding up. */
Blow mind_blow(const TideRun *run, const Mind *mind, int foe);
float mind_charge_speed(const TideRun *run, int foe);

/* Before the crowd moves: overrules the chase. */
void minds_steer(TideRun *run);
/* After it has moved: puts props back where they stand. */
void minds_hold_props(TideRun *run);

/* A system. Foes come, go and move in it, so it runs before the grid is built. */
void minds_think(void *state);

/* What foes do besides chasing: charges, keeping away, flocking, attacks and phases. Only the foes
 * that do any of it have a mind, so a large crowd of the others costs nothing here. */
#pragma once

#include "tide/run.h"

/* Sets the course of the flock member that was spawned last. */
void ai_set_heading(TideRun *run, int foe, Vec2 heading);
/* The blow that it is winding up. */
Hit ai_pending_hit(const TideRun *run, const FoeAi *ai, int foe);
float ai_charge_speed(const TideRun *run, int foe);

/* Before the crowd moves: overrules the chase. */
void ai_steer(TideRun *run);
/* After it has moved: puts props back where they stand. */
void ai_hold_props(TideRun *run);

/* A system. Foes come, go and move in it, so it runs before the grid is built. */
void ai_update(void *state);

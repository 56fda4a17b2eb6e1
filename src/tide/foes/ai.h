/* Foe behaviours other than chasing: charging, keeping a distance, flocking, attacking and changing
 * phase. Only foes with such a behaviour, bosses and props have a FoeAi, so a large crowd of plain
 * chasers costs nothing here. */
#pragma once

#include "tide/run.h"

/* Returns the Hit of the attack that the foe is winding up. */
Hit ai_pending_hit(const TideRun *run, const FoeAi *ai, int foe, int64_t *work_left);
float ai_charge_speed(const TideRun *run, int foe);

/* Call before the crowd moves. Overrides the chase for foes that are attacking, charging, flocking
 * or keeping their distance. */
void ai_steer(TideRun *run);
/* Call after the crowd has moved. Puts props that were pushed back in their fixed positions. */
void ai_hold_props(TideRun *run);

/* System: updates every FoeAi. It spawns, removes and moves foes, so it must run before the grid is
 * built. */
void ai_update(void *state);

/* Triggers: what a hero, weapon or charm does when something happens. */
#pragma once

#include "tide/run.h"

/* Lists the triggers of what the hero now holds, the first MAX_ARMED of them. Those that stay keep
 * their cooldowns and loans. */
void triggers_arm(TideRun *run, Hero *hero);

/* Tells a hero's triggers of something that the hero's blow, or with NO_SLOT the hero, took part
 * in. */
void triggers_notice(TideRun *run, Occasion occasion, Owner owner, Vec2 place);

/* A system: ends loans, and notices standing still. */
void triggers_update(void *state);

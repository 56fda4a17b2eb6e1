/* Triggers: what a hero, weapon or charm does when something happens. */
#pragma once

#include "tide/run.h"

/* Makes room for every trigger that the heroes could come to have. */
void triggers_init(TideRun *run, Arena *arena);
/* The number of items in TideRun.triggers. */
int triggers_capacity(const TideRun *run);

/* Lists a hero's triggers afresh, with no cooldown or loan running. */
void triggers_reset(TideRun *run, Hero *hero);
/* Lists the triggers of what the hero now holds. Those that stay keep their cooldowns and loans. */
void triggers_refresh(TideRun *run, Hero *hero);
/* Whether a trigger is lending the hero any stats. */
bool triggers_have_buff(const TideRun *run, const Hero *hero);

/* Runs the triggers that listen for this event, of the hero who caused it or to whom it happened.
 */
void triggers_dispatch(TideRun *run, TriggerEvent event, Cause cause, Vec2 place);

/* A system: ends loans, and notices standing still. */
void triggers_update(void *state);

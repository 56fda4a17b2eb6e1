/* A trigger lets a hero, weapon or charm react to an event, such as a hit or a level-up, by firing
 * a weapon, healing or granting a timed buff. */
#pragma once

#include "tide/run.h"

/* Allocates TideRun.triggers, with room for every trigger that the heroes could acquire. */
void triggers_init(TideRun *run, Arena *arena);
/* The number of items in TideRun.triggers. */
int triggers_capacity(const TideRun *run);

/* Rebuilds a hero's trigger list, and clears all its trigger cooldowns and buffs. */
void triggers_reset(TideRun *run, Hero *hero);
/* Rebuilds the list after the hand has changed. Triggers that remain keep their cooldowns and
 * buffs. */
void triggers_refresh(TideRun *run, Hero *hero);
/* Whether any of the hero's triggers has an active buff. */
bool triggers_have_buff(const TideRun *run, const Hero *hero);

/* Runs the triggers that listen for `event`, for the hero given by `cause.owner`. Does nothing if
 * that hero has fallen. */
void triggers_dispatch(TideRun *run, TriggerEvent event, Cause cause, Vec2 place);

/* System: runs ON_STILL triggers and ends expired buffs. */
void triggers_update(void *state);

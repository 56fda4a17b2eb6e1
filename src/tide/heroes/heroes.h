/* Hero movement, healing and revival. See wounds.h for damage to heroes. */
#pragma once

#include "tide/run.h"

/* Recomputes the hero's stats from its hand. Health is clamped to the new maximum, but never
 * raised. */
void hero_refresh_stats(TideRun *run, Hero *hero);
double hero_max_health(const TideRun *run, const Hero *hero);
void hero_heal(const TideRun *run, Hero *hero, double amount);
/* Revives a fallen hero with part of its health and a period of mercy (invulnerability). */
void hero_revive(TideRun *run, int player);
/* Discards the time that a hero spent fallen, so that its weapons do not fire the shots they missed
 * and the time does not count as standing still. */
void hero_reset_clocks(const TideRun *run, Hero *hero);
/* Adds to the party's coins, scaled by this hero's greed stat. */
void hero_earn(TideRun *run, const Hero *hero, double coins);
/* Returns the highest stat_factor among the heroes. It is for stats that affect the whole party,
 * such as luck and curse. */
float party_factor(const TideRun *run, Stat stat);

/* Returns the hero's walking speed, with its stats and statuses. */
float hero_speed(const TideRun *run, const Hero *hero);
/* Moves the hero towards `wanted`, as far as walls, obstacles and the shared view allow. */
void hero_travel(TideRun *run, int player, Vec2 wanted);
/* Puts the hero at the free place nearest to `place`. */
void hero_teleport(TideRun *run, int player, Vec2 place);

/* Returns the living hero nearest to `place`, or the first hero if all have fallen. */
const Hero *nearest_hero(const TideRun *run, Vec2 place);

/* System: moves the heroes, regenerates their health and updates the party's centre. */
void heroes_move(void *state);

/* System: raises the still and ability events, and ends the buffs whose time is up. */
void heroes_raise_events(void *state);

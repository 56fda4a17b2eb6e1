/* The heroes: walking and healing. wounds.h has their being hurt. */
#pragma once

#include "tide/run.h"

/* Works out the stats again, and gives no health for it. */
void hero_refresh_stats(const TideRun *run, Hero *hero);
double hero_max_health(const TideRun *run, const Hero *hero);
void hero_heal(const TideRun *run, Hero *hero, double amount);
/* Gets a fallen hero up again. */
void hero_rise(TideRun *run, int player);
/* Forgets the time that a hero was down: no weapon is overdue, and it has not been standing still.
 */
void hero_reset_clocks(const TideRun *run, Hero *hero);
/* Adds to the party's coins, with this hero's greed. */
void hero_earn(TideRun *run, const Hero *hero, double coins);
/* For the stats that act on the whole party: the factor of the hero who has most. */
float party_factor(const TideRun *run, Stat stat);

/* The standing hero nearest to a place; or if none stands, the first. */
const Hero *nearest_hero(const TideRun *run, Vec2 place);

/* A system. */
void heroes_move(void *state);

/* Gives a hero its hand, at the start of a run and whenever the hand changes. */
#pragma once

#include "tide/run.h"

void hero_start(TideRun *run, int player, Hand hand);
/* Replaces the hand, and works out the hero's stats and triggers again. Any health that the new
 * hand adds arrives filled. */
void hero_take_hand(TideRun *run, Hero *hero, Hand hand);

/* Tells the rule language what the hero holds, and works out its stats. */
void hero_refresh_loadout(TideRun *run, Hero *hero);

/* Gives the hero levels of an item, up to its top level. Taking all its levels away removes it. */
void hero_add_levels(TideRun *run, Hero *hero, Offer item, int levels);

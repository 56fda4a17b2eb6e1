/* Gives a hero its hand, at the start of a run and whenever the hand changes. */
#pragma once

#include "tide/run.h"

void hero_start(TideRun *run, int player, int row, const Stats *bonuses);
/* Replaces the hand, and works out the hero's stats and triggers again. Any health that the new
 * hand adds arrives filled. */
void hero_take_hand(TideRun *run, Hero *hero, Hand hand);

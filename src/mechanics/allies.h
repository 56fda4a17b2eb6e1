/* The foes that a status has turned to the party's side, or made solid. */
#pragma once

#include "mechanics/mechanics.h"

/* Each ally picks the nearest hostile foe, and strikes it if they touch. Holder.spot is then where
 * it should head. It searches for foes. */
void allies_fight(Mechanics *mechanics);
/* Call this after the crowd has moved. It puts solid foes back, and moves players out of them. */
void solids_hold(Mechanics *mechanics);
/* Returns the player for whom a foe fights, or NO_PLAYER. `holder` is that of its record. */
int ally_owner(const Mechanics *mechanics, int holder);

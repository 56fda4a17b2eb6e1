/* Where foes arrive: in their formation, but never near a ship. */
#pragma once

#include "storm/run.h"

/* `formation` may be NO_ROW, which scatters them. Returns how many had room. */
int formation_send(StormRun *run, int formation, int foe, int count, float speed_scale);

/* Prism Storm's autopilot. It avoids foes and walls, collects geoms, flies through gates, and
 * shoots at the most urgent foe, leading its target. It dashes to dodge, and to leave a prism that
 * it then fires through. */
#pragma once

#include "sim/pilot.h"

Command storm_think(Pilot *pilot, const void *snapshot, int seat);

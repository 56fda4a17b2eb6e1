/* Ember Tide's autopilot. Ten times a second it sizes up the field (outlook.h), chooses where it
 * would like to go (destination.h), and plays out each move for a second to weigh its progress
 * against its danger (danger.h) and against being encircled (crowd_map.h). draft.h makes its picks.
 */
#pragma once

#include "sim/pilot.h"

Command tide_think(Pilot *pilot, const void *snapshot, int seat);

/* Ember Tide's autopilot. It keeps clear of foes, gathers gems, and drafts towards evolutions. */
#pragma once

#include "sim/pilot.h"

Command tide_think(Pilot *pilot, const void *snapshot, int seat);

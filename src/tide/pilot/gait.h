/* Predicts how the hero moves: along walls and obstacles, in currents and on ice. */
#pragma once

#include "tide/pilot/outlook.h"

/* Moves are predicted in strides, each too short to pass through a wall. */
enum { STRIDES_A_SECOND = 20 };

/* Returns the gait after one stride of steering in `direction`. */
Gait gait_stride(const Outlook *outlook, Gait gait, Vec2 direction);
/* Returns where the moves that the pilot has already decided on will take the hero. */
Gait gait_after_delay(const Outlook *outlook, const Pilot *pilot);
/* Returns the distance to the nearest wall, bounds or obstacle. */
float clearance_at(const TideSnapshot *seen, const MechanicsSnapshot *shapes, Vec2 place);

/* How bad it would be for the pilot to fly or to dash in each direction. */
#pragma once

#include "storm/pilot/outlook.h"

/* A move that costs more than this is expected to end in a touch. */
enum { DEADLY_COST = 70 };

/* Both are a MoveCost, whose context is the Outlook. */
float flight_cost(const void *context, Vec2 direction);
float dash_cost(const void *context, Vec2 direction);

/* Calls shapes_hazard on the outlook's snapshot. */
float hazard_at(const Outlook *outlook, Vec2 place, float margin);

/* Ember Tide's career pilot. It buys the cheapest upgrades first, and plays for the unlock that
 * looks nearest. */
#pragma once

#include "profile/career_pilot.h"

extern const CareerPilotType TIDE_CAREER_PILOT;

/* Fills in the rule language's part of a game's snapshot. */
#pragma once

#include "mechanics/mechanics.h"

void mechanics_publish(const Mechanics *mechanics, MechanicsSnapshot *seen);

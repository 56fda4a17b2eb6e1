/* Ember Tide's part of screens/parts/career.h: it credits coins, feats, wins and discoveries. */
#pragma once

#include "app/game_ui.h"

extern const CareerType TIDE_CAREER;

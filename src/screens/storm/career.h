/* Prism Storm's part of screens/parts/career.h: it credits medals and feats. */
#pragma once

#include "app/game_ui.h"

extern const CareerType STORM_CAREER;

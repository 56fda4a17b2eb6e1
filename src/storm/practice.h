/* Features of practice runs: the sandbox's tools, and continuing a run after the tables have been
 * reloaded. */
#pragma once

#include "sim/game.h"

extern const Practice STORM_PRACTICE;

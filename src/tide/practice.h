/* Features of practice runs only: the sandbox tools, and hot reload (continuing a run after its
 * tables have changed). */
#pragma once

#include "sim/game.h"

extern const Practice TIDE_PRACTICE;

/* The fixed crowd on which `balance` tries each weapon. docs/balance.md describes it. */
#pragma once

#include "sim/game.h"

void trials_write(Tables tables, Bytes *mod);
bool trials_describe(Tables tables, int weapon, Arena *arena, Trial *trial);

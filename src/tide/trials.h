/* Weapon trials for the `balance` command, which tests each weapon against the same crowd of foes.
 * These functions implement BalanceHooks. See docs/balance.md. */
#pragma once

#include "sim/game.h"

void trials_write(Tables tables, Bytes *mod);
bool trials_describe(Tables tables, int weapon, Arena *arena, Trial *trial);

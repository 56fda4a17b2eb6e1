/* The figures about a run that `sim` and `balance` print. */
#pragma once

#include "sim/game.h"

/* Implements Game.report. */
void tide_report(const void *state, const FigureSink *sink);
/* Implements BalanceHooks.cause_of_loss. It returns a foe's id, "hazard", or "rule" for a `lose`
 * effect. */
const char *tide_cause_of_loss(const void *state);

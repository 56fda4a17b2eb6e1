/* Chains: the foes that one spreading status kills, which are paid for together once it has burnt
 * out. */
#pragma once

#include "storm/run.h"

/* Counts the kill, if a spreading status made it and the mode pays for chains. */
void chains_note_kill(StormRun *run, const Occasion *blow);
/* Pays for every chain, whether it has ended or not. */
void chains_pay_all(StormRun *run);

/* A system, run from the schedule in storm.c. It pays for the chains that have ended. */
void chains_pay(void *state);

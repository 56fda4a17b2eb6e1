/* Each holder has its own counters. This warns of a formula that reads a counter on a kind of
 * holder on which no effect changes it. */
#pragma once

#include "mechanics/tables/advice.h"
#include "tables/parts.h"

/* The kinds of holder on which each counter is changed. */
typedef struct CounterHolders {
    const RuleGame *game;
    Map by_key;
    Arena arena;
} CounterHolders;

void counter_holders_gather(CounterHolders *holders, const Adviser *adviser, const RuleGame *game);
void counter_holders_release(CounterHolders *holders);
void advise_on_counter_holders(const CounterHolders *holders, const TablePart *part);

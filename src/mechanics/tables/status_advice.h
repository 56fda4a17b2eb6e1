/* Advice on how statuses are given: to whom, in what amount and at what strength. It follows
 * mechanics/statuses.c. */
#pragma once

#include "mechanics/tables/advice.h"
#include "tables/parts.h"

typedef struct StatusUse {
    unsigned bearers;    /* The Kind bits of whatever it can be given to. */
    bool names_strength; /* One of its formulas does. */
} StatusUse;

typedef struct StatusUses {
    const RuleGame *game;
    StatusUse *of_row; /* For each row of the statuses table. */
} StatusUses;

StatusUses status_uses_find(const Adviser *adviser, const RuleGame *game, Arena *arena);
/* `part` is a row of statuses. */
void advise_on_bearers(StatusUses uses, const TablePart *part);
/* `part` is an entry of a trigger's `do`. */
void advise_on_dose(StatusUses uses, const TablePart *part);

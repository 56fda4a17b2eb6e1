/* The parts of the sandbox's tools that are the same in both games. */
#pragma once

#include "mechanics/mechanics.h"
#include "sim/dummies.h"

/* Gives one stack of a status to the first player, or with KIND_FOE to every foe, as if that player
 * had caused it. The game must then settle the deferred effects. */
void practice_give_status(Mechanics *mechanics, Kind kind, int row);
/* Stops a new foe's timers, so that it does nothing unless something is done to it. */
void practice_stop_timers(Mechanics *mechanics, int foe);
/* Returns the last whole minute before a run of that length ends. */
int practice_last_minute_before(float seconds);

/* What it takes to put the dummies back after the field has been cleared. */
typedef struct DummyPlans {
    struct DummyPlan {
        int row;
        Vec2 place;
    } list[MAX_DUMMIES];
    int count;
} DummyPlans;

DummyPlans practice_note_dummies(const Dummies *dummies, const Store *foes, const void *run,
                                 int (*row_of)(const void *run, int foe));
/* Maps the plans to the rows with the same ids in reloaded tables. One whose row has gone is left
 * out. */
DummyPlans practice_carry_dummies(DummyPlans old, const StructDesc *desc, const void *tables,
                                  const void *old_tables);

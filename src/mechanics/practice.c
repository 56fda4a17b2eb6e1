#include "mechanics/practice.h"

#include "mechanics/budget.h"
#include "mechanics/statuses.h"

static void give(Mechanics *mechanics, Body body, int row) {
    const BodyInfo info = body_describe(mechanics, body, vec2(0, 0));
    if (!info.alive || info.is_scenery) return;
    const Cause cause = {{0, NO_SLOT}, NO_ROW, 1, 0};
    /* A slow of full strength would look just like a freeze. */
    const float strength = row == STATUS_SLOW ? 0.5f : 1;
    status_give(mechanics, body, dose_of(row, strength, USUAL_TIME, cause));
    statuses_commit(mechanics, body);
}

void practice_give_status(Mechanics *mechanics, Kind kind, int row) {
    budget_renew(mechanics);
    if (kind == KIND_PLAYER) give(mechanics, player_body(0), row);
    for (int foe = 0; kind == KIND_FOE && foe < mechanics->game.foes->count; foe++)
        give(mechanics, foe_body(mechanics, foe), row);
}

DummyPlans practice_note_dummies(const Dummies *dummies, const Store *foes, const void *run,
                                 int (*row_of)(const void *run, int foe)) {
    DummyPlans plans = {0};
    for (const struct Dummy *dummy = dummies->list; dummy < dummies->list + dummies->count;
         dummy++) {
        const int foe = store_find(foes, dummy->foe);
        if (foe != NOBODY)
            plans.list[plans.count++] = (struct DummyPlan){row_of(run, foe), dummy->place};
    }
    return plans;
}

DummyPlans practice_carry_dummies(DummyPlans old, const StructDesc *desc, const void *tables,
                                  const void *old_tables) {
    DummyPlans plans = {0};
    for (const struct DummyPlan *plan = old.list; plan < old.list + old.count; plan++) {
        const int row =
            table_find(desc, tables, "foes", table_row_id(desc, old_tables, "foes", plan->row));
        if (row != NO_ROW) plans.list[plans.count++] = (struct DummyPlan){row, plan->place};
    }
    return plans;
}

int practice_last_minute_before(float seconds) {
    return max_i((int)ceilf(seconds / 60) - 1, 0);
}

void practice_stop_timers(Mechanics *mechanics, int foe) {
    const int holder = holder_find(mechanics, foe_body(mechanics, foe));
    if (holder) variables_forget_rules(mechanics, holder, 0, mechanics->book.rule_count);
}

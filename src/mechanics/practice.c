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

int practice_last_minute_before(float seconds) {
    return max_i((int)ceilf(seconds / 60) - 1, 0);
}

void practice_stop_timers(Mechanics *mechanics, int foe) {
    const int holder = holder_find(mechanics, foe_body(mechanics, foe));
    if (holder) variables_forget_rules(mechanics, holder, 0, mechanics->book.rule_count);
}

int practice_same_row(const Mechanics *mechanics, const Mechanics *old, const char *table,
                      int row) {
    const StructDesc *desc = mechanics->book.tables.schema->desc;
    return table_find(desc, mechanics->book.tables.rows, table,
                      table_row_id(desc, old->book.tables.rows, table, row));
}

Dummies practice_carry_dummies(const Dummies *dummies, const Mechanics *mechanics,
                               const Mechanics *old) {
    const Dummies present = dummies_present(dummies, old->game.foes);
    Dummies carried = {0};
    for (int i = 0; i < present.count; i++) {
        struct Dummy dummy = present.list[i];
        dummy.row = practice_same_row(mechanics, old, "foes", dummy.row);
        if (dummy.row != NO_ROW) carried.list[carried.count++] = dummy;
    }
    return carried;
}

bool practice_stores_fit(const Store *const *stores, const Store *const *old, int count) {
    for (int i = 0; i < count; i++)
        if (stores[i]->capacity != old[i]->capacity) return false;
    return true;
}

#include "mechanics/practice.h"

#include "mechanics/budget.h"
#include "mechanics/statuses.h"

static void give(Mechanics *mechanics, Body body, int row) {
    const BodyInfo info = body_describe(mechanics, body, vec2(0, 0));
    if (!info.alive || info.is_scenery) return;
    const Cause cause = {{0, NO_SLOT}, NO_ROW, 1};
    status_give(mechanics, body, (Dose){row, 1, 1, USUAL_TIME, cause});
    statuses_commit(mechanics, body);
}

void practice_give_status(Mechanics *mechanics, Kind kind, int row) {
    budget_renew(mechanics);
    if (kind == KIND_PLAYER) give(mechanics, player_body(0), row);
    for (int foe = 0; kind == KIND_FOE && foe < mechanics->game.foes->count; foe++)
        give(mechanics, foe_body(mechanics, foe), row);
}

void practice_stop_timers(Mechanics *mechanics, int foe) {
    const int holder = holder_find(mechanics, foe_body(mechanics, foe));
    if (holder) variables_forget_rules(mechanics, holder, 0, mechanics->book.rule_count);
}

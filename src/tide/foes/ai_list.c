#include "tide/foes/ai_list.h"

#include "mechanics/budget.h"

/* Randomises the first cooldown, so that foes spawned together do not all attack at once. */
static GameTime first_use(TideRun *run, float cooldown) {
    return clock_in(&run->state.clock, cooldown * random_between(&run->state.combat, 0.2f, 1));
}

void ai_restart(TideRun *run, FoeAi *ai, const TideFoeRow *row) {
    ai->state = AI_IDLE;
    for (int i = 0; i < row->attacks.count; i++)
        ai->ready_at[i] = first_use(run, row->attacks.rows[i].cooldown);
    if (row->movement == MOVEMENT_CHARGE) ai->charge_at = first_use(run, row->charge.cooldown);
}

void ai_start(TideRun *run, int foe) {
    const TideFoeRow *row = foe_row(run, foe);
    const bool only_chases = foe_at(run, foe)->rank <= RANK_ELITE &&
                             row->movement == MOVEMENT_CHASE && !row->attacks.count &&
                             !row->phases.count;
    if (only_chases || limit_note(run->limits, LIMIT_FOE_AI,
                                  run->state.ai_count == AIS_PER_FOE * run->foes.capacity))
        return;
    const Vec2 place = store_place(&run->foes, foe);
    FoeAi *ai = &run->foe_ais[run->state.ai_count++];
    *ai = (FoeAi){.foe = store_id(&run->foes, foe),
                  .full_health = foe_at(run, foe)->health,
                  .born = tide_now(run),
                  .heading = vec2_toward(place, run->state.centre.now, vec2(1, 0)),
                  .spot = place};
    ai_restart(run, ai, row);
}

FoeAi *ai_find(TideRun *run, int foe) {
    const Id id = store_id(&run->foes, foe);
    budget_charge(&run->mechanics, run->state.ai_count / 2);
    for (FoeAi *ai = run->foe_ais; ai < run->foe_ais + run->state.ai_count; ai++)
        if (ai->foe.slot == id.slot && ai->foe.generation == id.generation) return ai;
    return NULL;
}

void ai_set_heading(TideRun *run, int foe, Vec2 heading) {
    const int newest = run->state.ai_count - 1;
    if (newest >= 0 && store_find(&run->foes, run->foe_ais[newest].foe) == foe)
        run->foe_ais[newest].heading = heading;
}

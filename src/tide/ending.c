#include "tide/ending.h"

#include "tide/run.h"

/* Returns true once for each kill of the stage's final boss. On a stage with no boss, returns true
 * once when the stage's time is up. */
static bool take_victory(TideRun *run) {
    TideState *state = &run->state;
    if (run->terrain.stage->boss == NO_ROW)
        return !state->run_stats.victories &&
               tide_now(run) >= time_from_seconds(run->terrain.stage->seconds);
    if (state->boss.generation == 0 || store_find(&run->foes, state->boss) != NOBODY) return false;
    state->boss = (Id){0, 0};
    return true;
}

/* If the last hero and the boss die in the same tick, the win takes priority. */
void ending_update(void *state) {
    TideRun *run = state;
    const Verdict verdict = run->mechanics.state.verdict;
    const bool won = take_victory(run) || verdict == VERDICT_WIN;
    run->state.run_stats.victories += won;
    int standing = 0;
    for (int player = 0; player < run->players; player++)
        standing += hero_is_alive(&run->state.heroes[player]);
    if (verdict == VERDICT_WIN || (won && !run->endless)) {
        run->state.outcome = OUTCOME_WON;
        tide_emit(run, (Event){.kind = TIDE_WON, .place = run->state.centre.now});
    } else if (standing == 0 || verdict == VERDICT_LOSE) {
        run->state.outcome = OUTCOME_DEAD;
    }
}

static int64_t score(const TideRun *run) {
    const TideRules *rules = run->rules;
    const TideState *state = &run->state;
    const int64_t seconds = state->clock.now / SECOND;
    const double points =
        (double)state->kills * rules->score_kill + (double)seconds * rules->score_second +
        (double)(state->level - 1) * rules->score_level +
        (double)state->run_stats.victories * rules->score_victory + state->bonus_score;
    return points > 0 ? truncate_i64(run->danger_row->score * points) : 0;
}

RunStatus tide_status(const void *state) {
    const TideRun *run = state;
    return (RunStatus){
        .clock = run->state.clock,
        .outcome = run->state.outcome,
        .waiting = run->state.drafting != NO_PLAYER,
        .chooser = run->state.drafting,
        .score = score(run),
        .kills = run->state.kills,
        .foes = run->foes.count,
        .peak_foes = run->state.peak_foes,
        .tallies = {{"level", run->state.level}, {"coins", truncate_i64(run->state.coins)}},
    };
}

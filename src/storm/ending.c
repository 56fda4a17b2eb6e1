#include "storm/ending.h"

#include "storm/chains.h"
#include "storm/ships.h"

static bool is_won_when_time_is_up(const StormRun *run) {
    const LevelGoal goal = run->mode->goal;
    return goal == GOAL_SURVIVE || goal == GOAL_ESCORT ||
           (goal == GOAL_SCORE && (double)run->state.score >= run->mode->medals.bronze);
}

Medal storm_medal(const StormRun *run) {
    if (run->state.outcome != OUTCOME_WON || run->mode->goal == GOAL_NONE) return MEDAL_NONE;
    return medal_for_score(run->mode, run->state.score);
}

void storm_check_ending(void *state) {
    StormRun *run = state;
    if (run->foes.count == 0) run->state.empty_seconds += 1.0 / run->state.clock.hz;
    const Verdict verdict = run->mechanics.state.verdict;
    const bool time_is_up =
        run->mode->seconds > 0 && storm_now(run) >= time_from_seconds(run->mode->seconds);
    if (time_is_up) chains_pay_all(run);
    if (verdict == VERDICT_LOSE || (!verdict && ships_out(run) == run->players))
        run->state.outcome = OUTCOME_DEAD;
    else if (verdict == VERDICT_WIN || (run->wave_count > 0 && run->state.wave_row == NO_ROW))
        run->state.outcome = OUTCOME_WON;
    else if (time_is_up)
        run->state.outcome = is_won_when_time_is_up(run) ? OUTCOME_WON : OUTCOME_OVER;
    else
        return;
    storm_emit(run, (Event){.kind = run->state.outcome == OUTCOME_WON ? STORM_WON : STORM_OVER,
                            .place = run->state.ships[0].pose.now});
}

void storm_report(const void *state, const FigureSink *sink) {
    const StormRun *run = state;
    const double seconds = time_to_seconds(storm_now(run));
    sink->add(sink->context, NULL, "deaths", run->state.deaths);
    if (run->mode->goal != GOAL_NONE) sink->add(sink->context, NULL, "medal", storm_medal(run));
    if (run->mode->chain_score > 0)
        sink->add(sink->context, NULL, "longest_chain", run->state.records.longest_chain);
    sink->add(sink->context, NULL, "empty_share",
              seconds > 0 ? run->state.empty_seconds / seconds : 0);
}

RunStatus storm_status(const void *state) {
    const StormRun *run = state;
    return (RunStatus){
        .clock = run->state.clock,
        .outcome = run->state.outcome,
        .score = run->state.score,
        .kills = run->state.kills,
        .foes = run->foes.count,
        .peak_foes = run->state.peak_foes,
        .tallies = {{"multiplier", run->state.peak_multiplier},
                    {run->wave_count ? "wave" : NULL, run->state.wave}},
    };
}

#include "storm/chains.h"

#include "storm/geoms.h"
#include "storm/score.h"

static void pay(StormRun *run, Chain *chain) {
    const ModeRow *mode = run->mode;
    const double base =
        mode->chain_score * exponential(mode->chain_power * logarithm(chain->count));
    score_add(run, (int64_t)clamp_d(base + 0.5, 0, MAX_BASE_SCORE), chain->place);
    const int first_geom = run->geoms.count;
    geoms_drop(run, NO_ROW, floor_i((float)chain->count * mode->chain_geoms), chain->place);
    geoms_draw_in(run, first_geom);
    run->state.records.longest_chain = max_i(run->state.records.longest_chain, chain->count);
    storm_emit(run, (Event){.kind = STORM_CHAIN, .place = chain->place, .amount = chain->count});
    *chain = (Chain){0};
}

/* If every entry is in use, the chain that is nearest its end is paid for early. */
static Chain *find_or_begin(StormRun *run, uint32_t began) {
    Chain *const chains = run->state.chains, *oldest = chains;
    for (Chain *chain = chains; chain < chains + MAX_CHAINS; chain++) {
        if (chain->count && chain->began == began) return chain;
        if (chain->ends < oldest->ends) oldest = chain;
    }
    if (oldest->count) pay(run, oldest);
    oldest->began = began;
    return oldest;
}

void chains_note_kill(StormRun *run, const Occasion *blow) {
    if (run->mode->chain_score <= 0 || (blow->label != BY_SPREAD && blow->label != BY_CONDUCTION))
        return;
    Chain *chain = find_or_begin(run, blow->cause.began);
    chain->count++;
    chain->place = blow->place;
    chain->ends = clock_in(&run->state.clock, run->rules->chain_time);
}

static void pay_those_ended_by(StormRun *run, GameTime time) {
    for (Chain *chain = run->state.chains; chain < run->state.chains + MAX_CHAINS; chain++)
        if (chain->count && chain->ends <= time) pay(run, chain);
}

void chains_pay_all(StormRun *run) {
    pay_those_ended_by(run, NEVER);
}

void chains_pay(void *state) {
    pay_those_ended_by(state, storm_now(state));
}

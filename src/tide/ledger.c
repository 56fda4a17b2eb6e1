#include "tide/ledger.h"

/* A blow is over once it has killed nothing for this long. */
static const float LULL_SECONDS = 2;

static bool is_same_blow(Cause a, Cause b) {
    return a.began == b.began && a.weapon == b.weapon && a.owner.player == b.owner.player &&
           a.owner.slot == b.owner.slot;
}

static int live_kills(const TideRun *run, const Blow *blow) {
    return clock_since(&run->state.clock, blow->last_kill) < LULL_SECONDS ? blow->kills : 0;
}

/* A new blow takes the place of the smallest, so the large ones are counted whole. */
static int find_blow(TideRun *run, Cause cause) {
    Blow *blows = run->state.blows;
    int smallest = 0, fewest = INT32_MAX;
    for (int i = 0; i < MAX_BLOWS; i++) {
        if (is_same_blow(blows[i].cause, cause)) return i;
        const int kills = live_kills(run, &blows[i]);
        if (kills >= fewest) continue;
        fewest = kills;
        smallest = i;
    }
    blows[smallest] = (Blow){.cause = cause};
    return smallest;
}

static bool entry_is_foe(const TideRun *run, int entry) {
    const int row = entry - run->mechanics.book.first_foe;
    return row >= 0 && row < run->tables->foes.count;
}

/* The foes that a boss's own rows kill, as when its body dies with it, are nobody's blow. */
void ledger_add_kill(TideRun *run, Cause cause, DamageSource source) {
    TideState *state = &run->state;
    if (cause.owner.player == NO_PLAYER && source.label < BY_CRUSH &&
        entry_is_foe(run, source.entry))
        return;
    cause.began = cause_beginning(cause, &state->clock);
    /* A weapon's bursts belong to the firing of its slot. */
    if (cause.owner.slot != NO_SLOT) cause.weapon = NO_ROW;
    if (!is_same_blow(state->blows[state->latest_blow].cause, cause))
        state->latest_blow = find_blow(run, cause);
    Blow *blow = &state->blows[state->latest_blow];
    blow->kills += blow->kills < INT32_MAX;
    blow->last_kill = tide_now(run);
    state->run_stats.biggest_blow = max_i(state->run_stats.biggest_blow, blow->kills);
}

BlowSnapshot ledger_current_blow(const TideRun *run) {
    BlowSnapshot largest = {0};
    for (const Blow *blow = run->state.blows; blow < run->state.blows + MAX_BLOWS; blow++)
        if (live_kills(run, blow) > largest.kills)
            largest = (BlowSnapshot){blow->kills, blow->cause.began};
    return largest;
}

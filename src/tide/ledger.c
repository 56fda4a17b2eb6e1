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
            largest = (BlowSnapshot){blow->kills, blow->cause.began,
                                     clock_since(&run->state.clock, blow->last_kill)};
    return largest;
}

static const char *source_name(const Rulebook *book, int source) {
    if (source >= book->entry_count)
        return DAMAGE_LABELS[source - book->entry_count + BY_CRUSH - 1];
    return source == NO_ENTRY ? "other" : book->entries[source].id;
}

static void report_damage(const TideRun *run, const FigureSink *sink) {
    const Rulebook *book = &run->mechanics.book;
    double total = 0, by_crowd = 0;
    sink->add(sink->context, "damage", NULL, 0);
    for (int source = 0; source < ledger_source_count(run); source++) {
        const double damage = run->damage_by_source[source];
        const bool is_crowd = source >= book->entry_count;
        total += damage;
        by_crowd += is_crowd ? damage : 0;
        if (damage > 0 || is_crowd)
            sink->add(sink->context, "damage", source_name(book, source), damage);
    }
    sink->add(sink->context, NULL, "crowd_share", total > 0 ? by_crowd / total : 0);
}

static void report_hands(const TideRun *run, const FigureSink *sink) {
    sink->add(sink->context, NULL, "evolutions", run->state.run_stats.evolutions);
    sink->add(sink->context, "relics", NULL, 0);
    sink->add(sink->context, "pairings", NULL, 0);
    for (int player = 0; player < run->players; player++) {
        const Hand *hand = &run->state.heroes[player].hand;
        for (const Held *held = hand->relics.held; held < hand->relics.held + hand->relics.count;
             held++)
            sink->add(sink->context, "relics", run->tables->relics.rows[held->row].id, held->level);
        for (int slot = 0; slot < hand->pairings.count; slot++)
            sink->add(sink->context, "pairings",
                      run->tables->pairings.rows[hand->pairings.held[slot].row].id, 1);
    }
}

const char *ledger_cause_of_loss(const void *state) {
    const TideRun *run = state;
    const int foe = run->state.run_stats.felled_by;
    return run->mechanics.state.verdict == VERDICT_LOSE ? "rule"
           : foe == NO_ROW                              ? "hazard"
                                                        : run->tables->foes.rows[foe].id;
}

void ledger_report(const void *state, const FigureSink *sink) {
    const TideRun *run = state;
    sink->add(sink->context, NULL, "biggest_blow", run->state.run_stats.biggest_blow);
    sink->add(sink->context, NULL, "empty_drafts", run->state.run_stats.empty_drafts);
    report_hands(run, sink);
    report_damage(run, sink);
    sink->add(sink->context, "boss_seconds", NULL, 0);
    for (int row = 0; row < run->tables->foes.count; row++) {
        const FoeTally *tally = &run->foe_tallies[row];
        if (run->tables->foes.rows[row].rank == RANK_BOSS && tally->slain)
            sink->add(sink->context, "boss_seconds", run->tables->foes.rows[row].id,
                      time_to_seconds(tally->fell_at - tally->came_at));
    }
}

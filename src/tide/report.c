#include "tide/report.h"

#include "tide/ledger.h"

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

const char *tide_cause_of_loss(const void *state) {
    const TideRun *run = state;
    const int foe = run->state.run_stats.felled_by;
    return run->mechanics.state.verdict == VERDICT_LOSE ? "rule"
           : foe == NO_ROW                              ? "hazard"
                                                        : run->tables->foes.rows[foe].id;
}

void tide_report(const void *state, const FigureSink *sink) {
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

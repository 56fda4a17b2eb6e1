#include "progress/tide/earnings.h"

#include "progress/tide/measures.h"

Earnings earnings_begin(Progress progress, const char *run_id, Arena *arena) {
    return (Earnings){progress, short_string("%s", run_id),
                      ARENA_ARRAY(arena, int, progress.tables->feats.count), 0};
}

static int64_t take_unpaid(const Earnings *earnings, const char *heading, const char *id,
                           int64_t count) {
    return account_take_unpaid(progress_account(earnings->progress), earnings->run_id.text, heading,
                               id, count);
}

/* In a party, a feat uses the best value among the local players' heroes. */
static double best_measure(const TideSnapshot *seen, unsigned local_players, const FeatRow *feat) {
    double best = 0;
    for (int player = 0; player < seen->players; player++)
        if (local_players & 1u << player) best = fmax(best, measure_feat(seen, player, feat));
    return best;
}

/* Each of the record_ functions returns whether something new was earned. */
static bool record_feats(Earnings *earnings, const TideSnapshot *seen, unsigned local_players) {
    const int earned_before = earnings->feat_count;
    for (int i = 0; i < seen->tables->feats.count; i++) {
        if (progress_has_feat(earnings->progress, i)) continue;
        const FeatRow *feat = &seen->tables->feats.rows[i];
        const double count =
            account_count_with_run(progress_account(earnings->progress), earnings->run_id.text,
                                   GOAL_OF(feat), best_measure(seen, local_players, feat));
        if (progress_count_feat(earnings->progress, i, count))
            earnings->feats[earnings->feat_count++] = i;
    }
    return earnings->feat_count > earned_before;
}

static bool record_wins(Progress progress, const TideSnapshot *seen, unsigned local_players) {
    bool is_new = false;
    for (int player = 0; player < seen->players; player++)
        if (local_players & 1u << player && seen->run_stats.victories &&
            seen->challenge == NO_ROW && seen->danger != NO_ROW)
            is_new |= progress_note_win(progress, seen->stage, seen->heroes[player].hand.hero,
                                        seen->danger);
    return is_new;
}

static bool record_items(Progress progress, const char *heading, const CharmRow *rows,
                         const Slots *slots) {
    bool found = false;
    for (int slot = 0; slot < slots->count; slot++)
        found |= progress_set(progress, heading, rows[slots->held[slot].row].id, 1);
    return found;
}

static bool record_hand(Progress progress, const Hand *hand) {
    const TideTables *tables = progress.tables;
    bool found = false;
    for (const Held *held = hand->weapons.held; held < hand->weapons.held + hand->weapons.count;
         held++) {
        found |= progress_set(progress, "weapons", tables->weapons.rows[held->row].id, 1);
        found |= progress_set(progress, "weapons", tables->weapons.rows[held->origin].id, 1);
    }
    found |= record_items(progress, "charms", tables->charms.rows, &hand->charms);
    found |= record_items(progress, "relics", tables->relics.rows, &hand->relics);
    found |= record_items(progress, "pairings", tables->pairings.rows, &hand->pairings);
    return found;
}

static bool record_discoveries(const Earnings *earnings, const TideSnapshot *seen) {
    const Progress progress = earnings->progress;
    const TideTables *tables = seen->tables;
    bool found = false;
    for (int player = 0; player < seen->players; player++)
        found |= record_hand(progress, &seen->heroes[player].hand);
    for (int row = 0; row < tables->pickups.count; row++)
        if (seen->pickups_taken[row])
            found |= progress_set(progress, "pickups", tables->pickups.rows[row].id, 1);
    for (int row = 0; row < tables->foes.count; row++) {
        if (!seen->foe_tallies[row].slain) continue;
        const char *id = tables->foes.rows[row].id;
        const int64_t before = progress_get(progress, "foes", id);
        found |= before == 0;
        progress_set(
            progress, "foes", id,
            truncate_i64((double)before +
                         (double)take_unpaid(earnings, "foes", id, seen->foe_tallies[row].slain)));
    }
    return found;
}

void earnings_collect_final(Earnings *earnings, const TideSnapshot *seen, unsigned local_players) {
    TideSnapshot final = *seen;
    final.coins = seen->final_coins;
    earnings_collect(earnings, &final, local_players);
}

bool earnings_collect(Earnings *earnings, const TideSnapshot *seen, unsigned local_players) {
    const int64_t coins = take_unpaid(earnings, "purse", "coins", seen->coins);
    progress_earn(earnings->progress, coins);
    const bool feats = record_feats(earnings, seen, local_players),
               wins = record_wins(earnings->progress, seen, local_players),
               discoveries = record_discoveries(earnings, seen);
    return coins || feats || wins || discoveries;
}

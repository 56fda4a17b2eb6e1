#include "progress/storm/progress.h"

Medal storm_level_medal(StormProgress progress, int level) {
    const int64_t kept =
        account_get(progress.account, "medal", progress.tables->levels.rows[level].id);
    return kept < MEDAL_GOLD ? (Medal)kept : MEDAL_GOLD;
}

int storm_medal_count(StormProgress progress) {
    int count = 0;
    for (int level = 0; level < progress.tables->levels.count; level++)
        count += (int)storm_level_medal(progress, level);
    return count;
}

static int count_golds(StormProgress progress) {
    int count = 0;
    for (int level = 0; level < progress.tables->levels.count; level++)
        count += storm_level_medal(progress, level) == MEDAL_GOLD;
    return count;
}

static int find_lock(StormProgress progress, StormRewards wanted) {
    int lock = NO_ROW;
    for (int i = 0; i < progress.tables->feats.count; i++) {
        const StormFeatRow *feat = &progress.tables->feats.rows[i];
        if ((wanted.chapter == NO_ROW || feat->unlocks.chapter != wanted.chapter) &&
            (wanted.ship == NO_ROW || feat->unlocks.ship != wanted.ship))
            continue;
        if (account_has_feat(progress.account, feat->id)) return NO_ROW;
        lock = i;
    }
    return lock;
}

int storm_chapter_lock(StormProgress progress, int chapter) {
    return find_lock(progress, (StormRewards){chapter, NO_ROW});
}

int storm_ship_lock(StormProgress progress, int ship) {
    return find_lock(progress, (StormRewards){NO_ROW, ship});
}

/* The daily run's level may not be open yet, so it does not count as that level. */
static int counted_level(const StormSnapshot *seen) {
    return seen->is_daily ? NO_ROW : seen->course.level;
}

static bool qualifies(const StormSnapshot *seen, int player, const StormFeatRow *feat) {
    const Preview preview = preview_of(&seen->mechanics, player, 1);
    return (feat->mode == NO_ROW || feat->mode == seen->course.mode) &&
           (feat->level == NO_ROW || feat->level == counted_level(seen)) &&
           (feat->ship == NO_ROW || feat->ship == seen->ships[player].row) &&
           number_evaluate(feat->condition, &preview.scope) != 0;
}

static double measure_run(const StormSnapshot *seen, const StormFeatRow *feat) {
    switch (feat->measure) {
    case STORM_MEASURE_SCORE: return (double)seen->status.score;
    case STORM_MEASURE_SECONDS: return time_to_seconds(seen->status.clock.now);
    case STORM_MEASURE_KILLS:
        return (double)(feat->foe != NO_ROW   ? seen->slain[feat->foe]
                        : feat->gun != NO_ROW ? seen->gun_kills[feat->gun]
                                              : seen->status.kills);
    case STORM_MEASURE_MULTIPLIER: return seen->peak_multiplier;
    case STORM_MEASURE_WINS: return seen->status.outcome == OUTCOME_WON && seen->first_wave <= 1;
    case STORM_MEASURE_CHAIN: return seen->records.longest_chain;
    case STORM_MEASURE_GATE_CHAIN: return seen->records.longest_gate_chain;
    case STORM_MEASURE_PICKUPS: return seen->records.pickups;
    case STORM_MEASURE_MEDALS:
    case STORM_MEASURE_GOLDS: break;
    }
    return 0;
}

static double count_towards(const StormEarnings *earnings, const StormSnapshot *seen,
                            unsigned local_players, const StormFeatRow *feat) {
    if (feat->measure == STORM_MEASURE_MEDALS) return storm_medal_count(earnings->progress);
    if (feat->measure == STORM_MEASURE_GOLDS) return count_golds(earnings->progress);
    bool counts = false;
    for (int player = 0; player < seen->players; player++)
        counts |= local_players & 1u << player && qualifies(seen, player, feat);
    return account_count_with_run(earnings->progress.account, earnings->run_id.text, GOAL_OF(feat),
                                  counts ? measure_run(seen, feat) : 0);
}

bool storm_collect(StormEarnings *earnings, const StormSnapshot *seen, unsigned local_players) {
    const StormProgress progress = earnings->progress;
    const int level = counted_level(seen), earned_before = earnings->feat_count;
    const bool is_better = level != NO_ROW && seen->medal > storm_level_medal(progress, level);
    if (is_better) account_set(progress.account, "medal", seen->mode->id, seen->medal);
    for (int i = 0; i < progress.tables->feats.count; i++) {
        const StormFeatRow *feat = &progress.tables->feats.rows[i];
        if (!account_has_feat(progress.account, feat->id) &&
            account_count_feat(progress.account, GOAL_OF(feat),
                               count_towards(earnings, seen, local_players, feat)))
            earnings->feats[earnings->feat_count++] = i;
    }
    return is_better || earnings->feat_count > earned_before;
}

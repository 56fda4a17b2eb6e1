#include "progress/tide/catch_up.h"

#include "profile/personal_bests.h"

static bool is_any_or(int wanted, int given) {
    return wanted == NO_ROW || wanted == given;
}

/* Whether all that has been counted for `other` would have counted for `feat` too. */
static bool implies(const TideTables *tables, const FeatRow *other, const FeatRow *feat) {
    const DangerRow *dangers = tables->dangers.rows;
    return other->measure == feat->measure && (feat->total || !other->total) &&
           !feat->condition.formula && feat->condition.value != 0 &&
           feat->challenge == other->challenge && feat->charm == other->charm &&
           is_any_or(feat->hero, other->hero) && is_any_or(feat->stage, other->stage) &&
           is_any_or(feat->family, other->family) && is_any_or(feat->weapon, other->weapon) &&
           is_any_or(feat->foe, other->foe) && is_any_or(feat->pickup, other->pickup) &&
           (feat->danger == NO_ROW || (other->danger != NO_ROW && dangers[other->danger].order >=
                                                                      dangers[feat->danger].order));
}

static double count_kills(Progress progress, int foe) {
    double total = 0;
    for (int row = 0; row < progress.tables->foes.count; row++) {
        const TideFoeRow *kind = &progress.tables->foes.rows[row];
        if (foe == NO_ROW ? kind->rank != RANK_PROP : foe == row)
            total += (double)progress_get(progress, "foes", kind->id);
    }
    return total;
}

/* Returns what the codex's records prove, which say nothing of who played or where. */
static double count_discoveries(Progress progress, const FeatRow *feat) {
    const TideTables *tables = progress.tables;
    if (feat->measure == MEASURE_KILLS)
        return feat->total ? count_kills(progress, feat->foe)
                           : fmin(count_kills(progress, feat->foe), 1);
    if (feat->measure == MEASURE_PICKUPS && feat->pickup != NO_ROW)
        return (double)progress_get(progress, "pickups", tables->pickups.rows[feat->pickup].id);
    if (feat->measure == MEASURE_ITEM_LEVEL && feat->weapon != NO_ROW)
        return (double)progress_get(progress, "weapons", tables->weapons.rows[feat->weapon].id);
    return 0;
}

/* Returns what a stage's personal best proves. */
static double count_bests(Progress progress, const FeatRow *feat) {
    if (feat->measure != MEASURE_LEVEL && feat->measure != MEASURE_COINS) return 0;
    int64_t best = 0;
    for (int stage = 0; stage < progress.tables->stages.count; stage++) {
        const int64_t own = personal_best(
            progress.profile,
            personal_best_standard_key(TIDE_SCHEMA.id, progress.tables->stages.rows[stage].id),
            feat->measure == MEASURE_LEVEL ? "level" : "coins");
        if (is_any_or(feat->stage, stage) && own > best) best = own;
    }
    return (double)best;
}

static double count_proven(Progress progress, const FeatRow *feat) {
    const TideTables *tables = progress.tables;
    double count = (double)progress_get(progress, "count", feat->id);
    for (const FeatRow *other = tables->feats.rows;
         other < tables->feats.rows + tables->feats.count; other++)
        if (implies(tables, other, feat))
            count = fmax(count, (double)progress_get(progress, "count", other->id));
    if (feat->hero != NO_ROW || feat->danger != NO_ROW || feat->challenge != NO_ROW ||
        feat->family != NO_ROW || feat->condition.formula || feat->condition.value == 0)
        return count;
    return fmax(fmax(count, count_bests(progress, feat)),
                feat->stage == NO_ROW ? count_discoveries(progress, feat) : 0);
}

void progress_catch_up(Progress progress) {
    bool any_new = false;
    for (int row = 0; row < progress.tables->feats.count; row++) {
        const FeatRow *feat = &progress.tables->feats.rows[row];
        if (progress_has_feat(progress, row) || !progress_set(progress, "known", feat->id, 1))
            continue;
        any_new = true;
        const double count = count_proven(progress, feat);
        if (count > 0) progress_count_feat(progress, row, count);
    }
    if (any_new) progress_save(progress);
}

#include "progress/tide/unlocks.h"

int feat_unlocks(const FeatRow *feat, Lockable kind) {
    const Rewards *rewards = &feat->unlocks;
    const int rows[LOCKABLE_COUNT] = {rewards->hero,
                                      rewards->weapon,
                                      rewards->charm,
                                      rewards->relic,
                                      rewards->stage,
                                      rewards->danger,
                                      rewards->endless ? 0 : NO_ROW};
    return rows[kind];
}

int progress_locking_feat(Progress progress, Lockable kind, int row) {
    int lock = NO_ROW;
    for (int feat = 0; feat < progress.tables->feats.count; feat++) {
        if (feat_unlocks(&progress.tables->feats.rows[feat], kind) != row) continue;
        if (progress_has_feat(progress, feat)) return NO_ROW;
        lock = feat;
    }
    return lock;
}

int progress_feat_in_the_way(Progress progress, int feat) {
    const FeatRow *row = &progress.tables->feats.rows[feat];
    const bool is_challenge = row->challenge != NO_ROW;
    const int needs[LOCKABLE_COUNT] = {
        [LOCKABLE_HERO] = is_challenge ? NO_ROW : row->hero,
        [LOCKABLE_WEAPON] = row->weapon,
        [LOCKABLE_CHARM] = row->charm,
        [LOCKABLE_RELIC] = NO_ROW,
        [LOCKABLE_STAGE] =
            is_challenge ? progress.tables->challenges.rows[row->challenge].stage : row->stage,
        [LOCKABLE_DANGER] = is_challenge ? NO_ROW : row->danger,
        [LOCKABLE_ENDLESS] = NO_ROW};
    for (Lockable kind = 0; kind < LOCKABLE_COUNT; kind++) {
        const int lock =
            needs[kind] == NO_ROW ? NO_ROW : progress_locking_feat(progress, kind, needs[kind]);
        if (lock != NO_ROW) return lock;
    }
    return NO_ROW;
}

void progress_add_to_setup(Progress progress, Setup *setup, Arena *arena) {
    const Tables tables = {.schema = &TIDE_SCHEMA, .rows = progress.tables};
    if (*setup_get(setup, "daily") || *setup_get(setup, "challenge")) return;
    LevelList shop = {0}, locked = {0};
    for (int row = 0; row < progress.tables->shop.count; row++)
        shop.of_row[row] = (uint8_t)progress_shop_level(progress, row);
    for (int row = 0; row < progress.tables->feats.count; row++)
        locked.of_row[row] = feat_unlocks_item(&progress.tables->feats.rows[row]) &&
                             !progress_has_feat(progress, row);
    if (!*setup_get(setup, "shop")) setup_set_levels(setup, arena, "shop", tables, "shop", &shop);
    if (!*setup_get(setup, "locked"))
        setup_set_levels(setup, arena, "locked", tables, "feats", &locked);
}

static bool is_open(Progress progress, Lockable kind, int row) {
    return row == NO_ROW || progress_locking_feat(progress, kind, row) == NO_ROW;
}

static bool has_own_items_only(Progress progress, const Setup *setup) {
    const Tables tables = {.schema = &TIDE_SCHEMA, .rows = progress.tables};
    LevelList shop, locked;
    Error ignored;
    bool owns = setup_get_levels(setup, "shop", tables, "shop", &shop, &ignored) &&
                setup_get_levels(setup, "locked", tables, "feats", &locked, &ignored) &&
                !*setup_get(setup, "relic");
    for (int row = 0; owns && row < progress.tables->shop.count; row++)
        owns = shop.of_row[row] <= progress_shop_level(progress, row);
    for (int row = 0; owns && row < progress.tables->feats.count; row++)
        owns = locked.of_row[row] || !feat_unlocks_item(&progress.tables->feats.rows[row]) ||
               progress_has_feat(progress, row);
    return owns;
}

/* The daily run needs nothing to be unlocked, and a challenge only its stage. */
bool progress_allows(Progress progress, const Setup *setup, const TideSnapshot *seen) {
    if (*setup_get(setup, "daily")) return true;
    if (!is_open(progress, LOCKABLE_STAGE, seen->stage)) return false;
    if (seen->challenge != NO_ROW) return true;
    for (int player = 0; player < seen->players; player++)
        if (!is_open(progress, LOCKABLE_HERO, seen->heroes[player].hand.hero)) return false;
    return is_open(progress, LOCKABLE_DANGER, seen->danger) &&
           (!*setup_get(setup, "endless") || is_open(progress, LOCKABLE_ENDLESS, 0)) &&
           has_own_items_only(progress, setup);
}

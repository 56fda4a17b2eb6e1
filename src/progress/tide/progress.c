#include "progress/tide/progress.h"

void progress_save(Progress progress) {
    account_save(progress_account(progress));
}

int64_t progress_get(Progress progress, const char *heading, const char *id) {
    return account_get(progress_account(progress), heading, id);
}

bool progress_set(Progress progress, const char *heading, const char *id, int64_t value) {
    return account_set(progress_account(progress), heading, id, value);
}

int64_t progress_coins(Progress progress) {
    return progress_get(progress, "purse", "coins");
}

static int64_t saturating_sum(int64_t kept, int64_t more) {
    return more > INT64_MAX - kept ? INT64_MAX : kept + more;
}

void progress_earn(Progress progress, int64_t coins) {
    progress_set(progress, "purse", "coins", saturating_sum(progress_coins(progress), coins));
}

int progress_shop_level(Progress progress, int row) {
    const ShopRow *upgrade = &progress.tables->shop.rows[row];
    const int64_t level = progress_get(progress, "shop", upgrade->id);
    return level < upgrade->max_level ? (int)level : upgrade->max_level;
}

bool progress_buy(Progress progress, int row) {
    const ShopRow *upgrade = &progress.tables->shop.rows[row];
    const int level = progress_shop_level(progress, row);
    const int64_t price = shop_price(upgrade, level);
    if (level == upgrade->max_level || price > progress_coins(progress)) return false;
    progress_earn(progress, -price);
    progress_set(progress, "paid", upgrade->id,
                 saturating_sum(progress_get(progress, "paid", upgrade->id), price));
    progress_set(progress, "shop", upgrade->id, level + 1);
    progress_save(progress);
    return true;
}

bool progress_refund(Progress progress, int row) {
    const char *id = progress.tables->shop.rows[row].id;
    if (!progress_set(progress, "shop", id, 0)) return false;
    progress_earn(progress, progress_get(progress, "paid", id));
    progress_set(progress, "paid", id, 0);
    progress_save(progress);
    return true;
}

bool progress_has_feat(Progress progress, int feat) {
    return account_has_feat(progress_account(progress), progress.tables->feats.rows[feat].id);
}

bool progress_count_feat(Progress progress, int feat, double count) {
    const FeatRow *row = &progress.tables->feats.rows[feat];
    if (!account_count_feat(progress_account(progress), GOAL_OF(row), count)) return false;
    progress_earn(progress, row->unlocks.coins);
    return true;
}

double progress_feat_share(Progress progress, int feat) {
    return account_feat_share(progress_account(progress),
                              GOAL_OF(&progress.tables->feats.rows[feat]));
}

/* Whether two feats differ only in their goals and rewards. */
static bool count_the_same(const FeatRow *a, const FeatRow *b) {
    return a->measure == b->measure && a->total == b->total && a->hero == b->hero &&
           a->stage == b->stage && a->danger == b->danger && a->challenge == b->challenge &&
           a->family == b->family && a->weapon == b->weapon && a->charm == b->charm &&
           a->foe == b->foe && a->pickup == b->pickup;
}

static bool waits_for_a_lower_goal(Progress progress, const FeatRow *feat) {
    for (int row = 0; row < progress.tables->feats.count; row++) {
        const FeatRow *other = &progress.tables->feats.rows[row];
        if (other->goal < feat->goal && count_the_same(other, feat) && !feat_is_secret(other) &&
            !progress_has_feat(progress, row) && progress_feat_share(progress, row) > 0)
            return true;
    }
    return false;
}

int progress_nearest_feats(Progress progress, int *feats, int most) {
    int count = 0;
    for (int feat = 0; feat < progress.tables->feats.count; feat++) {
        const double share = progress_feat_share(progress, feat);
        const FeatRow *row = &progress.tables->feats.rows[feat];
        if (share <= 0 || share >= 1 || feat_is_secret(row) ||
            waits_for_a_lower_goal(progress, row))
            continue;
        int at = count;
        for (; at > 0 && progress_feat_share(progress, feats[at - 1]) < share; at--)
            if (at < most) feats[at] = feats[at - 1];
        if (at < most) feats[at] = feat;
        count = min_i(count + 1, most);
    }
    return count;
}

static ShortString win_id(const TideTables *tables, int stage, int hero, int danger) {
    return short_string("%s.%s.%s", tables->stages.rows[stage].id, tables->heroes.rows[hero].id,
                        tables->dangers.rows[danger].id);
}

bool progress_note_win(Progress progress, int stage, int hero, int danger) {
    return progress_set(progress, "won", win_id(progress.tables, stage, hero, danger).text, 1);
}

int progress_highest_win(Progress progress, int stage, int hero) {
    const DangerRow *dangers = progress.tables->dangers.rows;
    int highest = NO_ROW;
    for (int danger = 0; danger < progress.tables->dangers.count; danger++)
        if ((highest == NO_ROW || dangers[danger].order >= dangers[highest].order) &&
            progress_get(progress, "won", win_id(progress.tables, stage, hero, danger).text))
            highest = danger;
    return highest;
}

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

/* The daily run lends everything, and a challenge all but its stage. */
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

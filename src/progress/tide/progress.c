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

static bool same_condition(Number a, Number b) {
    if (a.formula && b.formula) return text_equal(a.formula->text, b.formula->text);
    return !a.formula && !b.formula && (a.value != 0) == (b.value != 0);
}

/* Whether two feats differ only in their goals and rewards. */
static bool count_the_same(const FeatRow *a, const FeatRow *b) {
    return a->measure == b->measure && a->total == b->total && a->hero == b->hero &&
           a->stage == b->stage && a->danger == b->danger && a->challenge == b->challenge &&
           a->family == b->family && a->weapon == b->weapon && a->charm == b->charm &&
           a->foe == b->foe && a->pickup == b->pickup && same_condition(a->condition, b->condition);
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

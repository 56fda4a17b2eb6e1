#include "progress/shared/account.h"

#include "base/maths.h"

void account_save(Account account) {
    kv_store_save(&account.profile->progress, account.profile->worker);
}

static ShortString key_of(Account account, const char *heading, const char *id) {
    return short_string("%s_%s.%s", account.game, heading, id);
}

int64_t account_get(Account account, const char *heading, const char *id) {
    return kv_store_get(&account.profile->progress, key_of(account, heading, id).text);
}

bool account_set(Account account, const char *heading, const char *id, int64_t value) {
    const bool changed = account_get(account, heading, id) != value;
    if (changed) kv_store_set(&account.profile->progress, key_of(account, heading, id).text, value);
    return changed;
}

static ShortString last_choice_heading(const char *option) {
    return short_string("last_%s", option);
}

bool account_is_last_choice(Account account, const char *option, const char *id) {
    return account_get(account, last_choice_heading(option).text, id) != 0;
}

void account_set_last_choice(Account account, const char *option, const char *id, bool is_chosen) {
    account_set(account, last_choice_heading(option).text, id, is_chosen);
}

int64_t account_take_unpaid(Account account, const char *run_id, const char *heading,
                            const char *id, int64_t count) {
    KeyValueStore *store = &account.profile->progress;
    const ShortString name = short_string("%s%s.%s", profile_run_prefix(run_id).text, heading, id);
    const int64_t paid = kv_store_get(store, name.text);
    if (count <= paid) return 0;
    kv_store_set(store, name.text, count);
    return count - paid;
}

bool account_has_feat(Account account, const char *id) {
    return account_get(account, "feat", id) != 0;
}

double account_count_with_run(Account account, const char *run_id, FeatGoal feat, double measured) {
    const double before = (double)account_get(account, "count", feat.id);
    if (!feat.total) return fmax(before, measured);
    return before +
           (double)account_take_unpaid(account, run_id, "count", feat.id, truncate_i64(measured));
}

bool account_count_feat(Account account, FeatGoal feat, double count) {
    account_set(account, "count", feat.id, truncate_i64(count));
    if (count >= feat.goal) account_set(account, "feat", feat.id, 1);
    return count >= feat.goal;
}

double account_feat_share(Account account, FeatGoal feat) {
    if (account_has_feat(account, feat.id)) return 1;
    return clamp_d((double)account_get(account, "count", feat.id) / fmax(feat.goal, 1), 0, 1);
}

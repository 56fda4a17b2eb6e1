#include "profile/personal_bests.h"

#include <inttypes.h>

#include "tables/dump.h"

PersonalBestKey personal_best_standard_key(const char *game, const char *kind) {
    return (PersonalBestKey){short_string("%s.%s", game, kind)};
}

PersonalBestKey personal_best_key(const Game *game, Tables tables, const char *kind) {
    const uint64_t hash = tables_hash(tables);
    if (tables_are_standard(game, hash)) return personal_best_standard_key(game->schema->id, kind);
    return (PersonalBestKey){short_string("%s.%s.%016" PRIx64, game->schema->id, kind, hash)};
}

static ShortString name_of(PersonalBestKey key, const char *what) {
    return short_string("%s.%s", key.prefix.text, what);
}

int64_t personal_best(const Profile *profile, PersonalBestKey key, const char *what) {
    return kv_store_get(&profile->progress, name_of(key, what).text);
}

static bool raise_to(Profile *profile, PersonalBestKey key, const char *what, int64_t value) {
    const bool better = value > personal_best(profile, key, what);
    if (better) kv_store_set(&profile->progress, name_of(key, what).text, value);
    return better;
}

void personal_bests_enter(Profile *profile, PersonalBestKey key, const Run *run) {
    const RunStatus status = run_status(run);
    for (int i = 0; i < STATUS_TALLIES && status.tallies[i].name; i++) {
        uint64_t start;
        if (text_to_uint(setup_get(&run->setup, status.tallies[i].name), &start) && start > 1 &&
            (int64_t)start > personal_best(profile, key, status.tallies[i].name))
            return;
    }
    bool better = raise_to(profile, key, "score", status.score);
    for (int i = 0; i < STATUS_TALLIES && status.tallies[i].name; i++)
        better |= raise_to(profile, key, status.tallies[i].name, status.tallies[i].value);
    if (better) kv_store_save(&profile->progress, profile->worker);
}

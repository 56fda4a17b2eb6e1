#include "profile/records.h"

#include <inttypes.h>

#include "tables/dump.h"

RecordKey records_key(const Game *game, Tables tables, const char *kind) {
    const uint64_t hash = tables_hash(tables);
    if (tables_are_standard(game, hash)) return (RecordKey){words("%s.%s", game->schema->id, kind)};
    return (RecordKey){words("%s.%s.%016" PRIx64, game->schema->id, kind, hash)};
}

static Words name_of(RecordKey key, const char *what) {
    return words("%s.%s", key.prefix.text, what);
}

int64_t records_best(const Profile *profile, RecordKey key, const char *what) {
    return ledger_get(&profile->progress, name_of(key, what).text);
}

static bool raise_to(Profile *profile, RecordKey key, const char *what, int64_t value) {
    const bool better = value > records_best(profile, key, what);
    if (better) ledger_set(&profile->progress, name_of(key, what).text, value);
    return better;
}

void records_enter(Profile *profile, RecordKey key, const Run *run) {
    const Status status = run_status(run);
    for (int i = 0; i < STATUS_TALLIES && status.tallies[i].name; i++) {
        uint64_t start;
        if (text_to_uint(setup_get(&run->setup, status.tallies[i].name), &start) && start > 1 &&
            (int64_t)start > records_best(profile, key, status.tallies[i].name))
            return;
    }
    bool better = raise_to(profile, key, "score", status.score);
    for (int i = 0; i < STATUS_TALLIES && status.tallies[i].name; i++)
        better |= raise_to(profile, key, status.tallies[i].name, status.tallies[i].value);
    if (better) ledger_save(&profile->progress, profile->worker);
}

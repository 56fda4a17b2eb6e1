#include "app/online_runs.h"

#include <inttypes.h>
#include <stdlib.h>

static const char FORMER_SEAT[] = "online.seat", RECENT_RUNS[] = "online.runs";

/* The rewards of this many runs are remembered, and older ones forgotten. */
enum { REMEMBERED_RUNS = 8 };

ShortString online_remember_run(Profile *profile, const Match *match) {
    const ShortString id = short_string("online-%016" PRIx64, match->lobby.run_id);
    ShortString recent = id;
    const ShortString before = short_string("%s", kv_store_text(&profile->progress, RECENT_RUNS));
    const char *older = before.text;
    for (int count = 1; *older;) {
        const ShortString other = text_list_take(&older);
        if (strcmp(other.text, id.text) == 0) continue;
        if (count++ < REMEMBERED_RUNS)
            text_list_append(&recent, other.text);
        else
            kv_store_remove_prefix(&profile->progress, profile_run_prefix(other.text).text, NULL,
                                   NULL);
    }
    kv_store_set_text(&profile->progress, RECENT_RUNS, recent.text);
    kv_store_set(&profile->progress, FORMER_SEAT, match->lobby.seat);
    kv_store_save(&profile->progress, profile->worker);
    return id;
}

FormerSeat online_former_seat(const Profile *profile) {
    const int64_t seat = kv_store_get(&profile->progress, FORMER_SEAT);
    const char *newest = strchr(kv_store_text(&profile->progress, RECENT_RUNS), '-');
    return newest && seat > 0 && seat < MAX_PLAYERS
               ? (FormerSeat){strtoull(newest + 1, NULL, 16), (int)seat}
               : (FormerSeat){0};
}

#include "screens/parts/run_list.h"

#include "base/sort.h"
#include "screens/parts/run_row.h"
#include "screens/registry.h"

enum {
    FILTER_ALL,
    FILTER_FIRST_GAME,
    FILTER_KEPT = FILTER_FIRST_GAME + GAME_COUNT,
    FILTER_IMPORTED
};

int run_filter_count(void) {
    return FILTER_IMPORTED + 1;
}

const char *run_filter_name(int filter) {
    return filter == FILTER_ALL        ? "All"
           : filter == FILTER_KEPT     ? "Kept"
           : filter == FILTER_IMPORTED ? "From friends"
                                       : GAMES[filter - FILTER_FIRST_GAME]->name;
}

static bool passes(const RunInfo *run, int filter) {
    return filter == FILTER_ALL    ? true
           : filter == FILTER_KEPT ? run->kept != 0
           : filter == FILTER_IMPORTED
               ? run->is_imported
               : strcmp(run->game.text, GAMES[filter - FILTER_FIRST_GAME]->schema->id) == 0;
}

static const RunInfo *run_at(const void *item) {
    return *(const RunInfo *const *)item;
}

static int greatest_first(int64_t a, int64_t b) {
    return (a < b) - (a > b);
}

static int by_score(const void *a, const void *b) {
    return greatest_first(run_at(a)->score, run_at(b)->score);
}

static int by_length(const void *a, const void *b) {
    return greatest_first(run_at(a)->seconds, run_at(b)->seconds);
}

static int by_name(const void *a, const void *b) {
    return strcmp(ascii_upper(run_row_heading(run_at(a))).text,
                  ascii_upper(run_row_heading(run_at(b))).text);
}

static const struct {
    const char *name;
    int (*compare)(const void *a, const void *b);
} ORDERS[RUN_ORDER_COUNT] = {{"Newest first", NULL},
                             {"Best score first", by_score},
                             {"Longest first", by_length},
                             {"By name", by_name}};

const char *run_order_name(RunOrder order) {
    return ORDERS[order].name;
}

/* The archive has the player's own runs in the order in which they were played, even if the clock
 * was wrong, and then the imported ones. So the two lists are merged by date, and not sorted. */
int run_list_build(const Archive *archive, int filter, RunOrder order, RunInfo **runs) {
    RunInfo *own = archive->runs, *const end = own + archive->count, *first_imported = end;
    while (first_imported > own && first_imported[-1].is_imported) first_imported--;
    int count = 0;
    for (RunInfo *imported = first_imported; own < first_imported || imported < end;) {
        const bool takes_own =
            imported == end || (own < first_imported && own->time >= imported->time);
        RunInfo *next = takes_own ? own++ : imported++;
        if (passes(next, filter)) runs[count++] = next;
    }
    if (ORDERS[order].compare) sort_stable(runs, count, sizeof(RunInfo *), ORDERS[order].compare);
    return count;
}

#include "tide/history.h"

#include "tide/heroes/heroes.h"

typedef struct HistorySample Sample;

static Sample merged(Sample first, Sample second) {
    return (Sample){second.level, max_i(first.foes, second.foes),
                    min_f(first.health, second.health)};
}

void history_update(void *state) {
    TideRun *run = state;
    RunStats *run_stats = &run->state.run_stats;
    if (tide_now(run) - run_stats->last_hurt > run_stats->longest_unhurt)
        run_stats->longest_unhurt = tide_now(run) - run_stats->last_hurt;

    RunHistory *history = &run->state.history;
    const Hero *hero = &run->state.heroes[0];
    const Sample now = {run->state.level, run->foes.count,
                        (float)(hero->health / hero_max_health(run, hero))};
    while (tide_now(run) / SECOND / history->seconds_apart >= history->count) {
        if (history->count < HISTORY_LENGTH) {
            history->samples[history->count++] = now;
            continue;
        }
        history->count = 0;
        for (int i = 0; i < HISTORY_LENGTH; i += 2)
            history->samples[history->count++] =
                merged(history->samples[i], history->samples[i + 1]);
        history->seconds_apart *= 2;
    }
    history->samples[history->count - 1] = merged(history->samples[history->count - 1], now);
}

#include "tide/chronicle.h"

#include "tide/heroes.h"

typedef struct Reckoning Moment;

static Moment merged(Moment first, Moment second) {
    return (Moment){second.level, max_i(first.foes, second.foes),
                    min_f(first.health, second.health)};
}

void chronicle_keep(void *state) {
    TideRun *run = state;
    Deeds *deeds = &run->state.deeds;
    if (tide_now(run) - deeds->last_hurt > deeds->longest_unhurt)
        deeds->longest_unhurt = tide_now(run) - deeds->last_hurt;

    Chronicle *book = &run->state.chronicle;
    const Hero *hero = &run->state.heroes[0];
    const Moment now = {run->state.level, run->foes.count,
                        (float)(hero->health / hero_max_health(run, hero))};
    while (tide_now(run) / SECOND / book->seconds_apart >= book->count) {
        if (book->count < CHRONICLE_LENGTH) {
            book->moments[book->count++] = now;
            continue;
        }
        book->count = 0;
        for (int i = 0; i < CHRONICLE_LENGTH; i += 2)
            book->moments[book->count++] = merged(book->moments[i], book->moments[i + 1]);
        book->seconds_apart *= 2;
    }
    book->moments[book->count - 1] = merged(book->moments[book->count - 1], now);
}

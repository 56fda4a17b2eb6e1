#include "views/shared/mass_death.h"

#include "base/hash.h"
#include "base/random.h"
#include "ui/ui.h"
#include "views/shared/event_sample.h"

/* A foe with a sample's seed is taken to be the sampled foe if it is within this distance. */
static const float SAME_FOE_DISTANCE = 120;
static const uint32_t SPRAY = 0xB8FFF0, MIST_BLUE = 0x2080B8;
enum { SEEDS = UINT16_MAX + 1 };

void mass_death_init(MassDeath *deaths, Arena *arena) {
    *deaths = (MassDeath){.samples = ARENA_ARRAY(arena, FoeSample, MAX_FOE_SAMPLES),
                          .by_seed = ARENA_ARRAY(arena, uint16_t, SEEDS)};
    timed_effects_init(&deaths->wisps, arena, MAX_WISPS);
}

void mass_death_feed(MassDeath *deaths, const Event *events, int count, int killed) {
    int kills = 0;
    for (int i = 0; i < count; i++) kills += events[i].kind == killed;
    deaths->may_have_missed |=
        kills > SAMPLED_OF_A_KIND || count >= EVENTS_QUEUED - EVENTS_KEPT_FOR_NOTABLE;
}

/* Leaves only the samples of foes that have died. Of two that share a seed, one is forgotten. */
static void drop_survivors(MassDeath *deaths, const void *snapshot, int foe_count,
                           FoeReader *read) {
    for (int i = 0; i < deaths->sample_count; i++)
        deaths->by_seed[deaths->samples[i].seed] = (uint16_t)(i + 1);
    for (int i = 0; i < foe_count; i++) {
        const FoeSample foe = read(snapshot, i);
        const int number = deaths->by_seed[foe.seed];
        if (number &&
            vec2_distance(deaths->samples[number - 1].place, foe.place) < SAME_FOE_DISTANCE)
            deaths->by_seed[foe.seed] = 0;
    }
    int dead = 0;
    for (int i = 0; i < deaths->sample_count; i++) {
        const FoeSample sample = deaths->samples[i];
        if (deaths->by_seed[sample.seed] != i + 1) continue;
        deaths->by_seed[sample.seed] = 0;
        deaths->samples[dead++] = sample;
    }
    deaths->sample_count = dead;
}

/* A wisp is as wide as all the foes that it stands for. Some of the list is left for the next
 * frame, since a mass death may take several. */
static void raise_wisps(MassDeath *deaths) {
    const int dead = deaths->sample_count,
              shown = min_i(dead, (MAX_WISPS - deaths->wisps.count) * 4 / 5);
    for (int i = 0; i < shown; i++) {
        const FoeSample *sample = &deaths->samples[i * dead / shown];
        const float foes = min_f((float)(deaths->foes_per_sample * dead) / (float)shown, 100);
        Random random = {sample->seed};
        const Vec2 lean = {random_between(&random, -0.3f, 0.3f), 1};
        const float height = random_between(&random, 0.3f, 1);
        timed_effects_add(&deaths->wisps, (TimedEffect){.place = sample->place,
                                                        .toward = vec2_scale(lean, height),
                                                        .amount = sample->radius * sqrtf(foes),
                                                        .colour = sample->colour,
                                                        .seconds = 0.5f + 0.7f * height});
    }
}

/* One foe is taken from each run of the list. Taking the first of each would make a lattice. */
static void take_samples(MassDeath *deaths, const void *snapshot, int foe_count, FoeReader *read) {
    const int run = foe_count / MAX_FOE_SAMPLES + 1;
    deaths->foes_per_sample = run;
    deaths->sample_count = foe_count > SAMPLED_OF_A_KIND ? foe_count / run : 0;
    for (int i = 0; i < deaths->sample_count; i++)
        deaths->samples[i] =
            read(snapshot, i * run + (int)((scramble((uint64_t)i) >> 32) * (uint64_t)run >> 32));
}

void mass_death_advance(MassDeath *deaths, const void *snapshot, int foe_count, FoeReader *read,
                        float seconds) {
    timed_effects_advance(&deaths->wisps, seconds);
    if (deaths->may_have_missed) {
        drop_survivors(deaths, snapshot, foe_count, read);
        raise_wisps(deaths);
    }
    deaths->may_have_missed = false;
    take_samples(deaths, snapshot, foe_count, read);
}

void mass_death_draw(const MassDeath *deaths, Canvas *canvas, float size) {
    const float glare = canvas->display.reduced_flashing ? 0.3f : 1;
    for (int i = 0; i < deaths->wisps.count; i++) {
        const TimedEffect *wisp = &deaths->wisps.items[i];
        const float left = 1 - wisp->progress, radius = (float)wisp->amount,
                    rise = (30 * size + radius) * ease_out(wisp->progress, 1);
        const Colour pale = colour_mix(rgb(wisp->colour), rgb(SPRAY), 0.6f * left);
        const Colour mist = colour_mix(rgb(wisp->colour), rgb(MIST_BLUE), 0.65f);
        const Vec2 head = vec2_along(wisp->place, wisp->toward, rise);
        if (canvas->display.quality > QUALITY_LOW)
            draw_mask(canvas, LAYER_LIGHT, MASK_SOFT, wisp->place, 1.9f * radius, 1,
                      faded(mist, 0.3f * glare * left * left));
        draw_streak(canvas, LAYER_LIGHT, vec2_along(head, wisp->toward, -(6 + 18 * left) * size),
                    head, (1.5f + 2 * left) * size, faded(pale, (0.45f + 0.55f * glare) * left));
    }
}

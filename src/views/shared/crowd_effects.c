#include "views/shared/crowd_effects.h"

#include "views/shared/flames.h"

void crowd_effects_init(CrowdEffects *effects, CrowdSource source, Arena *arena) {
    effects->source = source;
    effects->size = 1;
    timed_effects_init(&effects->flames, arena, MAX_FLAMES);
    lightning_init(&effects->lightning, arena);
    mass_death_init(&effects->deaths, arena);
}

/* Lightning needs every hop, in order, to find its branches. */
const EventSample *crowd_effects_feed(CrowdEffects *effects, const Event *events, int count) {
    const int spread = effects->source.spread_event;
    mass_death_feed(&effects->deaths, events, count, effects->source.killed_event);
    for (const Event *event = events; event < events + count; event++)
        if (event->kind == spread && event->strong) lightning_feed(&effects->lightning, event);
    event_sample_take(&effects->sample, events, count);
    for (int i = 0; i < effects->sample.count; i++) {
        const Event *event = effects->sample.events[i];
        if (event->kind == spread && !event->strong) flames_feed(&effects->flames, event);
    }
    return &effects->sample;
}

void crowd_effects_advance(CrowdEffects *effects, const void *snapshot, int foe_count, float size,
                           float seconds) {
    effects->size = size;
    timed_effects_advance(&effects->flames, seconds);
    lightning_advance(&effects->lightning, size, seconds);
    mass_death_advance(&effects->deaths, snapshot, foe_count, effects->source.read_foe, seconds);
}

void crowd_effects_draw(const CrowdEffects *effects, Canvas *canvas,
                        const MechanicsSnapshot *seen) {
    const PoolPosition start = pool_position(&canvas->pool);
    mass_death_draw(&effects->deaths, canvas, effects->size);
    /* Flames belong to the foes that bear them, so they shrink somewhat as those do. */
    flames_draw(&effects->flames, canvas, seen,
                effects->source.flame_size * powf(effects->size, 0.65f));
    lightning_draw(&effects->lightning, canvas, seen);
    pool_fade_since(&canvas->pool, start, canvas->display.effect_opacity);
}

#include "views/shared/staging.h"

/* Times are in seconds of game time. */
static const struct {
    float seconds;
    /* Time drops to this speed at once, and recovers over this long. */
    float slowest, slow_seconds;
    /* How far the camera closes in, and at what share of the moment. */
    float zoom, zoom_peak;
} RECIPES[MOMENT_KINDS] = {
    [MOMENT_NONE] = {1, 1, 1, 0, 0.5f},
    [MOMENT_HUGE_BLOW] = {0.7f, 0.1f, 0.14f, 0.09f, 0.06f},
    [MOMENT_SURGE] = {0.9f, 0.5f, 0.3f, 0.06f, 0.25f},
    [MOMENT_MEDAL] = {1.1f, 0.5f, 0.2f, 0.02f, 0.15f},
    [MOMENT_EVOLUTION] = {1.5f, 0.35f, 0.6f, 0.2f, 0.36f},
    [MOMENT_REVIVAL] = {1.2f, 0.2f, 0.4f, 0.16f, 0.12f},
    [MOMENT_BOSS_DEATH] = {2.1f, 0.2f, 0.45f, 0.16f, 0.3f},
    [MOMENT_VICTORY] = {3.0f, 0.3f, 0.25f, 0.1f, 0.5f},
};

static const float COOLDOWN_SECONDS = 15;

Staging staging_create(const MechanicsSnapshot *seen, Arena *arena) {
    static const MomentKind KINDS[] = {
        [EFFECT_MOMENT_HUGE_BLOW] = MOMENT_HUGE_BLOW, [EFFECT_MOMENT_REVIVAL] = MOMENT_REVIVAL};
    Staging staging = {0};
    /* This counts the effects, since effect_sound returns NULL only after the last. */
    while (effect_sound(seen, staging.effect_count)) staging.effect_count++;
    staging.by_effect = ARENA_ARRAY(arena, MomentKind, staging.effect_count);
    for (int effect = 0; effect < staging.effect_count; effect++)
        staging.by_effect[effect] = KINDS[effect_moment(seen, effect)];
    return staging;
}

StagedMoment staging_moment_of_pulse(const Staging *staging, const Event *pulse) {
    const MomentKind kind =
        pulse->row < staging->effect_count ? staging->by_effect[pulse->row] : MOMENT_NONE;
    /* A rule may go off in every tick, and must not hold the game in slow motion. */
    return (StagedMoment){staging->cooldowns[kind] > 0 ? MOMENT_NONE : kind, pulse->place,
                          .colour = GOLD};
}

bool staging_begin(Staging *staging, StagedMoment moment) {
    if (moment.kind == MOMENT_NONE || moment.kind < staging->moment.kind ||
        (moment.kind <= MOMENT_SURGE && staging->cooldowns[moment.kind] > 0))
        return false;
    staging->moment = moment;
    staging->age = 0;
    staging->cooldowns[moment.kind] = COOLDOWN_SECONDS;
    return true;
}

void staging_advance(Staging *staging, float seconds) {
    staging->age += seconds;
    for (int kind = 0; kind < MOMENT_KINDS; kind++) staging->cooldowns[kind] -= seconds;
    if (staging_progress(staging) >= 1) staging->moment = (StagedMoment){0};
}

float staging_progress(const Staging *staging) {
    return saturate(staging->age / RECIPES[staging->moment.kind].seconds);
}

bool staging_is_unfolding(const Staging *staging) {
    const MomentKind kind = staging->moment.kind;
    return (kind == MOMENT_BOSS_DEATH || kind == MOMENT_REVIVAL) &&
           staging_progress(staging) < 0.9f;
}

float staging_speed(const Staging *staging, const DisplayOptions *display) {
    const float recovered = saturate(staging->age / RECIPES[staging->moment.kind].slow_seconds);
    return display->slow_motion
               ? mix_f(RECIPES[staging->moment.kind].slowest, 1, recovered * recovered)
               : 1;
}

/* The option for screen shake scales the zoom too, since both move the picture. */
ViewTransform staging_zoom(const Staging *staging, const Canvas *canvas, ViewTransform world,
                           float strength) {
    if (staging->moment.kind == MOMENT_NONE) return world;
    const float progress = staging_progress(staging),
                peak = RECIPES[staging->moment.kind].zoom_peak,
                near = progress < peak ? progress / peak : (1 - progress) / (1 - peak),
                factor = 1 + RECIPES[staging->moment.kind].zoom * strength * canvas->display.shake *
                                 near * near * (3 - 2 * near);
    const Vec2 place = transform_to_pixels(&world, staging->moment.place),
               pivot = {clamp_f(place.x, 0, canvas->size.x), clamp_f(place.y, 0, canvas->size.y)};
    world.origin = vec2_along(pivot, vec2_sub(world.origin, pivot), factor);
    world.scale *= factor;
    return world;
}

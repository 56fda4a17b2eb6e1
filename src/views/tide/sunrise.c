#include "views/tide/sunrise.h"

#include "sight/shapes.h"
#include "views/shared/rays.h"

/* The light waits for the last boss to burst, and has crossed the view before the results come. */
static const float STARTS_AT = 1.4f, ENDS_AT = SUNRISE_SECONDS - 0.6f;
static const float BURNING_DEPTH = 0.2f; /* Of the band in which foes burn, in view widths. */
static const uint32_t SUNLIGHT = 0xFFA850, FLAME = 0xFFA038;

typedef struct Sun {
    Vec2 place;
    float risen; /* From 0 to 1. */
    float reach; /* How far its light has spread. */
    float depth; /* Of the burning band, which lies just within that. */
} Sun;

float sunrise_progress(const Sunrise *sunrise) {
    return saturate((sunrise->seconds - STARTS_AT) / (ENDS_AT - STARTS_AT));
}

static Sun sun_of(const Sunrise *sunrise, Box view) {
    const float risen = sunrise_progress(sunrise), depth = BURNING_DEPTH * view.width,
                climb = 1 - (1 - risen) * (1 - risen);
    return (Sun){{view.x + view.width * (1.06f - 0.17f * climb),
                  view.y + view.height * (0.62f + 0.16f * climb)},
                 risen,
                 risen * (vec2_length(vec2(view.width, view.height)) + depth),
                 depth};
}

/* Returns how far a foe has burnt: under 0 if the light has yet to reach it, and over 1 if it has
 * gone. */
static float burn_of(const Sun *sun, const FoeSnapshot *foe) {
    return (sun->reach - vec2_distance(sun->place, foe->pose.now)) / sun->depth -
           (float)(foe->visual_seed % 64) / 256;
}

static bool has_room_for(const Sunrise *sunrise, const TideSnapshot *seen) {
    return seen->foes.count <= sunrise->capacity &&
           seen->mechanics.shapes.count <= sunrise->shape_capacity;
}

void sunrise_advance(Sunrise *sunrise, const TideSnapshot *seen, float seconds, Arena *arena) {
    sunrise->seconds = seen->status.outcome == OUTCOME_WON ? sunrise->seconds + seconds : 0;
    if (sunrise->seconds == 0 || has_room_for(sunrise, seen)) return;
    sunrise->capacity = seen->foes.count;
    sunrise->foes = ARENA_ARRAY(arena, FoeSnapshot, sunrise->capacity);
    sunrise->shape_capacity = seen->mechanics.shapes.count;
    sunrise->shapes = ARENA_ARRAY(arena, ShapeSnapshot, sunrise->shape_capacity);
}

/* The foe is shown as if a fire were spreading through the crowd. Nothing moves it any more. */
static FoeSnapshot burning(FoeSnapshot foe, float burn) {
    foe.pose.was = foe.pose.now;
    foe.since_struck = INFINITY;
    if (burn <= 0) return foe;
    foe.tint = FLAME;
    foe.toughness = 0;
    foe.crowd = (CrowdLook){.burnt = (uint8_t)(burn * UINT8_MAX), .is_spreading = true};
    return foe;
}

static void drop_hazards(const Sunrise *sunrise, MechanicsSnapshot *shown,
                         const StatusRow *statuses) {
    int count = 0;
    for (const ShapeSnapshot *shape = shown->shapes.rows;
         shape < shown->shapes.rows + shown->shapes.count; shape++)
        if (shape->kind != SHAPE_KIND_ZONE || zone_role(shape, statuses) != ZONE_ROLE_HARMFUL)
            sunrise->shapes[count++] = *shape;
    shown->shapes.rows = sunrise->shapes;
    shown->shapes.count = count;
    shown->surges.count = 0;
}

const TideSnapshot *sunrise_burn(Sunrise *sunrise, const Frame *frame) {
    const TideSnapshot *seen = frame->seen;
    if (sunrise->seconds == 0 || !has_room_for(sunrise, seen)) return seen;
    const Sun sun = sun_of(sunrise, frame->visible);
    int count = 0;
    for (const FoeSnapshot *foe = seen->foes.rows; foe < seen->foes.rows + seen->foes.count;
         foe++) {
        const float burn = foe->rank == RANK_PROP ? 0 : burn_of(&sun, foe);
        if (burn < 1 && (sun.risen < 1 || foe->rank == RANK_PROP))
            sunrise->foes[count++] = burning(*foe, burn);
    }
    TideSnapshot *shown = &sunrise->shown;
    *shown = *seen;
    shown->foes.rows = sunrise->foes;
    shown->foes.count = count;
    shown->attacks.count = shown->telegraphs.count = shown->lees.count = shown->boss_count = 0;
    shown->surge = NULL;
    drop_hazards(sunrise, &shown->mechanics, seen->tables->statuses.rows);
    return shown;
}

void sunrise_add_light(const Sunrise *sunrise, const Frame *frame, Lights *lights) {
    const Sun sun = sun_of(sunrise, frame->visible);
    if (sun.risen > 0)
        lights_add(lights, (Light){LAYER_PAINT, MASK_SHADOW, sun.place, 1.5f * sun.reach, 1,
                                   rgb(0xFFF8EC)});
}

/* An even sample of the burning foes goes up in embers, which the light blows before it. */
static void draw_embers(const Sunrise *sunrise, const Frame *frame, const Sun *sun) {
    enum { MAX_SAMPLED = 6000 };
    const int count = frame->seen->foes.count, sparseness = 1 + sunrise->capacity / MAX_SAMPLED;
    for (const FoeSnapshot *foe = frame->seen->foes.rows; foe < frame->seen->foes.rows + count;
         foe++) {
        const float life = burn_of(sun, foe);
        if (life <= 0 || foe->rank == RANK_PROP || foe->visual_seed / 64 % sparseness != 0)
            continue;
        const Vec2 wind = vec2_add(vec2_toward(sun->place, foe->pose.now, vec2(-1, 0)),
                                   vec2(0, 0.8f + (float)(foe->visual_seed % 7) / 7)),
                   head = vec2_along(foe->pose.now, wind, 60 * frame->zoom * life);
        draw_streak(frame->canvas, LAYER_LIGHT, vec2_along(head, wind, -16 * frame->zoom), head,
                    4 * frame->zoom, rgba(GOLD, sine(life * PI)));
    }
}

void sunrise_draw(const Sunrise *sunrise, const Frame *frame) {
    Canvas *canvas = frame->canvas;
    const Sun sun = sun_of(sunrise, frame->visible);
    if (sun.risen == 0) return;
    const float strength = saturate(5 * sun.risen) * (canvas->display.reduced_flashing ? 0.6f : 1),
                radius = 0.075f * frame->visible.height;
    draw_mask(canvas, LAYER_PAINT, MASK_SHADOW, sun.place, 1.15f * sun.reach, 1,
              rgba(0xC85828, 0.2f));
    draw_mask(canvas, LAYER_LIGHT, MASK_SOFT, sun.place, 1.3f * sun.reach, 1,
              rgba(SUNLIGHT, 0.34f * strength));
    rays_draw_fan(canvas, LAYER_LIGHT, sun.place, sun.reach, 0.5f + sun.risen / 2,
                  rgba(0xFFB860, 0.5f * strength));
    draw_embers(sunrise, frame, &sun);
    draw_glow(canvas, LAYER_LIGHT, sun.place, 8 * radius, rgba(0xFFB050, 0.9f * strength));
    draw_mask(canvas, LAYER_LIGHT, MASK_SHADOW, sun.place, 1.5f * radius, 1, rgba(CREAM, strength));
}

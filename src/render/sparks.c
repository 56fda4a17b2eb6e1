#include "render/sparks.h"

#define LANES_BITS 128
#include "base/lanes.h"
#include "render/draw.h"

void sparks_init(Sparks *sparks, Arena *arena, int capacity, float drag, float trail) {
    *sparks = (Sparks){
        .capacity = capacity, .drag = drag, .trail = trail, .random = random_stream(0, "sparks")};
    float **columns[] = {&sparks->x,    &sparks->y,     &sparks->speed_x, &sparks->speed_y,
                         &sparks->life, &sparks->decay, &sparks->width};
    for (int i = 0; i < COUNT_OF(columns); i++)
        *columns[i] = ARENA_ARRAY(arena, float, capacity + LANE_COUNT);
    sparks->colour = ARENA_ARRAY(arena, Colour, capacity);
}

void sparks_spray(Sparks *sparks, Spray spray) {
    Random *random = &sparks->random;
    for (int left = min_i(spray.count, sparks->capacity - sparks->count); left > 0; left--) {
        const int i = sparks->count++;
        const Vec2 velocity = vec2_add(spray.drift, random_in_disc(random, spray.speed));
        sparks->x[i] = spray.place.x;
        sparks->y[i] = spray.place.y;
        sparks->speed_x[i] = velocity.x;
        sparks->speed_y[i] = velocity.y;
        sparks->life[i] = 1;
        sparks->decay[i] = 1 / (spray.seconds * random_between(random, 0.45f, 1));
        sparks->width[i] = spray.width * random_between(random, 0.6f, 1);
        sparks->colour[i] = colour_mix(spray.colours[0], spray.colours[1], random_unit(random));
    }
}

static void replace_with_last(Sparks *sparks, int i) {
    const int last = --sparks->count;
    float *const columns[] = {sparks->x,    sparks->y,     sparks->speed_x, sparks->speed_y,
                              sparks->life, sparks->decay, sparks->width};
    for (int column = 0; column < COUNT_OF(columns); column++)
        columns[column][i] = columns[column][last];
    sparks->colour[i] = sparks->colour[last];
}

/* Iterates backwards, so that the spark swapped into a dead one's slot has already been updated. */
void sparks_advance(Sparks *sparks, float seconds) {
    const Sparks all = *sparks;
    const float keep = expf(-all.drag * seconds);
    for (int first = (all.count + LANE_COUNT - 1) / LANE_COUNT * LANE_COUNT - LANE_COUNT;
         first >= 0; first -= LANE_COUNT) {
        const Lanes speed_x = lanes_load(all.speed_x + first),
                    speed_y = lanes_load(all.speed_y + first),
                    life = lanes_load(all.life + first) - lanes_load(all.decay + first) * seconds;
        lanes_store(all.x + first, lanes_load(all.x + first) + speed_x * seconds);
        lanes_store(all.y + first, lanes_load(all.y + first) + speed_y * seconds);
        lanes_store(all.speed_x + first, speed_x * keep);
        lanes_store(all.speed_y + first, speed_y * keep);
        lanes_store(all.life + first, life);
        if (!lanes_any_less(life, lanes_splat(0))) continue;
        for (int i = min_i(first + LANE_COUNT, sparks->count) - 1; i >= first; i--)
            if (all.life[i] < 0) replace_with_last(sparks, i);
    }
}

void sparks_confine(Sparks *sparks, Vec2 half) {
    for (int i = 0; i < sparks->count; i++) {
        if (fabsf(sparks->x[i]) > half.x)
            sparks->speed_x[i] = -copysignf(sparks->speed_x[i], sparks->x[i]);
        if (fabsf(sparks->y[i]) > half.y)
            sparks->speed_y[i] = -copysignf(sparks->speed_y[i], sparks->y[i]);
    }
}

void sparks_swirl(Sparks *sparks, Vec2 centre, float range, float pull) {
    for (int i = 0; i < sparks->count; i++) {
        const Vec2 way = {centre.x - sparks->x[i], centre.y - sparks->y[i]};
        if (vec2_dot(way, way) >= range * range) continue;
        const float distance = vec2_length(way) + 1,
                    gain = pull * (1 - distance / range) / distance;
        sparks->speed_x[i] += (way.x + 0.45f * way.y) * gain;
        sparks->speed_y[i] += (way.y - 0.45f * way.x) * gain;
    }
}

void sparks_draw(const Sparks *sparks, Canvas *canvas, Layer layer) {
    static const int STRIDES[] = {[QUALITY_LOW] = 4, [QUALITY_MEDIUM] = 2, [QUALITY_HIGH] = 1};
    for (int i = 0; i < sparks->count; i++) {
        /* A spark's index changes as others die, so its decay rate, which is constant, decides
         * whether it is skipped. */
        if ((int)(sparks->decay[i] * 4096) & (STRIDES[canvas->display.quality] - 1)) continue;
        const Vec2 head = {sparks->x[i], sparks->y[i]};
        const Vec2 trail = {sparks->speed_x[i] * sparks->trail, sparks->speed_y[i] * sparks->trail};
        const Colour colour = faded(sparks->colour[i], sparks->life[i] * 1.8f);
        const float width = sparks->width[i];
        if (vec2_dot(trail, trail) > 2 * width * width)
            draw_streak(canvas, layer, vec2_sub(head, trail), head, width, colour);
        else
            draw_glow(canvas, layer, head, width * 1.6f, colour);
    }
}

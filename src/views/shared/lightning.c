#include "views/shared/lightning.h"

#include "base/hash.h"
#include "base/random.h"

enum { CELLS = 1 << 13 };
/* A foe has moved by less than a cell between catching a status and passing it on. */
static const float CELL_SIDE = 16;
/* A branch fades once it has stopped growing, and a trunk fades even if it has not. */
static const float BRANCH_SECONDS = 0.3f, TRUNK_SECONDS = 1.4f;
/* At size 1, these are the length of a straight piece, and of the shortest fork that is drawn. */
static const float SEGMENT_LENGTH = 13, SHORTEST_FORK = 58;
static const float REDRAWS_PER_SECOND = 14;
static const uint32_t CORONA = 0x5C78FF;

/* A foe that the status has reached. `parent`, `heir` and `joint` are the numbers of other hops. */
typedef struct Hop {
    Vec2 place;
    int64_t parent, tick;
    double born;
    int row;
    float length; /* From its parent. */
    /* These are worked out again in each frame. */
    int64_t heir;  /* The child through which its longest path runs, or 0. */
    int64_t joint; /* The nearest corner of the bolt, at or before this hop. */
    float ahead;   /* The length of that path. */
    float idle;    /* Seconds since that path last grew. */
    float run;     /* The distance from that corner. */
    bool is_drawn;
} Hop;

typedef struct BoltSegment {
    Vec2 ends[2];
    uint32_t joints[2]; /* They seed the jitter, so that segments which meet move together. */
    int row;
    float weight, brightness; /* from 0 to 1 */
} BoltSegment;

void lightning_init(Lightning *lightning, Arena *arena) {
    *lightning = (Lightning){.hops = ARENA_ARRAY(arena, Hop, MAX_HOPS),
                             .first = 1,
                             .end = 1,
                             .by_cell = ARENA_ARRAY(arena, int64_t, CELLS),
                             .segments = ARENA_ARRAY(arena, BoltSegment, MAX_BOLT_SEGMENTS)};
}

/* Returns NULL for a hop that is no longer kept, and for the number 0. */
static Hop *hop_at(const Lightning *lightning, int64_t number) {
    return number >= lightning->first ? &lightning->hops[number & (MAX_HOPS - 1)] : NULL;
}

static int64_t *cell_at(const Lightning *lightning, Vec2 place, int right, int up) {
    const uint32_t column = (uint32_t)(floor_i(place.x / CELL_SIDE) + right),
                   row = (uint32_t)(floor_i(place.y / CELL_SIDE) + up);
    return &lightning->by_cell[(column + row * 1291) % CELLS];
}

/* Returns the nearest hop from an earlier tick, or 0. Where a hop of this tick has taken over a
 * cell, its parent stands for the one that it replaced. */
static int64_t find_source(const Lightning *lightning, const Event *event) {
    int64_t source = 0;
    float least = 2 * CELL_SIDE * CELL_SIDE;
    for (int i = 0; i < 9; i++) {
        int64_t number = *cell_at(lightning, event->place, i % 3 - 1, i / 3 - 1);
        const Hop *hop = hop_at(lightning, number);
        if (hop && hop->tick == event->tick) {
            number = hop->parent;
            hop = hop_at(lightning, number);
        }
        if (!hop || vec2_distance_squared(hop->place, event->place) >= least) continue;
        least = vec2_distance_squared(hop->place, event->place);
        source = number;
    }
    return source;
}

static int64_t add_hop(Lightning *lightning, Hop hop) {
    if (lightning->end - lightning->first == MAX_HOPS) lightning->first++;
    hop.born = lightning->now;
    *hop_at(lightning, lightning->end) = hop;
    *cell_at(lightning, hop.place, 0, 0) = lightning->end;
    return lightning->end++;
}

void lightning_feed(Lightning *lightning, const Event *event) {
    int64_t source = find_source(lightning, event);
    if (!source)
        source = add_hop(lightning,
                         (Hop){.place = event->place, .tick = event->tick - 1, .row = event->row});
    add_hop(lightning, (Hop){.place = event->toward,
                             .parent = source,
                             .tick = event->tick,
                             .row = event->row,
                             .length = vec2_distance(event->place, event->toward)});
}

/* A child is always newer than its parent, so one pass from the newest finds every longest path. */
static void measure_paths(const Lightning *lightning) {
    for (int64_t number = lightning->first; number < lightning->end; number++) {
        Hop *hop = hop_at(lightning, number);
        hop->heir = 0;
        hop->ahead = 0;
        hop->idle = (float)(lightning->now - hop->born);
    }
    for (int64_t number = lightning->end - 1; number >= lightning->first; number--) {
        const Hop *hop = hop_at(lightning, number);
        Hop *parent = hop_at(lightning, hop->parent);
        if (!parent || hop->ahead + hop->length <= parent->ahead) continue;
        parent->heir = number;
        parent->ahead = hop->ahead + hop->length;
        parent->idle = hop->idle;
    }
}

/* Lists the segments of each tree's trunk, and of the forks that are at least `shortest` long.
 * Returns false if they do not all fit. */
static bool list_segments(Lightning *lightning, float shortest) {
    lightning->segment_count = 0;
    for (int64_t number = lightning->first; number < lightning->end; number++) {
        Hop *hop = hop_at(lightning, number);
        const Hop *parent = hop_at(lightning, hop->parent);
        /* A short tree is drawn in a sparse crowd, where it may be the only one. */
        hop->is_drawn =
            hop->idle < BRANCH_SECONDS &&
            (parent ? parent->is_drawn &&
                          (parent->heir == number || hop->ahead + hop->length >= shortest)
                    : hop->ahead >= shortest || lightning->end - lightning->first < 500);
        hop->joint = number;
        hop->run = 0;
        if (!hop->is_drawn || !parent) continue;
        if (hop->heir && parent->run + hop->length < SEGMENT_LENGTH * lightning->size) {
            hop->joint = parent->joint;
            hop->run = parent->run + hop->length;
            continue;
        }
        if (lightning->segment_count == MAX_BOLT_SEGMENTS) return false;
        const float age = (float)(lightning->now - hop->born);
        lightning->segments[lightning->segment_count++] = (BoltSegment){
            {hop_at(lightning, parent->joint)->place, hop->place},
            {(uint32_t)parent->joint, (uint32_t)number},
            hop->row,
            sqrtf(saturate(hop->ahead / (320 * lightning->size))),
            (1 - hop->idle / BRANCH_SECONDS) * saturate(2.5f * (1 - age / TRUNK_SECONDS))};
    }
    return true;
}

void lightning_advance(Lightning *lightning, float size, float seconds) {
    lightning->now += seconds;
    lightning->size = size;
    while (lightning->first < lightning->end &&
           lightning->now - hop_at(lightning, lightning->first)->born > TRUNK_SECONDS)
        lightning->first++;
    measure_paths(lightning);
    float shortest = SHORTEST_FORK * size;
    for (int tries = 0; tries < 4 && !list_segments(lightning, shortest); tries++) shortest *= 2;
}

static Vec2 jitter(Vec2 place, uint32_t joint, uint64_t redraw, float reach) {
    Random fixed = {joint}, changing = {scramble(redraw) + joint};
    return vec2_add(vec2_add(place, random_in_disc(&fixed, reach)),
                    random_in_disc(&changing, 0.6f * reach));
}

static void draw_piece(Canvas *canvas, Vec2 from, Vec2 to, float width, Colour own, float light) {
    const Colour corona = colour_mix(own, rgb(CORONA), 0.6f);
    if (canvas->display.quality > QUALITY_LOW)
        draw_glow(canvas, LAYER_LIGHT, to, 13 * width, faded(corona, 0.22f * light));
    draw_line(canvas, LAYER_LIGHT, from, to, 2.6f * width, faded(corona, 0.45f * light));
    draw_line(canvas, LAYER_LIGHT, from, to, width,
              faded(colour_mix(own, rgb(WHITE), 0.7f), 1.3f * light));
}

/* A hop between large foes is broken into pieces, or it would be a straight line. With reduced
 * flashing a bolt is dimmer, and holds still as it grows. */
void lightning_draw(const Lightning *lightning, Canvas *canvas, const MechanicsSnapshot *seen) {
    enum { MAX_PIECES = 4 };
    const bool is_gentle = canvas->display.reduced_flashing;
    const uint64_t redraw = is_gentle ? 0 : (uint64_t)(lightning->now * REDRAWS_PER_SECOND);
    const float size = lightning->size, reach = 6 * size;
    for (int i = 0; i < lightning->segment_count; i++) {
        const BoltSegment *segment = &lightning->segments[i];
        const Vec2 *ends = segment->ends;
        const int pieces = clamp_i((int)(vec2_distance(ends[0], ends[1]) / (SEGMENT_LENGTH * size)),
                                   1, MAX_PIECES);
        Vec2 from = jitter(ends[0], segment->joints[0] * MAX_PIECES, redraw, reach);
        for (int left = pieces - 1; left >= 0; left--) {
            const Vec2 to = jitter(vec2_mix(ends[1], ends[0], (float)left / (float)pieces),
                                   segment->joints[1] * MAX_PIECES + (uint32_t)left, redraw, reach);
            draw_piece(canvas, from, to, (1 + 2.6f * segment->weight) * size,
                       rgb(status_colour(seen, segment->row)),
                       segment->brightness * (is_gentle ? 0.45f : 1));
            from = to;
        }
    }
}

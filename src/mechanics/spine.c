#include "mechanics/spine.h"

#include "mechanics/geometry.h"

static float number_or(const Situation *situation, Number number, float otherwise) {
    return number_is_given(number) ? situation_float(situation, number) : otherwise;
}

/* Lays the spine straight: across the heading, or behind the place if it is to trail. */
static void lay_rope(Swarm *swarm, Vec2 place, float length, bool trails) {
    for (int i = 0; i <= SPINE_SEGMENTS; i++) {
        const float along = (float)i / SPINE_SEGMENTS;
        swarm->joints[i].rope =
            trails ? vec2_along(place, swarm->heading, -along * length)
                   : vec2_along(place, vec2_left(swarm->heading), (along - 0.5f) * length);
    }
}

/* Each joint keeps its distance from the one before it. */
static void drag_rope(Swarm *swarm, Vec2 place, float length) {
    swarm->joints[0].rope = place;
    for (Joint *joint = swarm->joints + 1; joint <= swarm->joints + SPINE_SEGMENTS; joint++)
        joint->rope =
            vec2_along(joint[-1].rope,
                       vec2_toward(joint[-1].rope, joint->rope, vec2_scale(swarm->heading, -1)),
                       length / SPINE_SEGMENTS);
}

static void place_joints(Swarm *swarm, const Ribbon *ribbon, Situation *situation, bool trails) {
    Joint *joints = swarm->joints;
    float widths[SPINE_SEGMENTS + 1];
    for (int i = 0; i <= SPINE_SEGMENTS; i++) {
        const int next = max_i(i, 1);
        const Vec2 ahead =
            trails ? vec2_toward(joints[next].rope, joints[next - 1].rope, swarm->heading)
                   : swarm->heading;
        Vec2 offset;
        situation->index = i;
        offset.x = situation_float(situation, ribbon->x);
        offset.y = situation_float(situation, ribbon->y);
        widths[i] = situation_float(situation, ribbon->width);
        joints[i].centre = vec2_add(joints[i].rope, vec2_turn_by(offset, ahead));
    }
    for (int i = 0; i <= SPINE_SEGMENTS; i++) {
        const Vec2 tangent =
            vec2_toward(joints[max_i(i - 1, 0)].centre, joints[min_i(i + 1, SPINE_SEGMENTS)].centre,
                        swarm->heading);
        joints[i].side = vec2_scale(vec2_left(tangent), widths[i] / 2);
    }
}

/* Returns how far the ribbon reaches from the place in a direction. */
static float extent_of(const Swarm *swarm, Vec2 place, Vec2 way) {
    float extent = 0;
    for (const Joint *joint = swarm->joints; joint <= swarm->joints + SPINE_SEGMENTS; joint++)
        extent =
            max_f(extent, vec2_dot(vec2_sub(joint->centre, place), way) + vec2_length(joint->side));
    return extent;
}

static void measure_surge(Swarm *swarm, Vec2 place, float scatter) {
    const Vec2 left = vec2_left(swarm->heading);
    const float behind = scatter + extent_of(swarm, place, vec2_scale(swarm->heading, -1));
    swarm->tail = vec2_along(place, swarm->heading, -behind);
    swarm->depth = behind + scatter + extent_of(swarm, place, swarm->heading);
    swarm->half_width =
        max_f(extent_of(swarm, place, left), extent_of(swarm, place, vec2_scale(left, -1)));
}

void spine_update(Mechanics *mechanics, Swarm *swarm, Vec2 place) {
    const Ribbon *ribbon = swarm_ribbon(mechanics, swarm);
    Situation situation = fixture_situation(mechanics, &swarm->fixture);
    swarm->heading = vec2_turn_by(vec2_from_degrees(situation_number(&situation, ribbon->angle)),
                                  swarm->fixture.heading);
    swarm->speed =
        number_or(&situation, ribbon->speed, swarm->is_body ? USUAL_BODY_SPEED : USUAL_SURGE_SPEED);
    swarm->crush = swarm->is_body ? 0 : situation_float(&situation, ribbon->crush);
    if (!swarm->is_body && swarm->has_begun) {
        swarm->tail =
            vec2_along(swarm->tail, swarm->heading, swarm->speed * mechanics->game.clock->dt);
        return;
    }
    const Vec2 half = mechanics->game.half_view;
    const float span = 2 * (fabsf(swarm->heading.y) * half.x + fabsf(swarm->heading.x) * half.y),
                length = number_or(&situation, ribbon->length, swarm->is_body ? 0 : span);
    const bool trails = ribbon->trails && swarm->is_body && length > 0;
    if (trails && swarm->has_begun)
        drag_rope(swarm, place, length);
    else
        lay_rope(swarm, place, length, trails);
    place_joints(swarm, ribbon, &situation, trails);
    if (!swarm->is_body) measure_surge(swarm, place, ribbon->gather);
}

RibbonAreas ribbon_areas(const Swarm *swarm) {
    RibbonAreas areas = {{0}};
    for (int i = 0; i < SPINE_SEGMENTS; i++) {
        const Joint *joint = &swarm->joints[i];
        areas.before[i + 1] =
            areas.before[i] + vec2_distance(joint[0].centre, joint[1].centre) *
                                  (vec2_length(joint[0].side) + vec2_length(joint[1].side));
    }
    return areas;
}

/* This is a Fibonacci lattice: equal steps of area along the spine, and steps of the golden ratio
 * across it. A ribbon with no area is filled by equal steps along it. */
Member ribbon_place(const RibbonAreas *areas, int nth, int count) {
    const uint32_t golden_step = 0x9E3779B9u;
    const float *before = areas->before;
    float along = ((float)nth + 0.5f) / (float)count;
    const float area = along * before[SPINE_SEGMENTS];
    int segment = 0;
    while (segment < SPINE_SEGMENTS - 1 && before[segment + 1] <= area) segment++;
    if (before[segment + 1] > before[segment])
        along =
            ((float)segment + (area - before[segment]) / (before[segment + 1] - before[segment])) /
            SPINE_SEGMENTS;
    return (Member){.along = (uint16_t)(saturate(along) * UINT16_MAX),
                    .across = (int16_t)((int)((uint32_t)nth * golden_step >> 16) + INT16_MIN)};
}

#include "tide/pilot/danger.h"

#include "sight/shapes.h"
#include "tide/pilot/shelter.h"
#include "tide/weapons/volley.h"

/* These constants tune the pilot. They are not game rules, so they are not in the tables. */
static const float CLEARANCE = 42, MISS_BY = 14, HAZARD_COST = 4, WALL_COST = 0.12f;

/* Returns 0 for a gap of `clearance` or more, and 1 for a touch. */
static float closeness(float gap, float clearance) {
    const float share = clamp_f(1 - gap / clearance, 0, 1.3f);
    return share * share;
}

void danger_drop_distant_threats(Outlook *outlook, float seconds) {
    Threats *threats = &outlook->threats;
    const float own_speed = max_f(outlook->hero->speed, vec2_length(outlook->gait.velocity));
    int kept = 0;
    for (int i = 0; i < threats->count; i++) {
        const Threat *threat = &threats->rows[i];
        const float speed = own_speed + threat->chase + vec2_length(threat->velocity);
        if (threat_gap(threat, outlook->gait.place) < CLEARANCE + speed * seconds)
            threats->rows[kept++] = *threat;
    }
    threats->count = kept;
}

/* A foe that chases is expected to head for the hero, wherever the hero goes. */
static float danger_from_foe(const Threat *foe, Vec2 place, float seconds) {
    const float distance = vec2_distance(vec2_along(foe->place, foe->velocity, seconds), place);
    return foe->weight * closeness(distance - foe->chase * seconds - foe->reach, CLEARANCE);
}

/* Uses the closest approach along the missile's path, since a fast one could pass through the hero
 * between two of the moments that are weighed. The danger grows with the depth of the hit, which
 * leads the pilot out of a wide one. */
static float danger_from_missile(const Threat *missile, Vec2 start, Vec2 place, float seconds) {
    const Vec2 from = vec2_sub(missile->place, start),
               to = vec2_sub(vec2_along(missile->place, missile->velocity, seconds), place);
    const float gap =
        sqrtf(segment_distance_squared(vec2_mix(from, to, 0.3f), to, vec2(0, 0))) - missile->reach;
    return missile->weight * (closeness(gap, MISS_BY) + saturate(-gap / missile->reach));
}

/* Only one foe can hurt a hero at a time, but each one more slows the way out. So the dangers of
 * many foes add up as the root of their squares. A surge is as bad everywhere inside it. */
static float danger_from_threats(const Outlook *outlook, Vec2 place, float seconds) {
    float foes = 0, missiles = 0, surge = 0;
    for (int i = 0; i < outlook->threats.count; i++) {
        const Threat *threat = &outlook->threats.rows[i];
        const float danger = threat->kind == THREAT_MISSILE
                                 ? danger_from_missile(threat, outlook->gait.place, place, seconds)
                                 : danger_from_foe(threat, place, seconds);
        switch (threat->kind) {
        case THREAT_FOE: foes += danger * danger; break;
        case THREAT_MISSILE: missiles += danger * danger; break;
        case THREAT_SURGE: surge = max_f(surge, min_f(danger, threat->weight)); break;
        }
    }
    if (surge > 0 && shelter_covers(outlook->seen, place)) surge = 0;
    return sqrtf(foes) + sqrtf(missiles) + surge;
}

/* The danger grows with depth inside a telegraph, which leads the pilot out of it. */
static float danger_from_telegraphs(const Outlook *outlook, Vec2 place) {
    float danger = 0;
    for (int i = 0; i < outlook->seen->telegraphs.count; i++) {
        const Telegraph *telegraph = &outlook->seen->telegraphs.rows[i];
        const float reach = telegraph->radius + outlook->radius + MISS_BY,
                    depth = 1 - sqrtf(segment_distance_squared(telegraph->place, telegraph->end,
                                                               place)) /
                                    reach;
        if (depth > 0 &&
            arc_touches(telegraph->heading, vec2_from_angle(radians(telegraph->degrees) / 2),
                        telegraph->radius, vec2_sub(place, telegraph->place),
                        outlook->radius + MISS_BY))
            danger += 2 * harm_of(outlook->hero, telegraph->damage) * (1 + depth);
    }
    return danger;
}

/* Harmful zones cost most. Walls cost a little, since a crowd can pin a hero against one. */
static float danger_from_shapes(const Outlook *outlook, Vec2 place) {
    const StatusRow *statuses = outlook->seen->tables->statuses.rows;
    return HAZARD_COST * shapes_hazard(&outlook->nearby, statuses, place, MISS_BY) +
           WALL_COST *
               closeness(shapes_room(&outlook->nearby, place).distance - outlook->radius, MISS_BY);
}

float danger_at(const Outlook *outlook, Vec2 place, float seconds) {
    return danger_from_threats(outlook, place, seconds) + danger_from_telegraphs(outlook, place) +
           danger_from_shapes(outlook, place);
}

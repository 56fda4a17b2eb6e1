#include "tide/pilot/crowd_map.h"

#include "sight/shapes.h"

/* The depth of crowd at which a way out counts as half closed. */
static const float HALF_CLOSED_DEPTH = 3;
/* A wall that is nearer than this closes a way out. */
static const float WALL_RANGE = 180, WALL_PROBE_STEP = 30;

/* Returns the direction in sectors, from 0 to CROWD_SECTORS. Sector n is centred on n. */
static float bearing_of(Vec2 offset) {
    const float bearing = arc_tangent(offset.y, offset.x) * (CROWD_SECTORS / TAU);
    return bearing < 0 ? bearing + CROWD_SECTORS : bearing;
}

static int ring_of(float distance) {
    return clamp_i(floor_i(distance / CROWD_RING_WIDTH), 0, CROWD_RINGS - 1);
}

/* A foe adds the share of a sector's width that it blocks. One that is close blocks several. */
static void add_threat(CrowdMap *map, const Threat *threat, Vec2 offset) {
    const float distance = max_f(vec2_length(offset), threat->reach), bearing = bearing_of(offset),
                half_width = threat->reach / distance * (CROWD_SECTORS / TAU);
    const int ring = ring_of(distance - threat->reach);
    for (int sector = round_i(bearing - half_width); sector <= round_i(bearing + half_width);
         sector++) {
        const float overlap = min_f(bearing + half_width, (float)sector + 0.5f) -
                              max_f(bearing - half_width, (float)sector - 0.5f);
        map->depth[(sector + CROWD_SECTORS) % CROWD_SECTORS][ring] += threat->count * overlap;
    }
}

void crowd_map_build(Outlook *outlook) {
    CrowdMap *map = &outlook->crowd;
    *map = (CrowdMap){{{0}}};
    for (int i = 0; i < outlook->threats.count; i++) {
        const Threat *threat = &outlook->threats.rows[i];
        if (threat->kind == THREAT_FOE)
            add_threat(map, threat, vec2_sub(threat->place, outlook->gait.place));
    }
    for (int sector = 0; sector < CROWD_SECTORS; sector++)
        for (int ring = 1; ring < CROWD_RINGS; ring++)
            map->depth[sector][ring] += map->depth[sector][ring - 1];
}

float crowd_map_depth(const CrowdMap *map, Vec2 offset) {
    return map->depth[round_i(bearing_of(offset)) % CROWD_SECTORS][ring_of(vec2_length(offset))];
}

/* Returns 1 for a wall right beside the hero, falling to 0 for one at WALL_RANGE. Obstacles are
 * left out, since they are small enough to walk round. */
static float closed_by_wall(const Outlook *outlook, Vec2 direction) {
    for (int step = 1; (float)step * WALL_PROBE_STEP < WALL_RANGE; step++) {
        const float distance = (float)step * WALL_PROBE_STEP;
        const Vec2 place = vec2_along(outlook->gait.place, direction, distance);
        if (shapes_room(&outlook->nearby, place).distance < WALL_PROBE_STEP / 2)
            return 1 - (distance - WALL_PROBE_STEP) / WALL_RANGE;
    }
    return 0;
}

Encirclement crowd_map_encirclement(const Outlook *outlook) {
    Encirclement ring = {{0}, 0};
    float depths[CROWD_SECTORS], mean = 0;
    for (int sector = 0; sector < CROWD_SECTORS; sector++) {
        depths[sector] = outlook->crowd.depth[sector][CROWD_RINGS - 1];
        mean += depths[sector] / CROWD_SECTORS;
    }
    /* In a great crowd every side is deep, so the scale grows, and the thin side still shows. */
    const float half_closed = max_f(HALF_CLOSED_DEPTH, mean / 2);
    for (int sector = 0; sector < CROWD_SECTORS; sector++) {
        const float depth = (depths[(sector + CROWD_SECTORS - 1) % CROWD_SECTORS] +
                             2 * depths[sector] + depths[(sector + 1) % CROWD_SECTORS]) /
                            4;
        const float wall =
            closed_by_wall(outlook, vec2_from_angle((float)sector * TAU / CROWD_SECTORS));
        /* A wall matters only when there is a crowd to be pinned by. */
        ring.closed[sector] =
            max_f(depth / (depth + half_closed), wall * saturate(mean / HALF_CLOSED_DEPTH));
        ring.share += ring.closed[sector] / CROWD_SECTORS;
    }
    return ring;
}

float encirclement_towards(const Encirclement *ring, Vec2 direction) {
    return vec2_is_zero(direction) ? ring->share
                                   : ring->closed[round_i(bearing_of(direction)) % CROWD_SECTORS];
}

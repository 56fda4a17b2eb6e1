#include "tide/pilot/notice.h"

#include <string.h>

#include "sight/shapes.h"

enum { PATCH = 24, PATCHES_ACROSS = 2 * CROWD_RANGE / PATCH + 1 };
enum { PATCH_COUNT = PATCHES_ACROSS * PATCHES_ACROSS };
/* Attacks and large foes are listed one by one, in the room that the patches cannot need. */
enum { MAX_SINGLE_THREATS = MAX_THREATS - PATCH_COUNT };

/* The foes in one square of the ground. The one nearest to touching the hero stands for them. */
typedef struct Patch {
    int count, foe;
    float gap;
} Patch;

enum { MAX_NEARBY_WALLS = 24, WALL_RANGE = 160 };

/* The walls near the hero that stop foes. */
typedef struct NearbyWalls {
    const RoundedBox *boxes[MAX_NEARBY_WALLS];
    int count;
} NearbyWalls;

static NearbyWalls walls_near(const MechanicsSnapshot *seen, Vec2 place) {
    NearbyWalls walls = {.count = 0};
    for (int i = 0; i < seen->shapes.count && walls.count < MAX_NEARBY_WALLS; i++) {
        const ShapeSnapshot *wall = &seen->shapes.rows[i];
        if (wall->kind == SHAPE_KIND_WALL && wall->affects_foes && wall->seconds_left > 1 &&
            shape_distance(wall, place) < WALL_RANGE)
            walls.boxes[walls.count++] = &wall->box;
    }
    return walls;
}

static bool is_barred(const NearbyWalls *walls, Vec2 from, Vec2 to) {
    for (int i = 0; i < walls->count; i++)
        if (box_meets_segment(walls->boxes[i], from, to)) return true;
    return false;
}

static Vec2 velocity_of(const TideSnapshot *seen, Pose pose) {
    return vec2_scale(vec2_sub(pose.now, pose.was), (float)seen->status.clock.hz);
}

/* Moves the threat on to where it will be when the pilot's delay has passed. */
static void add_threat(Outlook *outlook, Threat threat) {
    threat.reach += outlook->radius;
    threat.place = vec2_along(threat.place, threat.velocity, outlook->delay);
    const float chased =
        min_f(threat.chase * outlook->delay, max_f(threat_gap(&threat, outlook->gait.place), 0));
    threat.place = vec2_along(threat.place,
                              vec2_toward(threat.place, outlook->gait.place, vec2(0, 0)), chased);
    outlook->threats.rows[outlook->threats.count++] = threat;
}

/* A beam is approximated by a line of circles. A lobbed bolt is skipped: it is harmless until it
 * lands, and a telegraph covers the landing. */
static void notice_attacks(Outlook *outlook) {
    enum { BEAM_CIRCLES = 16 };
    const TideSnapshot *seen = outlook->seen;
    const float harm = harm_of(outlook->hero, (float)outlook->hero->max_health / 6);
    for (const AttackSnapshot *attack = seen->attacks.rows;
         attack < seen->attacks.rows + seen->attacks.count; attack++) {
        const WeaponRow *weapon = &seen->tables->weapons.rows[attack->weapon];
        if (attack->player != NO_PLAYER || weapon_is_lobbed(weapon)) continue;
        for (int circle = 0; circle < (weapon->shape == SHAPE_BEAM ? BEAM_CIRCLES : 1); circle++) {
            const Threat threat = {.place =
                                       vec2_along(attack->pose.now, attack->heading,
                                                  attack->range * (float)circle / BEAM_CIRCLES),
                                   .velocity = velocity_of(seen, attack->pose),
                                   .reach = attack->size,
                                   .weight = harm,
                                   .kind = THREAT_MISSILE};
            if (threat_gap(&threat, outlook->gait.place) < CROWD_RANGE &&
                outlook->threats.count < MAX_SINGLE_THREATS)
                add_threat(outlook, threat);
        }
    }
}

static const BossSnapshot *nearest_boss(const TideSnapshot *seen, Vec2 place) {
    const BossSnapshot *nearest = NULL;
    for (const BossSnapshot *boss = seen->bosses; boss < seen->bosses + seen->boss_count; boss++)
        if (!nearest || vec2_distance_squared(boss->pose.now, place) <
                            vec2_distance_squared(nearest->pose.now, place))
            nearest = boss;
    return nearest;
}

/* A body writhes, so over a second its foes go partly their own way and partly their boss's. */
static Vec2 velocity_in_body(const TideSnapshot *seen, const FoeSnapshot *foe) {
    const BossSnapshot *boss = nearest_boss(seen, foe->pose.now);
    const Vec2 own = velocity_of(seen, foe->pose);
    return boss ? vec2_mix(own, velocity_of(seen, boss->pose), 0.5f) : own;
}

static void notice_foe(Outlook *outlook, const NearbyWalls *walls, const FoeSnapshot *foe,
                       int count) {
    const TideSnapshot *seen = outlook->seen;
    const TideFoeRow *row = &seen->tables->foes.rows[foe->row];
    const float speed =
        row->speed * (seen->danger == NO_ROW ? 1 : seen->tables->dangers.rows[seen->danger].speed);
    Threat threat = {.place = foe->pose.now,
                     .velocity = velocity_of(seen, foe->pose),
                     .reach = foe->radius,
                     .weight = harm_of(outlook->hero, row->damage),
                     .count = (float)count};
    if (row->movement != MOVEMENT_FLOCK && is_barred(walls, foe->pose.now, outlook->gait.place)) {
        /* It cannot get at the hero, but the hero could still walk into it. */
        threat.velocity = vec2(0, 0);
        threat.count = 0;
    } else if (foe->crowd.in_surge) {
        threat.kind = THREAT_SURGE;
    } else if (foe->crowd.in_body) {
        threat.velocity = velocity_in_body(seen, foe);
    } else if (row->movement == MOVEMENT_FLOCK ||
               (row->movement == MOVEMENT_CHARGE && vec2_length(threat.velocity) > 2 * speed)) {
        threat.kind = THREAT_MISSILE;
    } else {
        /* Whatever speed is not its own walking comes from a swell or a current, and fades. */
        const Vec2 inward = vec2_toward(foe->pose.now, outlook->hero->pose.now, vec2(0, 0));
        threat.chase = foe->is_dazed ? 0 : speed;
        threat.velocity = vec2_scale(vec2_limit(vec2_along(threat.velocity, inward, -threat.chase),
                                                (float)(foe->crowd.swell * SWELL_UNIT)),
                                     0.5f);
    }
    add_threat(outlook, threat);
}

static void notice_foes(Outlook *outlook) {
    const TideSnapshot *seen = outlook->seen;
    const NearbyWalls walls = walls_near(&seen->mechanics, outlook->gait.place);
    Patch patches[PATCH_COUNT];
    memset(patches, 0, sizeof patches);
    for (int i = 0; i < seen->foes.count; i++) {
        const FoeSnapshot *foe = &seen->foes.rows[i];
        const Vec2 offset = vec2_sub(foe->pose.now, outlook->gait.place);
        const float range = CROWD_RANGE + foe->radius;
        if (vec2_dot(offset, offset) > range * range || !foe_is_dangerous(seen, foe)) continue;
        if (foe->radius > PATCH && outlook->threats.count < MAX_SINGLE_THREATS) {
            notice_foe(outlook, &walls, foe, 1);
            continue;
        }
        const int column = clamp_i((int)(offset.x + CROWD_RANGE) / PATCH, 0, PATCHES_ACROSS - 1),
                  line = clamp_i((int)(offset.y + CROWD_RANGE) / PATCH, 0, PATCHES_ACROSS - 1);
        Patch *patch = &patches[line * PATCHES_ACROSS + column];
        const float gap = vec2_length(offset) - foe->radius;
        if (patch->count++ == 0 || gap < patch->gap) *patch = (Patch){patch->count, i, gap};
    }
    for (const Patch *patch = patches; patch < patches + PATCH_COUNT; patch++)
        if (patch->count) notice_foe(outlook, &walls, &seen->foes.rows[patch->foe], patch->count);
}

void notice_threats(Outlook *outlook, int most) {
    outlook->threats.count = 0;
    notice_attacks(outlook);
    notice_foes(outlook);
    threats_keep_nearest(&outlook->threats, outlook->gait.place, most);
}

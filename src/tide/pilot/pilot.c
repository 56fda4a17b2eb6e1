#include "tide/pilot/pilot.h"

#include "sight/ability.h"
#include "sight/shapes.h"
#include "tide/pilot/draft.h"
#include "tide/weapons/volley.h"

/* These constants tune the pilot. They are not game rules, so they are not in the tables. */
static const float THINK_SECONDS = 0.1f;
static const float HORIZONS[] = {0.15f, 0.45f, 1.0f}, HORIZON_WEIGHTS[] = {1, 0.55f, 0.25f};
static const float CLEARANCE = 42, MISS_BY = 14, NOTICE_RANGE = 330, HABIT = 0.04f,
                   BOSS_RANGE = 200;
static const float ABILITY_RANGE = 110, HAZARD_COST = 4;

enum { MAX_CHASERS = 2048, MAX_FLIERS = 256 };

/* A foe that is predicted to head for the hero, wherever the hero goes. */
typedef struct Chaser {
    Vec2 place;
    float reach, speed, harm;
} Chaser;

/* A threat that is predicted to move in a straight line: a shot, a charging foe or a flock
 * member. */
typedef struct Flier {
    Vec2 place, velocity;
    float reach, harm;
} Flier;

/* What the pilot gathers from a snapshot in order to score its possible moves. */
typedef struct Outlook {
    const TideSnapshot *seen;
    const HeroSnapshot *hero;
    Vec2 place;
    float speed, radius;
    Vec2 lure; /* The direction to go in if there were no foes. Its length is the urgency. */
    Chaser chasers[MAX_CHASERS];
    Flier fliers[MAX_FLIERS];
    int chaser_count, flier_count;
} Outlook;

static float harm_of(const Outlook *outlook, float damage) {
    return damage > 0 ? 1 + 12 * saturate((float)(damage / outlook->hero->health)) : 0;
}

static void add_flier(Outlook *outlook, Vec2 place, Vec2 velocity, float radius, float harm) {
    const float notice = NOTICE_RANGE + radius;
    if (outlook->flier_count < MAX_FLIERS &&
        vec2_distance_squared(place, outlook->place) < notice * notice)
        outlook->fliers[outlook->flier_count++] =
            (Flier){place, velocity, radius + outlook->radius, harm};
}

static Vec2 velocity_of(const TideSnapshot *seen, Pose pose) {
    return vec2_scale(vec2_sub(pose.now, pose.was), (float)seen->status.clock.hz);
}

static void notice_foes(Outlook *outlook) {
    const TideSnapshot *seen = outlook->seen;
    const float speed_scale =
        seen->danger == NO_ROW ? 1 : seen->tables->dangers.rows[seen->danger].speed;
    for (int i = 0; i < seen->foes.count && outlook->chaser_count < MAX_CHASERS; i++) {
        const FoeSnapshot *foe = &seen->foes.rows[i];
        const float notice = NOTICE_RANGE + foe->radius;
        if (vec2_distance_squared(foe->pose.now, outlook->place) > notice * notice ||
            foe->is_ally || foe->is_solid)
            continue;
        const TideFoeRow *row = &seen->tables->foes.rows[foe->row];
        const Vec2 velocity = velocity_of(seen, foe->pose);
        const float speed = row->speed * speed_scale, harm = harm_of(outlook, row->damage);
        if (row->movement == MOVEMENT_FLOCK ||
            (row->movement == MOVEMENT_CHARGE && vec2_length(velocity) > 2 * speed))
            add_flier(outlook, foe->pose.now, velocity, foe->radius, harm);
        else
            outlook->chasers[outlook->chaser_count++] =
                (Chaser){foe->pose.now, outlook->radius + foe->radius, speed, harm};
    }
}

/* A beam is approximated by a line of circles. A lobbed bolt is skipped: it is harmless until it
 * lands, and a telegraph covers the landing. */
static void notice_attacks(Outlook *outlook) {
    enum { BEAM_CIRCLES = 16 };
    const TideSnapshot *seen = outlook->seen;
    const float harm = harm_of(outlook, (float)outlook->hero->max_health / 6);
    for (const AttackSnapshot *attack = seen->attacks.rows;
         attack < seen->attacks.rows + seen->attacks.count; attack++) {
        const WeaponRow *weapon = &seen->tables->weapons.rows[attack->weapon];
        if (attack->player != NO_PLAYER || weapon_is_lobbed(weapon)) continue;
        for (int circle = 0; circle < (weapon->shape == SHAPE_BEAM ? BEAM_CIRCLES : 1); circle++)
            add_flier(outlook,
                      vec2_along(attack->pose.now, attack->heading,
                                 attack->range * (float)circle / BEAM_CIRCLES),
                      velocity_of(seen, attack->pose), attack->size, harm);
    }
}

static float worth(const HeroSnapshot *hero, const PickupRow *row) {
    switch (row ? row->effect : EFFECT_COINS) {
    case EFFECT_XP: return 1 + min_f(row->value, 80) / 5;
    case EFFECT_COINS: return 1;
    case EFFECT_HEAL: return 60 * (float)(1 - hero->health / hero->max_health);
    case EFFECT_CHEST: return 60;
    case EFFECT_NONE:
    case EFFECT_BLESSING: return 22;
    case EFFECT_VACUUM:
    case EFFECT_FLARE: break;
    }
    return 15;
}

/* Returns the direction to `goal`, or towards the nearer end of a wall that blocks the way. */
static Vec2 way_to(const Outlook *outlook, Vec2 goal) {
    const Terrain *terrain = &outlook->seen->terrain;
    const MechanicsSnapshot *mechanics = &outlook->seen->mechanics;
    Vec2 way = vec2_toward(outlook->place, goal, vec2(0, 0));
    if (shapes_block_line(mechanics, outlook->place, goal))
        way = shapes_detour(mechanics, outlook->place, way, outlook->radius + 2 * CLEARANCE);
    if (terrain_is_open(terrain)) return way;
    const Vec2 ahead = vec2_along(outlook->place, way,
                                  min_f(vec2_distance(outlook->place, goal), 3 * outlook->radius));
    const Wall wall =
        terrain_wall(terrain, terrain_square(terrain, ahead.x), terrain_square(terrain, ahead.y));
    const Vec2 out =
        vec2_toward(ahead, wall_push_out(&wall, ahead, outlook->radius / 2), vec2(0, 0));
    if (vec2_is_zero(out)) return way;
    const bool clockwise =
        vec2_cross(vec2_sub(vec2_mix(wall.from, wall.to, 0.5f), outlook->place), way) > 0;
    return vec2_scale(vec2_left(out), clockwise ? -1 : 1);
}

static bool is_safe_to_fetch(const TideSnapshot *seen, Vec2 place) {
    return shapes_room(&seen->mechanics, place).distance > 0 &&
           shapes_hazard(&seen->mechanics, seen->tables->statuses.rows, place, 1) == 0;
}

/* Chooses where the pilot wants to go. A fallen teammate comes first. Otherwise it is the most
 * appealing of the pickups in view, the landmarks (which have an arrow on screen) and a boss that
 * is farther than BOSS_RANGE. */
static Vec2 choose_lure(const Outlook *outlook) {
    const TideSnapshot *seen = outlook->seen;
    Vec2 goal = outlook->place;
    float best = 0;
    const float reach = seen->tables->rules.rescue_reach;
    for (const HeroSnapshot *friend = seen->heroes;
         reach > 0 && friend < seen->heroes + seen->players; friend ++)
        if (!friend->standing)
            return vec2_scale(
                way_to(outlook, friend->pose.now),
                2 * saturate(vec2_distance(friend->pose.now, outlook->place) / reach - 0.3f));
    if (seen->boss_count && vec2_distance(seen->bosses[0].pose.now, outlook->place) > BOSS_RANGE) {
        goal = seen->bosses[0].pose.now;
        best = 0.015f;
    }
    for (const PickupSnapshot *pickup = seen->pickups.rows;
         pickup < seen->pickups.rows + seen->pickups.count; pickup++) {
        const PickupRow *row =
            pickup->row == NO_ROW ? NULL : &seen->tables->pickups.rows[pickup->row];
        const Vec2 offset = vec2_sub(pickup->pose.now, seen->centre.now);
        const bool in_view =
            fabsf(offset.x) < seen->half_view.x && fabsf(offset.y) < seen->half_view.y;
        const float appeal =
            worth(outlook->hero, row) / (60 + vec2_distance(pickup->pose.now, outlook->place));
        if (appeal <= best || !(in_view || (row && row->landmark)) ||
            !is_safe_to_fetch(seen, pickup->pose.now))
            continue;
        best = appeal;
        goal = pickup->pose.now;
    }
    return vec2_scale(way_to(outlook, goal), min_f(0.35f + 25 * best, 1.5f));
}

static float closeness(float gap, float clearance) {
    const float share = clamp_f(1 - gap / clearance, 0, 1.3f);
    return share * share;
}

static float danger_from_chasers(const Outlook *outlook, Vec2 place, float seconds) {
    float danger = 0;
    for (const Chaser *foe = outlook->chasers; foe < outlook->chasers + outlook->chaser_count;
         foe++)
        danger += foe->harm *
                  closeness(vec2_distance(foe->place, place) - foe->speed * seconds - foe->reach,
                            CLEARANCE);
    return danger;
}

/* Uses each flier's closest approach along its path, since a fast shot could pass through the hero
 * between two of the HORIZONS. */
static float danger_from_fliers(const Outlook *outlook, Vec2 place, float seconds) {
    float danger = 0;
    for (const Flier *flier = outlook->fliers; flier < outlook->fliers + outlook->flier_count;
         flier++) {
        const Vec2 from = vec2_sub(flier->place, outlook->place),
                   to = vec2_sub(vec2_along(flier->place, flier->velocity, seconds), place);
        const float nearest =
            sqrtf(segment_distance_squared(vec2_mix(from, to, 0.3f), to, vec2(0, 0)));
        danger += flier->harm * closeness(nearest - flier->reach, MISS_BY);
    }
    return danger;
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
            danger += 2 * harm_of(outlook, telegraph->damage) * (1 + depth);
    }
    return danger;
}

/* Harmful zones cost most. Walls cost a little, since a crowd can pin a hero against one. */
static float danger_from_shapes(const Outlook *outlook, Vec2 place) {
    const TideSnapshot *seen = outlook->seen;
    return HAZARD_COST *
               shapes_hazard(&seen->mechanics, seen->tables->statuses.rows, place, MISS_BY) +
           0.25f * closeness(shapes_room(&seen->mechanics, place).distance - outlook->radius,
                             CLEARANCE);
}

static bool is_threatened(const Outlook *outlook) {
    for (int i = 0; i < outlook->chaser_count; i++)
        if (outlook->chasers[i].harm > 0 &&
            vec2_distance(outlook->chasers[i].place, outlook->place) <
                outlook->chasers[i].reach + ABILITY_RANGE)
            return true;
    return danger_from_fliers(outlook, outlook->place, HORIZONS[1]) > 0;
}

static float move_cost(const void *context, Vec2 direction) {
    const Outlook *outlook = context;
    float cost = -vec2_dot(direction, outlook->lure);
    int strides = 0;
    Vec2 place = outlook->place;
    for (int h = 0; h < COUNT_OF(HORIZONS); h++) {
        /* Simulate the move in strides too short to pass through a wall. */
        for (; strides < round_i(2 * HORIZONS[h] / THINK_SECONDS); strides++)
            place = terrain_push_out(
                &outlook->seen->terrain,
                shapes_travel(&outlook->seen->mechanics, place,
                              vec2_along(place, direction, outlook->speed * THINK_SECONDS / 2),
                              outlook->radius, THINK_SECONDS / 2),
                outlook->radius);
        cost += HORIZON_WEIGHTS[h] *
                (danger_from_chasers(outlook, place, HORIZONS[h]) +
                 danger_from_fliers(outlook, place, HORIZONS[h]) +
                 danger_from_telegraphs(outlook, place) + danger_from_shapes(outlook, place));
    }
    return cost;
}

Command tide_think(Pilot *pilot, const void *snapshot, int seat) {
    const TideSnapshot *seen = snapshot;
    const HeroSnapshot *hero = &seen->heroes[seat];
    if (seen->status.waiting)
        return seen->drafting == seat ? pilot_choose_offer(seen, hero) : (Command){0};
    pilot->think_at = clock_in(&seen->status.clock, THINK_SECONDS);
    if (!hero->standing) return (Command){0};
    const HeroRow *row = &seen->tables->heroes.rows[hero->hand.hero];
    Outlook outlook; /* Not zero-initialised, because it is large. */
    outlook.seen = seen;
    outlook.hero = hero;
    outlook.place = hero->pose.now;
    outlook.speed = hero->speed;
    outlook.radius = row->radius;
    outlook.lure = choose_lure(&outlook);
    for (int other = 0; other < seen->players; other++)
        if (other != seat && seen->heroes[other].standing)
            outlook.lure = vec2_along(
                outlook.lure,
                pilot_separation(outlook.place, seen->heroes[other].pose.now, 130, seat), 1.5f);
    outlook.chaser_count = outlook.flier_count = 0;
    notice_foes(&outlook);
    notice_attacks(&outlook);
    pilot_choose_move(pilot, move_cost, &outlook, HABIT);
    const PlayerMechanics *own = &seen->mechanics.players[seat];
    pilot->held.buttons =
        ability_button(own, pilot->held.buttons, own->has_ability && is_threatened(&outlook));
    return (Command){0};
}

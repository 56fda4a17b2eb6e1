#include "storm/behaviours.h"

#include "mechanics/allies.h"
#include "mechanics/foe_flow.h"
#include "mechanics/placed.h"
#include "mechanics/swarms.h"
#include "mechanics/systems.h"
#include "mechanics/triggers.h"
#include "storm/flow.h"
#include "storm/foes.h"
#include "storm/ships.h"
#include "storm/tails.h"
#include "storm/walls.h"
#include "storm/zones.h"

/* What a steering function needs to move one foe for one step. */
typedef struct Mover {
    StormRun *run;
    int index;
    StormFoe *foe;
    const StormFoeRow *row;
    Vec2 place;
    float speed, dt;
} Mover;

/* Returns the direction to the nearest flying ship, or `otherwise` if there is none. An ally heads
 * for its own enemy instead. */
static Vec2 toward_ship(const Mover *mover, Vec2 from, Vec2 otherwise) {
    if (mover->foe->flags & IS_ALLY)
        return vec2_toward(from, holder_at(&mover->run->mechanics, mover->foe->holder)->spot,
                           otherwise);
    return ships_direction(mover->run, from, otherwise);
}

static void turn(StormFoe *foe, float angle) {
    foe->heading = vec2_unit_or(vec2_turn(foe->heading, angle), foe->heading);
}

static Vec2 fly_straight(const Mover *mover) {
    return vec2_scale(mover->foe->heading, mover->speed);
}

/* A wanderer picks a new random turn rate about once a second. */
static Vec2 wander(const Mover *mover) {
    Random *random = &mover->run->state.motion;
    if (random_chance(random, mover->dt))
        mover->foe->swerve = random_between(random, -1, 1) * radians(mover->row->turn);
    turn(mover->foe, mover->foe->swerve * mover->dt);
    return fly_straight(mover);
}

static Vec2 way_to_ship(const Mover *mover) {
    const StormRun *run = mover->run;
    const bool minds_zones = run->mode->zones > 0 && !(mover->foe->flags & IS_ALLY) &&
                             run->rules_version >= RULES_SEEKERS_GO_ROUND_ZONES;
    const Ship *ship = minds_zones ? ships_nearest(run, mover->place) : NULL;
    return ship ? zones_way_round(run, mover->place, mover->row->size, ship->pose.now)
                : toward_ship(mover, mover->place, vec2(0, 0));
}

/* A seeker with a range closes in from afar, backs off from too near, and circles in between. */
static Vec2 way_to_quarry(const Mover *mover) {
    const StormRun *run = mover->run;
    const StormFoeRow *row = mover->row;
    if (row->behaviour != BEHAVIOUR_SEEK || mover->foe->flags & IS_ALLY) return way_to_ship(mover);
    const Placed *ward = row->raids && run->mode->goal == GOAL_ESCORT
                             ? placed_find(&run->mechanics, run->mode->ward.key)
                             : NULL;
    const Ship *ship = ships_nearest(run, mover->place);
    const Vec2 way =
        ward ? vec2_toward(mover->place, ward->box.centre, vec2(0, 0)) : way_to_ship(mover);
    if (row->range <= 0 || !(ward || ship)) return way;
    const float distance = vec2_distance(mover->place, ward ? ward->box.centre : ship->pose.now),
                closing = clamp_f(4 * (distance / row->range - 1), -1, 1);
    return vec2_along(vec2_scale(way, closing), vec2_left(way), 1 - fabsf(closing));
}

static Vec2 seek(const Mover *mover) {
    StormFoe *foe = mover->foe;
    const Vec2 wanted = vec2_scale(way_to_quarry(mover), mover->speed);
    const Vec2 velocity =
        vec2_mix(foe->velocity, wanted, min_f(mover->row->agility * mover->dt, 1));
    foe->heading = vec2_unit_or(velocity, foe->heading);
    return velocity;
}

/* An orbiter circles an anchor that chases the ship. Its heading points from the anchor to
 * itself. */
static Vec2 orbit(const Mover *mover) {
    StormFoe *foe = mover->foe;
    const float spin = radians(mover->row->turn), radius = mover->row->orbit;
    foe->anchor = vec2_along(foe->anchor, toward_ship(mover, foe->anchor, vec2(0, 0)),
                             mover->speed * mover->dt);
    turn(foe, spin * mover->dt);
    const Vec2 offset = vec2_sub(vec2_along(foe->anchor, foe->heading, radius), mover->place);
    return vec2_limit(vec2_scale(offset, 1 / mover->dt), mover->speed + 2 * spin * radius);
}

static Vec2 slither(const Mover *mover) {
    StormFoe *foe = mover->foe;
    foe->swerve += mover->dt / mover->row->weave_time;
    foe->swerve -= floorf(foe->swerve);
    const Vec2 wanted = vec2_turn(toward_ship(mover, mover->place, foe->heading),
                                  sine(foe->swerve * TAU) * radians(mover->row->weave));
    foe->heading = vec2_steer(foe->heading, wanted, radians(mover->row->turn) * mover->dt);
    return fly_straight(mover);
}

/* A hole stays still until it is woken, and then chases the ship. */
static Vec2 seek_if_awake(const Mover *mover) {
    return mover->foe->awake ? seek(mover) : vec2(0, 0);
}

static Vec2 follow_path(const Mover *mover) {
    const Vec2 offset = vec2_sub(storm_foe_waypoint(mover->run, mover->index), mover->place);
    mover->foe->heading = vec2_unit_or(offset, mover->foe->heading);
    return vec2_limit(vec2_scale(offset, 1 / mover->dt), mover->speed);
}

static Vec2 chase(const Mover *mover) {
    mover->foe->heading = toward_ship(mover, mover->place, mover->foe->heading);
    return fly_straight(mover);
}

static const struct {
    Vec2 (*velocity)(const Mover *mover);
    bool jostled; /* Other foes can push it off its course. */
    bool bounces; /* It bounces off walls and zones. */
} BEHAVIOURS[] = {
    [BEHAVIOUR_WANDER] = {wander, true, true},
    [BEHAVIOUR_SEEK] = {seek, true, false},
    [BEHAVIOUR_SPLIT] = {seek, true, false},
    [BEHAVIOUR_ORBIT] = {orbit, false, false},
    [BEHAVIOUR_SNAKE] = {slither, false, false},
    [BEHAVIOUR_ROCKET] = {fly_straight, false, true},
    [BEHAVIOUR_HOLE] = {seek_if_awake, false, false},
    [BEHAVIOUR_PATH] = {follow_path, false, false},
    [BEHAVIOUR_SWARM] = {chase, true, false},
};

/* Whether the foe has nothing to do but chase with the crowd. */
static bool can_flow(const StormRun *run, const StormFoe *foe, const StormFoeRow *row) {
    const Entry *entry = &run->mechanics.book.entries[run->mechanics.book.first_foe + foe->row];
    return row->behaviour == BEHAVIOUR_SWARM && storm_now(run) >= foe->arrives && row->dodge <= 0 &&
           vec2_is_zero(foe->drag) && !(foe->flags & (IS_STUNNED | IS_ALLY | IS_SOLID)) &&
           !((entry->hears | holder_summary(&run->mechanics, foe->holder)->hears) &
             EVENT_BIT(ON_WALL));
}

static void plan_move(StormRun *run, int index) {
    StormFoe *foe = storm_foe(run, index);
    const Mover mover = {run,
                         index,
                         foe,
                         storm_foe_row(run, index),
                         store_place(&run->foes, index),
                         run->foes.columns.speed[index],
                         run->state.clock.dt};
    Vec2 velocity = foe->velocity;
    const bool has_arrived = storm_now(run) >= foe->arrives;
    store_set_mobility(&run->foes, index,
                       has_arrived ? foe_mobility(&mover.row->resists, foe->flags) : 0);
    if (foe->flags & IS_STUNNED || swarm_of(&run->mechanics, index)) {
        velocity = foe->velocity = vec2(0, 0);
    } else if (has_arrived) {
        /* A dodge replaces normal steering completely. Blending the two would react too slowly to
         * avoid the shot. */
        if (vec2_is_zero(foe->sidestep))
            velocity = foe->velocity = BEHAVIOURS[mover.row->behaviour].velocity(&mover);
        else
            velocity = foe->sidestep;
    }
    const Vec2 step = vec2_scale(vec2_add(velocity, foe->drag), mover.dt);
    foe->anchor = vec2_along(foe->anchor, foe->drag, mover.dt);
    foe->stride = step;
    foe->destination = vec2_add(mover.place, step);
    foe->flows = can_flow(run, foe, mover.row);
    foe->sidestep = foe->drag = vec2(0, 0);
    crowd_steer(&run->crowd, index, step);
}

/* A wanderer reflects off the wall or zone that stopped it, and a rocket reverses. */
static void bounce(StormFoe *foe, Behaviour behaviour, Vec2 pushed_back) {
    const Vec2 normal = vec2_unit_or(pushed_back, vec2(0, 0));
    const float into = vec2_dot(foe->heading, normal);
    if (into >= 0) return;
    foe->heading = behaviour == BEHAVIOUR_ROCKET ? vec2_scale(foe->heading, -1)
                                                 : vec2_along(foe->heading, normal, -2 * into);
}

static bool is_jostled(const StormRun *run, int index) {
    return (BEHAVIOURS[storm_foe_row(run, index)->behaviour].jostled &&
            storm_now(run) >= storm_foe(run, index)->arrives) ||
           swarm_of(&run->mechanics, index);
}

/* A foe that cannot be pushed ignores the result of crowd separation, but not its own momentum. */
static void keep_course(StormRun *run, int index) {
    store_move(&run->foes, index,
               vec2_along(storm_foe(run, index)->destination, store_velocity(&run->foes, index),
                          run->state.clock.dt));
}

/* Call this once the crowd has been pushed apart. A tiny push is only rounding. */
static void bounce_off_crowd(StormRun *run, int index) {
    const float least_push = 0.01f;
    StormFoe *foe = storm_foe(run, index);
    if (storm_foe_row(run, index)->behaviour != BEHAVIOUR_WANDER ||
        run->foes.physics == PHYSICS_MOMENTUM)
        return;
    const Vec2 push = vec2_sub(store_place(&run->foes, index), foe->destination);
    if (vec2_length(push) > least_push) bounce(foe, BEHAVIOUR_WANDER, push);
}

/* Keeps the foe out of zones and inside the walls, and moves its tail. */
static void finish_move(StormRun *run, int index) {
    StormFoe *foe = storm_foe(run, index);
    const StormFoeRow *row = storm_foe_row(run, index);
    const Vec2 wanted = store_place(&run->foes, index),
               from = vec2_sub(foe->destination, foe->stride);
    const Passage passage =
        walls_travel(run, KIND_FOE, from, zones_keep_out(run, wanted, row->size), row->size);
    store_move(&run->foes, index, passage.place);
    if (run->foes.physics != PHYSICS_PLAIN) {
        /* Include the distance that the crowd's forces have carried the foe. */
        foe->stride = vec2_sub(wanted, from);
        foe->anchor = vec2_add(foe->anchor, vec2_sub(wanted, foe->destination));
        store_set_velocity(&run->foes, index,
                           velocity_along_wall(store_velocity(&run->foes, index), passage.normal));
    }
    if (foe->flows) foe->stride = vec2(0, 0);
    if (BEHAVIOURS[row->behaviour].bounces)
        bounce(foe, row->behaviour, vec2_sub(passage.place, wanted));
    tail_follow(run, index);
    if (!vec2_is_zero(passage.normal) && foe->has_begun && foe->fate == FATE_LIVING)
        triggers_raise_wall(&run->mechanics, foe_body(&run->mechanics, index), passage.normal,
                            passage.shape);
}

void behaviours_move(void *state) {
    StormRun *run = state;
    const Found loners = run->loners;
    const bool any_flow = loners.count < run->foes.count;
    mechanics_close_grid(&run->mechanics);
    if (any_flow) flow_steer(run);
    for (int i = 0; i < loners.count; i++) plan_move(run, loners.indices[i]);
    foes_flow_apart(&run->mechanics, &run->crowd, run->rules->crowd_push, 0);
    for (int i = 0; i < loners.count; i++)
        if (!is_jostled(run, loners.indices[i]))
            keep_course(run, loners.indices[i]);
        else if (run->rules_version >= RULES_WANDERERS_BOUNCE_APART)
            bounce_off_crowd(run, loners.indices[i]);
    foes_flow_on(&run->mechanics);
    if (any_flow) flow_confine(run);
    for (int i = 0; i < loners.count; i++) finish_move(run, loners.indices[i]);
    solids_hold(&run->mechanics);
}

#include "tide/minds.h"

#include "tide/blows.h"
#include "tide/foes.h"
#include "tide/heroes.h"
#include "tide/weapons.h"

void mind_send(TideRun *run, int foe, Vec2 heading) {
    const int newest = run->state.mind_count - 1;
    if (newest >= 0 && store_find(&run->foes, run->minds[newest].foe) == foe)
        run->minds[newest].heading = heading;
}

Blow mind_blow(const TideRun *run, const Mind *mind, int foe) {
    const FoeAttack *attack = &foe_row(run, foe)->attacks.rows[mind->attack];
    return blow_of_foe(run, attack->weapon, foe_at(run, foe)->kind,
                       foe_damage(run, foe) * attack->strength);
}

float mind_charge_speed(const TideRun *run, int foe) {
    return limit_speed(run->limits, run->foes.columns.speed[foe] * foe_row(run, foe)->charge.speed);
}

static void enter_due_phase(TideRun *run, Mind *mind, int index) {
    Foe *foe = foe_at(run, index);
    const TideFoeRow *kind = &run->tables->foes.rows[foe->kind];
    if (mind->phase >= kind->phases.count) return;
    const Phase *phase = &kind->phases.rows[mind->phase];
    if (foe->health >= mind->full_health * phase->below &&
        clock_since(&run->state.clock, mind->born) < phase->after)
        return;
    mind->phase++;
    run->foes.columns.radius[index] = foe_limit_radius(
        run, store_radius(&run->foes, index) * run->tables->foes.rows[phase->foe].radius /
                 foe_row(run, index)->radius);
    foe->row = (int16_t)phase->foe;
    foe_refresh_speed(run, index);
    mind_restart(run, mind, foe_row(run, index));
    if (foe->rank == RANK_BOSS)
        tide_emit(
            run,
            (Event){.kind = TIDE_PHASED, .row = foe->row, .place = store_place(&run->foes, index)});
}

static void begin(TideRun *run, Mind *mind, Doing doing, float seconds) {
    mind->doing = doing;
    mind->since = tide_now(run);
    mind->until = clock_in(&run->state.clock, seconds);
}

static bool has_room(const TideRun *run, const FoeAttack *attack) {
    return attack->summon != NO_ROW && run->foe_tallies[attack->summon].alive < attack->max_alive;
}

/* Of the moves that are ready and in range, begins the one that has waited longest. */
static void choose_move(TideRun *run, Mind *mind, int foe) {
    enum { CHARGING = -1, NO_MOVE = -2 };
    const TideFoeRow *row = foe_row(run, foe);
    const Vec2 place = store_place(&run->foes, foe), spot = nearest_hero(run, place)->pose.now;
    const float distance = vec2_distance(place, spot);
    int move = NO_MOVE;
    GameTime ready = tide_now(run) + 1;
    if (row->movement == MOVEMENT_CHARGE && mind->charge_at < ready &&
        distance < row->charge.range) {
        move = CHARGING;
        ready = mind->charge_at;
    }
    for (int i = 0; i < row->attacks.count; i++) {
        const FoeAttack *attack = &row->attacks.rows[i];
        if (mind->ready_at[i] >= ready || distance >= attack->range ||
            (attack->weapon == NO_ROW && !has_room(run, attack)))
            continue;
        move = i;
        ready = mind->ready_at[i];
    }
    if (move == NO_MOVE || !party_sees(run, place, 0)) return;
    mind->attack = move;
    if (foe_at(run, foe)->rank != RANK_PROP) mind->spot = spot;
    if (row->movement != MOVEMENT_FLOCK) mind->heading = vec2_toward(place, spot, mind->heading);
    if (move == CHARGING)
        begin(run, mind, DOING_CROUCH, row->charge.windup);
    else
        begin(run, mind, DOING_WIND_UP, row->attacks.rows[move].windup);
    tide_emit(run, (Event){.kind = TIDE_WOUND_UP, .row = foe_at(run, foe)->row, .place = place});
}

static void summon(TideRun *run, const FoeAttack *attack, int foe) {
    const float out = store_radius(&run->foes, foe) + run->tables->foes.rows[attack->summon].radius;
    for (int nth = 0; nth < attack->count && has_room(run, attack); nth++) {
        const Vec2 place =
            vec2_along(store_place(&run->foes, foe),
                       vec2_from_angle(TAU * (float)nth / (float)attack->count), out);
        const int called = foe_spawn_brood(run, attack->summon, place, foe_at(run, foe)->wave);
        if (called == NOBODY) return;
        foe_at(run, called)->health *= attack->toughness;
        tide_emit(run, (Event){.kind = TIDE_SUMMONED, .row = attack->summon, .place = place});
    }
}

/* Ends a wind-up or a charge. One that was `broken` off comes to nothing, and still cools down. */
static void finish(TideRun *run, Mind *mind, int foe, bool broken) {
    const TideFoeRow *row = foe_row(run, foe);
    const Vec2 place = store_place(&run->foes, foe);
    if (mind->doing == DOING_CROUCH && !broken) {
        begin(run, mind, DOING_CHARGE, row->charge.seconds);
        tide_emit(run, (Event){.kind = TIDE_CHARGED, .row = foe_at(run, foe)->row, .place = place});
        return;
    }
    if (mind->doing == DOING_WIND_UP) {
        const FoeAttack *attack = &row->attacks.rows[mind->attack];
        mind->ready_at[mind->attack] = clock_in(&run->state.clock, attack->cooldown);
        if (!broken && attack->weapon != NO_ROW) {
            const Blow blow = mind_blow(run, mind, foe);
            weapons_fire_at(run, &blow, place, mind->spot);
        }
        if (!broken && attack->summon != NO_ROW) summon(run, attack, foe);
    } else {
        mind->charge_at = clock_in(&run->state.clock, row->charge.cooldown);
    }
    mind->doing = DOING_NOTHING;
}

/* A charge and a flock are moved here, not with the crowd, so that no one in the way holds them up.
 */
static void think(TideRun *run, Mind *mind, int foe) {
    enter_due_phase(run, mind, foe);
    const bool frozen = tide_now(run) < ailments_of(run, foe_at(run, foe))->frozen_until;
    if (mind->doing == DOING_NOTHING && !frozen) choose_move(run, mind, foe);
    if (mind->doing != DOING_NOTHING && (frozen || tide_now(run) >= mind->until))
        finish(run, mind, foe, frozen);
    const float speed = mind->doing == DOING_CHARGE ? mind_charge_speed(run, foe)
                        : foe_row(run, foe)->movement == MOVEMENT_FLOCK
                            ? run->foes.columns.speed[foe]
                            : 0;
    store_move(
        &run->foes, foe,
        vec2_along(store_place(&run->foes, foe), mind->heading, speed * run->state.clock.dt));
}

static bool has_passed(const TideRun *run, const Mind *mind, int foe) {
    const Vec2 place = store_place(&run->foes, foe);
    return foe_sweeps_past(run, foe) &&
           vec2_dot(mind->heading, vec2_sub(place, run->state.centre.now)) > 0 &&
           !party_sees(run, place, run->rules->spawn_margin + store_radius(&run->foes, foe));
}

/* Those who are summoned join the end of the list as it is walked. */
void minds_think(void *state) {
    TideRun *run = state;
    int kept = 0;
    for (int i = 0; i < run->state.mind_count; i++) {
        const int foe = store_find(&run->foes, run->minds[i].foe);
        if (foe == NOBODY) continue;
        if (foe_lives(run, foe) && has_passed(run, &run->minds[i], foe)) {
            foe_remove(run, foe);
            continue;
        }
        if (kept != i) run->minds[kept] = run->minds[i];
        if (foe_lives(run, foe)) think(run, &run->minds[kept], foe);
        kept++;
    }
    run->state.mind_count = kept;
}

/* Within a body's width of its distance it circles, and nearer than that it backs away. */
static void keep_distance(TideRun *run, const Mind *mind, int foe) {
    const Vec2 place = store_place(&run->foes, foe),
               away = vec2_sub(place, nearest_hero(run, place)->pose.now);
    const float spare = vec2_length(away) - foe_row(run, foe)->distance,
                radius = store_radius(&run->foes, foe);
    if (spare > radius) return;
    const Vec2 out = vec2_unit_or(away, vec2(1, 0));
    const Vec2 way =
        spare < -radius ? out : vec2_scale(vec2_left(out), mind->foe.slot % 2 ? 0.5f : -0.5f);
    crowd_steer(&run->crowd, foe,
                vec2_scale(way, run->foes.columns.speed[foe] * run->state.clock.dt));
}

void minds_steer(TideRun *run) {
    for (const Mind *mind = run->minds; mind < run->minds + run->state.mind_count; mind++) {
        const int foe = store_find(&run->foes, mind->foe);
        if (foe == NOBODY) continue;
        const Movement movement = foe_row(run, foe)->movement;
        if (mind->doing != DOING_NOTHING || movement == MOVEMENT_FLOCK)
            crowd_steer(&run->crowd, foe, vec2(0, 0));
        else if (movement == MOVEMENT_KEEP_DISTANCE)
            keep_distance(run, mind, foe);
    }
}

void minds_hold_props(TideRun *run) {
    for (const Mind *mind = run->minds; mind < run->minds + run->state.mind_count; mind++) {
        const int foe = store_find(&run->foes, mind->foe);
        if (foe != NOBODY && foe_at(run, foe)->rank == RANK_PROP)
            store_move(&run->foes, foe, mind->spot);
    }
}

#include "tide/foes/ai.h"

#include "mechanics/bodies.h"
#include "tide/foes/foes.h"
#include "tide/foes/travel.h"
#include "tide/heroes/heroes.h"
#include "tide/weapons/hits.h"
#include "tide/weapons/weapons.h"

Hit ai_pending_hit(const TideRun *run, const FoeAi *ai, int foe, int64_t *work_left) {
    const FoeAttack *attack = &foe_row(run, foe)->attacks.rows[ai->attack];
    return hit_of_foe(run, attack->weapon, foe, foe_damage(run, foe) * attack->strength, work_left);
}

float ai_charge_speed(const TideRun *run, int foe) {
    return limit_speed(run->limits, run->foes.columns.speed[foe] * foe_row(run, foe)->charge.speed);
}

static void enter_due_phase(TideRun *run, FoeAi *ai, int index) {
    const Foe *foe = foe_at(run, index);
    const TideFoeRow *kind = &run->tables->foes.rows[foe->kind];
    if (ai->phase >= kind->phases.count) return;
    const Phase *phase = &kind->phases.rows[ai->phase];
    if (foe->health >= ai->full_health * phase->below &&
        clock_since(&run->state.clock, ai->born) < phase->after)
        return;
    ai->phase++;
    foe_become(run, index, phase->foe, ai);
}

static void enter_state(TideRun *run, FoeAi *ai, AiState state, float seconds) {
    ai->state = state;
    ai->since = tide_now(run);
    ai->until = clock_in(&run->state.clock, seconds);
}

static bool can_summon(const TideRun *run, const FoeAttack *attack) {
    return attack->summon != NO_ROW && run->foe_tallies[attack->summon].alive < attack->max_alive;
}

/* Starts the attack or charge that has been ready longest, among those with a hero in range. */
static void choose_move(TideRun *run, FoeAi *ai, int foe) {
    enum { CHARGING = -1, NO_MOVE = -2 };
    const TideFoeRow *row = foe_row(run, foe);
    const Vec2 place = store_place(&run->foes, foe), spot = nearest_hero(run, place)->pose.now;
    const float distance = vec2_distance(place, spot);
    int move = NO_MOVE;
    GameTime ready = tide_now(run) + 1;
    if (row->movement == MOVEMENT_CHARGE && ai->charge_at < ready && distance < row->charge.range) {
        move = CHARGING;
        ready = ai->charge_at;
    }
    for (int i = 0; i < row->attacks.count; i++) {
        const FoeAttack *attack = &row->attacks.rows[i];
        if (ai->ready_at[i] >= ready || distance >= attack->range ||
            (attack->weapon == NO_ROW && !can_summon(run, attack)))
            continue;
        move = i;
        ready = ai->ready_at[i];
    }
    if (move == NO_MOVE || !party_sees(run, place, 0)) return;
    ai->attack = move;
    if (foe_at(run, foe)->rank != RANK_PROP) ai->spot = spot;
    if (row->movement != MOVEMENT_FLOCK) ai->heading = vec2_toward(place, spot, ai->heading);
    if (move == CHARGING)
        enter_state(run, ai, AI_PREPARING_CHARGE, row->charge.windup);
    else
        enter_state(run, ai, AI_WINDING_UP, row->attacks.rows[move].windup);
    tide_emit(run, (Event){.kind = TIDE_WOUND_UP, .row = foe_at(run, foe)->row, .place = place});
}

static void summon(TideRun *run, const FoeAttack *attack, int foe) {
    const float out = store_radius(&run->foes, foe) + run->tables->foes.rows[attack->summon].radius;
    for (int nth = 0; nth < attack->count && can_summon(run, attack); nth++) {
        const Vec2 place =
            vec2_along(store_place(&run->foes, foe),
                       vec2_from_angle(TAU * (float)nth / (float)attack->count), out);
        if (foe_spawn_child(run, attack->summon, place, foe_at(run, foe)->wave, attack->toughness,
                            foe_body(&run->mechanics, foe)) == NOBODY)
            return;
        tide_emit(run, (Event){.kind = TIDE_SUMMONED, .row = attack->summon, .place = place});
    }
}

/* Ends a wind-up or a charge. An `interrupted` move has no effect, but its cooldown still
 * starts. */
static void finish_move(TideRun *run, FoeAi *ai, int foe, bool interrupted) {
    const TideFoeRow *row = foe_row(run, foe);
    const Vec2 place = store_place(&run->foes, foe);
    if (ai->state == AI_PREPARING_CHARGE && !interrupted) {
        enter_state(run, ai, AI_CHARGING, row->charge.seconds);
        tide_emit(run, (Event){.kind = TIDE_CHARGED, .row = foe_at(run, foe)->row, .place = place});
        return;
    }
    if (ai->state == AI_WINDING_UP) {
        const FoeAttack *attack = &row->attacks.rows[ai->attack];
        ai->ready_at[ai->attack] = clock_in(&run->state.clock, attack->cooldown);
        if (!interrupted) ai->attacked_at = tide_now(run);
        if (!interrupted && attack->weapon != NO_ROW) {
            const Hit hit = ai_pending_hit(run, ai, foe, &run->mechanics.work_left);
            weapons_fire_at(run, &hit, place, ai->spot);
        }
        if (!interrupted && attack->summon != NO_ROW) summon(run, attack, foe);
    } else {
        ai->charge_at = clock_in(&run->state.clock, row->charge.cooldown);
    }
    ai->state = AI_IDLE;
}

/* Charging and flocking foes are moved here instead of with the crowd, so that other foes cannot
 * block them. */
static void think(TideRun *run, FoeAi *ai, int foe) {
    enter_due_phase(run, ai, foe);
    /* An ally makes no moves of its own, since they are all aimed at heroes. */
    const bool frozen = foe_at(run, foe)->flags & (IS_STUNNED | IS_ALLY);
    if (ai->state == AI_IDLE && !frozen) choose_move(run, ai, foe);
    if (ai->state != AI_IDLE && (frozen || tide_now(run) >= ai->until))
        finish_move(run, ai, foe, frozen);
    const float speed = ai->state == AI_CHARGING ? ai_charge_speed(run, foe)
                        : foe_row(run, foe)->movement == MOVEMENT_FLOCK
                            ? run->foes.columns.speed[foe]
                            : 0;
    if (speed > 0)
        foe_travel(
            run, foe,
            vec2_along(store_place(&run->foes, foe), ai->heading, speed * run->state.clock.dt));
}

static bool has_passed(const TideRun *run, const FoeAi *ai, int foe) {
    const Vec2 place = store_place(&run->foes, foe);
    return foe_leaves_after_passing(run, foe) &&
           vec2_dot(ai->heading, vec2_sub(place, run->state.centre.now)) > 0 &&
           !party_sees(run, place, run->rules->spawn_margin + store_radius(&run->foes, foe));
}

/* Also compacts the list, dropping the entries of removed foes. Summoned foes are appended to it
 * during the loop. */
void ai_update(void *state) {
    TideRun *run = state;
    int kept = 0;
    for (int i = 0; i < run->state.ai_count; i++) {
        const int foe = store_find(&run->foes, run->foe_ais[i].foe);
        if (foe == NOBODY) continue;
        if (foe_lives(run, foe) && has_passed(run, &run->foe_ais[i], foe)) {
            foe_remove(run, foe);
            continue;
        }
        if (kept != i) run->foe_ais[kept] = run->foe_ais[i];
        if (foe_lives(run, foe)) think(run, &run->foe_ais[kept], foe);
        kept++;
    }
    run->state.ai_count = kept;
}

/* A foe within one body radius of its preferred distance circles the hero. A nearer one backs away,
 * and a farther one keeps chasing. */
static void keep_distance(TideRun *run, const FoeAi *ai, int foe) {
    const Vec2 place = store_place(&run->foes, foe),
               away = vec2_sub(place, nearest_hero(run, place)->pose.now);
    const float spare = vec2_length(away) - foe_row(run, foe)->distance,
                radius = store_radius(&run->foes, foe);
    if (spare > radius) return;
    const Vec2 out = vec2_unit_or(away, vec2(1, 0));
    const Vec2 way =
        spare < -radius ? out : vec2_scale(vec2_left(out), ai->foe.slot % 2 ? 0.5f : -0.5f);
    crowd_steer(&run->crowd, foe,
                vec2_scale(way, run->foes.columns.speed[foe] * run->state.clock.dt));
}

void ai_steer(TideRun *run) {
    for (const FoeAi *ai = run->foe_ais; ai < run->foe_ais + run->state.ai_count; ai++) {
        const int foe = store_find(&run->foes, ai->foe);
        if (foe == NOBODY || foe_at(run, foe)->flags & IS_ALLY) continue;
        const Movement movement = foe_row(run, foe)->movement;
        if (ai->state != AI_IDLE || movement == MOVEMENT_FLOCK)
            crowd_steer(&run->crowd, foe, vec2(0, 0));
        else if (movement == MOVEMENT_KEEP_DISTANCE)
            keep_distance(run, ai, foe);
    }
}

void ai_hold_props(TideRun *run) {
    for (const FoeAi *ai = run->foe_ais; ai < run->foe_ais + run->state.ai_count; ai++) {
        const int foe = store_find(&run->foes, ai->foe);
        if (foe != NOBODY && foe_at(run, foe)->rank == RANK_PROP)
            store_move(&run->foes, foe, ai->spot);
    }
}

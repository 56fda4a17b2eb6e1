#include "storm/actions.h"

#include "mechanics/effects.h"
#include "mechanics/holders.h"
#include "mechanics/recharge.h"
#include "storm/contact.h"
#include "storm/firing.h"
#include "storm/foes.h"
#include "storm/geoms.h"
#include "storm/guns.h"
#include "storm/score.h"
#include "storm/ships.h"
#include "storm/shots.h"
#include "storm/walls.h"

/* Returns the row of the foe behind the action, or NO_ROW. */
static int foe_behind(const StormRun *run, const EffectAction *action) {
    const int index = body_index(&run->mechanics, action->self);
    if (index == NOBODY) return NO_ROW;
    if (action->self.kind == KIND_ATTACK) return storm_shot(run, index)->foe_row;
    return action->self.kind == KIND_FOE ? storm_foe(run, index)->row : NO_ROW;
}

static void damage(StormRun *run, const EffectAction *action, int index) {
    Occasion blow;
    action_as_blow(action, &blow);
    if (action->target.kind == KIND_PLAYER)
        ship_take_blow(run, index, blow, foe_behind(run, action));
    else if (storm_foe_take_blow(run, index, &blow, FATE_SHOT) &&
             storm_foe(run, index)->fate == FATE_LIVING)
        storm_emit(run, (Event){.kind = STORM_HIT,
                                .row = storm_foe(run, index)->row,
                                .place = blow.place,
                                .toward = blow.direction,
                                .amount = blow.amount});
}

static void heal(StormRun *run, const EffectAction *action, int index) {
    const bool is_ship = action->target.kind == KIND_PLAYER;
    const BodyInfo info = body_describe(&run->mechanics, action->target, action->place);
    if (info.health >= info.max_health) return;
    *(is_ship ? &run->state.ships[index].health : &storm_foe(run, index)->health) =
        clamp_d(info.health + action->amount, 0, info.max_health);
    storm_emit(
        run,
        (Event){.kind = STORM_MENDED, .player = is_ship ? index : NO_PLAYER, .place = info.place});
}

/* An effect with an angle or a target overrides the gun's aim. */
static void fire(StormRun *run, const EffectAction *action) {
    const Effect *effect = action->effect;
    if (action->row == NO_ROW) return;
    salvo_fire(
        run,
        (Salvo){.cause = {action->cause.owner, action->row, action->level, action->cause.began},
                .owner = action->self,
                .foe_row = foe_behind(run, action),
                .place = action->place,
                .heading = action->heading,
                .is_aimed = number_is_given(effect->angle) || effect->to != TO_SELF,
                .scale = action->strength},
        NULL);
}

static void recharge(const StormRun *run, const EffectAction *action, Ship *ship) {
    const Mechanics *mechanics = &run->mechanics;
    if (recharge_applies(mechanics, action, rulebook_weapon(&mechanics->book, ship->gun)))
        ship->ready_at = recharge_time(mechanics, action, ship->ready_at);
}

static void change(StormRun *run, const EffectAction *action, int index) {
    Shot *shot = storm_shot(run, index);
    const float amount = (float)action->amount;
    switch (action->effect->set) {
    case SET_DAMAGE: shot->numbers[GUN_DAMAGE] = amount; break;
    case SET_RADIUS: shot->numbers[GUN_SIZE] = amount; break;
    case SET_SPEED: shot->numbers[GUN_SPEED] = amount; break;
    case SET_FACING: shot->heading = vec2_from_degrees(action->amount); break;
    case SET_SECONDS: shot->ends = clock_in(&run->state.clock, clamp_f(amount, 0, 86400)); break;
    case SET_PIERCE: shot->hits_left = 1 + (int)clamp_f(amount, 0, 1e6f); break;
    case SET_SIDE:
        if (shot_is_hostile(shot) == (amount > 0))
            shot->cause.owner = (Owner){amount > 0 ? action->player : NO_PLAYER, NO_SLOT};
        break;
    }
    shot_commit_numbers(run, index);
}

static int spawn_one(StormRun *run, const EffectAction *action, bool in_swarm) {
    const int index = (in_swarm ? storm_spawn_in_swarm : storm_spawn)(
        run, action->row, action->place, action->heading, 1, storm_warp_time(run, action->row));
    if (index == NOBODY) return NOBODY;
    foe_set_owner(&run->mechanics, foe_body(&run->mechanics, index), action->self);
    StormFoe *foe = storm_foe(run, index);
    foe->health = foe->max_health *= max_f(action->strength, 0.001f);
    return index;
}

int storm_spawn_for_swarm(void *state, const EffectAction *action) {
    return spawn_one(state, action, true);
}

/* The foes' headings are spread evenly round a circle, so that they move apart. */
static void spawn(StormRun *run, const EffectAction *action) {
    const int count = (int)action->amount;
    EffectAction one = *action;
    for (int nth = 0; action->row != NO_ROW && nth < count; nth++) {
        one.heading = heading_turned(action->heading, 360 * (float)nth / (float)count);
        if (limit_note(run->limits, LIMIT_SPAWN_ROOM, spawn_one(run, &one, false) == NOBODY))
            return;
    }
}

static void teleport(StormRun *run, const EffectAction *action, int index) {
    const Kind kind = action->target.kind;
    const BodyInfo before = body_describe(&run->mechanics, action->target, action->place);
    if (!before.alive || kind == KIND_WORLD) return;
    if (kind == KIND_ATTACK) {
        store_teleport(&run->shots, index, storm_clamp_to_arena(run->rules, action->place, 0));
        return;
    }
    const Vec2 place = walls_confine(run, kind, action->place, before.radius);
    if (kind == KIND_PLAYER) {
        Ship *ship = &run->state.ships[index];
        ship->pose.was = ship->pose.now = ship->stepped_from = place;
    } else {
        StormFoe *foe = storm_foe(run, index);
        store_teleport(&run->foes, index, place);
        foe->anchor = vec2_add(foe->anchor, vec2_sub(place, before.place));
        if (foe->flags & IS_SOLID) holder_at(&run->mechanics, foe->holder)->spot = place;
    }
    storm_emit(run, (Event){.kind = STORM_BLINKED,
                            .place = before.place,
                            .toward = place,
                            .measure = before.radius});
}

static void grant(StormRun *run, const EffectAction *action, Ship *ship) {
    const int count = (int)clamp_d(action->amount, -1e6, 1e6);
    switch ((StormResource)action->effect->resource) {
    case RESOURCE_NOTHING: break;
    case RESOURCE_LIVES: lives_add(run, count); break;
    case RESOURCE_BOMBS: bombs_add(run, count); break;
    case RESOURCE_MULTIPLIER: multiplier_add(run, count); break;
    case RESOURCE_GUN_LEVELS: gun_set_level(run, ship, ship->gun_level + count); break;
    }
    if (action->row == NO_ROW) return;
    if (count > 0) ship_take_gun(run, ship, action->row);
    if (count < 0 && ship->gun == action->row) gun_set_level(run, ship, ship->gun_level);
}

void storm_apply_action(void *state, const EffectAction *action, int index) {
    StormRun *run = state;
    const Kind kind = index == NOBODY ? 0 : action->target.kind;
    switch (action->kind) {
    case DO_DAMAGE: damage(run, action, index); break;
    case DO_HEAL: heal(run, action, index); break;
    case DO_FIRE: fire(run, action); break;
    case DO_SCORE: score_add(run, (int)clamp_d(action->amount, -1e9, 1e9), action->place); break;
    case DO_RECHARGE: recharge(run, action, &run->state.ships[index]); break;
    case DO_SPAWN: spawn(run, action); break;
    case DO_TELEPORT: teleport(run, action, index); break;
    case DO_GRANT: grant(run, action, &run->state.ships[index]); break;
    case DO_DROP:
        geoms_drop(run, action->effect->pickup, (int)action->amount,
                   walls_confine(run, KIND_PLAYER, action->place, run->rules->ship_size));
        break;
    case DO_CHANGE:
        if (kind == KIND_ATTACK) change(run, action, index);
        break;
    case DO_TRANSFORM:
        if (kind == KIND_FOE && action->row != NO_ROW) storm_foe_become(run, index, action->row);
        break;
    case DO_REMOVE:
        if (kind == KIND_FOE) storm_foe_remove(run, index);
        if (kind == KIND_ATTACK) shot_remove(run, index);
        break;
    default: break; /* The rule language carries out the others itself. */
    }
}

#include "tide/actions.h"

#include "mechanics/budget.h"
#include "mechanics/effects.h"
#include "mechanics/holders.h"
#include "mechanics/recharge.h"
#include "mechanics/travel.h"
#include "mechanics/triggers.h"
#include "tide/foes/ai_list.h"
#include "tide/foes/damage.h"
#include "tide/foes/foes.h"
#include "tide/heroes/heroes.h"
#include "tide/heroes/loadout.h"
#include "tide/heroes/wounds.h"
#include "tide/stage/drops.h"
#include "tide/tables/language.h"
#include "tide/weapons/attacks.h"
#include "tide/weapons/hits.h"
#include "tide/weapons/weapon_power.h"

/* Returns the row of the foe behind the action, or NO_ROW. */
static int foe_behind(const TideRun *run, const EffectAction *action) {
    const int index = body_index(&run->mechanics, action->self);
    if (index == NOBODY) return NO_ROW;
    if (action->self.kind == KIND_ATTACK) return attack_at(run, index)->hit.foe;
    return action->self.kind == KIND_FOE ? foe_at(run, index)->kind : NO_ROW;
}

/* Returns the damage that the foe took. No trigger can hear of most wounds, such as a status's
 * pulses, and those need no Occasion. */
static double wound_foe(TideRun *run, const EffectAction *action, int index) {
    const Foe *foe = foe_at(run, index);
    const StatusSummary *statuses = holder_summary(&run->mechanics, foe->holder);
    const double amount = action->amount * statuses->damage_taken;
    if (amount > 0 && amount < foe->health &&
        !foe_hears_damage(&run->mechanics, foe->row, statuses)) {
        foe_lose_health(run, index, amount, action->cause,
                        (DamageSource){action->entry, action->label ? action->label : BY_EFFECT});
        return amount;
    }
    Occasion blow;
    action_as_blow(action, &blow);
    foe_take_blow(run, index, &blow);
    return blow.amount;
}

static void damage(TideRun *run, const EffectAction *action, int index) {
    if (action->target.kind == KIND_PLAYER) {
        Occasion blow;
        action_as_blow(action, &blow);
        wounds_take(run, index, blow, foe_behind(run, action));
        return;
    }
    const double taken = wound_foe(run, action, index);
    if (taken > 0 && !events_go_unheard(run->events))
        tide_emit(run, (Event){.kind = TIDE_HIT,
                               .row = NO_ROW,
                               .player = action->cause.owner.player,
                               .place = store_place(&run->foes, index),
                               .amount = taken});
}

static void emit_triggered(TideRun *run, int player, double healing) {
    tide_emit(run, (Event){.kind = TIDE_TRIGGERED,
                           .player = player,
                           .place = run->state.heroes[player].pose.now,
                           .amount = healing});
}

static void heal(TideRun *run, const EffectAction *action, int index) {
    if (action->target.kind == KIND_PLAYER) {
        hero_heal(run, &run->state.heroes[index], action->amount);
        emit_triggered(run, index, action->amount);
        return;
    }
    Foe *foe = foe_at(run, index);
    const double gained = clamp_d(foe_max_health(foe) - foe->health, 0, action->amount);
    foe->health += gained;
    if (gained > 0)
        tide_emit(run, (Event){.kind = TIDE_MENDED,
                               .place = store_place(&run->foes, index),
                               .amount = gained});
}

/* An effect with an angle or a target overrides the weapon's aim. With neither, a foe's effect is
 * fired as far as the hero, within the weapon's range. */
static void fire(TideRun *run, const EffectAction *action) {
    const Effect *effect = action->effect;
    if (action->row == NO_ROW || bursts_are_full(run)) return;
    const bool is_hostile = action->cause.owner.player == NO_PLAYER;
    const float scale =
        action->strength * (is_hostile ? run->danger_row->damage * run->state.lap_damage : 1);
    Hit hit = hit_of_weapon(
        run, (Cause){action->cause.owner, action->row, action->level, action->cause.began},
        action->self, scale);
    hit.foe = foe_behind(run, action);
    Burst *burst = burst_queue(run, hit, action->place, action->heading);
    const bool has_angle = number_is_given(effect->angle);
    burst->is_aimed = has_angle || effect->to != TO_SELF;
    if (has_angle || (effect->to == TO_SELF && !(is_hostile && action->self.kind == KIND_FOE)))
        return;
    const Body goal = effect->to == TO_SELF ? player_body(action->player) : action->target;
    burst->reach =
        vec2_distance(action->place, body_describe(&run->mechanics, goal, action->place).place);
    if (effect->to == TO_SELF) burst->reach = min_f(burst->reach, hit.power.of[POWER_RANGE]);
}

static void recharge(TideRun *run, const EffectAction *action, Hero *hero) {
    const Mechanics *mechanics = &run->mechanics;
    for (int slot = 0; slot < hero->hand.weapons.count; slot++)
        if (recharge_applies(mechanics, action,
                             rulebook_weapon(&mechanics->book, hero->hand.weapons.held[slot].row)))
            hero->ready_at[slot] = recharge_time(mechanics, action, hero->ready_at[slot]);
}

static void change(TideRun *run, const EffectAction *action, int index) {
    Attack *attack = attack_at(run, index);
    float *power = attack->hit.power.of;
    const float amount = (float)action->amount;
    switch (action->effect->set) {
    case SET_DAMAGE: power[POWER_DAMAGE] = amount; break;
    case SET_RADIUS: power[POWER_SIZE] = amount; break;
    case SET_SPEED: power[POWER_SPEED] = amount; break;
    case SET_FACING: attack->heading = vec2_from_degrees(action->amount); break;
    case SET_SECONDS: attack->ends = clock_in(&run->state.clock, clamp_f(amount, 0, 86400)); break;
    case SET_PIERCE: attack->hits_left = 1 + (int)clamp_f(amount, 0, 1e6f); break;
    case SET_SIDE:
        if (hit_is_hostile(&attack->hit) == (amount > 0))
            attack->hit.owner = (Owner){amount > 0 ? action->player : NO_PLAYER, NO_SLOT};
        break;
    }
    limit_note(run->limits, LIMIT_WEAPON_RANGE, power_clamp(&attack->hit.power));
    run->attacks.columns.radius[index] = power[POWER_SIZE];
}

int tide_spawn_for_effect(void *state, const EffectAction *action) {
    return foe_spawn_child(state, action->row, action->place, NO_WAVE,
                           max_f(action->strength, 0.001f), action->self);
}

static void spawn(TideRun *run, const EffectAction *action) {
    const int row = action->row;
    for (int nth = 0; row != NO_ROW && nth < (int)action->amount; nth++) {
        if (limit_note(run->limits, LIMIT_SPAWN_ROOM, tide_spawn_for_effect(run, action) == NOBODY))
            return;
        if (nth == 0)
            tide_emit(run, (Event){.kind = TIDE_SUMMONED, .row = row, .place = action->place});
    }
}

static void teleport_foe(TideRun *run, int index, Vec2 place) {
    const float radius = store_radius(&run->foes, index);
    place = terrain_push_out(&run->terrain, place, radius);
    place =
        placed_travel(&run->mechanics, (Traveller){KIND_FOE, radius, false}, place, place).place;
    store_teleport(&run->foes, index, place);
    const Foe *foe = foe_at(run, index);
    if (foe->flags & IS_SOLID) holder_at(&run->mechanics, foe->holder)->spot = place;
    FoeAi *ai = foe->rank == RANK_PROP && !budget_is_overdrawn(&run->mechanics)
                    ? ai_find(run, index)
                    : NULL;
    if (ai) ai->spot = place;
}

static void teleport(TideRun *run, const EffectAction *action, int index) {
    const BodyInfo before = body_describe(&run->mechanics, action->target, action->place);
    if (!before.alive || action->target.kind == KIND_WORLD) return;
    if (action->target.kind == KIND_ATTACK) {
        attack_at(run, index)->anchor =
            vec2_add(attack_at(run, index)->anchor, vec2_sub(action->place, before.place));
        store_teleport(&run->attacks, index, action->place);
        return;
    }
    (action->target.kind == KIND_FOE ? teleport_foe : hero_teleport)(run, index, action->place);
    tide_emit(run,
              (Event){.kind = TIDE_BLINKED,
                      .place = before.place,
                      .toward = body_describe(&run->mechanics, action->target, action->place).place,
                      .measure = before.radius});
}

/* The foe keeps its share of full health. */
static void transform(TideRun *run, int index, int row) {
    if (row == NO_ROW || !foe_lives(run, index) || budget_is_overdrawn(&run->mechanics)) return;
    const double factor = run->tables->foes.rows[row].health / foe_row(run, index)->health;
    FoeAi *ai = ai_find(run, index);
    foe_scale_health(foe_at(run, index), factor);
    if (ai) ai->full_health = foe_max_health(foe_at(run, index));
    foe_become(run, index, row, ai);
}

/* `used` is how many the hero has spent, so a grant lowers it. */
static void grant_uses(int *used, int count) {
    *used = clamp_i(*used - count, -1000000, 1000000);
}

static void grant(TideRun *run, const EffectAction *action, Hero *hero) {
    enum { MAX_GRANTED = 1000 };
    const Effect *effect = action->effect;
    const int count = (int)clamp_d(action->amount, -MAX_GRANTED, MAX_GRANTED);
    const Offer items[] = {
        {OFFER_WEAPON, action->row}, {OFFER_CHARM, effect->charm}, {OFFER_RELIC, effect->relic}};
    for (int i = 0; i < COUNT_OF(items); i++)
        if (items[i].row != NO_ROW) hero_add_levels(run, hero, items[i], count);
    switch ((TideResource)effect->resource) {
    case GRANT_NOTHING: break;
    case GRANT_COINS: run->state.coins = clamp_d(run->state.coins + action->amount, 0, 1e18); break;
    case GRANT_XP: run->state.xp = clamp_d(run->state.xp + action->amount, 0, 1e18); break;
    case GRANT_DRAFTS:
        limit_note(run->limits, LIMIT_TRIGGER_WORK,
                   hero->drafts_owed + action->amount > MAX_GRANTED);
        hero->drafts_owed =
            clamp_i(hero->drafts_owed + count, 0, max_i(hero->drafts_owed, MAX_GRANTED));
        break;
    case GRANT_REROLLS: grant_uses(&hero->draft_actions_used.rerolls, count); break;
    case GRANT_SKIPS: grant_uses(&hero->draft_actions_used.skips, count); break;
    case GRANT_BANISHES: grant_uses(&hero->draft_actions_used.banishes, count); break;
    case GRANT_REVIVALS: grant_uses(&hero->revivals_used, count); break;
    }
}

void tide_apply_action(void *state, const EffectAction *action, int index) {
    TideRun *run = state;
    const Kind kind = index == NOBODY ? 0 : action->target.kind;
    switch (action->kind) {
    case DO_DAMAGE: damage(run, action, index); break;
    case DO_HEAL: heal(run, action, index); break;
    case DO_FIRE: fire(run, action); break;
    case DO_BUFF: emit_triggered(run, index, 0); break;
    case DO_SCORE:
        run->state.bonus_score = clamp_d(run->state.bonus_score + action->amount, -1e18, 1e18);
        break;
    case DO_RECHARGE: recharge(run, action, &run->state.heroes[index]); break;
    case DO_SPAWN: spawn(run, action); break;
    case DO_TELEPORT: teleport(run, action, index); break;
    case DO_GRANT: grant(run, action, &run->state.heroes[index]); break;
    case DO_DROP:
        for (int nth = 0; action->effect->pickup != NO_ROW && nth < (int)action->amount; nth++)
            pickups_drop(run, action->effect->pickup, action->place);
        break;
    case DO_CHANGE:
        if (kind == KIND_ATTACK) change(run, action, index);
        break;
    case DO_TRANSFORM:
        if (kind == KIND_FOE) transform(run, index, action->row);
        break;
    case DO_REMOVE:
        if (kind == KIND_FOE && foe_lives(run, index)) foe_remove(run, index);
        if (kind == KIND_ATTACK) attack_remove(run, index);
        break;
    default: break; /* The rule language carries out the others itself. */
    }
}

#include "tide/weapons/impact.h"

#include "mechanics/statuses.h"
#include "mechanics/triggers.h"
#include "tide/foes/damage.h"
#include "tide/heroes/wounds.h"

static bool has_statuses(const Hit *hit) {
    const float *power = hit->power.of;
    return power[POWER_KNOCKBACK] != 0 || power[POWER_SLOW] != 0 || power[POWER_FREEZE] != 0 ||
           power[POWER_BURN] != 0;
}

/* A weapon's knockback, slow, freeze and burn are shorthand for a throw and three statuses. */
static void give_statuses(TideRun *run, const Hit *hit, int foe, Vec2 away) {
    Mechanics *mechanics = &run->mechanics;
    const float *power = hit->power.of;
    const Body body = foe_body(mechanics, foe);
    const Cause cause = hit_cause(hit);
    const float distance = power[POWER_KNOCKBACK] * (1 - foe_row(run, foe)->resists.knockback);
    if (distance > 0)
        body_throw(mechanics, body, vec2_scale(away, distance), run->rules->knockback_time);
    if (power[POWER_SLOW] > 0)
        status_give(mechanics, body,
                    dose_of(STATUS_SLOW, power[POWER_SLOW], power[POWER_LINGER], cause));
    if (power[POWER_FREEZE] > 0)
        status_give(mechanics, body, dose_of(STATUS_FREEZE, 1, power[POWER_FREEZE], cause));
    if (power[POWER_BURN] > 0)
        status_give(mechanics, body,
                    dose_of(STATUS_BURN, power[POWER_BURN], power[POWER_LINGER], cause));
    statuses_commit(mechanics, body);
}

/* Whether a trigger or one of the foe's statuses could respond to the hit. */
static bool needs_triggers(const TideRun *run, const Hit *hit, const Foe *foe) {
    const unsigned events =
        EVENT_BIT(ON_BEFORE_HIT) | EVENT_BIT(ON_HIT) | EVENT_BIT(ON_CRITICAL) | EVENT_BIT(ON_KILL);
    return events_heard(&run->mechanics, hit->owner.player, hit->weapon) & events ||
           foe_minds_damage(&run->mechanics, foe->row, foe->flags);
}

/* Returns the damage that the foe took, or a negative number if it blocked the hit. */
static double strike_with_triggers(TideRun *run, const Hit *hit, int foe, Vec2 from, double damage,
                                   bool critical) {
    Occasion blow = hit_occasion(run, hit, from, store_place(&run->foes, foe));
    blow.amount = damage;
    blow.critical = critical;
    foe_take_blow(run, foe, &blow);
    if (blow.amount <= 0 && damage > 0) return -1;
    blow.subject = KIND_ATTACK;
    blow.on = ON_HIT;
    triggers_raise(&run->mechanics, &blow);
    blow.on = ON_CRITICAL;
    if (critical) triggers_raise(&run->mechanics, &blow);
    return blow.amount;
}

/* This is a hot path: one sweep through a crowd can call it tens of thousands of times. A hit with
 * no trigger, status or burst skips all the work that it can. */
void hit_apply(TideRun *run, const Hit *hit, int foe, Vec2 from) {
    const WeaponRow *weapon = &run->tables->weapons.rows[hit->weapon];
    const bool critical = random_chance(&run->state.combat, hit->power.of[POWER_CRITICAL]),
               afflicts = has_statuses(hit),
               bursts = weapon->burst != NO_ROW && !weapon_is_lobbed(weapon);
    double damage = hit->power.of[POWER_DAMAGE] * (critical ? run->rules->critical_damage : 1);
    const Vec2 place = store_place(&run->foes, foe);
    run->state.hits++;
    if (needs_triggers(run, hit, foe_at(run, foe)))
        damage = strike_with_triggers(run, hit, foe, from, damage, critical);
    else
        foe_lose_health(
            run, foe, damage, hit_cause(hit),
            (DamageSource){rulebook_weapon(&run->mechanics.book, hit->weapon), BY_ATTACK});
    if (damage < 0 || (!afflicts && !bursts && events_go_unheard(run->events))) return;
    const Vec2 away = vec2_toward(from, place, vec2(1, 0));
    if (afflicts && foe_lives(run, foe)) give_statuses(run, hit, foe, away);
    if (bursts) hit_queue_burst(run, hit, place, away);
    tide_emit(run, (Event){.kind = TIDE_HIT,
                           .row = hit->weapon,
                           .player = hit->owner.player,
                           .place = place,
                           .toward = away,
                           .amount = damage,
                           .strong = critical});
}

void hit_apply_with_cooldown(TideRun *run, const Hit *hit, int foe, Vec2 from) {
    hit_apply(run, hit, foe, from);
    Foe *struck = foe_at(run, foe);
    if (struck->health <= 0) return;
    const GameTime until = clock_in(&run->state.clock, hit->power.of[POWER_INTERVAL]);
    struck->newest_cooldown = hit_cooldowns_add(&run->cooldowns, struck->newest_cooldown,
                                                hit->serial, tide_now(run), until);
}

void hit_apply_in_circle(TideRun *run, const Hit *hit, Vec2 centre) {
    if (hit_is_hostile(hit)) {
        wounds_sweep(run, hit, centre, centre);
        return;
    }
    const Found found = grid_touching(&run->grid, centre, hit->power.of[POWER_SIZE]);
    holders_prefetch(&run->mechanics, found);
    Hit counted = *hit;
    for (int i = 0; i < found.count; i++) {
        if (!foe_is_enemy(run, found_next(&run->grid, found, i))) continue;
        counted.firing.hits++;
        hit_apply(run, &counted, found.indices[i], centre);
    }
}

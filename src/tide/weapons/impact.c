#include "tide/weapons/impact.h"

#include "tide/foes/foes.h"
#include "tide/foes/statuses.h"
#include "tide/heroes/wounds.h"
#include "tide/weapons/triggers.h"

/* This is a hot path: one sweep through a crowd can call it tens of thousands of times. A hit with
 * no status effect or burst skips all the work that it can. */
void hit_apply(TideRun *run, const Hit *hit, int foe, Vec2 from) {
    const WeaponRow *weapon = &run->tables->weapons.rows[hit->weapon];
    const bool critical = random_chance(&run->state.combat, hit->power.of[POWER_CRITICAL]),
               has_statuses = hit_has_statuses(hit),
               bursts = weapon->burst != NO_ROW && !weapon_is_lobbed(weapon);
    const float damage = hit->power.of[POWER_DAMAGE] * (critical ? run->rules->critical_damage : 1);
    const Vec2 place = store_place(&run->foes, foe);
    run->state.hits++;
    foe_take_damage(run, foe, damage, hit_cause(hit));
    if (run->state.heroes[hit->owner.player].held_trigger_count || weapon->triggers.count)
        triggers_dispatch(run, ON_HIT, hit_cause(hit), place);
    if (!has_statuses && !bursts && events_are_full(run->events)) return;
    const Vec2 away = vec2_toward(from, place, vec2(1, 0));
    if (has_statuses && foe_lives(run, foe)) statuses_apply(run, foe, hit, away);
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
    for (int i = 0; i < found.count; i++)
        if (foe_lives(run, found_next(&run->grid, found, i)))
            hit_apply(run, hit, found.indices[i], centre);
}

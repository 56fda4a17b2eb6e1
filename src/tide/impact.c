#include "tide/impact.h"

#include "tide/ailments.h"
#include "tide/foes.h"
#include "tide/triggers.h"
#include "tide/wounds.h"

/* A sweep through a crowd comes here by the ten thousand, so a plain hit does no more than it must.
 */
void blow_hit(TideRun *run, const Blow *blow, int foe, Vec2 from) {
    const WeaponRow *weapon = &run->tables->weapons.rows[blow->weapon];
    const bool critical = random_chance(&run->state.combat, blow->power.of[POWER_CRITICAL]),
               ails = ailments_follow(blow),
               bursts = weapon->burst != NO_ROW && !weapon_is_lobbed(weapon);
    const float damage =
        blow->power.of[POWER_DAMAGE] * (critical ? run->rules->critical_damage : 1);
    const Vec2 place = store_place(&run->foes, foe);
    run->state.hits++;
    foe_wound(run, foe, damage, blow_cause(blow));
    if (run->state.heroes[blow->owner.player].armed_count || weapon->triggers.count)
        triggers_notice(run, ON_HIT, blow_cause(blow), place);
    if (!ails && !bursts && events_are_full(run->events)) return;
    const Vec2 away = vec2_toward(from, place, vec2(1, 0));
    if (ails && foe_lives(run, foe)) ailments_inflict(run, foe, blow, away);
    if (bursts) blow_burst(run, blow, place, away);
    tide_emit(run, (Event){.kind = TIDE_HIT,
                           .row = blow->weapon,
                           .player = blow->owner.player,
                           .place = place,
                           .toward = away,
                           .amount = damage,
                           .strong = critical});
}

void blow_hit_and_mark(TideRun *run, const Blow *blow, int foe, Vec2 from) {
    blow_hit(run, blow, foe, from);
    Foe *struck = foe_at(run, foe);
    if (struck->health <= 0) return;
    const GameTime until = clock_in(&run->state.clock, blow->power.of[POWER_INTERVAL]);
    struck->newest_mark =
        marks_add(&run->marks, struck->newest_mark, blow->serial, tide_now(run), until);
}

void blow_blast(TideRun *run, const Blow *blow, Vec2 centre) {
    if (blow_is_hostile(blow)) {
        wounds_sweep(run, blow, centre, centre);
        return;
    }
    const Found found = grid_touching(&run->grid, centre, blow->power.of[POWER_SIZE]);
    for (int i = 0; i < found.count; i++)
        if (foe_lives(run, found_next(&run->grid, found, i)))
            blow_hit(run, blow, found.indices[i], centre);
}

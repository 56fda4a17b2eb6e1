#include "tide/blows.h"

#include "tide/ailments.h"
#include "tide/foes.h"
#include "tide/triggers.h"
#include "tide/wounds.h"

Blow blow_of(const TideRun *run, int weapon, int level, Owner owner) {
    const Stats *stats = &run->state.heroes[owner.player].stats;
    Blow blow = {weapon, level, owner,
                 NO_ROW, 0,     weapon_power_unclamped(run->tables, weapon, level, stats)};
    limit_note(run->limits, LIMIT_WEAPON_RANGE, power_clamp(&blow.power));
    return blow;
}

Blow blow_of_foe(const TideRun *run, int weapon, int foe_row, float damage) {
    static const Stats NONE;
    Blow blow = {weapon,  1, {NO_PLAYER, NO_SLOT},
                 foe_row, 0, weapon_power(run->tables, weapon, 1, &NONE)};
    blow.power.of[POWER_DAMAGE] = damage;
    return blow;
}

Blow blow_renewed(TideRun *run, const Blow *blow) {
    Blow renewed = *blow;
    renewed.serial = ++run->state.blows;
    return renewed;
}

bool blow_can_hit(const TideRun *run, const Blow *blow, int foe) {
    return foe_lives(run, foe) &&
           !marks_hold(&run->marks, foe_at(run, foe)->newest_mark, blow->serial, tide_now(run));
}

bool blow_can_seek(const TideRun *run, const Blow *blow, int foe) {
    return foe_at(run, foe)->rank != RANK_PROP && blow_can_hit(run, blow, foe);
}

typedef struct Search {
    const TideRun *run;
    const Blow *blow;
} Search;

static bool is_target(const void *context, int foe) {
    const Search *search = context;
    return blow_can_seek(search->run, search->blow, foe);
}

int blow_nearest_target(const TideRun *run, const Blow *blow, Vec2 from, float reach) {
    return grid_nearest(&run->grid, from, reach, is_target, &(Search){run, blow});
}

static bool bursts_are_full(const TideRun *run) {
    return limit_note(run->limits, LIMIT_BURSTS, run->state.burst_count == MAX_BURSTS);
}

void blow_queue(TideRun *run, Blow blow, Vec2 place, Vec2 heading) {
    if (!bursts_are_full(run))
        run->bursts[run->state.burst_count++] = (Burst){blow, place, heading};
}

void blow_burst(TideRun *run, const Blow *blow, Vec2 place, Vec2 heading) {
    const int burst = run->tables->weapons.rows[blow->weapon].burst;
    if (burst == NO_ROW || bursts_are_full(run)) return;
    blow_queue(run,
               blow_is_hostile(blow)
                   ? blow_of_foe(run, burst, blow->foe, blow->power.of[POWER_DAMAGE])
                   : blow_of(run, burst, blow->level, blow->owner),
               place, heading);
}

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

#include "tide/blows.h"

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

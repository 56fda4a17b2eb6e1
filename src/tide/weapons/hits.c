#include "tide/weapons/hits.h"

Hit hit_of_weapon(const TideRun *run, int weapon, int level, Owner owner) {
    const Stats *stats = &run->state.heroes[owner.player].stats;
    Hit hit = {weapon, level, owner,
               NO_ROW, 0,     weapon_power_unclamped(run->tables, weapon, level, stats)};
    limit_note(run->limits, LIMIT_WEAPON_RANGE, power_clamp(&hit.power));
    return hit;
}

Hit hit_of_foe(const TideRun *run, int weapon, int foe_row, float damage) {
    static const Stats NONE;
    Hit hit = {weapon,  1, {NO_PLAYER, NO_SLOT},
               foe_row, 0, weapon_power(run->tables, weapon, 1, &NONE)};
    hit.power.of[POWER_DAMAGE] = damage;
    return hit;
}

Hit hit_with_new_serial(TideRun *run, const Hit *hit) {
    Hit renewed = *hit;
    renewed.serial = ++run->state.last_hit_serial;
    return renewed;
}

bool hit_can_strike(const TideRun *run, const Hit *hit, int foe) {
    return foe_lives(run, foe) &&
           !hit_cooldowns_block(&run->cooldowns, foe_at(run, foe)->newest_cooldown, hit->serial,
                                tide_now(run));
}

bool hit_can_target(const TideRun *run, const Hit *hit, int foe) {
    return foe_at(run, foe)->rank != RANK_PROP && hit_can_strike(run, hit, foe);
}

typedef struct Search {
    const TideRun *run;
    const Hit *hit;
} Search;

static bool is_target(const void *context, int foe) {
    const Search *search = context;
    return hit_can_target(search->run, search->hit, foe);
}

int hit_nearest_target(const TideRun *run, const Hit *hit, Vec2 from, float reach) {
    return grid_nearest(&run->grid, from, reach, is_target, &(Search){run, hit});
}

static bool bursts_are_full(const TideRun *run) {
    return limit_note(run->limits, LIMIT_BURSTS, run->state.burst_count == MAX_BURSTS);
}

void burst_queue(TideRun *run, Hit hit, Vec2 place, Vec2 heading) {
    if (!bursts_are_full(run)) run->bursts[run->state.burst_count++] = (Burst){hit, place, heading};
}

void hit_queue_burst(TideRun *run, const Hit *hit, Vec2 place, Vec2 heading) {
    const int burst = run->tables->weapons.rows[hit->weapon].burst;
    if (burst == NO_ROW || bursts_are_full(run)) return;
    burst_queue(run,
                hit_is_hostile(hit) ? hit_of_foe(run, burst, hit->foe, hit->power.of[POWER_DAMAGE])
                                    : hit_of_weapon(run, burst, hit->level, hit->owner),
                place, heading);
}

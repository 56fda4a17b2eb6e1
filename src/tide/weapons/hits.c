#include "tide/weapons/hits.h"
#include "mechanics/budget.h"
#include "mechanics/counters.h"
#include "mechanics/loadouts.h"
#include "mechanics/tables/words.h"
#include "tide/weapons/weapon_power.h"

void hits_init(TideRun *run, Arena *arena) {
    run->weapon_formulas = ARENA_ARRAY(arena, WeaponFormulas, run->tables->weapons.count);
    for (int row = 0; row < run->tables->weapons.count; row++)
        for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
            const Formula *formula = run->tables->weapons.rows[row].formulas[kind];
            if (formula) run->weapon_formulas[row].all |= 1u << kind;
            if (formula_changes_in_flight(formula))
                run->weapon_formulas[row].changing |= 1u << kind;
        }
}

Occasion hit_occasion(const TideRun *run, const Hit *hit, Vec2 from, Vec2 place) {
    return (Occasion){.on = ON_HIT,
                      .subject = KIND_ATTACK,
                      .player = player_body(hit->owner.player),
                      .attack = {hit->attack.generation ? KIND_ATTACK : 0, hit->attack},
                      .cause = hit_cause(hit),
                      .firing = hit->firing,
                      .place = place,
                      .direction = vec2_toward(from, place, vec2(1, 0)),
                      .amount = hit->power.of[POWER_DAMAGE],
                      .entry = rulebook_weapon(&run->mechanics.book, hit->weapon),
                      .label = BY_ATTACK};
}

/* The result refers to `occasion`, which this fills in. */
static Situation situation_of_hit(const TideRun *run, const Hit *hit, Occasion *occasion,
                                  int64_t *work_left) {
    const Vec2 place =
        body_describe(&run->mechanics, hit->firing.owner, run->state.centre.now).place;
    *occasion = hit_occasion(run, hit, place, place);
    const Caller caller =
        caller_for(occasion->attack.kind ? occasion->attack : hit->firing.owner, occasion->cause);
    Situation situation = situation_to_show(&run->mechanics, &caller, occasion);
    situation.work_left = work_left;
    return situation;
}

float hit_number(TideRun *run, const Hit *hit, Number number) {
    if (!number.formula) return number.value;
    const Situation situation =
        situation_of_hit(run, hit, &(Occasion){0}, &run->mechanics.work_left);
    return situation_float(&situation, number);
}

static Stats stats_of_hit(const TideRun *run, const Hit *hit, int64_t *work_left) {
    if (hit_is_hostile(hit)) return (Stats){{0}};
    Stats stats = run->state.heroes[hit->owner.player].stats;
    const Tags tags = run->tables->weapons.rows[hit->weapon].tags;
    loadout_add_tagged_stats(&run->mechanics, hit->owner.player, tags, work_left, &stats);
    if (tags.count)
        limit_note(run->limits, LIMIT_STAT_RANGE, hand_limit_stats(run->tables, &stats));
    return stats;
}

static Power work_out(const TideRun *run, const Hit *hit, int64_t *work_left) {
    const WeaponRow *weapon = &run->tables->weapons.rows[hit->weapon];
    const Stats stats = stats_of_hit(run, hit, work_left);
    Occasion occasion;
    Situation situation = {.scope.level = hit->level};
    if (run->weapon_formulas[hit->weapon].all) {
        situation = situation_of_hit(run, hit, &occasion, work_left);
        *work_left -= COST_OF_ACTION + (int64_t)POWER_COUNT * hit->level / 4;
        for (PowerKind kind = 0; kind < POWER_COUNT; kind++)
            *work_left -= weapon->formulas[kind] ? weapon->formulas[kind]->cost : 0;
    }
    Power power = weapon_power_unclamped(run->tables, hit->weapon, &situation.scope, &stats);
    if (hit->scale != OWN_DAMAGE_OF_FOE) power.of[POWER_DAMAGE] *= hit->scale;
    limit_note(run->limits, LIMIT_WEAPON_RANGE, power_clamp(&power));
    if (hit->scale == OWN_DAMAGE_OF_FOE) power.of[POWER_DAMAGE] = hit->power.of[POWER_DAMAGE];
    return power;
}

void hit_refresh(TideRun *run, Hit *hit, unsigned kinds) {
    if (!kinds || budget_is_overdrawn(&run->mechanics)) return;
    const Power power = work_out(run, hit, &run->mechanics.work_left);
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++)
        if (kinds & 1u << kind) hit->power.of[kind] = power.of[kind];
}

static Hit next_hit(const TideRun *run, Hit hit, int64_t *work_left) {
    hit.firing.number = 1 + firings_read(&run->mechanics, hit.firing.owner, hit.weapon);
    hit.power = work_out(run, &hit, work_left);
    return hit;
}

Hit hit_of_weapon(TideRun *run, Cause cause, Body owner, float scale) {
    const int foe = owner.kind == KIND_FOE ? body_index(&run->mechanics, owner) : NOBODY;
    return next_hit(run,
                    (Hit){.weapon = cause.weapon,
                          .level = cause.level,
                          .owner = cause.owner,
                          .began = cause_beginning(cause, &run->state.clock),
                          .foe = foe == NOBODY ? NO_ROW : foe_at(run, foe)->kind,
                          .firing.owner = owner,
                          .scale = scale},
                    &run->mechanics.work_left);
}

Hit hit_of_foe(const TideRun *run, int weapon, int foe, float damage, int64_t *work_left) {
    return next_hit(run,
                    (Hit){.weapon = weapon,
                          .level = 1,
                          .owner = {NO_PLAYER, NO_SLOT},
                          .foe = foe_at(run, foe)->kind,
                          .firing.owner = foe_body(&run->mechanics, foe),
                          .scale = OWN_DAMAGE_OF_FOE,
                          .power.of[POWER_DAMAGE] = damage},
                    work_left);
}

/* Counting takes memory, so it is skipped where no formula could ask. */
void hit_count_firing(TideRun *run, const Hit *hit) {
    if (run->mechanics.book.counts_firings || run->weapon_formulas[hit->weapon].all ||
        run->tables->weapons.rows[hit->weapon].max_alive.formula)
        firings_count(&run->mechanics, hit->firing.owner, hit->weapon);
}

Hit hit_with_new_serial(TideRun *run, const Hit *hit) {
    Hit renewed = *hit;
    renewed.serial = ++run->state.last_hit_serial;
    return renewed;
}

bool hit_can_strike(const TideRun *run, const Hit *hit, int foe) {
    return foe_is_enemy(run, foe) &&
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

bool bursts_are_full(const TideRun *run) {
    return limit_note(run->limits, LIMIT_BURSTS, run->state.burst_count == MAX_BURSTS);
}

Burst *burst_queue(TideRun *run, Hit hit, Vec2 place, Vec2 heading) {
    if (bursts_are_full(run)) return NULL;
    hit_count_firing(run, &hit);
    Burst *burst = &run->bursts[run->state.burst_count++];
    *burst = (Burst){hit, place, heading, hit.power.of[POWER_RANGE] / 2, false};
    return burst;
}

void hit_queue_burst(TideRun *run, const Hit *hit, Vec2 place, Vec2 heading) {
    const int burst = run->tables->weapons.rows[hit->weapon].burst;
    if (burst == NO_ROW || bursts_are_full(run)) return;
    Hit child = *hit;
    child.weapon = burst;
    child.attack = (Id){0, 0};
    child.firing.index = child.firing.hits = 0;
    burst_queue(run, next_hit(run, child, &run->mechanics.work_left), place, heading);
}

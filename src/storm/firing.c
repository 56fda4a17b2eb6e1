#include "storm/firing.h"

#include "mechanics/budget.h"
#include "mechanics/counters.h"
#include "mechanics/loadouts.h"
#include "mechanics/searches.h"
#include "mechanics/triggers.h"
#include "storm/guns.h"
#include "storm/ships.h"

static const GunRow *gun_of(const StormRun *run, const Shot *shot) {
    return &run->tables->guns.rows[shot->cause.weapon];
}

void firing_init(StormRun *run, Arena *arena) {
    run->changing_numbers = ARENA_ARRAY(arena, unsigned, run->tables->guns.count);
    for (int row = 0; row < run->tables->guns.count; row++)
        for (GunNumber kind = 0; kind < GUN_NUMBERS; kind++)
            if (formula_changes_in_flight(run->tables->guns.rows[row].numbers[kind].formula))
                run->changing_numbers[row] |= 1u << kind;
}

Occasion shot_occasion(const StormRun *run, const Shot *shot, int index, Vec2 place) {
    return (Occasion){.on = ON_HIT,
                      .subject = KIND_ATTACK,
                      .player = player_body(shot->cause.owner.player),
                      .attack = index == NOBODY ? (Body){0} : attack_body(&run->mechanics, index),
                      .cause = shot->cause,
                      .firing = shot->firing,
                      .place = place,
                      .direction = shot->heading,
                      .amount = shot->numbers[GUN_DAMAGE],
                      .entry = rulebook_weapon(&run->mechanics.book, shot->cause.weapon),
                      .label = BY_ATTACK};
}

static void clamp_numbers(const StormRun *run, float *numbers) {
    bool changed = false;
#define X(NAME, field, low, high, ...)                                                             \
    changed |= clamp_in_place(&numbers[GUN_##NAME], (float)(low), (float)(high));
    EACH_GUN_NUMBER(X)
#undef X
    limit_note(run->limits, LIMIT_WEAPON_RANGE, changed);
}

static void apply_stats(StormRun *run, const Shot *shot, float *numbers) {
    Stats stats = run->state.ships[shot->cause.owner.player].stats;
    loadout_add_tagged_stats(&run->mechanics, shot->cause.owner.player, gun_of(run, shot)->tags,
                             &run->mechanics.work_left, &stats);
    limit_note(run->limits, LIMIT_STAT_RANGE, stats_clamp(&stats, &SHIP_STATS_DESC));
    numbers[GUN_DAMAGE] *= stat_factor(&stats, SHIP_MIGHT);
    numbers[GUN_SIZE] *= stat_factor(&stats, SHIP_AREA);
    numbers[GUN_SPEED] *= stat_factor(&stats, SHIP_SHOT_SPEED);
    numbers[GUN_COOLDOWN] *= 1 - stats.of[SHIP_HASTE];
    numbers[GUN_PIERCE] += stats.of[SHIP_PIERCE];
}

static void work_out(StormRun *run, const Shot *shot, int index, Vec2 place, float *numbers) {
    const Occasion occasion = shot_occasion(run, shot, index, place);
    const Caller caller =
        caller_for(index == NOBODY ? shot->firing.owner : occasion.attack, shot->cause);
    const Situation situation = situation_of(&run->mechanics, &caller, &occasion);
    for (GunNumber kind = 0; kind < GUN_NUMBERS; kind++)
        numbers[kind] = situation_float(&situation, gun_of(run, shot)->numbers[kind]);
    numbers[GUN_DAMAGE] *= shot->scale;
    if (!shot_is_hostile(shot)) apply_stats(run, shot, numbers);
    clamp_numbers(run, numbers);
}

/* By default a shot lives long enough to cross the arena twice. */
static GameTime lifetime(const StormRun *run, const float *numbers) {
    const float slowest = 50;
    return time_from_seconds(numbers[GUN_DURATION] > 0
                                 ? numbers[GUN_DURATION]
                                 : 4 * vec2_length(storm_half_arena(run->rules)) /
                                       max_f(numbers[GUN_SPEED], slowest));
}

void shot_commit_numbers(StormRun *run, int index) {
    float *numbers = storm_shot(run, index)->numbers;
    clamp_numbers(run, numbers);
    run->shots.columns.radius[index] = numbers[GUN_SIZE];
    run->shots.columns.speed[index] = numbers[GUN_SPEED];
}

void shot_refresh(StormRun *run, int index) {
    Shot *shot = storm_shot(run, index);
    const unsigned kinds = run->changing_numbers[shot->cause.weapon];
    if (!kinds || budget_is_overdrawn(&run->mechanics)) return;
    float numbers[GUN_NUMBERS];
    work_out(run, shot, index, store_place(&run->shots, index), numbers);
    if (kinds & 1u << GUN_ANGLE)
        shot->heading =
            heading_turned(shot->heading, numbers[GUN_ANGLE] - shot->numbers[GUN_ANGLE]);
    if (kinds & 1u << GUN_DURATION) shot->ends = shot->born + lifetime(run, numbers);
    for (GunNumber kind = 0; kind < GUN_NUMBERS; kind++)
        if (kinds & 1u << kind) shot->numbers[kind] = numbers[kind];
    shot_commit_numbers(run, index);
}

static Vec2 take_aim(StormRun *run, const Shot *shot, Vec2 place) {
    if (shot_is_hostile(shot)) return ships_direction(run, place, shot->heading);
    const int foe =
        search_nearest_enemy(&run->mechanics, place, shot->numbers[GUN_RANGE], NULL, NULL);
    return foe == NOBODY ? shot->heading
                         : vec2_toward(place, store_place(&run->foes, foe), shot->heading);
}

/* Returns how many more shots the gun's `max_alive` allows its owner. */
static int room_for_shots(StormRun *run, const Shot *shot) {
    if (!number_is_set(gun_of(run, shot)->numbers[GUN_MAX_ALIVE])) return MAX_BARRELS;
    int room = (int)shot->numbers[GUN_MAX_ALIVE];
    budget_charge(&run->mechanics, run->shots.count);
    for (int i = 0; i < run->shots.count; i++)
        room -= storm_shot(run, i)->cause.weapon == shot->cause.weapon &&
                bodies_are_same(storm_shot(run, i)->firing.owner, shot->firing.owner);
    return room;
}

static void launch(StormRun *run, Shot shot, Vec2 origin, Barrel barrel) {
    const GunRow *gun = gun_of(run, &shot);
    Vec2 place = vec2_along(origin, vec2_left(shot.heading), barrel.offset);
    shot.heading =
        heading_turned(vec2_turn(shot.heading, radians(barrel.angle)), shot.numbers[GUN_ANGLE]);
    if (gun->motion == SHOT_ORBIT)
        place = vec2_along(origin, shot.heading, shot.numbers[GUN_RANGE]);
    const int index =
        store_add(&run->shots, place, shot.numbers[GUN_SIZE], shot.numbers[GUN_SPEED]);
    if (limit_note(run->limits, LIMIT_MAX_SHOTS, index == NOBODY)) return;
    shot.serial = ++run->state.last_shot_serial;
    shot.hits_left = 1 + (int)shot.numbers[GUN_PIERCE];
    shot.ends = shot.born + lifetime(run, shot.numbers);
    *storm_shot(run, index) = shot;
    triggers_launch(&run->mechanics, attack_body(&run->mechanics, index), shot.cause);
}

void salvo_fire(StormRun *run, Salvo salvo, GameTime *ready_at) {
    Mechanics *mechanics = &run->mechanics;
    const GunRow *gun = &run->tables->guns.rows[salvo.cause.weapon];
    Shot shot = {.heading = salvo.heading,
                 .cause = salvo.cause,
                 .foe_row = salvo.foe_row,
                 .scale = salvo.scale,
                 .born = storm_now(run),
                 .firing = {salvo.owner,
                            1 + firings_read(mechanics, salvo.owner, salvo.cause.weapon), 0, 0}};
    work_out(run, &shot, NOBODY, salvo.place, shot.numbers);
    if (ready_at) *ready_at += time_from_seconds(shot.numbers[GUN_COOLDOWN]);
    const int count = min_i(gun->barrels.count, room_for_shots(run, &shot));
    if (count <= 0) return;
    firings_count(mechanics, salvo.owner, salvo.cause.weapon);
    if (gun->aim == GUN_AIM_NEAREST && !salvo.is_aimed)
        shot.heading = take_aim(run, &shot, salvo.place);
    Occasion occasion = shot_occasion(run, &shot, NOBODY, salvo.place);
    budget_charge(mechanics, (int64_t)COST_OF_ACTION * count);
    for (; shot.firing.index < count; shot.firing.index++) {
        if (shot.firing.index > 0) work_out(run, &shot, NOBODY, salvo.place, shot.numbers);
        launch(run, shot, salvo.place, gun->barrels.rows[shot.firing.index]);
    }
    storm_emit(run, (Event){.kind = STORM_FIRED,
                            .row = salvo.cause.weapon,
                            .player = salvo.cause.owner.player,
                            .place = salvo.place,
                            .toward = shot.heading});
    occasion.on = ON_FIRE;
    triggers_raise(mechanics, &occasion);
}

void guns_fire(void *state) {
    StormRun *run = state;
    hit_cooldowns_expire(&run->cooldowns, storm_now(run));
    for (int player = 0; player < run->players; player++) {
        Ship *ship = &run->state.ships[player];
        gun_grow_if_due(run, ship);
        while (ship->ready_at <= storm_now(run) && ship->firing && gun_can_fire(run, ship)) {
            const Salvo salvo = {.cause = {{player, 0}, ship->gun, ship->gun_level + 1, 0},
                                 .owner = player_body(player),
                                 .foe_row = NO_ROW,
                                 .place = ship->pose.now,
                                 .heading = ship->aim,
                                 .is_aimed = false,
                                 .scale = 1};
            salvo_fire(run, salvo, &ship->ready_at);
        }
        /* An idle gun does not accumulate shots to fire later. */
        if (ship->ready_at < storm_now(run)) ship->ready_at = storm_now(run);
    }
}

#include "tide/heroes/heroes.h"
#include "mechanics/loadouts.h"
#include "mechanics/systems.h"
#include "mechanics/travel.h"
#include "mechanics/triggers.h"

double hero_max_health(const TideRun *run, const Hero *hero) {
    return hand_max_health(run->tables, &hero->hand, &hero->stats);
}

void hero_refresh_stats(TideRun *run, Hero *hero) {
    hero->hand.buffs = loadout_buff_stats(&run->mechanics, player_of_hero(run, hero));
    hero->hand.changing = loadout_changing_stats(&run->mechanics, player_of_hero(run, hero));
    hero->stats = hand_stats_unclamped(run->tables, &hero->hand);
    limit_note(run->limits, LIMIT_STAT_RANGE, hand_limit_stats(run->tables, &hero->stats));
    hero_heal(run, hero, 0);
}

void hero_heal(const TideRun *run, Hero *hero, double amount) {
    if (!hero_is_alive(hero)) return;
    const double max = hero_max_health(run, hero);
    hero->health = hero->health + amount < max ? hero->health + amount : max;
}

void hero_revive(TideRun *run, int player) {
    Hero *hero = &run->state.heroes[player];
    hero->health = hero_max_health(run, hero) * run->rules->revival_health;
    hero->mercy_until = clock_in(&run->state.clock, run->rules->revival_mercy);
    hero->rescued = 0;
    tide_emit(run, (Event){.kind = TIDE_REVIVED, .player = player, .place = hero->pose.now});
}

void hero_reset_clocks(const TideRun *run, Hero *hero) {
    hero->moved_at = tide_now(run);
    for (int slot = 0; slot < MAX_SLOTS; slot++)
        if (hero->ready_at[slot] < tide_now(run)) hero->ready_at[slot] = tide_now(run);
}

void hero_earn(TideRun *run, const Hero *hero, double coins) {
    run->state.coins += coins_with_greed(&hero->stats, coins);
}

float party_factor(const TideRun *run, Stat stat) {
    float max = 0;
    for (int player = 0; player < run->players; player++)
        max = max_f(max, stat_factor(&run->state.heroes[player].stats, (int)stat));
    return max;
}

const Hero *nearest_hero(const TideRun *run, Vec2 place) {
    const Hero *nearest = run->state.heroes;
    for (const Hero *hero = nearest + 1; hero < run->state.heroes + run->players; hero++)
        if (hero_is_alive(hero) &&
            (!hero_is_alive(nearest) || vec2_distance_squared(hero->pose.now, place) <
                                            vec2_distance_squared(nearest->pose.now, place)))
            nearest = hero;
    return nearest;
}

/* The party shares one view, so no hero may walk further from another than the view is wide. */
static Vec2 keep_with_party(const TideRun *run, const Hero *hero, Vec2 place) {
    const Vec2 half = run->half_view;
    const Vec2 leash = {2 * max_f(half.x - run->rules->party_margin, 0),
                        2 * max_f(half.y - run->rules->party_margin, 0)};
    for (int player = 0; player < run->players; player++) {
        const Hero *other = &run->state.heroes[player];
        if (other == hero || !hero_is_alive(other)) continue;
        place.x = clamp_f(place.x, other->pose.now.x - leash.x, other->pose.now.x + leash.x);
        place.y = clamp_f(place.y, other->pose.now.y - leash.y, other->pose.now.y + leash.y);
    }
    return place;
}

float hero_speed(const TideRun *run, const Hero *hero) {
    return hero_row(run, hero)->speed * stat_factor(&hero->stats, STAT_SPEED) *
           player_summary(&run->mechanics, player_of_hero(run, hero))->speed;
}

static Passage find_passage(const TideRun *run, const Hero *hero, Vec2 from, Vec2 to) {
    const float radius = hero_row(run, hero)->radius;
    return placed_travel(&run->mechanics, (Traveller){KIND_PLAYER, radius, false}, from,
                         terrain_push_out(&run->terrain, to, radius));
}

void hero_travel(TideRun *run, int player, Vec2 wanted) {
    Hero *hero = &run->state.heroes[player];
    const Passage passage =
        find_passage(run, hero, hero->pose.now, keep_with_party(run, hero, wanted));
    hero->pose.now = passage.place;
    if (passage.shape)
        triggers_raise_wall(&run->mechanics, player_body(player), passage.normal, passage.shape);
}

void hero_teleport(TideRun *run, int player, Vec2 place) {
    Hero *hero = &run->state.heroes[player];
    place = keep_with_party(run, hero, place);
    hero->pose.was = hero->pose.now = find_passage(run, hero, place, place).place;
}

/* A sliding hero keeps only the speed that walls have let through. */
static void walk(TideRun *run, int player) {
    Hero *hero = &run->state.heroes[player];
    const float dt = run->state.clock.dt, speed = hero_speed(run, hero) * hero->speed_scale,
                slide = hero->stats.of[STAT_SLIDE];
    const Vec2 from = hero->pose.now, wanted = vec2_scale(hero->lean, speed);
    if (slide <= dt) {
        hero->velocity = wanted;
        hero_travel(run, player, vec2_along(from, hero->lean, speed * dt));
        return;
    }
    const Vec2 velocity = vec2_mix(hero->velocity, wanted, dt / slide);
    hero_travel(run, player, vec2_along(from, velocity, dt));
    hero->velocity =
        vec2_limit(vec2_scale(vec2_sub(hero->pose.now, from), 1 / dt), vec2_length(velocity));
}

void heroes_move(void *state) {
    TideRun *run = state;
    const float dt = run->state.clock.dt;
    Vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int player = 0; player < run->players; player++) {
        Hero *hero = &run->state.heroes[player];
        if (!hero_is_alive(hero)) continue;
        walk(run, player);
        const Vec2 place = hero->pose.now;
        if (!vec2_is_zero(hero->lean)) hero->moved_at = tide_now(run);
        hero->facing = vec2_unit_or(hero->lean, hero->facing);
        hero_heal(run, hero, max_f(hero->stats.of[STAT_REGENERATION], 0) * dt);
        low = vec2(min_f(low.x, place.x), min_f(low.y, place.y));
        high = vec2(max_f(high.x, place.x), max_f(high.y, place.y));
    }
    if (low.x <= high.x) run->state.centre.now = vec2_mix(low, high, 0.5f);
}

void heroes_raise_events(void *state) {
    TideRun *run = state;
    for (int player = 0; player < run->players; player++)
        mechanics_update_player(&run->mechanics, player, run->state.heroes[player].buttons,
                                run->state.heroes[player].moved_at);
}

#include "tide/stage/pickups.h"

#include "mechanics/triggers.h"
#include "tide/foes/damage.h"
#include "tide/heroes/heroes.h"
#include "tide/heroes/loadout.h"

/* For Pickup.choice: another item of its choice has been taken. */
enum { PASSED_OVER = -1 };

static void burn_all_in_view(TideRun *run, int player, Pickup flare) {
    for (int foe = 0; foe < run->foes.count; foe++)
        if (party_sees(run, store_place(&run->foes, foe), store_radius(&run->foes, foe)) &&
            foe_is_enemy(run, foe))
            foe_take_damage(run, foe, flare.value, player,
                            run->mechanics.book.first_pickup + flare.row);
}

static void bless(TideRun *run, int player, int shrine) {
    Hero *hero = &run->state.heroes[player];
    Hand hand = hero->hand;
    const Bonus *stats = &run->tables->pickups.rows[shrine].stats;
    bonus_add_plain(&hand.bonuses, stats, 1);
    if (!bonus_is_plain(stats)) {
        slots_put(&hand.blessings, shrine, slots_level(&hand.blessings, shrine) + 1);
        limit_note(run->limits, LIMIT_SLOTS, slots_find(&hand.blessings, shrine) == NO_SLOT);
    }
    hero_take_hand(run, hero, hand);
    tide_emit(
        run,
        (Event){.kind = TIDE_BLESSED, .row = shrine, .player = player, .place = hero->pose.now});
}

static void take(TideRun *run, int player, Pickup pickup) {
    Hero *hero = &run->state.heroes[player];
    switch (pickup.row == NO_ROW ? EFFECT_XP : run->tables->pickups.rows[pickup.row].effect) {
    case EFFECT_XP: run->state.xp += pickup.value * stat_factor(&hero->stats, STAT_GROWTH); break;
    case EFFECT_COINS: hero_earn(run, hero, pickup.value); break;
    case EFFECT_HEAL:
        occasion_queue_healing(&run->mechanics, player_body(player), pickup.value,
                               run->mechanics.book.first_pickup + pickup.row);
        hero_heal(run, hero, pickup.value);
        break;
    case EFFECT_FLARE: burn_all_in_view(run, player, pickup); break;
    case EFFECT_CHEST: hero->chest = pickup.row; break;
    case EFFECT_BLESSING: bless(run, player, pickup.row); break;
    case EFFECT_NONE: break;
    case EFFECT_VACUUM:
        for (int gem = 0; gem < run->gems.count; gem++)
            pickup_at(&run->gems, gem)->drawn_to = player;
        break;
    }
    if (pickup.row != NO_ROW) run->pickups_taken[pickup.row]++;
    tide_emit(run, (Event){.kind = TIDE_TOOK,
                           .row = pickup.row,
                           .player = player,
                           .place = hero->pose.now,
                           .amount = pickup.value});
    if (!anyone_hears(&run->mechanics, ON_PICKUP)) return;
    Occasion occasion = occasion_of_body(&run->mechanics, ON_PICKUP, player_body(player));
    occasion.entry =
        pickup.row == NO_ROW ? NO_ENTRY : run->mechanics.book.first_pickup + pickup.row;
    occasion.amount = pickup.value;
    triggers_raise(&run->mechanics, &occasion);
}

float pickups_reach(const TideRun *run, const Hero *hero) {
    return max_f(run->rules->magnet * stat_factor(&hero->stats, STAT_MAGNET),
                 hero_row(run, hero)->radius);
}

/* A choice is made as soon as one of its items sets off. */
static void draw_to(TideRun *run, Pickup *pickup, int player) {
    if (pickup->choice == PASSED_OVER) return;
    pickup->drawn_to = player;
    for (int i = 0; pickup->choice && i < run->items.count; i++) {
        Pickup *other = pickup_at(&run->items, i);
        if (other != pickup && other->choice == pickup->choice) other->choice = PASSED_OVER;
    }
}

static void attract(TideRun *run, Store *store, int player) {
    const Hero *hero = &run->state.heroes[player];
    const float reach = pickups_reach(run, hero);
    const float touch = run->rules->landmark_reach *
                        (run->rules_version >= RULES_LANDMARK_REACH_FOLLOWS_ZOOM
                             ? stage_landmark_scale(run->terrain.stage)
                             : 1),
                farthest = max_f(reach, touch);
    for (int i = 0; i < store->count; i++) {
        const float squared = vec2_distance_squared(store_place(store, i), hero->pose.now);
        if (squared >= farthest * farthest) continue;
        Pickup *pickup = pickup_at(store, i);
        const bool is_large = pickup_is_landmark(run, pickup);
        const float needed = is_large ? touch : reach;
        if (squared < needed * needed && pickup->drawn_to == NO_PLAYER &&
            !(is_large && run->tables->pickups.rows[pickup->row].hold > 0))
            draw_to(run, pickup, player);
    }
}

/* Counts the time that a hero has spent beside each landmark that has to be held. */
static void hold_landmarks(TideRun *run) {
    for (int i = 0; i < run->items.count; i++) {
        Pickup *pickup = pickup_at(&run->items, i);
        const PickupRow *row = &run->tables->pickups.rows[pickup->row];
        if (!row->landmark || row->hold <= 0 || pickup->drawn_to != NO_PLAYER) continue;
        const Vec2 place = store_place(&run->items, i);
        const Hero *hero = nearest_hero(run, place);
        if (!hero_is_alive(hero) ||
            vec2_distance(hero->pose.now, place) > tide_hold_reach(run->tables, run->stage))
            continue;
        pickup->held += run->state.clock.dt;
        if (pickup->held >= row->hold) draw_to(run, pickup, player_of_hero(run, hero));
    }
}

static void remove_spent_items(TideRun *run) {
    for (int i = run->items.count - 1; i >= 0; i--) {
        const Pickup *pickup = pickup_at(&run->items, i);
        const float seconds = run->tables->pickups.rows[pickup->row].seconds;
        if (pickup->choice == PASSED_OVER ||
            (seconds > 0 && pickup->drawn_to == NO_PLAYER &&
             clock_since(&run->state.clock, pickup->dropped_at) >= seconds))
            store_remove(&run->items, i);
    }
}

/* Moves a pickup towards its hero, and returns whether it has arrived. */
static bool fly_to_hero(TideRun *run, Store *store, int index) {
    Pickup *pickup = pickup_at(store, index);
    const Hero *hero = &run->state.heroes[pickup->drawn_to];
    float *speed = &store->columns.speed[index];
    if (!hero_is_alive(hero)) {
        pickup->drawn_to = NO_PLAYER;
        *speed = 0;
        return false;
    }
    const float dt = run->state.clock.dt;
    *speed = max_f(*speed + run->rules->magnet_pull * dt, run->rules->magnet_speed);
    const Vec2 place = store_place(store, index), way = vec2_sub(hero->pose.now, place);
    store_move(store, index, vec2_add(place, vec2_limit(way, *speed * dt)));
    return vec2_length(way) <= *speed * dt + hero_row(run, hero)->radius;
}

/* A hero opens one chest at a time. */
static bool must_wait(const TideRun *run, const Pickup *pickup) {
    return run->state.heroes[pickup->drawn_to].chest != NO_ROW && pickup->row != NO_ROW &&
           run->tables->pickups.rows[pickup->row].effect == EFFECT_CHEST;
}

static void collect(TideRun *run, Store *store) {
    for (int player = 0; player < run->players; player++)
        if (hero_is_alive(&run->state.heroes[player])) attract(run, store, player);
    for (int i = store->count - 1; i >= 0; i--) {
        const Pickup pickup = *pickup_at(store, i);
        if (pickup.drawn_to == NO_PLAYER || !fly_to_hero(run, store, i) || must_wait(run, &pickup))
            continue;
        store_remove(store, i);
        take(run, pickup.drawn_to, pickup);
    }
}

void pickups_collect(void *state) {
    TideRun *run = state;
    hold_landmarks(run);
    collect(run, &run->items);
    remove_spent_items(run);
    collect(run, &run->gems);
}

#include "tide/stage/pickups.h"

#include "mechanics/travel.h"
#include "mechanics/triggers.h"
#include "tide/foes/foes.h"
#include "tide/heroes/heroes.h"
#include "tide/heroes/loadout.h"

/* For Pickup.choice: another item of its choice has been taken. */
enum { PASSED_OVER = -1 };

static Pickup *pickup_at(const Store *store, int index) {
    return store_record(store, index);
}

/* Returns the most valuable gem row whose value is at most `xp`, or the least valuable if there is
 * none. Returns NO_ROW if the tables have no gems. */
static int gem_tier(const TideTables *tables, double xp) {
    int tier = NO_ROW;
    for (int row = 0; row < tables->pickups.count; row++) {
        if (tables->pickups.rows[row].effect != EFFECT_XP) continue;
        const float value = tables->pickups.rows[row].value;
        const float best = tier == NO_ROW ? INFINITY : tables->pickups.rows[tier].value;
        if (best > xp ? value < best : value > best && value <= xp) tier = row;
    }
    return tier;
}

/* Returns the pickup nearest to `place` if `sign` is 1, or the farthest if it is -1. */
static int nearest_or_farthest(const Store *store, Vec2 place, float sign) {
    int found = 0;
    float min = INFINITY;
    for (int i = 0; i < store->count; i++) {
        const float measure = sign * vec2_distance_squared(store_place(store, i), place);
        if (measure >= min) continue;
        min = measure;
        found = i;
    }
    return found;
}

static void add_gem_xp(const TideRun *run, int gem, double xp) {
    Pickup *pickup = pickup_at(&run->gems, gem);
    pickup->value += xp;
    pickup->row = gem_tier(run->tables, pickup->value);
}

/* If the gem store is full, the new gem merges into a nearby one. If none is near, the gem farthest
 * from the party merges into its nearest neighbour to free a slot, so that new gems still appear
 * where foes die. */
static void place_gem(TideRun *run, double xp, Vec2 place) {
    Store *gems = &run->gems;
    if (gems->count == gems->capacity) {
        const int nearest = nearest_or_farthest(gems, place, 1);
        if (vec2_distance(store_place(gems, nearest), place) < run->rules->gem_merge) {
            add_gem_xp(run, nearest, xp);
            return;
        }
        const int farthest = nearest_or_farthest(gems, run->state.centre.now, -1);
        const Vec2 left_at = store_place(gems, farthest);
        const double left_xp = pickup_at(gems, farthest)->value;
        store_remove(gems, farthest);
        add_gem_xp(run, nearest_or_farthest(gems, left_at, 1), left_xp);
    }
    *pickup_at(gems, store_add(gems, place, 0, 0)) =
        (Pickup){.value = xp, .row = gem_tier(run->tables, xp), .drawn_to = NO_PLAYER};
}

/* Placing a gem when the store is full searches every gem, which is too slow when many foes
 * die at once. Those drops wait in a short list instead. Whenever the list fills, adjacent entries
 * merge in pairs, and each entry then collects twice as many drops. The resulting gems are an even
 * sample of where the foes died. */
static void defer_gem(Overflow *overflow, double xp, Vec2 place) {
    struct PendingGem *gems = overflow->gems;
    if (overflow->gem_drops >> overflow->doublings == MAX_DROP_SEARCHES) {
        for (int i = 0; i < MAX_DROP_SEARCHES; i += 2)
            gems[i / 2] = (struct PendingGem){gems[i].place, gems[i].xp + gems[i + 1].xp};
        overflow->doublings++;
    }
    const int64_t entry = overflow->gem_drops >> overflow->doublings;
    if (entry << overflow->doublings == overflow->gem_drops++)
        gems[entry] = (struct PendingGem){place, xp};
    else
        gems[entry].xp += xp;
}

/* The same place is passed twice, to find the nearest free one. */
Vec2 pickups_room_for(const TideRun *run, Vec2 place, float radius) {
    return placed_travel(&run->mechanics, (Traveller){KIND_PLAYER, radius, false}, place, place)
        .place;
}

void pickups_drop_gem(TideRun *run, double xp, Vec2 place) {
    place = pickups_room_for(run, place, run->rules->cell_size);
    if (run->gems.count == run->gems.capacity && run->rules_version >= RULES_BOUNDED_DROP_SEARCHES)
        defer_gem(&run->overflow, xp, place);
    else
        place_gem(run, xp, place);
}

void pickups_finish_dropping(TideRun *run) {
    Overflow *overflow = &run->overflow;
    for (int64_t entry = 0; entry << overflow->doublings < overflow->gem_drops; entry++)
        place_gem(run, overflow->gems[entry].xp, overflow->gems[entry].place);
    overflow->gem_drops = overflow->items = overflow->landmarks = overflow->doublings = 0;
}

static bool is_landmark(const TideRun *run, const Pickup *pickup) {
    return pickup->row != NO_ROW && run->tables->pickups.rows[pickup->row].landmark;
}

/* Returns the item to remove to make room for a new one: the farthest from the party. A landmark is
 * chosen only if every item is a landmark. */
static int item_to_evict(const TideRun *run) {
    int found = NOBODY;
    float max = -1;
    for (int i = 0; i < run->items.count; i++) {
        const float squared =
            vec2_distance_squared(store_place(&run->items, i), run->state.centre.now);
        if (squared <= max || is_landmark(run, pickup_at(&run->items, i))) continue;
        max = squared;
        found = i;
    }
    return found == NOBODY ? nearest_or_farthest(&run->items, run->state.centre.now, -1) : found;
}

/* Removes an item from the full item store. Returns false if this step has used up its searches, in
 * which case the caller discards the new item. Landmarks have their own count, so that a flood of
 * coins cannot cause a chest to be lost. */
static bool make_room_for(TideRun *run, const PickupRow *kind) {
    int64_t *searches = kind->landmark ? &run->overflow.landmarks : &run->overflow.items;
    if (++*searches > MAX_DROP_SEARCHES && run->rules_version >= RULES_BOUNDED_DROP_SEARCHES)
        return false;
    store_remove(&run->items, item_to_evict(run));
    return true;
}

void pickups_drop_choice(TideRun *run, int row, Vec2 place, int choice) {
    const PickupRow *kind = &run->tables->pickups.rows[row];
    Store *items = &run->items;
    if (kind->effect == EFFECT_XP) {
        pickups_drop_gem(run, kind->value, place);
        return;
    }
    if (limit_note(run->limits, LIMIT_MAX_ITEMS, items->count == items->capacity) &&
        !make_room_for(run, kind))
        return;
    const float room = run->rules->cell_size;
    place = pickups_room_for(run, terrain_push_out(&run->terrain, place, room), room);
    *pickup_at(items, store_add(items, place, 0, 0)) =
        (Pickup){kind->value, row, NO_PLAYER, .dropped_at = tide_now(run), .choice = choice};
}

void pickups_drop(TideRun *run, int row, Vec2 place) {
    pickups_drop_choice(run, row, place, 0);
}

void pickups_drop_loot(TideRun *run, const TideFoeRow *foe, Vec2 place) {
    if (foe->xp > 0) pickups_drop_gem(run, foe->xp, place);
    const float luck = party_factor(run, STAT_LUCK);
    for (int i = 0; i < foe->drops.count; i++) {
        if (!random_chance(&run->state.drops, foe->drops.rows[i].value * luck)) continue;
        const Vec2 beside = vec2_along(place, random_direction(&run->state.drops), foe->radius);
        pickups_drop(run, foe->drops.rows[i].row, beside);
    }
}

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
                             ? sqrtf(run->terrain.stage->zoom_out)
                             : 1),
                farthest = max_f(reach, touch);
    for (int i = 0; i < store->count; i++) {
        const float squared = vec2_distance_squared(store_place(store, i), hero->pose.now);
        if (squared >= farthest * farthest) continue;
        Pickup *pickup = pickup_at(store, i);
        const bool is_large = is_landmark(run, pickup);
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

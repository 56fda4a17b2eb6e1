#include "tide/stage/drops.h"

#include "mechanics/travel.h"
#include "tide/heroes/heroes.h"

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

/* A move of no length ends at the nearest free place. */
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

/* Returns the item to remove to make room for a new one: the farthest from the party. A landmark is
 * chosen only if every item is a landmark. */
static int item_to_evict(const TideRun *run) {
    int found = NOBODY;
    float max = -1;
    for (int i = 0; i < run->items.count; i++) {
        const float squared =
            vec2_distance_squared(store_place(&run->items, i), run->state.centre.now);
        if (squared <= max || pickup_is_landmark(run, pickup_at(&run->items, i))) continue;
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

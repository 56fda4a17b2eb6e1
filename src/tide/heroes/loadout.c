#include "tide/heroes/loadout.h"

#include "mechanics/loadouts.h"
#include "tide/heroes/heroes.h"

_Static_assert(1 + 6 * MAX_SLOTS <= MAX_ITEMS, "A loadout must have room for a full hand.");

static int list_slots(const TideRun *run, const char *table, ItemKind kind, const Slots *slots,
                      Item *items) {
    for (int slot = 0; slot < slots->count; slot++)
        items[slot] =
            (Item){.kind = kind,
                   .entry = rulebook_entry(&run->mechanics.book, table, slots->held[slot].row),
                   .level = slots->held[slot].level,
                   .slot = slot};
    return slots->count;
}

void hero_refresh_loadout(TideRun *run, Hero *hero) {
    const Hand *hand = &hero->hand;
    limit_note(run->limits, LIMIT_SLOTS, !hand_update_pairings(run->tables, &hero->hand));
    Item items[MAX_ITEMS] = {{.kind = ITEM_PLAYER,
                              .entry = rulebook_entry(&run->mechanics.book, "heroes", hand->hero),
                              .level = 1}};
    int count = 1;
    count += list_slots(run, "weapons", ITEM_WEAPON, &hand->weapons, items + count);
    count += list_slots(run, "charms", ITEM_STACKING, &hand->charms, items + count);
    count += list_slots(run, "relics", ITEM_STACKING, &hand->relics, items + count);
    count += list_slots(run, "perks", ITEM_STACKING, &hand->perks, items + count);
    count += list_slots(run, "pairings", ITEM_STACKING, &hand->pairings, items + count);
    count += list_slots(run, "pickups", ITEM_BLESSING, &hand->blessings, items + count);
    loadout_set(&run->mechanics, player_of_hero(run, hero), items, count);
    hero_refresh_stats(run, hero);
}

/* A stat may read the hero's health, so the stats are worked out again once that is known. */
void hero_start(TideRun *run, int player, Hand hand) {
    Hero *hero = &run->state.heroes[player];
    /* Side by side, a body's width apart. */
    const float along = (float)(2 * player - (run->players - 1)) * 2;
    const Vec2 place = {along * run->tables->heroes.rows[hand.hero].radius, 0};
    *hero = (Hero){.pose = {place, place},
                   .facing = {1, 0},
                   .speed_scale = 1,
                   .auto_pick = NO_PICK,
                   .chest = NO_ROW,
                   .hand = hand};
    hero_refresh_loadout(run, hero);
    hero->health = hero_max_health(run, hero);
    hero_refresh_stats(run, hero);
}

/* When a weapon has left the hand, the later ones move up with their clocks, their tallies of
 * damage and their attacks. */
static void close_slot(TideRun *run, Hero *hero, int closed) {
    hero->other_damage += hero->damage_by_slot[closed];
    for (int slot = closed; slot + 1 < MAX_SLOTS; slot++) {
        hero->ready_at[slot] = hero->ready_at[slot + 1];
        hero->damage_by_slot[slot] = hero->damage_by_slot[slot + 1];
    }
    hero->damage_by_slot[MAX_SLOTS - 1] = 0;
    for (int i = 0; i < run->attacks.count; i++) {
        Owner *owner = &attack_at(run, i)->hit.owner;
        if (owner->player == player_of_hero(run, hero) && owner->slot >= closed)
            owner->slot = owner->slot == closed ? NO_SLOT : owner->slot - 1;
    }
}

void hero_take_hand(TideRun *run, Hero *hero, Hand hand) {
    const double before = hero_max_health(run, hero);
    int kept = 0;
    for (int slot = 0; slot < hero->hand.weapons.count; slot++) {
        if (kept < hand.weapons.count &&
            hand.weapons.held[kept].origin == hero->hand.weapons.held[slot].origin)
            kept++;
        else
            close_slot(run, hero, kept);
    }
    for (int slot = kept; slot < hand.weapons.count; slot++) hero->ready_at[slot] = tide_now(run);
    hero->hand = hand;
    hero_refresh_loadout(run, hero);
    const double gained = hero_max_health(run, hero) - before;
    hero_heal(run, hero, gained > 0 ? gained : 0);
}

void hero_add_levels(TideRun *run, Hero *hero, Offer item, int levels) {
    Hand hand = hero->hand;
    const int level = min_i(hand_level(&hand, item) + levels, item_top_level(run->tables, item));
    if (level > 0)
        slots_put(hand_slots(&hand, item.kind), item.row, level);
    else
        slots_remove(hand_slots(&hand, item.kind), item.row);
    limit_note(run->limits, LIMIT_SLOTS, level > hand_level(&hand, item));
    hero_take_hand(run, hero, hand);
}

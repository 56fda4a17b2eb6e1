#include "tide/heroes/loadout.h"

#include "tide/heroes/heroes.h"
#include "tide/weapons/triggers.h"

void hero_start(TideRun *run, int player, int row, const Stats *bonuses) {
    Hero *hero = &run->state.heroes[player];
    /* Side by side, a body's width apart. */
    const float along = (float)(2 * player - (run->players - 1)) * 2;
    const Vec2 place = {along * run->tables->heroes.rows[row].radius, 0};
    *hero = (Hero){.pose = {place, place},
                   .facing = {1, 0},
                   .speed_scale = 1,
                   .auto_pick = NO_PICK,
                   .chest = NO_ROW};
    hero->hand = hand_starting(run->tables, row);
    hero->hand.bonuses = *bonuses;
    triggers_reset(run, hero);
    hero->health = hero_max_health(run, hero);
}

void hero_take_hand(TideRun *run, Hero *hero, Hand hand) {
    const double before = hero_max_health(run, hero);
    for (int slot = hero->hand.weapons.count; slot < hand.weapons.count; slot++)
        hero->ready_at[slot] = tide_now(run);
    hero->hand = hand;
    triggers_refresh(run, hero);
    const double gained = hero_max_health(run, hero) - before;
    hero_heal(run, hero, gained > 0 ? gained : 0);
}

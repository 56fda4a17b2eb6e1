#include "storm/guns.h"

#include "mechanics/triggers.h"
#include "storm/ships.h"
#include "storm/zones.h"

GrownGun gun_at_level(const StormRun *run, const Ship *ship, int level) {
    const GunRow *guns = run->tables->guns.rows;
    GrownGun gun = {ship_first_gun(run, ship), 0};
    while (gun.level < level && gun.row != NO_ROW && guns[gun.row].next != NO_ROW)
        gun = (GrownGun){guns[gun.row].next, gun.level + 1};
    return gun;
}

void gun_set_level(StormRun *run, Ship *ship, int level) {
    const GrownGun gun = gun_at_level(run, ship, level);
    ship->gun_level = gun.level;
    ship_take_gun(run, ship, gun.row);
}

bool gun_can_fire(const StormRun *run, const Ship *ship) {
    return ship->state == SHIP_FLYING && ship->gun != NO_ROW &&
           !(player_summary(&run->mechanics, player_of_ship(run, ship))->flags & IS_STUNNED) &&
           (run->mode->zones == 0 || zones_contain(run, ship->pose.now));
}

void gun_grow_if_due(StormRun *run, Ship *ship) {
    if (ship->state != SHIP_FLYING || ship->gun == NO_ROW) return;
    const GunRow *gun = &run->tables->guns.rows[ship->gun];
    if (gun->next == NO_ROW || clock_since(&run->state.clock, ship->gun_since) < gun->lasts) return;
    const int player = player_of_ship(run, ship);
    ship->gun_level++;
    ship->gun_since = storm_now(run);
    ship_take_gun(run, ship, gun->next);
    storm_emit(run, (Event){.kind = STORM_GUN_GREW,
                            .row = ship->gun,
                            .player = player,
                            .place = ship->pose.now});
    triggers_raise_for(&run->mechanics, ON_LEVEL_UP, player_body(player), ship->gun_level + 1);
}

#include "storm/ships.h"
#include "mechanics/loadouts.h"
#include "mechanics/systems.h"
#include "mechanics/triggers.h"
#include "storm/walls.h"

/* Returns NULL for a plain ship. */
static const ShipRow *row_of(const StormRun *run, const Ship *ship) {
    const int row = row_list_for(run->ships, player_of_ship(run, ship));
    return row == NO_ROW ? NULL : &run->tables->ships.rows[row];
}

double ship_max_health(const Ship *ship) {
    return max_f(1 + ship->stats.of[SHIP_HEALTH], 1);
}

float ship_speed(const StormRun *run, const Ship *ship) {
    return run->rules->ship_speed * stat_factor(&ship->stats, SHIP_SPEED) *
           player_summary(&run->mechanics, player_of_ship(run, ship))->speed;
}

void ship_refresh_stats(StormRun *run, Ship *ship) {
    const int player = player_of_ship(run, ship);
    const double before = ship_max_health(ship);
    Stats stats = loadout_changing_stats(&run->mechanics, player);
    const Stats buffs = loadout_buff_stats(&run->mechanics, player);
    stats_add(&stats, &buffs);
    bonus_add_plain(&stats, &run->mode->stats, 1);
    if (run->course.level != NO_ROW)
        bonus_add_plain(&stats, &run->tables->modes.rows[run->course.mode].stats, 1);
    if (row_of(run, ship)) bonus_add_plain(&stats, &row_of(run, ship)->stats, 1);
    limit_note(run->limits, LIMIT_STAT_RANGE, stats_clamp(&stats, &SHIP_STATS_DESC));
    ship->stats = stats;
    const double max = ship_max_health(ship);
    if (ship->state == SHIP_FLYING)
        ship->health = clamp_d(ship->health + (max > before ? max - before : 0), 0, max);
}

int ship_first_gun(const StormRun *run, const Ship *ship) {
    const ShipRow *row = row_of(run, ship);
    return !row || row->gun == NO_ROW || run->mode->gun == NO_ROW ? run->mode->gun : row->gun;
}

int ship_dash(const StormRun *run, const Ship *ship) {
    const ShipRow *row = row_of(run, ship);
    return row && run->mode->dash ? row->dash : NO_ROW;
}

void ship_take_gun(StormRun *run, Ship *ship, int gun) {
    const Rulebook *book = &run->mechanics.book;
    const int player = player_of_ship(run, ship), dash = ship_dash(run, ship);
    Item items[3] = {{.kind = ITEM_PLAYER,
                      .entry = rulebook_entry(book, "ships", row_list_for(run->ships, player)),
                      .level = 1}};
    int count = 1;
    if (gun != NO_ROW)
        items[count++] = (Item){
            .kind = ITEM_WEAPON, .entry = rulebook_weapon(book, gun), .level = ship->gun_level + 1};
    if (dash != NO_ROW)
        items[count++] = (Item){.entry = rulebook_entry(book, "dashes", dash), .level = 1};
    ship->gun = gun;
    loadout_set(&run->mechanics, player, items, count);
    ship_refresh_stats(run, ship);
}

static void launch(StormRun *run, int player) {
    Ship *ship = &run->state.ships[player];
    const float start_x = (float)(2 * player - (run->players - 1)) * 3 * run->rules->ship_size;
    const Vec2 place = walls_confine(run, KIND_PLAYER, vec2(start_x, 0), run->rules->ship_size);
    ship->pose = (Pose){place, place};
    ship->stepped_from = place;
    ship->facing = vec2(0, 1);
    ship->state = SHIP_FLYING;
    ship->shield_until = clock_in(&run->state.clock, run->rules->shield_time);
    ship->gun_since = ship->moved_at = storm_now(run);
    ship->health = ship_max_health(ship);
}

void ship_start(StormRun *run, int player) {
    run->state.ships[player] = (Ship){.aim = {0, 1}};
    launch(run, player);
    ship_take_gun(run, &run->state.ships[player], ship_first_gun(run, &run->state.ships[player]));
}

void ship_take_input(Ship *ship, Input input) {
    const bool bomb = input.buttons & BUTTON_BOMB;
    ship->pose.was = ship->pose.now;
    ship->lean = stick_to_vec2(input.move);
    ship->aim = vec2_unit_or(stick_to_vec2(input.aim), ship->aim);
    ship->firing = input.buttons & BUTTON_FIRE;
    ship->bomb_pressed = bomb && !ship->bomb_held;
    ship->bomb_held = bomb;
    ship->buttons = input.buttons;
}

const Ship *ships_nearest(const StormRun *run, Vec2 place) {
    const Ship *nearest = NULL;
    for (const Ship *ship = run->state.ships; ship < run->state.ships + run->players; ship++)
        if (ship->state == SHIP_FLYING &&
            (!nearest || vec2_distance_squared(ship->pose.now, place) <
                             vec2_distance_squared(nearest->pose.now, place)))
            nearest = ship;
    return nearest;
}

Vec2 ships_direction(const StormRun *run, Vec2 place, Vec2 otherwise) {
    const Ship *ship = ships_nearest(run, place);
    return ship ? vec2_toward(place, ship->pose.now, otherwise) : otherwise;
}

bool ships_any_flying(const StormRun *run) {
    return ships_nearest(run, vec2(0, 0));
}

int ships_out(const StormRun *run) {
    int out = 0;
    for (int player = 0; player < run->players; player++)
        out += run->state.ships[player].state == SHIP_OUT;
    return out;
}

int ships_lives(const StormRun *run) {
    return run->state.spare_lives + run->players - ships_out(run);
}

void ships_respawn(void *state) {
    StormRun *run = state;
    for (int player = 0; player < run->players; player++) {
        Ship *ship = &run->state.ships[player];
        /* In co-op, an extra life brings back a player who has run out of lives. */
        if (ship->state == SHIP_OUT && run->state.spare_lives > 0) {
            run->state.spare_lives--;
            ship->state = SHIP_RETURNING;
        }
        if (ship->state != SHIP_RETURNING || storm_now(run) < ship->returns_at) continue;
        launch(run, player);
        storm_emit(run,
                   (Event){.kind = STORM_RESPAWNED, .player = player, .place = ship->pose.now});
    }
}

void ship_travel(StormRun *run, Ship *ship, Vec2 wanted) {
    const Passage passage =
        walls_travel(run, KIND_PLAYER, ship->pose.now, wanted, run->rules->ship_size);
    ship->pose.now = passage.place;
    if (!vec2_is_zero(passage.normal))
        triggers_raise_wall(&run->mechanics, player_body(player_of_ship(run, ship)), passage.normal,
                            passage.shape);
}

void ships_move(void *state) {
    StormRun *run = state;
    for (int player = 0; player < run->players; player++) {
        Ship *ship = &run->state.ships[player];
        if (ship->state == SHIP_FLYING) {
            ship->stepped_from = ship->pose.now;
            ship->facing = vec2_unit_or(ship->lean, ship->facing);
            if (!vec2_is_zero(ship->lean)) ship->moved_at = storm_now(run);
            ship_travel(run, ship,
                        vec2_along(ship->pose.now, ship->lean,
                                   ship_speed(run, ship) * run->state.clock.dt));
        }
        mechanics_update_player(&run->mechanics, player, ship->buttons, ship->moved_at);
    }
}

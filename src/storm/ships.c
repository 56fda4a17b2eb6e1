#include "storm/ships.h"

static void launch(StormRun *run, int player) {
    Ship *ship = &run->state.ships[player];
    const float start_x = (float)(2 * player - (run->players - 1)) * 3 * run->rules->ship_size;
    const Vec2 place = storm_clamp_to_arena(run->rules, vec2(start_x, 0), run->rules->ship_size);
    ship->pose = (Pose){place, place};
    ship->stepped_from = place;
    ship->facing = vec2(0, 1);
    ship->state = SHIP_FLYING;
    ship->shield_until = clock_in(&run->state.clock, run->rules->shield_time);
    ship->gun_since = storm_now(run);
}

void ship_start(StormRun *run, int player) {
    run->state.ships[player] = (Ship){.aim = {0, 1}, .gun = run->mode->gun};
    launch(run, player);
}

void ship_take_input(Ship *ship, Input input) {
    const bool bomb = input.buttons & BUTTON_BOMB;
    ship->pose.was = ship->pose.now;
    ship->lean = stick_to_vec2(input.move);
    ship->aim = vec2_unit_or(stick_to_vec2(input.aim), ship->aim);
    ship->firing = input.buttons & BUTTON_FIRE;
    ship->bomb_pressed = bomb && !ship->bomb_held;
    ship->bomb_held = bomb;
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

int ships_out(const StormRun *run) {
    int out = 0;
    for (int player = 0; player < run->players; player++)
        out += run->state.ships[player].state == SHIP_OUT;
    return out;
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

void ships_move(void *state) {
    StormRun *run = state;
    for (Ship *ship = run->state.ships; ship < run->state.ships + run->players; ship++) {
        if (ship->state != SHIP_FLYING) continue;
        ship->stepped_from = ship->pose.now;
        ship->pose.now = storm_clamp_to_arena(
            run->rules,
            vec2_along(ship->pose.now, ship->lean, run->rules->ship_speed * run->state.clock.dt),
            run->rules->ship_size);
        ship->facing = vec2_unit_or(ship->lean, ship->facing);
    }
}

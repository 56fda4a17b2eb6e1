#include "storm/ships.h"

#include "storm/foes.h"
#include "storm/guns.h"
#include "storm/tails.h"
#include "storm/waves.h"

static void launch(StormRun *run, int player) {
    Ship *ship = &run->state.ships[player];
    const float abreast = (float)(2 * player - (run->players - 1)) * 3 * run->rules->ship_size;
    const Vec2 place = storm_inside(run->rules, vec2(abreast, 0), run->rules->ship_size);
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
    ship->lean = stick_lean(input.move);
    ship->aim = vec2_unit_or(stick_lean(input.aim), ship->aim);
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

static void clear_field(StormRun *run) {
    for (int foe = 0; foe < run->foes.count; foe++)
        if (storm_foe(run, foe)->fate == FATE_LIVING) storm_foe(run, foe)->fate = FATE_CLEARED;
    store_clear(&run->gates);
    run->field_cleared = true;
}

void ship_strike(StormRun *run, int player, int foe_row) {
    StormState *state = &run->state;
    Ship *ship = &state->ships[player];
    if (storm_now(run) < ship->shield_until || state->harmless) return;
    const bool endless = run->mode->lives == 0;
    ship->state = endless || state->spare_lives > 0 ? SHIP_RETURNING : SHIP_OUT;
    if (!endless && ship->state == SHIP_RETURNING) state->spare_lives--;
    ship->returns_at = clock_in(&state->clock, run->rules->respawn_time);
    if (run->mode->death_resets_multiplier) state->multiplier = 1;
    gun_set_level(run, ship, ship->gun_level - 1);
    clear_field(run);
    waves_begin(run, ship->returns_at); /* Dying is no way to clear a wave. */
    storm_emit(
        run,
        (Event){.kind = STORM_DIED, .row = foe_row, .player = player, .place = ship->pose.now});
}

void ships_return(void *state) {
    StormRun *run = state;
    for (int player = 0; player < run->players; player++) {
        Ship *ship = &run->state.ships[player];
        /* In a party, an extra life goes to one who is out. */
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
        ship->pose.now = storm_inside(
            run->rules,
            vec2_along(ship->pose.now, ship->lean, run->rules->ship_speed * run->state.clock.dt),
            run->rules->ship_size);
        ship->facing = vec2_unit_or(ship->lean, ship->facing);
    }
}

/* The row of a foe whose body or tail the ship met in this step, or NO_ROW. */
static int foe_met(const StormRun *run, const Ship *ship) {
    Found found = storm_foes_met(run, ship->stepped_from, ship->pose.now, run->rules->ship_size);
    if (found.count > 0) return storm_foe(run, found.indices[0])->row;
    found = tails_met(run, ship->stepped_from, ship->pose.now, run->rules->ship_size);
    return found.count > 0 ? ((const Segment *)store_record(&run->segments, found.indices[0]))->row
                           : NO_ROW;
}

void ships_touch_foes(void *state) {
    StormRun *run = state;
    storm_renew_search_budget(run);
    for (int player = 0; player < run->players; player++) {
        const Ship *ship = &run->state.ships[player];
        const int row = ship->state == SHIP_FLYING ? foe_met(run, ship) : NO_ROW;
        if (row != NO_ROW) ship_strike(run, player, row);
    }
}

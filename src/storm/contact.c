#include "storm/contact.h"

#include "storm/foes.h"
#include "storm/guns.h"
#include "storm/tails.h"
#include "storm/waves.h"

static void clear_field(StormRun *run) {
    for (int foe = 0; foe < run->foes.count; foe++)
        if (storm_foe(run, foe)->fate == FATE_LIVING) storm_foe(run, foe)->fate = FATE_CLEARED;
    store_clear(&run->gates);
    run->field_cleared = true;
}

void ship_kill(StormRun *run, int player, int foe_row) {
    StormState *state = &run->state;
    Ship *ship = &state->ships[player];
    if (storm_now(run) < ship->shield_until || state->invulnerable) return;
    const bool endless = run->mode->lives == 0;
    ship->state = endless || state->spare_lives > 0 ? SHIP_RETURNING : SHIP_OUT;
    if (!endless && ship->state == SHIP_RETURNING) state->spare_lives--;
    ship->returns_at = clock_in(&state->clock, run->rules->respawn_time);
    if (run->mode->death_resets_multiplier) state->multiplier = 1;
    gun_set_level(run, ship, ship->gun_level - 1);
    clear_field(run);
    waves_begin(run, ship->returns_at); /* Restart the wave, so that dying cannot clear it. */
    storm_emit(
        run,
        (Event){.kind = STORM_DIED, .row = foe_row, .player = player, .place = ship->pose.now});
}

/* Returns the row of a foe whose body or tail the ship touched in this step, or NO_ROW. */
static int touched_foe_row(const StormRun *run, const Ship *ship) {
    Found found = storm_foes_sweep(run, ship->stepped_from, ship->pose.now, run->rules->ship_size);
    if (found.count > 0) return storm_foe(run, found.indices[0])->row;
    found = tails_sweep(run, ship->stepped_from, ship->pose.now, run->rules->ship_size);
    return found.count > 0 ? ((const Segment *)store_record(&run->segments, found.indices[0]))->row
                           : NO_ROW;
}

void ships_touch_foes(void *state) {
    StormRun *run = state;
    storm_renew_search_budget(run);
    for (int player = 0; player < run->players; player++) {
        const Ship *ship = &run->state.ships[player];
        const int row = ship->state == SHIP_FLYING ? touched_foe_row(run, ship) : NO_ROW;
        if (row != NO_ROW) ship_kill(run, player, row);
    }
}

#include "storm/contact.h"

#include "mechanics/swarms.h"
#include "mechanics/triggers.h"
#include "storm/foe_grid.h"
#include "storm/guns.h"
#include "storm/ships.h"
#include "storm/tails.h"
#include "storm/waves.h"

/* Whether the foe stays when a ship dies. A boss does, unless its wave is about to send it again.
 * So do the foes of its body, or dying would be a way to hurt the boss. */
static bool outlasts_a_ship(const StormRun *run, int foe) {
    const Swarm *swarm = swarm_of(&run->mechanics, foe);
    const int leader = swarm && swarm->fixture.follows.kind == KIND_FOE
                           ? body_index(&run->mechanics, swarm->fixture.follows)
                           : NOBODY;
    return !waves_restart_on_death(run) &&
           (storm_foe_row(run, foe)->boss || storm_foe_row(run, foe)->outlasts ||
            (leader != NOBODY && storm_foe_row(run, leader)->boss));
}

static void clear_field(StormRun *run) {
    for (int foe = 0; foe < run->foes.count; foe++)
        if (storm_foe(run, foe)->fate == FATE_LIVING && !outlasts_a_ship(run, foe))
            storm_foe_set_fate(run, foe, FATE_CLEARED);
    for (int i = 0; i < run->shots.count; i++)
        storm_shot(run, i)->is_cleared |= shot_is_hostile(storm_shot(run, i));
    store_clear(&run->gates);
    run->field_cleared = true;
}

static void kill_ship(StormRun *run, int player, Occasion blow, int foe_row) {
    StormState *state = &run->state;
    Ship *ship = &state->ships[player];
    const bool endless = run->mode->lives == 0;
    state->deaths++;
    ship->health = 0;
    ship->state = endless || state->spare_lives > 0 ? SHIP_RETURNING : SHIP_OUT;
    if (!endless && ship->state == SHIP_RETURNING) state->spare_lives--;
    ship->returns_at = clock_in(&state->clock, run->rules->respawn_time);
    storm_emit(run, (Event){.kind = STORM_DIED,
                            .row = foe_row,
                            .player = player,
                            .place = ship->pose.now,
                            .strong = blow.label == BY_GATE});
    blow.on = ON_DEATH;
    triggers_raise(&run->mechanics, &blow);
    const bool restarts = waves_restart_on_death(run);
    if (restarts && run->mode->death_rewinds && ships_out(run) < run->players) waves_rewind(run);
    if (run->mode->death_resets_multiplier) state->multiplier = 1;
    gun_set_level(run, ship, ship->gun_level - 1);
    clear_field(run);
    if (restarts) waves_begin(run, ship->returns_at); /* Otherwise dying would clear the wave. */
}

bool ship_can_be_hurt(const StormRun *run, const Ship *ship) {
    return ship->state == SHIP_FLYING && storm_now(run) >= ship->shield_until &&
           !run->state.invulnerable &&
           player_summary(&run->mechanics, player_of_ship(run, ship))->damage_taken > 0;
}

double ship_take_blow(StormRun *run, int player, Occasion blow, int foe_row) {
    Ship *ship = &run->state.ships[player];
    if (!ship_can_be_hurt(run, ship) || blow.amount <= 0) return 0;
    blow.player = player_body(player);
    blow.place = ship->pose.now;
    triggers_before_player_hurt(&run->mechanics, &blow);
    if (ship->state != SHIP_FLYING) return 0;
    blow.excess = clamp_d(blow.amount - ship->health, 0, blow.amount);
    ship->health -= blow.amount;
    if (ship->health <= 0) {
        kill_ship(run, player, blow, foe_row);
        return blow.amount;
    }
    if (blow.label != BY_EFFECT)
        ship->shield_until = clock_in(&run->state.clock, run->rules->mercy);
    storm_emit(run, (Event){.kind = STORM_HURT,
                            .player = player,
                            .place = ship->pose.now,
                            .amount = blow.amount});
    blow.on = ON_HURT;
    if (blow.amount > 0) triggers_raise(&run->mechanics, &blow);
    return blow.amount;
}

void ship_strike(StormRun *run, int player, Occasion blow, int foe_row) {
    const bool is_harmless = blow.amount <= 0;
    blow.amount = ship_take_blow(run, player, blow, foe_row);
    blow.on = ON_HIT;
    blow.player = player_body(player);
    blow.place = run->state.ships[player].pose.now;
    if (is_harmless || blow.amount > 0) triggers_raise(&run->mechanics, &blow);
}

/* Returns the most harmful foe whose body or tail the ship touched in this step, or NOBODY.
 */
static int touched_foe(const StormRun *run, const Ship *ship) {
    const Found bodies =
        storm_foes_sweep(run, ship->stepped_from, ship->pose.now, run->rules->ship_size);
    const Found tails = tails_sweep(run, ship->stepped_from, ship->pose.now, run->rules->ship_size);
    int worst = NOBODY;
    for (int i = 0; i < bodies.count + tails.count; i++) {
        const int foe =
            i < bodies.count ? bodies.indices[i] : tail_head(run, tails.indices[i - bodies.count]);
        if (storm_foe(run, foe)->flags & IS_SOLID) continue;
        if (worst == NOBODY || storm_foe_row(run, foe)->damage > storm_foe_row(run, worst)->damage)
            worst = foe;
    }
    return worst;
}

void ships_touch_foes(void *state) {
    StormRun *run = state;
    storm_renew_search_budget(run);
    for (int player = 0; player < run->players; player++) {
        const Ship *ship = &run->state.ships[player];
        const int foe = ship->state == SHIP_FLYING ? touched_foe(run, ship) : NOBODY;
        if (foe == NOBODY || !ship_can_be_hurt(run, ship)) continue;
        Occasion blow = occasion_of_body(&run->mechanics, ON_HIT, foe_body(&run->mechanics, foe));
        blow.direction = vec2_toward(blow.place, ship->pose.now, blow.direction);
        blow.amount = storm_foe_row(run, foe)->damage;
        blow.label = BY_TOUCH;
        ship_strike(run, player, blow, storm_foe(run, foe)->row);
    }
}

/* Starts the rule language, and runs it in step with a game. A game's tick goes:
 *
 *     mechanics_begin_tick
 *     in each step:
 *         mechanics_begin_step
 *         players move; mechanics_update_player, statuses_update and hazards_carry
 *         the grid is built; mechanics_open_grid
 *         mechanics_run_due; attacks and contact
 *         mechanics_close_grid; the foes are steered; foes_flow_apart and foes_flow_on
 *         the foes are kept out of walls; solids_hold
 *         the dead are removed, in turn with effects_settle
 *     the dead are removed once more, in turn with effects_settle */
#pragma once

#include "mechanics/mechanics.h"
#include "sim/state_hash.h"

/* Call this once `mechanics->book` is built. `world` is the rows that the run is played on, and
 * must outlive it. */
void mechanics_init(Mechanics *mechanics, MechanicsSetup setup, Item *world, int world_count,
                    Arena *arena);
/* Forgets everything, and starts the world's triggers. Call it when the run starts and when the
 * sandbox has moved the clock, with no foes or attacks left. Each loadout must then be set. */
void mechanics_restart(Mechanics *mechanics);

/* Renews the budget, and works out the stats that have formulas. The budget is not saved, so a game
 * must call budget_renew before it changes the run in any other way, as in a draft or the sandbox.
 */
void mechanics_begin_tick(Mechanics *mechanics);
/* Renews the budget, and places the shapes and the swarms. Foes may come and go. */
void mechanics_begin_step(Mechanics *mechanics);
/* Raises the still event, and the ability event if its button has gone down. It also ends the buffs
 * whose time is up. `moved_at` is when the player last steered. */
void mechanics_update_player(Mechanics *mechanics, int player, uint8_t buttons, GameTime moved_at);
/* Runs timers, waiting triggers, zones, crushing, spreading and allies. */
void mechanics_run_due(Mechanics *mechanics);

/* Call this just before a foe is removed from its store. */
void mechanics_forget_foe(Mechanics *mechanics, int index);

/* Between these two, searches use the game's grid. At other times they test every foe. */
static inline void mechanics_open_grid(Mechanics *mechanics) {
    mechanics->grid_is_current = true;
}

static inline void mechanics_close_grid(Mechanics *mechanics) {
    mechanics->grid_is_current = false;
}

/* Whether the old run's state makes sense in a run on the new tables. */
bool mechanics_fit(const Mechanics *mechanics, const Mechanics *old);
void mechanics_serialize(Mechanics *mechanics, Serializer *serializer);
/* Hashes only the state that version 1.0 lacked, so that the hashes in its replays still match. */
void mechanics_hash(const Mechanics *mechanics, StateHash *state_hash);

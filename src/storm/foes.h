/* Spawning, damaging and removing foes. See behaviours.h for their movement, and deaths.h for what
 * happens when they die. */
#pragma once

#include "storm/run.h"

/* Spawns a foe that spends `warp_seconds` warping in, during which it cannot hurt or be hit. This
 * is where `max_alive` is enforced. Returns the foe's index, or NOBODY if the limit has been
 * reached. */
int storm_spawn(StormRun *run, int row, Vec2 place, Vec2 heading, float speed_scale,
                float warp_seconds);

/* The same for a foe of a surge or a body, which may also use rules.swarm_room. */
int storm_spawn_in_swarm(StormRun *run, int row, Vec2 place, Vec2 heading, float speed_scale,
                         float warp_seconds);
/* The first returns how many foes are in no surge or body. The second returns how many more of
 * those can spawn. */
int storm_foes_outside_swarms(const StormRun *run);
int storm_spawn_room(const StormRun *run);

/* Returns how long a foe of that row takes to warp in. */
static inline float storm_warp_time(const StormRun *run, int row) {
    const float own = run->tables->foes.rows[row].warp_time;
    return own > 0 ? own : run->rules->warp_time;
}

/* Returns the point that a foe on a path is making for. */
Vec2 storm_foe_waypoint(StormRun *run, int index);
/* Returns the way that the foe's armour faces. */
static inline Vec2 storm_foe_guard(const StormRun *run, int index) {
    const StormFoe *foe = storm_foe(run, index);
    const float spin = storm_foe_row(run, index)->guard_spin;
    return spin == 0 ? foe->heading
                     : vec2_from_degrees(spin * time_to_seconds(storm_now(run) - foe->born));
}

/* Makes the foe act and look like another row. It keeps its share of full health. */
void storm_foe_become(StormRun *run, int index, int row);
/* Recomputes the foe's speed and flags. Call it when its row or its statuses have changed. */
void storm_foe_refresh(StormRun *run, int index);
/* Marks a living foe as dead, for storm_reap_foes to remove. */
void storm_foe_die(StormRun *run, int index, Fate fate);
/* Deals the blow's amount to a living foe, after its statuses and triggers have had their say.
 * `fate` is how it dies, if it does. Returns false if the blow was blocked. */
bool storm_foe_take_blow(StormRun *run, int index, Occasion *blow, Fate fate);
/* Strikes the foe with a bomb's or a gate's blast, for all of its health. */
void storm_foe_take_blast(StormRun *run, int index, int player, Vec2 centre, Fate fate);
/* Removes a foe at once, with its tail, for no reward. */
void storm_foe_remove(StormRun *run, int index);

/* A system, run from the schedule in storm.c. It starts the triggers of the foes that have warped
 * in. */
void storm_begin_foes(void *state);

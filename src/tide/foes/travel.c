#include "tide/foes/travel.h"

#include "mechanics/foe_flow.h"
#include "mechanics/travel.h"
#include "mechanics/triggers.h"
#include "tide/stage/paths.h"

/* Call this once the foe has been moved from `from` as if there were no walls. It moves the foe
 * back to where they stop it. */
static void meet_walls(TideRun *run, int foe, Vec2 from) {
    Mechanics *mechanics = &run->mechanics;
    Store *foes = &run->foes;
    const Vec2 to = store_place(foes, foe);
    const Passage passage =
        placed_travel(mechanics, (Traveller){KIND_FOE, store_radius(foes, foe), true}, from, to);
    if (vec2_is_zero(vec2_sub(passage.place, to)) || foe_row(run, foe)->movement == MOVEMENT_FLOCK)
        return;
    store_move(foes, foe, passage.place);
    store_set_velocity(foes, foe, velocity_along_wall(store_velocity(foes, foe), passage.normal));
    if (passage.shape && foe_lives(run, foe))
        triggers_raise_wall(mechanics, foe_body(mechanics, foe), passage.normal, passage.shape);
}

void foe_travel(TideRun *run, int foe, Vec2 to) {
    const Vec2 from = store_place(&run->foes, foe);
    store_move(&run->foes, foe, to);
    if (run->foes.physics != PHYSICS_PLAIN) paths_stop_at_obstacles(run, foe, from);
    if (run->mechanics.state.solid_shapes) meet_walls(run, foe, from);
}

void foes_keep_out_of_walls(TideRun *run) {
    paths_keep_out(run);
    const Found near = foes_near_walls(&run->mechanics);
    for (int i = 0; i < near.count; i++)
        meet_walls(run, near.indices[i], crowd_origin(&run->foes, near.indices[i]));
}

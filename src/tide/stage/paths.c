#include "tide/stage/paths.h"

void paths_refresh(void *state) {
    TideRun *run = state;
    if (!run->flow) return;
    Vec2 goals[MAX_PLAYERS];
    int count = 0;
    for (int player = 0; player < run->players; player++)
        if (hero_is_alive(&run->state.heroes[player]))
            goals[count++] = run->state.heroes[player].pose.now;
    const float margin = 2 * run->rules->spawn_margin;
    const bool walls_fit = flow_build(run->flow, &run->terrain, run->state.centre.now,
                                      vec2_add(run->half_view, vec2(margin, margin)),
                                      run->rules->cell_size, goals, count);
    limit_note(run->limits, LIMIT_WALLS, !walls_fit);
}

int paths_period(const void *state) {
    return ((const TideRun *)state)->rules->path_period;
}

void paths_steer(TideRun *run) {
    for (int foe = 0; run->flow && foe < run->foes.count; foe++) {
        const int at = flow_cell(run->flow, store_place(&run->foes, foe));
        if (at == OFF_FIELD) continue;
        const FlowCell cell = run->flow->cells[at];
        const float unit = cell.x && cell.y ? 0.70710678f : 1;
        if (!cell.x && !cell.y) continue;
        run->crowd.heading_x[foe] = (float)cell.x * unit;
        run->crowd.heading_y[foe] = (float)cell.y * unit;
    }
}

void paths_keep_out(TideRun *run) {
    for (int foe = 0; run->flow && foe < run->foes.count; foe++) {
        const Vec2 place = store_place(&run->foes, foe);
        const int at = flow_cell(run->flow, place);
        if (at == OFF_FIELD || !run->flow->cells[at].wall) continue;
        /* Cap the radius used against walls, or a large foe would get stuck in the gaps between
         * them. */
        const Vec2 clear =
            wall_push_out(&run->flow->walls[run->flow->cells[at].wall - 1], place,
                          min_f(store_radius(&run->foes, foe), run->rules->cell_size));
        if ((clear.x != place.x || clear.y != place.y) &&
            foe_row(run, foe)->movement != MOVEMENT_FLOCK)
            store_move(&run->foes, foe, clear);
    }
}

#include "tide/foes/movement.h"

#include "mechanics/allies.h"
#include "mechanics/foe_flow.h"
#include "mechanics/holders.h"
#include "mechanics/systems.h"
#include "tide/foes/ai.h"
#include "tide/foes/travel.h"
#include "tide/stage/paths.h"

void foes_build_grid(void *state) {
    TideRun *run = state;
    grid_build(&run->grid, &run->foes, run->state.centre.now);
    mechanics_open_grid(&run->mechanics);
}

static void steer_allies(TideRun *run) {
    const Mechanics *mechanics = &run->mechanics;
    for (int i = 0; mechanics->state.allies_and_solids && i < mechanics->state.watched_count; i++) {
        const Holder *holder = holder_at(mechanics, mechanics->watched[i]);
        if (holder->body.kind != KIND_FOE || !(holder->summary.flags & IS_ALLY)) continue;
        const int foe = body_index(mechanics, holder->body);
        crowd_steer(&run->crowd, foe,
                    vec2_limit(vec2_sub(holder->spot, store_place(&run->foes, foe)),
                               run->foes.columns.speed[foe] * run->state.clock.dt));
    }
}

void foes_move(void *state) {
    TideRun *run = state;
    mechanics_close_grid(&run->mechanics);
    Goal goals[MAX_PLAYERS];
    int count = 0;
    for (int player = 0; player < run->players; player++) {
        const Hero *hero = &run->state.heroes[player];
        if (hero_is_alive(hero))
            goals[count++] = (Goal){hero->pose.now, hero_row(run, hero)->radius};
    }
    if (count == 0) return;
    const TideRules *rules = run->rules;
    crowd_chase(&run->crowd, &run->grid, goals, count, run->state.clock.dt);
    paths_steer(run);
    ai_steer(run);
    steer_allies(run);
    foes_flow_apart(&run->mechanics, &run->crowd, rules->crowd_push,
                    rules->crowd_push * rules->crowd_yield);
    foes_flow_on(&run->mechanics);
    foes_keep_out_of_walls(run);
    ai_hold_props(run);
    solids_hold(&run->mechanics);
}

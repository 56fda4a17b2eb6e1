#include "tide/foes/movement.h"

#include "tide/foes/ai.h"
#include "tide/stage/paths.h"

void foes_build_grid(void *state) {
    TideRun *run = state;
    grid_build(&run->grid, &run->foes, run->state.centre.now);
}

void foes_move(void *state) {
    TideRun *run = state;
    Goal goals[MAX_PLAYERS];
    int count = 0;
    for (int player = 0; player < run->players; player++) {
        const Hero *hero = &run->state.heroes[player];
        if (hero_is_alive(hero))
            goals[count++] = (Goal){hero->pose.now, hero_row(run, hero)->radius};
    }
    if (count == 0) return;
    const TideRules *rules = run->rules;
    const float dt = run->state.clock.dt;
    crowd_chase(&run->crowd, &run->grid, goals, count, dt);
    paths_steer(run);
    ai_steer(run);
    crowd_move(
        &run->crowd, &run->grid, &run->foes,
        (Separation){rules->crowd_push * dt * MOTION_HZ, rules->crowd_push * rules->crowd_yield});
    paths_keep_out(run);
    ai_hold_props(run);
}

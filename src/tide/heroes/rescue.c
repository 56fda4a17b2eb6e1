#include "tide/heroes/rescue.h"

#include "tide/heroes/heroes.h"

/* While no teammate is near, progress decays at the rate at which it builds. */
void rescue_fallen(void *state) {
    TideRun *run = state;
    const TideRules *rules = run->rules;
    for (int player = 0; rules->rescue_reach > 0 && player < run->players; player++) {
        Hero *hero = &run->state.heroes[player];
        if (hero_is_alive(hero)) continue;
        const Hero *friend = nearest_hero(run, hero->pose.now);
        const bool friend_is_near =
            hero_is_alive(friend) &&
            vec2_distance(friend->pose.now, hero->pose.now) <= rules->rescue_reach;
        hero->rescued = max_f(hero->rescued + (friend_is_near ? 1.0f : -1.0f) *
                                                  run->state.clock.dt / rules->rescue_time,
                              0);
        if (hero->rescued < 1) continue;
        hero_revive(run, player);
        if (run->rules_version >= RULES_RESET_CLOCKS_ON_RESCUE) hero_reset_clocks(run, hero);
    }
}

#include "tide/heroes/wounds.h"

#include "tide/foes/foes.h"
#include "tide/heroes/heroes.h"
#include "tide/weapons/triggers.h"

static void fall(TideRun *run, Hero *hero, Event event) {
    if ((float)(hero->revivals_used + 1) <= hero->stats.of[STAT_REVIVALS]) {
        hero->revivals_used++;
        hero_revive(run, event.player);
        return;
    }
    hero->health = 0;
    event.kind = TIDE_FELL;
    tide_emit(run, event);
}

static void hurt(TideRun *run, int player, int foe_row, float raw, bool by_attack) {
    Hero *hero = &run->state.heroes[player];
    if (raw <= 0 || run->state.invulnerable || tide_now(run) < hero->mercy_until) return;
    const float damage =
        max_f(raw - hero->stats.of[STAT_ARMOUR], min_f(raw, run->rules->least_damage));
    hero->health -= damage;
    hero->mercy_until = clock_in(&run->state.clock, run->rules->mercy);
    run->state.run_stats.last_hurt = tide_now(run);
    const Event event = {.kind = TIDE_HURT,
                         .row = foe_row,
                         .player = player,
                         .place = hero->pose.now,
                         .amount = damage,
                         .strong = by_attack};
    tide_emit(run, event);
    if (!hero_is_alive(hero)) fall(run, hero, event);
    triggers_dispatch(run, ON_HURT, hero_cause(player), hero->pose.now);
}

void wounds_strike(TideRun *run, const Hit *hit, int player) {
    hurt(run, player, hit->foe, hit->power.of[POWER_DAMAGE], true);
}

bool wounds_sweep(TideRun *run, const Hit *hit, Vec2 from, Vec2 to) {
    bool met = false;
    for (int player = 0; player < run->players; player++) {
        const Hero *hero = &run->state.heroes[player];
        const float reach = hit->power.of[POWER_SIZE] + hero_row(run, hero)->radius;
        if (!hero_is_alive(hero) ||
            segment_distance_squared(from, to, hero->pose.now) >= reach * reach)
            continue;
        wounds_strike(run, hit, player);
        met = true;
    }
    return met;
}

/* Compares by radius, and breaks ties by contact damage. */
static bool is_larger(const TideRun *run, int foe, int than) {
    if (than == NOBODY) return true;
    const float radius = store_radius(&run->foes, foe), other = store_radius(&run->foes, than);
    if (radius != other) return radius > other;
    const Foe *first = foe_at(run, foe), *second = foe_at(run, than);
    const bool alike =
        first->row == second->row && first->rank == RANK_COMMON && second->rank == RANK_COMMON;
    return !alike && foe_damage(run, foe) > foe_damage(run, than);
}

static void touch(TideRun *run, int player) {
    Hero *hero = &run->state.heroes[player];
    const Found found = grid_touching(&run->grid, hero->pose.now, hero_row(run, hero)->radius);
    int largest = NOBODY, in_the_way = 0;
    for (int i = 0; i < found.count; i++) {
        const int foe = found.indices[i];
        if (foe_lives(run, foe) && foe_at(run, foe)->rank == RANK_PROP)
            foe_take_damage(run, foe, foe_at(run, foe)->health, hero_cause(player));
        if (!foe_lives(run, foe)) continue;
        if (is_larger(run, foe, largest)) largest = foe;
        in_the_way +=
            vec2_dot(vec2_sub(store_place(&run->foes, foe), hero->pose.now), hero->lean) > 0;
    }
    hero->speed_scale =
        max_f(1 - run->rules->crowd_drag * (float)in_the_way, run->rules->crowd_least_pace);
    if (largest != NOBODY)
        hurt(run, player, foe_at(run, largest)->kind, foe_damage(run, largest), false);
}

void wounds_touch_foes(void *state) {
    TideRun *run = state;
    if (run->rules_version >= RULES_CONTACT_HAS_OWN_SEARCH_BUDGET) grid_renew_budget(&run->grid);
    for (int player = 0; player < run->players; player++)
        if (hero_is_alive(&run->state.heroes[player])) touch(run, player);
}

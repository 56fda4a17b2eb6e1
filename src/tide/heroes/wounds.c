#include "tide/heroes/wounds.h"

#include "mechanics/triggers.h"
#include "tide/foes/damage.h"
#include "tide/foes/foes.h"
#include "tide/heroes/heroes.h"
#include "tide/weapons/hits.h"

static void fall(TideRun *run, Hero *hero, Event event, Occasion blow) {
    if ((float)(hero->revivals_used + 1) <= hero->stats.of[STAT_REVIVALS]) {
        hero->revivals_used++;
        hero_revive(run, event.player);
        return;
    }
    hero->health = 0;
    run->state.run_stats.felled_by = event.row;
    event.kind = TIDE_FELL;
    tide_emit(run, event);
    blow.on = ON_DEATH;
    triggers_raise(&run->mechanics, &blow);
}

/* A blow that a trigger has blocked starts the mercy too. Otherwise a dodge would be tried again in
 * the very next step. */
double wounds_take(TideRun *run, int player, Occasion blow, int foe_row) {
    Hero *hero = &run->state.heroes[player];
    if (run->state.invulnerable || player_summary(&run->mechanics, player)->damage_taken == 0)
        return 0;
    if (blow.label != BY_EFFECT) hero->mercy_until = clock_in(&run->state.clock, run->rules->mercy);
    blow.player = player_body(player);
    blow.place = hero->pose.now;
    triggers_before_player_hurt(&run->mechanics, &blow);
    if (!hero_is_alive(hero) || (blow.amount <= 0 && anyone_hears(&run->mechanics, ON_BEFORE_HURT)))
        return 0;
    blow.excess = clamp_d(blow.amount - hero->health, 0, blow.amount);
    hero->health -= blow.amount;
    run->state.run_stats.last_hurt = tide_now(run);
    const Event event = {.kind = TIDE_HURT,
                         .row = foe_row,
                         .player = player,
                         .place = hero->pose.now,
                         .amount = blow.amount,
                         .strong = blow.label != BY_TOUCH};
    tide_emit(run, event);
    if (!hero_is_alive(hero)) fall(run, hero, event, blow);
    blow.on = ON_HURT;
    triggers_raise(&run->mechanics, &blow);
    return blow.amount;
}

static bool has_mercy(const TideRun *run, int player) {
    return tide_now(run) < run->state.heroes[player].mercy_until;
}

/* Applies a touch or an attack, and then tells the foe or the attack that it has hit. */
static void strike(TideRun *run, int player, Occasion blow, int foe_row) {
    const Hero *hero = &run->state.heroes[player];
    const float raw = (float)blow.amount;
    if (raw > 0) {
        blow.amount =
            max_f(raw - hero->stats.of[STAT_ARMOUR], min_f(raw, run->rules->least_damage));
        blow.amount = wounds_take(run, player, blow, foe_row);
        if (blow.amount <= 0) return;
    }
    blow.on = ON_HIT;
    blow.player = player_body(player);
    blow.place = hero->pose.now;
    triggers_raise(&run->mechanics, &blow);
}

void wounds_strike(TideRun *run, const Hit *hit, int player, Vec2 from) {
    if (has_mercy(run, player)) return;
    Occasion blow = hit_occasion(run, hit, from, run->state.heroes[player].pose.now);
    if (hit->firing.owner.kind == KIND_FOE) blow.foe = hit->firing.owner;
    strike(run, player, blow, hit->foe);
}

bool wounds_sweep(TideRun *run, const Hit *hit, Vec2 from, Vec2 to) {
    bool met = false;
    for (int player = 0; player < run->players; player++) {
        const Hero *hero = &run->state.heroes[player];
        const float reach = hit->power.of[POWER_SIZE] + hero_row(run, hero)->radius;
        if (!hero_is_alive(hero) ||
            segment_distance_squared(from, to, hero->pose.now) >= reach * reach)
            continue;
        wounds_strike(run, hit, player, from);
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
            foe_take_damage(run, foe, foe_at(run, foe)->health, player,
                            rulebook_entry(&run->mechanics.book, "heroes", hero->hand.hero));
        if (!foe_lives(run, foe) || foe_at(run, foe)->flags & (IS_ALLY | IS_SOLID)) continue;
        if (is_larger(run, foe, largest)) largest = foe;
        in_the_way +=
            vec2_dot(vec2_sub(store_place(&run->foes, foe), hero->pose.now), hero->lean) > 0;
    }
    hero->speed_scale =
        max_f(1 - run->rules->crowd_drag * (float)in_the_way, run->rules->crowd_least_pace);
    if (largest == NOBODY || has_mercy(run, player) || !foe_lives(run, largest) ||
        !hero_is_alive(hero))
        return;
    Occasion blow = occasion_of_body(&run->mechanics, ON_HIT, foe_body(&run->mechanics, largest));
    blow.direction = vec2_toward(blow.place, hero->pose.now, blow.direction);
    blow.amount = foe_damage(run, largest);
    blow.label = BY_TOUCH;
    strike(run, player, blow, foe_at(run, largest)->kind);
}

void wounds_touch_foes(void *state) {
    TideRun *run = state;
    if (run->rules_version >= RULES_CONTACT_HAS_OWN_SEARCH_BUDGET) grid_renew_budget(&run->grid);
    for (int player = 0; player < run->players; player++)
        if (hero_is_alive(&run->state.heroes[player])) touch(run, player);
}

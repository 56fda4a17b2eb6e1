#include "tide/triggers.h"

#include "tide/blows.h"
#include "tide/heroes.h"

static Triggers triggers_of(const TideTables *tables, Bearer bearer, int row) {
    return bearer == BEARER_HERO     ? tables->heroes.rows[row].triggers
           : bearer == BEARER_WEAPON ? tables->weapons.rows[row].triggers
                                     : tables->charms.rows[row].triggers;
}

static const Trigger *trigger_of(const TideRun *run, const Armed *armed) {
    return &triggers_of(run->tables, armed->bearer, armed->row).rows[armed->nth];
}

/* How many times over it heals and lends. */
static int strength_of(const Hero *hero, const Armed *armed) {
    return armed->bearer == BEARER_CHARM ? hero->hand.charms.held[armed->slot].level : 1;
}

static void total_loans(const TideRun *run, Hero *hero) {
    hero->hand.loans = (Stats){0};
    for (const Armed *armed = hero->armed; armed < hero->armed + hero->armed_count; armed++)
        if (armed->lent_until)
            stats_add(&hero->hand.loans, &trigger_of(run, armed)->lend, strength_of(hero, armed));
    hero_refresh_stats(run, hero);
}

static void arm(const TideRun *run, Hero *hero, const Hero *before, Armed armed) {
    const Triggers triggers = triggers_of(run->tables, armed.bearer, armed.row);
    for (; armed.nth < triggers.count && hero->armed_count < MAX_ARMED; armed.nth++) {
        Armed *added = &hero->armed[hero->armed_count++];
        *added = armed;
        for (const Armed *old = before->armed; old < before->armed + before->armed_count; old++)
            if (old->bearer == armed.bearer && old->slot == armed.slot && old->row == armed.row &&
                old->nth == armed.nth)
                *added = *old;
        added->on = triggers.rows[armed.nth].on;
    }
}

void triggers_arm(TideRun *run, Hero *hero) {
    const Hero before = *hero;
    const Hand *hand = &hero->hand;
    hero->armed_count = 0;
    arm(run, hero, &before, (Armed){.bearer = BEARER_HERO, .row = hand->hero});
    for (int slot = 0; slot < hand->weapons.count; slot++)
        arm(run, hero, &before,
            (Armed){.bearer = BEARER_WEAPON, .slot = slot, .row = hand->weapons.held[slot].row});
    for (int slot = 0; slot < hand->charms.count; slot++)
        arm(run, hero, &before,
            (Armed){.bearer = BEARER_CHARM, .slot = slot, .row = hand->charms.held[slot].row});
    total_loans(run, hero);
}

static void go_off(TideRun *run, int player, Armed *armed, Vec2 place) {
    Hero *hero = &run->state.heroes[player];
    const Trigger *trigger = trigger_of(run, armed);
    const bool of_weapon = armed->bearer == BEARER_WEAPON,
               begins_loan = trigger->seconds > 0 && !armed->lent_until;
    armed->ready_at = clock_in(&run->state.clock, trigger->cooldown);
    if (trigger->fire != NO_ROW) {
        const int level =
            of_weapon ? hero->hand.weapons.held[armed->slot].level : strength_of(hero, armed);
        blow_queue(
            run,
            blow_of(run, trigger->fire, level, (Owner){player, of_weapon ? armed->slot : NO_SLOT}),
            place, vec2_toward(hero->pose.now, place, hero->facing));
    }
    hero_heal(run, hero, (double)trigger->heal * strength_of(hero, armed));
    if (trigger->seconds > 0) armed->lent_until = clock_in(&run->state.clock, trigger->seconds);
    if (begins_loan) total_loans(run, hero);
    if (begins_loan || trigger->heal > 0)
        tide_emit(run, (Event){.kind = TIDE_TRIGGERED,
                               .player = player,
                               .place = hero->pose.now,
                               .amount = trigger->heal});
}

void triggers_notice(TideRun *run, Occasion occasion, Owner owner, Vec2 place) {
    Hero *hero = &run->state.heroes[owner.player];
    for (Armed *armed = hero->armed; armed < hero->armed + hero->armed_count; armed++) {
        if (armed->on != occasion || tide_now(run) < armed->ready_at || !hero_stands(hero))
            continue;
        const Trigger *trigger = trigger_of(run, armed);
        const bool anothers =
            armed->bearer == BEARER_WEAPON && occasion <= ON_EXPIRY && owner.slot != armed->slot;
        const bool too_soon = occasion == ON_STILL &&
                              clock_since(&run->state.clock, hero->moved_at) <= trigger->after;
        if (!anothers && !too_soon && random_chance(&run->state.combat, trigger->chance))
            go_off(run, owner.player, armed, place);
    }
}

void triggers_update(void *state) {
    TideRun *run = state;
    for (int player = 0; player < run->players; player++) {
        Hero *hero = &run->state.heroes[player];
        triggers_notice(run, ON_STILL, (Owner){player, NO_SLOT}, hero->pose.now);
        for (Armed *armed = hero->armed; armed < hero->armed + hero->armed_count; armed++) {
            if (!armed->lent_until || tide_now(run) < armed->lent_until) continue;
            armed->lent_until = 0;
            total_loans(run, hero);
        }
    }
}

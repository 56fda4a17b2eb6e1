/* Each hero has one stretch of TideRun.triggers, in two parts:
 *
 * 1. The attack triggers: a fixed entry for each trigger of each weapon in the tables, since any
 *    weapon may be fired by another. Only those on a hit, kill or expiry are used. Under rules
 *    version 1 this part is empty.
 * 2. The triggers of what the hero holds, listed again whenever the hand changes. */
#include "tide/triggers.h"

#include "tide/blows.h"
#include "tide/heroes.h"

enum {
    MAX_HELD_TRIGGERS =
        MAX_TRIGGERS * (1 + 2 * MAX_SLOTS), /* The hero, its weapons and its charms. */
    MAX_HELD_TRIGGERS_IN_VERSION_1 = 32
};

static bool attacks_have_own_triggers(const TideRun *run) {
    return run->rules_version >= RULES_ATTACKS_HAVE_OWN_TRIGGERS;
}

static bool is_attack_event(Occasion occasion) {
    return occasion == ON_HIT || occasion == ON_KILL || occasion == ON_EXPIRY;
}

static int attack_trigger_count(const TideRun *run) {
    return run->first_attack_trigger[run->tables->weapons.count];
}

int triggers_capacity(const TideRun *run) {
    return run->players * (attack_trigger_count(run) + MAX_HELD_TRIGGERS);
}

void triggers_init(TideRun *run, Arena *arena) {
    int *first = run->first_attack_trigger =
        ARENA_ARRAY(arena, int, run->tables->weapons.count + 1);
    for (int row = 0; attacks_have_own_triggers(run) && row < run->tables->weapons.count; row++)
        first[row + 1] = first[row] + run->tables->weapons.rows[row].triggers.count;
    run->triggers = ARENA_ARRAY(arena, Armed, triggers_capacity(run));
}

typedef struct HeroTriggers {
    Armed *first, *held, *end;
} HeroTriggers;

static HeroTriggers triggers_of_hero(const TideRun *run, const Hero *hero) {
    const int attacks = attack_trigger_count(run);
    Armed *first = run->triggers + (hero - run->state.heroes) * (attacks + MAX_HELD_TRIGGERS);
    return (HeroTriggers){first, first + attacks, first + attacks + hero->armed_count};
}

static Triggers triggers_of_row(const TideTables *tables, Bearer bearer, int row) {
    return bearer == BEARER_HERO     ? tables->heroes.rows[row].triggers
           : bearer == BEARER_WEAPON ? tables->weapons.rows[row].triggers
                                     : tables->charms.rows[row].triggers;
}

static const Trigger *trigger_of(const TideRun *run, const Armed *armed) {
    return &triggers_of_row(run->tables, armed->bearer, armed->row).rows[armed->nth];
}

/* A charm heals and lends once for each of its levels. */
static int strength_of(const Hero *hero, const Armed *armed) {
    return armed->bearer == BEARER_CHARM ? hero->hand.charms.held[armed->slot].level : 1;
}

static void total_loans(const TideRun *run, Hero *hero) {
    const HeroTriggers list = triggers_of_hero(run, hero);
    hero->hand.loans = (Stats){0};
    for (const Armed *armed = list.first; armed < list.end; armed++)
        if (armed->lent_until)
            stats_add(&hero->hand.loans, &trigger_of(run, armed)->lend, strength_of(hero, armed));
    hero_refresh_stats(run, hero);
}

bool triggers_are_lending(const TideRun *run, const Hero *hero) {
    const HeroTriggers list = triggers_of_hero(run, hero);
    for (const Armed *armed = list.first; armed < list.end; armed++)
        if (armed->lent_until) return true;
    return false;
}

/* Adds the triggers of one thing that the hero holds. */
static void arm(const TideRun *run, Hero *hero, Bearer bearer, int slot, int row) {
    const Triggers triggers = triggers_of_row(run->tables, bearer, row);
    for (int nth = 0; nth < triggers.count; nth++) {
        const Occasion on = triggers.rows[nth].on;
        if (bearer == BEARER_WEAPON && is_attack_event(on) && attacks_have_own_triggers(run))
            continue;
        if (run->rules_version < RULES_ALL_TRIGGERS_RUN &&
            limit_note(run->limits, LIMIT_TRIGGERS,
                       hero->armed_count == MAX_HELD_TRIGGERS_IN_VERSION_1))
            return;
        *triggers_of_hero(run, hero).end = (Armed){bearer, slot, row, nth, on, 0, 0};
        hero->armed_count++;
    }
}

static bool is_same_trigger(const Armed *a, const Armed *b) {
    return a->bearer == b->bearer && a->slot == b->slot && a->row == b->row && a->nth == b->nth;
}

void triggers_arm(TideRun *run, Hero *hero) {
    const Hand *hand = &hero->hand;
    Armed *held = triggers_of_hero(run, hero).held, before[MAX_HELD_TRIGGERS];
    const int count_before = hero->armed_count;
    memcpy(before, held, (size_t)count_before * sizeof(Armed));
    hero->armed_count = 0;
    arm(run, hero, BEARER_HERO, NO_SLOT, hand->hero);
    for (int slot = 0; slot < hand->weapons.count; slot++)
        arm(run, hero, BEARER_WEAPON, slot, hand->weapons.held[slot].row);
    for (int slot = 0; slot < hand->charms.count; slot++)
        arm(run, hero, BEARER_CHARM, slot, hand->charms.held[slot].row);
    for (Armed *armed = held; armed < held + hero->armed_count; armed++)
        for (const Armed *old = before; old < before + count_before; old++)
            if (is_same_trigger(armed, old)) *armed = *old;
    total_loans(run, hero);
}

void triggers_reset(TideRun *run, Hero *hero) {
    Armed *next = triggers_of_hero(run, hero).first;
    for (int row = 0; attacks_have_own_triggers(run) && row < run->tables->weapons.count; row++) {
        const Triggers triggers = run->tables->weapons.rows[row].triggers;
        for (int nth = 0; nth < triggers.count; nth++)
            *next++ = (Armed){BEARER_WEAPON, NO_SLOT, row, nth, triggers.rows[nth].on, 0, 0};
    }
    hero->armed_count = 0;
    triggers_arm(run, hero);
}

/* Runs a trigger whose event has happened, if its cooldown and its chance allow. What it fires has
 * the given owner and level. */
static void try_trigger(TideRun *run, Armed *armed, Owner owner, int level, Vec2 place) {
    Hero *hero = &run->state.heroes[owner.player];
    if (tide_now(run) < armed->ready_at) return;
    const Trigger *trigger = trigger_of(run, armed);
    const bool too_soon =
        armed->on == ON_STILL && clock_since(&run->state.clock, hero->moved_at) <= trigger->after;
    if (too_soon || !random_chance(&run->state.combat, trigger->chance)) return;

    const bool begins_loan = trigger->seconds > 0 && !armed->lent_until;
    armed->ready_at = clock_in(&run->state.clock, trigger->cooldown);
    if (trigger->fire != NO_ROW)
        blow_queue(run, blow_of(run, trigger->fire, level, owner), place,
                   vec2_toward(hero->pose.now, place, hero->facing));
    hero_heal(run, hero, (double)trigger->heal * strength_of(hero, armed));
    if (trigger->seconds > 0) armed->lent_until = clock_in(&run->state.clock, trigger->seconds);
    if (begins_loan) total_loans(run, hero);
    if (begins_loan || trigger->heal > 0)
        tide_emit(run, (Event){.kind = TIDE_TRIGGERED,
                               .player = owner.player,
                               .place = hero->pose.now,
                               .amount = trigger->heal});
}

static void notify_held(TideRun *run, Armed *armed, Owner source, Vec2 place) {
    const Hero *hero = &run->state.heroes[source.player];
    if (armed->bearer == BEARER_WEAPON) {
        /* Only under rules version 1 are attack triggers listed here. They go by the slot. */
        if (is_attack_event(armed->on) && source.slot != armed->slot) return;
        try_trigger(run, armed, (Owner){source.player, armed->slot},
                    hero->hand.weapons.held[armed->slot].level, place);
        return;
    }
    if (armed->on == ON_EXPIRY && source.slot == NO_SLOT &&
        run->rules_version >= RULES_EXPIRY_IGNORES_TRIGGERED_ATTACKS)
        return;
    try_trigger(run, armed, (Owner){source.player, NO_SLOT}, strength_of(hero, armed), place);
}

void triggers_notice(TideRun *run, Occasion occasion, Cause cause, Vec2 place) {
    const Hero *hero = &run->state.heroes[cause.owner.player];
    if (!hero_stands(hero)) return;
    const HeroTriggers list = triggers_of_hero(run, hero);
    for (Armed *armed = list.held; armed < list.end; armed++)
        if (armed->on == occasion) notify_held(run, armed, cause.owner, place);
    if (cause.weapon == NO_ROW) return;
    const int *first = &run->first_attack_trigger[cause.weapon];
    for (Armed *armed = list.first + first[0]; armed < list.first + first[1]; armed++)
        if (armed->on == occasion) try_trigger(run, armed, cause.owner, cause.level, place);
}

void triggers_update(void *state) {
    TideRun *run = state;
    for (int player = 0; player < run->players; player++) {
        Hero *hero = &run->state.heroes[player];
        triggers_notice(run, ON_STILL, hero_cause(player), hero->pose.now);
        const HeroTriggers list = triggers_of_hero(run, hero);
        for (Armed *armed = list.first; armed < list.end; armed++) {
            if (!armed->lent_until || tide_now(run) < armed->lent_until) continue;
            armed->lent_until = 0;
            total_loans(run, hero);
        }
    }
}

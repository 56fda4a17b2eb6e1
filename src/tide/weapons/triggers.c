/* Each hero has one contiguous range of TideRun.triggers, in two parts:
 *
 * 1. Attack triggers: a fixed entry for each trigger of each weapon in the tables, since a weapon
 *    need not be held to be fired by another. Only hit, kill and expiry triggers are used here.
 *    Under rules version 1 this part is empty.
 *
 * 2. Held triggers: those of the hero and its items, rebuilt whenever the hand changes. */
#include "tide/weapons/triggers.h"

#include "tide/heroes/heroes.h"
#include "tide/weapons/hits.h"

enum {
    MAX_HELD_TRIGGERS =
        MAX_TRIGGERS * (1 + 2 * MAX_SLOTS), /* The hero, its weapons and its charms. */
    MAX_HELD_TRIGGERS_IN_VERSION_1 = 32
};

static bool attacks_have_own_triggers(const TideRun *run) {
    return run->rules_version >= RULES_ATTACKS_HAVE_OWN_TRIGGERS;
}

static bool is_attack_event(TriggerEvent event) {
    return event == ON_HIT || event == ON_KILL || event == ON_EXPIRY;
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
    run->triggers = ARENA_ARRAY(arena, ActiveTrigger, triggers_capacity(run));
}

typedef struct HeroTriggers {
    ActiveTrigger *first, *held, *end;
} HeroTriggers;

static HeroTriggers triggers_of_hero(const TideRun *run, const Hero *hero) {
    const int attacks = attack_trigger_count(run);
    ActiveTrigger *first =
        run->triggers + (hero - run->state.heroes) * (attacks + MAX_HELD_TRIGGERS);
    return (HeroTriggers){first, first + attacks, first + attacks + hero->held_trigger_count};
}

static Triggers triggers_of_row(const TideTables *tables, TriggerSource source, int row) {
    return source == SOURCE_HERO     ? tables->heroes.rows[row].triggers
           : source == SOURCE_WEAPON ? tables->weapons.rows[row].triggers
                                     : tables->charms.rows[row].triggers;
}

static const Trigger *trigger_of(const TideRun *run, const ActiveTrigger *active) {
    return &triggers_of_row(run->tables, active->source, active->row).rows[active->nth];
}

/* Returns the multiplier for a trigger's healing and buff: a charm's level, or otherwise 1. */
static int strength_of(const Hero *hero, const ActiveTrigger *active) {
    return active->source == SOURCE_CHARM ? hero->hand.charms.held[active->slot].level : 1;
}

static void recompute_buffs(const TideRun *run, Hero *hero) {
    const HeroTriggers list = triggers_of_hero(run, hero);
    hero->hand.buffs = (Stats){0};
    for (const ActiveTrigger *active = list.first; active < list.end; active++)
        if (active->buff_until)
            stats_add(&hero->hand.buffs, &trigger_of(run, active)->lend, strength_of(hero, active));
    hero_refresh_stats(run, hero);
}

bool triggers_have_buff(const TideRun *run, const Hero *hero) {
    const HeroTriggers list = triggers_of_hero(run, hero);
    for (const ActiveTrigger *active = list.first; active < list.end; active++)
        if (active->buff_until) return true;
    return false;
}

/* Appends the triggers of one hero, weapon or charm row to the hero's held triggers. */
static void add_triggers(const TideRun *run, Hero *hero, TriggerSource source, int slot, int row) {
    const Triggers triggers = triggers_of_row(run->tables, source, row);
    for (int nth = 0; nth < triggers.count; nth++) {
        const TriggerEvent on = triggers.rows[nth].on;
        if (source == SOURCE_WEAPON && is_attack_event(on) && attacks_have_own_triggers(run))
            continue;
        if (run->rules_version < RULES_ALL_TRIGGERS_RUN &&
            limit_note(run->limits, LIMIT_TRIGGERS,
                       hero->held_trigger_count == MAX_HELD_TRIGGERS_IN_VERSION_1))
            return;
        *triggers_of_hero(run, hero).end = (ActiveTrigger){source, slot, row, nth, on, 0, 0};
        hero->held_trigger_count++;
    }
}

static bool is_same_trigger(const ActiveTrigger *a, const ActiveTrigger *b) {
    return a->source == b->source && a->slot == b->slot && a->row == b->row && a->nth == b->nth;
}

void triggers_refresh(TideRun *run, Hero *hero) {
    const Hand *hand = &hero->hand;
    ActiveTrigger *held = triggers_of_hero(run, hero).held, before[MAX_HELD_TRIGGERS];
    const int count_before = hero->held_trigger_count;
    memcpy(before, held, (size_t)count_before * sizeof(ActiveTrigger));
    hero->held_trigger_count = 0;
    add_triggers(run, hero, SOURCE_HERO, NO_SLOT, hand->hero);
    for (int slot = 0; slot < hand->weapons.count; slot++)
        add_triggers(run, hero, SOURCE_WEAPON, slot, hand->weapons.held[slot].row);
    for (int slot = 0; slot < hand->charms.count; slot++)
        add_triggers(run, hero, SOURCE_CHARM, slot, hand->charms.held[slot].row);
    for (ActiveTrigger *active = held; active < held + hero->held_trigger_count; active++)
        for (const ActiveTrigger *old = before; old < before + count_before; old++)
            if (is_same_trigger(active, old)) *active = *old;
    recompute_buffs(run, hero);
}

void triggers_reset(TideRun *run, Hero *hero) {
    ActiveTrigger *next = triggers_of_hero(run, hero).first;
    for (int row = 0; attacks_have_own_triggers(run) && row < run->tables->weapons.count; row++) {
        const Triggers triggers = run->tables->weapons.rows[row].triggers;
        for (int nth = 0; nth < triggers.count; nth++)
            *next++ =
                (ActiveTrigger){SOURCE_WEAPON, NO_SLOT, row, nth, triggers.rows[nth].on, 0, 0};
    }
    hero->held_trigger_count = 0;
    triggers_refresh(run, hero);
}

/* Runs a trigger whose event has happened, if it is off cooldown and passes its chance roll. Any
 * weapon that it fires gets the given owner and level. */
static void try_trigger(TideRun *run, ActiveTrigger *active, Owner owner, int level, Vec2 place) {
    Hero *hero = &run->state.heroes[owner.player];
    if (tide_now(run) < active->ready_at) return;
    const Trigger *trigger = trigger_of(run, active);
    const bool too_soon =
        active->on == ON_STILL && clock_since(&run->state.clock, hero->moved_at) <= trigger->after;
    if (too_soon || !random_chance(&run->state.combat, trigger->chance)) return;

    const bool begins_buff = trigger->seconds > 0 && !active->buff_until;
    active->ready_at = clock_in(&run->state.clock, trigger->cooldown);
    if (trigger->fire != NO_ROW)
        burst_queue(run, hit_of_weapon(run, trigger->fire, level, owner), place,
                    vec2_toward(hero->pose.now, place, hero->facing));
    hero_heal(run, hero, (double)trigger->heal * strength_of(hero, active));
    if (trigger->seconds > 0) active->buff_until = clock_in(&run->state.clock, trigger->seconds);
    if (begins_buff) recompute_buffs(run, hero);
    if (begins_buff || trigger->heal > 0)
        tide_emit(run, (Event){.kind = TIDE_TRIGGERED,
                               .player = owner.player,
                               .place = hero->pose.now,
                               .amount = trigger->heal});
}

static void try_held_trigger(TideRun *run, ActiveTrigger *active, Owner source, Vec2 place) {
    const Hero *hero = &run->state.heroes[source.player];
    if (active->source == SOURCE_WEAPON) {
        /* Attack triggers are in the held list only under rules version 1, where they respond to
         * any attack credited to their weapon's slot. */
        if (is_attack_event(active->on) && source.slot != active->slot) return;
        try_trigger(run, active, (Owner){source.player, active->slot},
                    hero->hand.weapons.held[active->slot].level, place);
        return;
    }
    if (active->on == ON_EXPIRY && source.slot == NO_SLOT &&
        run->rules_version >= RULES_EXPIRY_IGNORES_TRIGGERED_ATTACKS)
        return;
    try_trigger(run, active, (Owner){source.player, NO_SLOT}, strength_of(hero, active), place);
}

void triggers_dispatch(TideRun *run, TriggerEvent event, Cause cause, Vec2 place) {
    const Hero *hero = &run->state.heroes[cause.owner.player];
    if (!hero_is_alive(hero)) return;
    const HeroTriggers list = triggers_of_hero(run, hero);
    for (ActiveTrigger *active = list.held; active < list.end; active++)
        if (active->on == event) try_held_trigger(run, active, cause.owner, place);
    if (cause.weapon == NO_ROW) return;
    const int *first = &run->first_attack_trigger[cause.weapon];
    for (ActiveTrigger *active = list.first + first[0]; active < list.first + first[1]; active++)
        if (active->on == event) try_trigger(run, active, cause.owner, cause.level, place);
}

void triggers_update(void *state) {
    TideRun *run = state;
    for (int player = 0; player < run->players; player++) {
        Hero *hero = &run->state.heroes[player];
        triggers_dispatch(run, ON_STILL, hero_cause(player), hero->pose.now);
        const HeroTriggers list = triggers_of_hero(run, hero);
        for (ActiveTrigger *active = list.first; active < list.end; active++) {
            if (!active->buff_until || tide_now(run) < active->buff_until) continue;
            active->buff_until = 0;
            recompute_buffs(run, hero);
        }
    }
}

/* Gives the names in a formula their values in a run. Reading never changes the run's state. */
#pragma once

#include "mechanics/mechanics.h"

/* All that a formula's names can refer to: its row and holder, the event, and an effect's target.
 */
typedef struct Situation {
    FormulaScope scope; /* This must be the first member. */
    const Mechanics *mechanics;
    int64_t *work_left; /* The budget that it is charged to, or NULL while drawing. */
    Caller caller;
    int player;         /* Whom "hero" means. */
    const Stats *stats; /* What "stat" reads, or NULL for the player's present stats. */
    const Occasion *occasion;
    const BodyRecords *records; /* NULL unless the occasion is in the past. */
    Body target;
    Vec2 origin; /* The place of the effect that is being worked out. */
    int index;   /* Which repeat of an effect, copy of a shape or joint of a spine this is. */
} Situation;

/* `occasion` may be NULL. Otherwise it must outlive the result. */
Situation situation_of(Mechanics *mechanics, const Caller *caller, const Occasion *occasion);
/* The same for a formula that is only shown. It is not charged to the budget. */
Situation situation_to_show(const Mechanics *mechanics, const Caller *caller,
                            const Occasion *occasion);

/* A Caller for the numbers of a row that has no triggers running, such as a wave or a weapon. */
static inline Caller caller_for(Body self, Cause cause) {
    return (Caller){.self = self, .level = cause.level, .scale = 1, .cause = cause, .strength = 1};
}

double situation_formula(const Situation *situation, const Formula *formula);

static inline double situation_number(const Situation *situation, Number number) {
    return number.formula ? situation_formula(situation, number.formula) : number.value;
}

static inline float situation_float(const Situation *situation, Number number) {
    return (float)situation_number(situation, number);
}

/* Works out a number that belongs to no body, such as a wave's rate. */
float world_number(Mechanics *mechanics, Number number);

/* Returns the body that a role means, which may be nobody. */
static inline Body situation_body(const Situation *situation, Role role) {
    const Body self = situation->caller.self;
    const Occasion *occasion = situation->occasion;
    switch (role) {
    case ROLE_SELF: return self;
    case ROLE_PLAYER: return player_body(situation->player);
    case ROLE_FOE: return !occasion->foe.kind && self.kind == KIND_FOE ? self : occasion->foe;
    case ROLE_FOE_OR_SELF: return occasion->foe.kind ? occasion->foe : self;
    case ROLE_ATTACK:
        return !occasion->attack.kind && self.kind == KIND_ATTACK &&
                       occasion->subject != KIND_ATTACK
                   ? self
                   : occasion->attack;
    case ROLE_TARGET: return situation->target;
    case ROLE_NONE:
    case ROLE_EVENT: break;
    }
    return (Body){0};
}

BodyInfo situation_describe(const Situation *situation, Role role);
/* Returns whatever fired the situation's attack, or else spawned its foe. It may be nobody. */
Body situation_owner(const Situation *situation);
/* Records the situation's bodies as they are now, for formulas that are worked out later. */
BodyRecords situation_record(const Situation *situation);
/* Returns the item with that entry among `count`, or NULL. */
const Item *items_find(const Item *items, int count, int entry);

/* The names that formulas have in every game. mechanics/scope.c gives them their values. */
#pragma once

#include "tables/formula.h"

/* scope.c tells the groups apart by their first words, so a new word goes inside its group. */
typedef enum WordId {
    WORD_TIME,
    WORD_AGE,
    WORD_INDEX,
    WORD_ALONG,
    WORD_STRENGTH,
    WORD_PLAYERS,
    WORD_FOES_ALIVE,
    WORD_VIEW_RADIUS,
    /* These come from a body's BodyInfo. */
    WORD_X,
    WORD_Y,
    WORD_ANGLE,
    WORD_DISTANCE,
    WORD_RADIUS,
    WORD_HEALTH,
    WORD_MAX_HEALTH,
    WORD_LEVEL,
    WORD_BOSS,
    WORD_ELITE,
    WORD_HOSTILE,
    WORD_IS,
    WORD_INSIDE,
    WORD_FOES_WITHIN,
    /* These come from its BodyDetails. */
    WORD_FACING,
    WORD_SPEED,
    WORD_BASE_HEALTH,
    WORD_DAMAGE,
    WORD_MOVING,
    WORD_ATTACK_AGE,
    WORD_HITS,
    WORD_NUMBER,
    WORD_ATTACK_INDEX,
    WORD_PIERCE,
    WORD_SECONDS,
    /* These describe what a body holds. */
    WORD_HAS,
    WORD_LEVEL_OF,
    WORD_COUNT,
    WORD_STACKS,
    WORD_COUNTER,
    /* These have no common source. */
    WORD_PRESSURE,
    WORD_SERIAL,
    WORD_OWNER,
    WORD_AMOUNT,
    WORD_EXCESS,
    WORD_CRITICAL,
    FIRST_GAME_WORD, /* A game numbers its own words from here. */
} WordId;

/* The descriptor of a word that stands alone, and of one that describes these Kinds of body. */
#define ALONE(key, word, knowledge) .name = (key), .id = WORD_##word, .needs = (knowledge)
#define OF(key, word, bodies) .name = (key), .id = WORD_##word, .kinds = (bodies)

extern const Word SHARED_WORDS[];
/* What event.is() can ask about an event, besides the id and tags of the row behind it. The
 * names are in the order of DamageLabel (host.h), from BY_TOUCH on. */
extern const char *const DAMAGE_LABELS[];

/* Whether a weapon's formula names something about its attack that changes in flight, such as
 * attack.age. It is then worked out again in every step. `formula` may be NULL. */
bool formula_changes_in_flight(const Formula *formula);

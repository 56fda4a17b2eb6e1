/* Warnings about the rule language, for both games: triggers that never go off, effects that do
 * nothing, words that name nothing, and new rows that nothing uses. */
#pragma once

#include "mechanics/rulebook.h"
#include "tables/adviser.h"

/* What one weapon or gun can do in a run. */
typedef struct WeaponUse {
    bool held;        /* A player can hold it. */
    bool by_player;   /* It can be fired for a player... */
    bool by_foe;      /* ...or against the players. */
    bool has_body;    /* Its attacks last, and do not strike at once. */
    bool meets_walls; /* Its attacks can meet a wall or an edge. */
    bool hits_once;   /* Each attack ends with its first hit. */
} WeaponUse;

/* A table whose rows take part in a run only if another row names them. */
typedef struct Dependent {
    const char *table;
    const char *mend;                  /* How to use such a row, as in "name it in a wave". */
    bool (*is_dealt)(const void *row); /* Whether the game deals it out anyway. It may be NULL. */
} Dependent;

/* What the advice must know about a game. */
typedef struct RuleGame {
    const Rulebook *book;
    const char *players, *weapons; /* The names of those tables. */
    const char *weapon_key;        /* The field of an effect that names a weapon. */
    const WeaponUse *uses;         /* One for each weapon. */
    const char *how_to_meet_walls; /* The mend for a weapon whose attacks cannot. */
    unsigned events;               /* A bit for each event that the game ever raises. */
    int tick_hz;
    bool has_outer_walls; /* Bodies meet walls even with no geometry. */
    bool has_usual_drop;  /* A drop effect needs no pickup. */
    /* Whether taking the pickup does something besides running triggers. NULL if it never does. */
    bool (*pickup_acts)(const void *row);
    const Dependent *dependents; /* The list ends with one that has no table. */
} RuleGame;

void advise_on_rules(const Adviser *adviser, const RuleGame *game);

/* The start of most of these warnings. */
#define NO_EFFECT "this has no effect, since "

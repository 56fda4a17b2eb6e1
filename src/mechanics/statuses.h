/* Gives bodies statuses, and throws them. status_update.h makes both take effect over time.
 *
 * After one or more calls of status_give or body_throw for a body, call statuses_commit once. */
#pragma once

#include "mechanics/holders.h"

/* For Dose.seconds: the time in the status's own row. */
#define USUAL_TIME (-1.0f)

typedef struct Dose {
    int row;
    int stacks; /* Negative to take stacks away. */
    float strength, seconds;
    Cause cause;
    bool is_caught;  /* Another foe passes it on. */
    int generations; /* What it has left if so. Otherwise the status's row says how many it has. */
} Dose;

/* Returns a dose of one stack. */
static inline Dose dose_of(int row, float strength, float seconds, Cause cause) {
    return (Dose){
        .row = row, .stacks = 1, .strength = strength, .seconds = seconds, .cause = cause};
}

static inline bool status_spreads(const StatusRow *row) {
    return number_is_set(row->spread.generations);
}

/* The kind of damage that a status deals once it has been caught from another foe. */
static inline DamageLabel spread_label(const StatusRow *row) {
    return row->spread.through == NO_ROW ? BY_SPREAD : BY_CONDUCTION;
}

/* Only players and foes can have statuses. A foe's resistance weakens a burn or a slow, and
 * shortens anything else. */
void status_give(Mechanics *mechanics, Body body, Dose dose);
/* Makes the status spread from its bearer, if it is not doing so and has generations left. */
void status_start_spreading(Mechanics *mechanics, Body bearer, Status *status);
/* Moves the body by `offset` over that time, in place of any earlier throw. */
void body_throw(Mechanics *mechanics, Body body, Vec2 offset, float seconds);
void statuses_commit(Mechanics *mechanics, Body body);

/* Works out the status's speed and damage_taken. */
void status_evaluate(Mechanics *mechanics, Body bearer, Status *status);
/* Works out the holder's summary and its alarm. Returns whether it is thrown or has any status. */
bool statuses_summarise(Mechanics *mechanics, int number);
/* Works out only the alarm. */
void statuses_set_alarm(Mechanics *mechanics, int number);

/* Fires guns, for ships and for effects, and works out the numbers of their shots. */
#pragma once

#include "storm/run.h"

/* One firing of a gun: a shot from each barrel. */
typedef struct Salvo {
    Cause cause;
    Body owner;
    int foe_row; /* The row of the foe that fires it, or NO_ROW. */
    Vec2 place, heading;
    bool is_aimed; /* It goes along `heading`, whatever the gun's aim. */
    float scale;   /* What the gun's damage is multiplied by. */
} Salvo;

/* Fills in StormRun.changing_numbers. */
void firing_init(StormRun *run, Arena *arena);

/* Fires the salvo. Unless `ready_at` is NULL, the gun's cooldown is added to it first, so that the
 * salvo's triggers can recharge the gun. */
void salvo_fire(StormRun *run, Salvo salvo, GameTime *ready_at);
/* Works out again the numbers that change in flight. The shot turns by the change in its angle. */
void shot_refresh(StormRun *run, int index);
/* Holds the shot's numbers within their ranges, and copies its size and speed to the store. */
void shot_commit_numbers(StormRun *run, int index);
/* Returns the occasion of the shot striking something. `index` is NOBODY if it is not in flight. */
Occasion shot_occasion(const StormRun *run, const Shot *shot, int index, Vec2 place);

/* A system, run from the schedule in storm.c. */
void guns_fire(void *state);

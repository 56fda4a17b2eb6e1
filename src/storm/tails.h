/* Snakes' tails: linked lists of segments that block shots and kill ships. A segment cannot be
 * killed, and is removed when its head dies. */
#pragma once

#include "storm/run.h"

/* Creates the tail of the foe at index `head`. */
void tail_grow(StormRun *run, int head);
/* Moves each segment so that it trails the one in front of it. */
void tail_follow(StormRun *run, int head);
/* Removes the segment `first` and all those behind it. */
void tail_remove(StormRun *run, Id first);
/* Returns the index of the foe that a segment belongs to. */
int tail_head(const StormRun *run, int segment);
/* Returns the segments that a circle touches while moving from `from` to `to`, except those that
 * are still warping in or belong to an ally. */
Found tails_sweep(const StormRun *run, Vec2 from, Vec2 to, float radius);

/* Moves all of the foe's tail, if it has one. */
void tail_shift(StormRun *run, int head, Vec2 offset);

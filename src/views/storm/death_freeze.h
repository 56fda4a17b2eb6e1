/* Holds the picture still for a moment when a lone player's ship dies, and rings what killed it.
 * The rules clear the field at once, so the picture is a copy of the frame before. The run itself
 * goes on. The memory belongs to the arena given to death_freeze_init. */
#pragma once

#include "render/canvas.h"
#include "storm/snapshot.h"

enum { MAX_HELD_EVENTS = 512 };

typedef struct DeathFreeze {
    StormSnapshot picture; /* Its `tables` is NULL while there is no picture. */
    StormFoeSnapshot *foes;
    int *large_foes;
    SegmentSnapshot *segments;
    ShotSnapshot *shots;
    GateSnapshot gates[MAX_GATES];
    float seconds_left;
    Event death;
    /* The events whose effects wait for the end of the freeze. */
    Event held[MAX_HELD_EVENTS];
    int held_count;
} DeathFreeze;

void death_freeze_init(DeathFreeze *freeze, const StormRules *rules, Arena *arena);
/* Copies the frame's snapshot, in case the ship dies before the next. */
void death_freeze_remember(DeathFreeze *freeze, const StormSnapshot *seen);
/* Begins a freeze if one of the events is a death. */
void death_freeze_feed(DeathFreeze *freeze, const Event *events, int count);
/* Returns true if it has kept the event for later. */
bool death_freeze_hold(DeathFreeze *freeze, const Event *event);

/* Returns the snapshot to draw: the picture during a freeze, and otherwise `seen`. */
StormSnapshot death_freeze_shown(const DeathFreeze *freeze, const StormSnapshot *seen);
void death_freeze_draw_ring(const DeathFreeze *freeze, Canvas *canvas);

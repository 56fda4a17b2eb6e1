/* Visual effects for Prism Storm's events: sparks, rings, score pop-ups and ripples in the lattice.
 * The memory belongs to the arena given to storm_effects_init. */
#pragma once

#include "render/camera.h"
#include "render/sparks.h"
#include "render/timed_effects.h"
#include "storm/snapshot.h"
#include "views/shared/crowd_effects.h"
#include "views/shared/pulses.h"
#include "views/storm/lattice.h"
#include "views/storm/popups.h"

/* A chain of this many foes is announced. */
enum { NOTABLE_CHAIN = 200 };

typedef struct StormEffects {
    Lattice lattice;
    Sparks sparks;
    TimedEffects flares, pulses;
    Popups popups;
    CrowdEffects crowd;
    Camera camera;
    int explosions; /* The large foes that have died in this frame. */
    /* The fraction of a spark carried to the next frame, for engines and holes. */
    float sparks_owed;
} StormEffects;

/* A FoeReader for Prism Storm's snapshot. */
FoeSample storm_effects_read_foe(const void *snapshot, int index);

void storm_effects_init(StormEffects *effects, const StormRules *rules, Arena *arena);
/* Give it the events that crowd_effects_feed has chosen. */
void storm_effects_feed(StormEffects *effects, const StormTables *tables, const Event *event);
void storm_effects_advance(StormEffects *effects, const StormSnapshot *seen, float seconds);

void storm_effects_draw(const StormEffects *effects, Canvas *canvas);

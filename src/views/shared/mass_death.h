/* Shows a mass death as spray that rises from the whole of the ground where the foes stood.
 *
 * Events cannot say where that was: the queue holds only the first few thousand, and the hits may
 * fill it before a single death. So the view remembers an even sample of the foes in each frame.
 * After a flood of events, it looks for them in the new snapshot, and the missing ones have died.
 * The memory belongs to the arena given to mass_death_init. */
#pragma once

#include "render/draw.h"
#include "render/timed_effects.h"
#include "sim/events.h"
#include "views/shared/foe_sample.h"

enum { MAX_FOE_SAMPLES = 4096, MAX_WISPS = 1500 };

typedef struct MassDeath {
    FoeSample *samples;
    int sample_count;
    int foes_per_sample;
    uint16_t *by_seed;    /* Scratch: 1 + the index of a sample with that seed, or 0. */
    bool may_have_missed; /* The last events may have left deaths unshown. */
    TimedEffects wisps;
} MassDeath;

void mass_death_init(MassDeath *deaths, Arena *arena);
/* `killed` is the game's kind of event for a foe's death. */
void mass_death_feed(MassDeath *deaths, const Event *events, int count, int killed);
void mass_death_advance(MassDeath *deaths, const void *snapshot, int foe_count, FoeReader *read,
                        float seconds);
/* It draws at most two quads for each of MAX_WISPS. `size` is 1 for lines of the usual width. */
void mass_death_draw(const MassDeath *deaths, Canvas *canvas, float size);

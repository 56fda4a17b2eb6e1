/* Shows a mass death as spray that rises from the whole of the ground where the foes stood.
 *
 * Events cannot say where that was: the queue holds only the first few thousand, and the hits may
 * fill it before a single death. So the view remembers an even sample of the foes in each frame.
 * After a flood of events, it looks for them in the new snapshot, and the missing ones have died.
 * The memory belongs to the arena given to mass_death_init. */
#pragma once

#include "render/draw.h"
#include "render/flourishes.h"
#include "sim/events.h"

enum { MAX_WITNESSES = 4096, MAX_WISPS = 1500 };

/* One foe, as either game's snapshot has it. */
typedef struct Witness {
    Vec2 place;
    float radius;
    uint32_t colour;
    uint16_t seed; /* It is constant for each foe, and few foes share it. */
} Witness;

typedef Witness WitnessReader(const void *snapshot, int foe);

typedef struct MassDeath {
    Witness *witnesses;
    int witness_count;
    int foes_per_witness;
    uint16_t *by_seed; /* Scratch: 1 + the index of a witness with that seed, or 0. */
    bool is_suspected; /* The last events may have left deaths unshown. */
    Flourishes wisps;
} MassDeath;

void mass_death_init(MassDeath *deaths, Arena *arena);
/* `killed` is the game's kind of event for a foe's death. */
void mass_death_feed(MassDeath *deaths, const Event *events, int count, int killed);
void mass_death_advance(MassDeath *deaths, const void *snapshot, int foe_count, WitnessReader *read,
                        float seconds);
/* It draws at most two quads for each of MAX_WISPS. `size` is 1 for lines of the usual width. */
void mass_death_draw(const MassDeath *deaths, Canvas *canvas, float size);

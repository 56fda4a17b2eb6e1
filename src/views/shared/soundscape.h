/* Places a game's sounds between the two speakers, and gives its crowd a roar. */
#pragma once

#include "audio/audio.h"
#include "views/shared/foe_sample.h"

/* What the player sees, and so where they listen from. */
typedef struct Earshot {
    Vec2 centre, half_view;
} Earshot;

/* Returns a place's pan, from -1 at the view's left edge to 1 at its right. An event that has no
 * place leaves it zeroed, and is heard in the middle. */
float earshot_pan(Earshot earshot, Vec2 place);

typedef struct Roar {
    float gain, pan;
} Roar;

/* The roar grows with the number of foes in and near the view, and comes from their side. */
Roar roar_of_crowd(Earshot earshot, const void *snapshot, int foe_count, FoeReader *read);

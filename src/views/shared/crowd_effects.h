/* The effects of the crowd's mechanics that outlast a tick, as both games hold them: flames,
 * lightning and mass deaths. The memory belongs to the arena given to crowd_effects_init. */
#pragma once

#include "views/shared/event_sample.h"
#include "views/shared/lightning.h"
#include "views/shared/mass_death.h"

/* How one game tells of its crowd. */
typedef struct CrowdSource {
    int spread_event, killed_event;
    FoeReader *read_foe;
    float flame_size; /* As for flames_draw, in the default view. */
} CrowdSource;

typedef struct CrowdEffects {
    CrowdSource source;
    EventSample sample;
    TimedEffects flames;
    Lightning lightning;
    MassDeath deaths;
    float size;
} CrowdEffects;

void crowd_effects_init(CrowdEffects *effects, CrowdSource source, Arena *arena);
/* Takes all of a frame's events, and returns those for which the game should make its own effects
 * and sounds. */
const EventSample *crowd_effects_feed(CrowdEffects *effects, const Event *events, int count);
/* `size` is 1 for lines of the usual width, and grows as the view zooms out. */
void crowd_effects_advance(CrowdEffects *effects, const void *snapshot, int foe_count, float size,
                           float seconds);
/* The option for effect opacity fades all of it. */
void crowd_effects_draw(const CrowdEffects *effects, Canvas *canvas, const MechanicsSnapshot *seen);

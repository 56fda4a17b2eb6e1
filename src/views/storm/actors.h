/* Draws the ships, foes, shots and other objects in a Prism Storm snapshot. StormArt holds their
 * sprites and sounds, and its memory belongs to the arena given to storm_art_load. */
#pragma once

#include "storm/snapshot.h"
#include "views/shared/crowd_lights.h"
#include "views/shared/mechanics_hud.h"
#include "views/storm/neon.h"

typedef struct FoeArt {
    Neon body, tail;
    Cue *sound;
} FoeArt;

typedef struct GunArt {
    Neon shot;
    Cue *sound;
} GunArt;

typedef struct PickupArt {
    Neon emblem;
    Cue *sound;
} PickupArt;

typedef struct StormArt {
    Neon ship, geom, gate_end, bomb;
    const Sprite *hostile_shot;
    Neon *ships; /* One for each row of the ships table. */
    PickupArt *pickups;
    FoeArt *foes;
    GunArt *guns;
} StormArt;

StormArt storm_art_load(const Ui *ui, const StormTables *tables, Arena *arena);

static inline Neon storm_ship_art(const StormArt *art, const ShipSnapshot *ship) {
    return ship->row == NO_ROW ? art->ship : art->ships[ship->row];
}

typedef struct StormFrame {
    Canvas *canvas;
    const StormSnapshot *seen;
    const StormArt *art;
    /* Interpolation between the snapshot's two poses, from 0 to 1. */
    float blend;
    float time; /* Game time in seconds, interpolated between ticks. */
    const CrowdLights *lights;
    const MechanicsHud *hud; /* It knows how far each dash has recharged. */
} StormFrame;

/* Works out the crowd's lights for this frame. */
void actors_build_lights(CrowdLights *lights, const StormFrame *frame);
/* Returns the light that the crowd's mechanics cast on the foe. */
static inline Shade actors_foe_glow(const StormFrame *frame, const StormFoeSnapshot *foe,
                                    const StormFoeRow *row) {
    if (!crowd_touches(&foe->crowd)) return (Shade){0};
    const Shade glow = crowd_light(frame->lights, &foe->crowd, foe->pose, row->colour, foe->tint,
                                   (unsigned)foe->visual_seed * 40503);
    return glow * (row->boss ? 0.3f : 1 + frame->lights->glows.strength * (1 - glow[3]));
}
/* Draws the shock waves of bombs. */
void actors_draw_blasts(const StormFrame *frame);
/* Call before bloom_spread, so that everything drawn here glows. */
void actors_draw_glowing(const StormFrame *frame);
/* Call after bloom_spread. Draws the gates and foes again, so that they stay readable through the
 * brightest explosion. */
void actors_draw_sharp(const StormFrame *frame);
/* Call last. Does the same for the ships and the hostile shots. */
void actors_draw_foremost(const StormFrame *frame);

/* The sprites and sounds for the rows of Prism Storm's tables, looked up once. The memory belongs
 * to the arena given to storm_art_load. */
#pragma once

#include "storm/snapshot.h"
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

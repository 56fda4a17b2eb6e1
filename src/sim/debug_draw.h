/* How a game shows what its rules collide with. The caller supplies the drawing functions, so the
 * rules still know nothing of the screen. Places are in world units. */
#pragma once

#include "sim/grid.h"

typedef enum HitboxKind {
    HITBOX_PLAYER,
    HITBOX_FOE, /* A foe, or anything else that hurts a player. */
    HITBOX_ATTACK,
    /* A pickup, which is a point, or the range within which a player attracts one. */
    HITBOX_PICKUP,
} HitboxKind;

/* A circle, or with a `reach` that is not zero, the capsule that it sweeps along that vector. */
typedef struct Hitbox {
    HitboxKind kind;
    Pose pose;
    float radius;
    Vec2 reach;
} Hitbox;

typedef struct DebugDraw {
    void (*hitbox)(const struct DebugDraw *draw, Hitbox hitbox);
    /* The grid is as the last motion step built it. */
    void (*grid)(const struct DebugDraw *draw, const Grid *grid);
} DebugDraw;

/* Draws the circle of every body in a store. */
static inline void debug_draw_store(const DebugDraw *draw, const Store *store, HitboxKind kind) {
    for (int i = 0; i < store->count; i++)
        draw->hitbox(draw, (Hitbox){kind, store_pose(store, i), store_radius(store, i), {0, 0}});
}

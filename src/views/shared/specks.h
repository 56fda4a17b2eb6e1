/* Draws the specks that come and go inside a zone, and the arrows that show its current. */
#pragma once

#include "mechanics/snapshot.h"
#include "render/draw.h"

/* A speck that appears inside a shape, lives for a moment, and appears again somewhere near. */
typedef struct Speck {
    Vec2 place;
    float progress;   /* From 0 to 1 over its life. */
    float brightness; /* It rises from 0 and falls again. */
} Speck;

typedef void SpeckVisitor(Canvas *canvas, Speck speck, Colour colour);

/* Draws specks about `spacing` apart. They are a function of the time, so they have no state. Like
 * arrows, they keep to where a player can be. */
void specks_draw(Canvas *canvas, const MechanicsSnapshot *seen, const ShapeSnapshot *shape,
                 float spacing, float time, SpeckVisitor *draw, Colour colour);
/* Draws arrows that drift with the zone's currents, if it has any. `size` is 1 for arrows of the
 * usual size. */
void specks_draw_current(Canvas *canvas, Layer layer, const MechanicsSnapshot *seen,
                         const ShapeSnapshot *zone, float size, float time, Colour colour);

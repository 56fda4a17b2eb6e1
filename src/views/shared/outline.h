/* Draws rounded boxes, which are the form of all bounds, walls and zones. A box may be far larger
 * than the window, so the work depends only on the part of it that is in view. */
#pragma once

#include "mechanics/snapshot.h"
#include "render/draw.h"

/* A short, straight piece of an outline, which runs anticlockwise. */
typedef struct Edge {
    Vec2 from, to;
    Vec2 normals[2]; /* The outward directions at `from` and at `to`. */
    int number;      /* It stays the same as the view moves, so it can seed a variation. */
} Edge;

typedef void EdgeVisitor(void *context, const Edge *edge);

/* Which outline to trace. */
typedef struct Outline {
    RoundedBox box;
    float pitch; /* The length of an edge, roughly. */
    /* If both are set, the parts inside other shapes of the same kind as `shape` are left out, so
     * that shapes which overlap have one outline. So are the parts of a zone that no player can
     * reach. */
    const MechanicsSnapshot *seen;
    const ShapeSnapshot *shape;
    float growth; /* How far `box` has been grown from the shape's. The others grow with it. */
} Outline;

/* Returns the box with its outline moved outwards by that much, or inwards if it is negative. */
RoundedBox rounded_box_grown(RoundedBox box, float by);
/* The distance from the outline to the deepest point inside. */
float rounded_box_depth(const RoundedBox *box);

/* The outline of one shape, and the part of it that borders the whole area of its kind. */
Outline outline_of(RoundedBox box);
Outline outline_merged(const MechanicsSnapshot *seen, const ShapeSnapshot *shape);

/* Visits each edge that is in the window or near it. */
void outline_trace(const Canvas *canvas, Outline outline, EdgeVisitor *visit, void *context);
void outline_stroke(Canvas *canvas, Layer layer, Outline outline, float width, Colour colour);
/* Draws a broken line, whose dashes crawl by one place for each unit of `phase`. */
void outline_dash(Canvas *canvas, Layer layer, Outline outline, float width, float phase,
                  Colour colour);
/* Draws a band that fades away over `reach` outside the shape, or inside if that is negative. For
 * this and for teeth, the inside of an `outside` zone is the ground that it covers. */
void outline_glow(Canvas *canvas, Layer layer, Outline outline, float reach, Colour colour);
/* Draws the exact outline of every shape, for the hitbox overlay. */
void outline_draw_hitboxes(Canvas *canvas, const MechanicsSnapshot *seen);
/* Draws a row of teeth that point inwards. They mark harm in a way that needs no colour. */
void outline_teeth(Canvas *canvas, Layer layer, Outline outline, float size, Colour colour);

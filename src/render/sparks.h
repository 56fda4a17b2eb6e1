/* Particles, by the ten thousand. They are scenery: never saved, hashed, or seen by the rules.
 * The memory belongs to the arena given to sparks_init. */
#pragma once

#include "base/random.h"
#include "render/canvas.h"

typedef struct Sparks {
    int count, capacity;
    float *x, *y, *speed_x, *speed_y;
    float *life;  /* from 1 down to 0 */
    float *decay; /* life lost a second */
    float *width;
    Colour *colour;
    float drag;  /* a second, as an exponent */
    float trail; /* A streak is as long as the way covered in this many seconds. */
    Random random;
} Sparks;

/* A handful of sparks from one point. Speeds and lives vary, up to those given. */
typedef struct Spray {
    Vec2 place;
    Vec2 drift; /* added to every spark's velocity */
    int count;
    float speed, seconds, width;
    Colour colours[2]; /* Each spark's lies between these. */
} Spray;

void sparks_init(Sparks *sparks, Arena *arena, int capacity, float drag, float trail);
/* What does not fit is left out. */
void sparks_spray(Sparks *sparks, Spray spray);
void sparks_advance(Sparks *sparks, float seconds);
/* Sparks bounce off the walls of a box around the origin. */
void sparks_confine(Sparks *sparks, Vec2 half);
/* Draws the sparks within `range` into a spiral around a point. `pull` is the speed gained there.
 */
void sparks_swirl(Sparks *sparks, Vec2 centre, float range, float pull);
/* A fast spark is a streak, and a slow one a mote. At a lower quality fewer are drawn. */
void sparks_draw(const Sparks *sparks, Canvas *canvas, Layer layer);

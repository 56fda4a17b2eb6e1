/* A particle system for tens of thousands of sparks. They are cosmetic: never saved, hashed or read
 * by the simulation. The memory belongs to the arena given to sparks_init. */
#pragma once

#include "base/random.h"
#include "render/canvas.h"

typedef struct Sparks {
    int count, capacity;
    float *x, *y, *speed_x, *speed_y;
    float *life;  /* from 1 down to 0 */
    float *decay; /* Life lost per second. */
    float *width;
    Colour *colour;
    float drag;  /* Velocity is multiplied by exp(-drag) each second. */
    float trail; /* A streak's length is the distance travelled in this many seconds. */
    Random random;
} Sparks;

/* A burst of sparks from one point. Each gets a random speed, lifetime and width, up to the values
 * given. */
typedef struct Spray {
    Vec2 place;
    Vec2 drift; /* added to every spark's velocity */
    int count;
    float speed, seconds, width;
    Colour colours[2]; /* Each spark gets a random mix of the two. */
} Spray;

void sparks_init(Sparks *sparks, Arena *arena, int capacity, float drag, float trail);
/* Sparks beyond the capacity are dropped. */
void sparks_spray(Sparks *sparks, Spray spray);
void sparks_advance(Sparks *sparks, float seconds);
/* Bounces sparks off the walls of a box that extends `half` to each side of the origin. */
void sparks_confine(Sparks *sparks, Vec2 half);
/* Pulls the sparks within `range` into a spiral around `centre`. `pull` is the speed added near the
 * centre, and it falls to zero at `range`. */
void sparks_swirl(Sparks *sparks, Vec2 centre, float range, float pull);
/* Draws fast sparks as streaks and slow ones as dots. Lower quality settings draw fewer. */
void sparks_draw(const Sparks *sparks, Canvas *canvas, Layer layer);

/* Draws conduction as forked lightning.
 *
 * A conducted status reaches every foe that can carry it, so its hops fill an area. But they also
 * form a tree, in which most branches end at once and a few run all the way to the front. Only the
 * long branches are drawn, thickest where most of their length is still ahead. The memory belongs
 * to the arena given to lightning_init. */
#pragma once

#include "mechanics/snapshot.h"
#include "render/draw.h"
#include "sim/events.h"

enum { MAX_HOPS = 1 << 15, MAX_BOLT_SEGMENTS = 1200 };

typedef struct Lightning {
    struct Hop *hops;   /* A ring. A hop's number, modulo MAX_HOPS, is its index. */
    int64_t first, end; /* The numbers of the hops that are kept. They start from 1. */
    int64_t *by_cell;   /* A spatial hash, which holds the newest hop of each cell. */
    struct BoltSegment *segments;
    int segment_count;
    double now; /* in seconds */
    float size;
} Lightning;

void lightning_init(Lightning *lightning, Arena *arena);
/* Adds a spread event that was conducted. Give them in the order in which they happened. */
void lightning_feed(Lightning *lightning, const Event *event);
/* `size` is 1 for bolts of the usual width. */
void lightning_advance(Lightning *lightning, float size, float seconds);
void lightning_draw(const Lightning *lightning, Canvas *canvas, const MechanicsSnapshot *seen);

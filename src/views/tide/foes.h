/* The foes in view, and the upright scenery among them. The memory belongs to the arena given to
 * foes_view_init. */
#pragma once

#include "render/depth.h"
#include "views/tide/scenery.h"

typedef struct FoesView {
    struct Kit *kits; /* one for each row of foes */
    unsigned frame;   /* counts from 1 */
    struct Figure *posed;
    int count;
    int *marked, marked_count; /* The few figures that have more to them than a body and eyes. */
    Pieces props;
    DepthList depth; /* Items from `count` up are props. */
} FoesView;

void foes_view_init(FoesView *foes, const TideTables *tables, Arena *arena);
/* Culls, poses and sorts. The functions below draw what it found, in this order. */
void foes_view_pose(FoesView *foes, const Scenery *scenery, const Frame *frame);
void foes_view_draw_shadows(const FoesView *foes, const Frame *frame);
void foes_view_draw_bodies(const FoesView *foes, const Frame *frame);
/* What the dark must not dim: eyes, flames, and elites and bosses whole. */
void foes_view_draw_shine(const FoesView *foes, const Frame *frame);

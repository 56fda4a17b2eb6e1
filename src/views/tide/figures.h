/* The foes in view, and the upright scenery among them. The memory belongs to the arena given to
 * figures_init. */
#pragma once

#include "render/depth.h"
#include "views/tide/scenery.h"

typedef struct Figures {
    struct Kit *kits; /* one for each row of foes */
    unsigned frame;   /* counts from 1 */
    struct Figure *posed;
    int count;
    int *marked, marked_count; /* The few figures that have more to them than a body and eyes. */
    Pieces props;
    DepthList depth; /* Items from `count` up are props. */
} Figures;

void figures_init(Figures *figures, const TideTables *tables, Arena *arena);
/* Culls, poses and sorts. The functions below draw what it found, in this order. */
void figures_pose(Figures *figures, const Scenery *scenery, const Frame *frame);
void figures_draw_shadows(const Figures *figures, const Frame *frame);
void figures_draw_bodies(const Figures *figures, const Frame *frame);
/* What the dark must not dim: eyes, flames, and elites and bosses whole. */
void figures_draw_shine(const Figures *figures, const Frame *frame);

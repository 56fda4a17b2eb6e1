/* Draws the visible foes and the upright scenery among them, sorted by depth. It leaves out tiny
 * foes, which horde.h draws, and only poses those that foremost.h draws. The memory belongs to the
 * arena given to foes_view_init. */
#pragma once

#include "render/depth.h"
#include "views/tide/foe_survey.h"
#include "views/tide/scenery.h"

typedef struct FoesView {
    struct Kit *kits; /* Per-frame drawing data, one for each row of the foes table. */
    unsigned frame;   /* The frame number, from 1. A kit from another frame is stale. */
    Arena *arena;
    struct PosedFoe *posed;
    int count;
    /* Indices into `posed` of the few foes that need more than a body and eyes, such as elites and
     * those that were just hit. */
    int *marked, marked_count;
    bool has_glows;   /* Some figure gives off light. */
    FoeSurvey survey; /* The tiny foes use this too. */
    Pieces scenery;   /* The upright scenery, walls and stones in view. */
    DepthList depth;  /* Items below `count` index `posed`, and the rest `scenery`. */
} FoesView;

void foes_view_init(FoesView *foes, const TideTables *tables, int max_alive, Arena *arena);
/* Culls, poses and sorts the foes. Call it once per frame, then the functions below in this
 * order. */
void foes_view_pose(FoesView *foes, const Scenery *scenery, const Frame *frame);
void foes_view_draw_shadows(const FoesView *foes, const Frame *frame);
void foes_view_draw_bodies(const FoesView *foes, const Frame *frame);
/* Draws the light that the crowd or a coming attack gives a foe. Call it after the light map. */
void foes_view_draw_glows(const FoesView *foes, const Frame *frame);
/* Draws what the light map must not dim, such as eyes and flames. */
void foes_view_draw_unlit(const FoesView *foes, const Frame *frame);

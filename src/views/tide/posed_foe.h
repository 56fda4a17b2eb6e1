/* A foe that is in view and large enough to show detail, and the pieces from which it is drawn.
 * foes.c poses them all and draws the crowd, and foremost.c draws the elites and the bosses. */
#pragma once

#include "render/billboard.h"
#include "views/tide/foe_look.h"

/* One pose of a figure at one size. It is valid only for the frame in which it was made. */
typedef struct PoseBillboards {
    Billboard body, silhouette, relief, eyes;
} PoseBillboards;

typedef struct PosedFoe {
    Vec2 feet, size; /* in pixels; a negative width mirrors it */
    const FoeSnapshot *foe;
    const PoseBillboards *look;
    uint16_t pose;
    uint8_t grade;  /* Of its toughness. */
    uint8_t warmth; /* Lantern light from the nearest hero, 0 to 255. */
    bool marked;    /* It is listed in FoesView.marked. */
    bool foremost;
    Colour glow; /* From the crowd. */
} PosedFoe;

PoseBillboards pose_billboards(const Canvas *canvas, FigurePose pose, float pixels_wide);

static inline void posed_draw(Canvas *canvas, Layer layer, const Billboard *billboard,
                              const PosedFoe *posed, Colour colour) {
    draw_billboard(canvas, layer, billboard, posed->feet, posed->size, colour);
}

/* Returns the point in the world that is that share of the way up the figure. */
Vec2 posed_height(const Frame *frame, const PosedFoe *posed, float share);

/* Draws the body of a foe that may have statuses. `plain` is its tint without them. */
void posed_draw_body(const Frame *frame, const PosedFoe *posed, Colour plain);
/* Draws an outline, which the body then covers the middle of. */
void posed_draw_rim(Canvas *canvas, const PosedFoe *posed, float pixels, Colour colour);
/* Whitens a foe that has just been hit. */
void posed_draw_flash(Canvas *canvas, const PosedFoe *posed, float strength);
/* `radius` is a fraction of the figure's width. */
void posed_draw_halo(const Frame *frame, const PosedFoe *posed, float radius, Colour colour);
/* Draws the signs of its statuses. `haze` is the strength of a tint's halo, from 0 to 1. */
void posed_draw_marks(const Frame *frame, const PosedFoe *posed, float haze);

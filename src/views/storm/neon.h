/* The neon look: white sprites that are tinted when drawn, and digits made of line strokes. */
#pragma once

#include "render/draw.h"
#include "render/text.h"
#include "ui/ui.h"

typedef struct Neon {
    const Sprite *tube;
    const Sprite *core; /* The white-hot middle of its lines, or NULL. */
} Neon;

/* A sprite's width over the radius of the body that it shows. */
#define NEON_WIDTH (64.0f / 22)

/* `kind` is the stand-in for a missing sprite, and is assigned to its name. */
Neon neon_load_as(const Ui *ui, const char *name, StandInKind kind);
/* The same with the stand-in that the name already has, or else the neon icon. */
Neon neon_load(const Ui *ui, const char *name);
/* Returns the pose at `progress`, from 0 to 1, through an action; or `neon`, if it lacks that. */
Neon neon_acting(Neon neon, ClipKind kind, float progress);
void neon_draw(Canvas *canvas, Neon neon, SpritePlacement placing, Colour colour);

/* Draws digits, commas, colons, + and x, `height` tall and vertically centred on `at`. Returns the
 * width. */
float neon_digits(Canvas *canvas, Vec2 at, const char *text, float height, Align align,
                  Colour colour);

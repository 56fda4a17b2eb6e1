/* The optional settings in sprites/NAME.json, which say how the image sprites/NAME.png divides into
 * frames and how they are drawn. docs/art.md describes the file. */
#pragma once

#include "content/clip.h"
#include "content/png_file.h"
#include "tables/source.h"

enum { SHEET_MAX_FRAMES = 1024 };

typedef enum Sharpness { SHARP_IF_PIXEL_ART, SHARP_NEVER, SHARP_ALWAYS } Sharpness;

/* Where one frame lies in the image. All but `seconds` are in pixels. */
typedef struct SheetFrame {
    int x, y, width, height;
    bool rotated;  /* It is stored a quarter turn clockwise, so it covers `height` by `width`. */
    int left, top; /* The transparent margins that the exporter trimmed off. */
    float seconds; /* How long it is shown; 0 leaves that to the sheet's `rate`. */
} SheetFrame;

typedef struct SpriteSheet {
    int frames;
    int columns, rows, margin, spacing; /* The grid in which the frames lie, unless `listed`. */
    const SheetFrame *listed;           /* The frames that an exporter listed, or NULL. */
    ImageSize listed_size;              /* The size of each of those before trimming. */
    float rate, scale;
    bool has_rate;          /* The file sets `rate`. */
    float pivot_x, pivot_y; /* From 0 to 1 across a frame; negative if not set. */
    Sharpness sharpness;
    Clip clips[CLIP_KINDS]; /* If any action has frames, then CLIP_WALK has. */
} SpriteSheet;

static inline bool sheet_has_actions(const SpriteSheet *sheet) {
    return sheet->clips[CLIP_WALK].count > 0;
}

/* Returns what a sheet with actions plays where nothing chooses an action, as in a menu. */
static inline const Clip *sheet_resting_clip(const SpriteSheet *sheet) {
    return &sheet->clips[sheet->clips[CLIP_IDLE].count ? CLIP_IDLE : CLIP_WALK];
}

/* Returns the default settings if `source` is NULL, or after reporting an error. The list of frames
 * lives in the arena. */
SpriteSheet sheet_read(const Source *source, Arena *arena, Problems *problems);

/* The size of every frame, with its trimmed margins. It is at least one pixel each way. */
ImageSize sheet_frame_size(const SpriteSheet *sheet, ImageSize image);
/* The frame may lie outside an image that the sheet does not fit. */
SheetFrame sheet_frame(const SpriteSheet *sheet, ImageSize image, int nth);
/* Returns a sheet of the same image that has no actions, and only its first resting frame. */
SpriteSheet sheet_abridged(const SpriteSheet *sheet, ImageSize image, Arena *arena);
/* Reports where the frames do not fit the image, whose file is at `place`. */
void sheet_check_fit(const SpriteSheet *sheet, ImageSize image, Place place, Problems *problems);

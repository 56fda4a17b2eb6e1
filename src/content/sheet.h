/* The optional settings in sprites/NAME.json, which say how the image sprites/NAME.png divides into
 * frames and how they are drawn. docs/art.md describes the file. */
#pragma once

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
    float pivot_x, pivot_y; /* From 0 to 1 across a frame; negative if not set. */
    Sharpness sharpness;
} SpriteSheet;

/* Returns the default settings if `source` is NULL, or after reporting an error. The list of frames
 * lives in the arena. */
SpriteSheet sheet_read(const Source *source, Arena *arena, Problems *problems);

/* The size of every frame, with its trimmed margins. It is at least one pixel each way. */
ImageSize sheet_frame_size(const SpriteSheet *sheet, ImageSize image);
/* The frame may lie outside an image that the sheet does not fit. */
SheetFrame sheet_frame(const SpriteSheet *sheet, ImageSize image, int nth);
/* Reports where the frames do not fit the image, whose file is at `place`. */
void sheet_check_fit(const SpriteSheet *sheet, ImageSize image, Place place, Problems *problems);

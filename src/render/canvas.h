/* What a frame is drawn on: the renderer, the atlas, the sprite pool, and the view transform. */
#pragma once

#include "base/parallel.h"
#include "base/vec2.h"
#include "content/numerals.h"
#include "render/display_options.h"
#include "render/pool.h"
#include "render/sprites.h"

/* Screens are laid out on a page of this size, which is scaled to fit the window. */
enum { PAGE_WIDTH = 1280, PAGE_HEIGHT = 720 };

typedef struct Box {
    float x, y, width, height;
} Box;

/* Maps the units that a caller draws in to pixels. */
typedef struct ViewTransform {
    Vec2 origin; /* the pixel at (0, 0) */
    float scale; /* pixels per unit */
    float up;    /* 1 where y points down, as on the page; -1 in the world */
} ViewTransform;

/* A picture made for one exact pixel size, such as a glyph. */
typedef struct CachedGlyph {
    Picture picture;
    Vec2 offset; /* From the point that it is placed by to its top left corner, in pixels. */
} CachedGlyph;

/* A texture to draw into, no larger than the window. */
typedef struct Target {
    SDL_Texture *texture;
    int width, height;
} Target;

/* The first targets are the canvas's size halved 0 to MAX_HALVINGS times. */
enum { MAX_HALVINGS = 6, INSET_TARGET, TARGET_COUNT };

/* Where a canvas was drawing before it entered a target. The members are as in Canvas. */
typedef struct CanvasSpace {
    SDL_Texture *texture;
    Vec2 size;
    ViewTransform transform;
} CanvasSpace;

/* All text passes through this on its way to the screen. */
typedef struct Translator {
    const char *(*find)(const void *context, const char *phrase); /* or NULL */
    const void *context;
    const char *language; /* Its code, or NULL for English. */
    NumberMarks marks;
    /* If set, it is called in place of `find` for verbatim text, so that tests can see that text.
     */
    const char *(*pass_over)(const void *context, const char *text);
} Translator;

/* The state of a canvas between canvas_begin_rehearsal and canvas_end_rehearsal. */
typedef struct CanvasRehearsal {
    bool active;
    bool incomplete;        /* A glyph was left out, for want of budget. */
    int budget;             /* How much more may be rasterised, in pixels. */
    SDL_Renderer *renderer; /* The canvas's own, which is set aside. */
} CanvasRehearsal;

typedef struct Canvas {
    SDL_Renderer *renderer; /* While it is NULL, frames are built and not drawn. */
    Atlas atlas;
    Sprites sprites;
    struct Fonts *fonts;
    Pool pool;
    DisplayOptions display;
    Translator translator;
    /* If set, it is told of each text that has to be cut short to fit. */
    void (*on_cut_text)(void *context, const char *text);
    void *cut_text_context;
    ParallelFor parallel; /* The threads that may help with a large crowd. */
    SDL_Texture *texture; /* The target that is being drawn into, or NULL for the window. */
    Vec2 size;            /* Of that target or the window, in pixels. */
    ViewTransform transform;
    float min_stroke; /* Lines are drawn at least this wide, in the units of the transform. */
    float time;       /* in seconds, by which sprites with frames play */

    Map glyphs;
    Arena glyph_memory;
    CanvasRehearsal rehearsal;

    Target targets[TARGET_COUNT];
} Canvas;

/* Borrows the renderer and the assets. Returns NULL if there is no font, or no room for the atlas.
 */
Canvas *canvas_create(SDL_Renderer *renderer, const Assets *assets, Error *error);
void canvas_destroy(Canvas *canvas);
/* Makes the textures again, after the graphics device has lost them. */
bool canvas_recover(Canvas *canvas, Error *error);

void canvas_set_display(Canvas *canvas, DisplayOptions display);

/* Clears the window, and sets the page's transform. */
void canvas_begin(Canvas *canvas);
/* Draws the quads in the pool. Whatever is drawn later lies over all of them. */
void canvas_flush(Canvas *canvas);
/* The same, clipped to this box. */
void canvas_flush_within(Canvas *canvas, Box box);
/* Flushes the pool, and returns a copy of the frame, which the caller owns. */
Image canvas_capture(Canvas *canvas);

/* What is drawn between these two, outside any frame, fills the glyph cache and the atlas and is
 * then thrown away. Only a few new glyphs are made each time. The second returns whether that was
 * all of them. */
void canvas_begin_rehearsal(Canvas *canvas);
bool canvas_end_rehearsal(Canvas *canvas);

/* The page in the middle of the window, at that share of the size at which it fits. */
ViewTransform canvas_transform_at(const Canvas *canvas, float share);
/* Both follow the interface scale. A HUD keeps to the window's edges, so it can also grow. */
ViewTransform canvas_page_transform(const Canvas *canvas);
ViewTransform canvas_hud_transform(const Canvas *canvas);
/* The whole window, in the units of the present transform. The box's `y` is its lowest y. */
Box canvas_visible(const Canvas *canvas);

/* Returns the render target whose size is the canvas's, halved that many times. */
const Target *canvas_target(Canvas *canvas, int halvings);
/* Returns the target at that index of `targets`, which is made again if it had another size. */
const Target *canvas_sized_target(Canvas *canvas, int index, int width, int height);

/* Flushes the pool, and then switches to the render target and clears it. The canvas's size becomes
 * the target's, and its transform is scaled to match. */
CanvasSpace canvas_enter_target(Canvas *canvas, const Target *target, Colour background);
/* Flushes the pool, and returns to the space that canvas_enter_target left. */
void canvas_leave_target(Canvas *canvas, CanvasSpace outer);

/* NULL if there is none yet under this key. */
CachedGlyph *canvas_find_glyph(const Canvas *canvas, uint64_t key);
/* Takes ownership of the image. The result is valid until the next frame. */
CachedGlyph *canvas_add_glyph(Canvas *canvas, uint64_t key, Image image, Vec2 offset);

/* Adds the picture to the atlas, which is flushed and emptied first if it is full. Call
 * canvas_region instead, which does this only when it is needed. */
void canvas_upload(Canvas *canvas, Picture *picture);

static inline const char *canvas_translate(const Canvas *canvas, const char *phrase) {
    const Translator *translator = &canvas->translator;
    return translator->find ? translator->find(translator->context, phrase) : phrase;
}

static inline const char *canvas_language(const Canvas *canvas) {
    return canvas->translator.language ? canvas->translator.language : "en";
}

static inline NumberMarks canvas_number_marks(const Canvas *canvas) {
    return canvas->translator.marks.group ? canvas->translator.marks : (NumberMarks){',', '.'};
}

/* A sine from -1 to 1 for blinking effects. It is 0 if the player has chosen reduced flashing. */
static inline float canvas_blink(const Canvas *canvas, float angle) {
    return canvas->display.reduced_flashing ? 0 : sine(angle);
}

/* Where a picture lies in the atlas. Put its quads in the pool before asking for another. */
static inline Region canvas_region(Canvas *canvas, Picture *picture) {
    if (picture->generation != canvas->atlas.generation) canvas_upload(canvas, picture);
    return picture->region;
}

/* The same for a mask, at its full size. */
static inline Region canvas_mask_region(Canvas *canvas, Mask mask) {
    return canvas_region(canvas, canvas->sprites.masks[mask].levels);
}

static inline Vec2 transform_to_pixels(const ViewTransform *transform, Vec2 point) {
    return vec2(transform->origin.x + point.x * transform->scale,
                transform->origin.y + point.y * transform->scale * transform->up);
}

static inline Vec2 transform_from_pixels(const ViewTransform *transform, Vec2 pixel) {
    return vec2((pixel.x - transform->origin.x) / transform->scale,
                (pixel.y - transform->origin.y) / transform->scale * transform->up);
}

/* The box in whole pixels, so that its edges are sharp and boxes that meet leave no seam. */
static inline Box transform_snap(const ViewTransform *transform, Box box) {
    const Vec2 a = transform_to_pixels(transform, vec2(box.x, box.y));
    const Vec2 b = transform_to_pixels(transform, vec2(box.x + box.width, box.y + box.height));
    const float left = floorf(a.x + 0.5f), top = floorf(min_f(a.y, b.y) + 0.5f);
    return (Box){left, top, floorf(b.x + 0.5f) - left, floorf(max_f(a.y, b.y) + 0.5f) - top};
}

static inline Vec2 box_centre(Box box) {
    return vec2(box.x + box.width / 2, box.y + box.height / 2);
}

static inline Box box_grown(Box box, float by) {
    return (Box){box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}

static inline Box box_around(Vec2 centre, float width, float height) {
    return (Box){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline bool box_holds(Box box, Vec2 point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

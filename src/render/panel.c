#include "render/panel.h"

#include "base/hash.h"
#include "render/draw.h"

typedef enum PanelPart { PART_FILL, PART_EDGE, PART_HALO } PanelPart;

/* One part of a panel, drawn as a nine-slice image that is kept in the glyph cache. Sizes are in
 * pixels. */
typedef struct NineSlice {
    PanelPart part;
    bool cut;
    int corner;
    float width; /* of the edge or the halo */
} NineSlice;

enum { MIDDLE = 4 }; /* Pixels between the image's corner slices. They are stretched to fit. */

static int outset(NineSlice slices) {
    return slices.part == PART_HALO ? (int)slices.width : 0;
}

static int corner_side(NineSlice slices) {
    return outset(slices) +
           max_i(slices.corner, slices.part == PART_EDGE ? (int)slices.width + 1 : 1);
}

/* `x` and `y` are measured inwards from a corner of the box. */
static float opacity(NineSlice slices, float x, float y) {
    const float corner = (float)slices.corner;
    float depth = min_f(x, y);
    if (slices.cut && slices.part != PART_HALO)
        depth = min_f(depth, (x + y - corner) * 0.7071f);
    else if (x < corner && y < corner)
        depth = corner - vec2_length(vec2(corner - x, corner - y));
    if (slices.part == PART_HALO) return powf(saturate(1 + depth / slices.width), 3);
    return saturate(depth + 0.5f) -
           (slices.part == PART_EDGE ? saturate(depth - slices.width + 0.5f) : 0);
}

static CachedGlyph *cached_slices(Canvas *canvas, NineSlice slices) {
    Hash key = {0};
    hash_text(&key, "panel");
    hash_int(&key, (slices.corner * 2 + slices.cut) * 4 + (int)slices.part);
    hash_real(&key, slices.width);
    CachedGlyph *cached = canvas_find_glyph(canvas, key.value);
    if (cached) return cached;
    const int side = 2 * corner_side(slices) + MIDDLE;
    Image image = image_create(side, side);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            image.pixels[y * side + x] =
                rgba(WHITE, opacity(slices, (float)(min_i(x, side - 1 - x) - outset(slices)) + 0.5f,
                                    (float)(min_i(y, side - 1 - y) - outset(slices)) + 0.5f));
    return canvas_add_glyph(canvas, key.value, image, vec2(0, 0));
}

/* One of the three slices along an axis. `start` and `length` are in screen pixels, and `from` and
 * `to` are fractions of the cached image. */
typedef struct Span {
    float start, length, from, to;
} Span;

static inline Span span_of(int nth, float start, float length, float slice_size) {
    const float end_size = min_f(slice_size, floorf(length / 2)), side = 2 * slice_size + MIDDLE;
    if (nth == 0) return (Span){start, end_size, 0, end_size / side};
    if (nth == 2) return (Span){start + length - end_size, end_size, 1 - end_size / side, 1};
    return (Span){start + end_size, length - 2 * end_size, 0.5f - 1 / side, 0.5f + 1 / side};
}

static void draw_slices(Canvas *canvas, Box box, NineSlice slices, Colour top, Colour bottom) {
    if (top.a == 0 && bottom.a == 0) return;
    const Region whole = canvas_region(canvas, &cached_slices(canvas, slices)->picture);
    box = box_grown(box, (float)outset(slices));
    const float size = (float)corner_side(slices);
    const Span across[] = {span_of(0, box.x, box.width, size), span_of(1, box.x, box.width, size),
                           span_of(2, box.x, box.width, size)};
    for (int row = 0; row < 3; row++) {
        const Span y = span_of(row, box.y, box.height, size);
        const Colour above = colour_mix(top, bottom, (y.start - box.y) / box.height),
                     below = colour_mix(top, bottom, (y.start + y.length - box.y) / box.height);
        for (int column = 0; column < 3; column++) {
            if (row == 1 && column == 1 && slices.part != PART_FILL) continue;
            const Span x = across[column];
            const Region region = {
                mix_f(whole.left, whole.right, x.from), mix_f(whole.top, whole.bottom, y.from),
                mix_f(whole.left, whole.right, x.to), mix_f(whole.top, whole.bottom, y.to)};
            draw_pixels(canvas, slices.part == PART_HALO ? LAYER_HALO : LAYER_PAINT,
                        (Box){x.start, y.start, x.length, y.length}, region, above, below);
        }
    }
}

void draw_panel(Canvas *canvas, Box box, Panel panel) {
    const float scale = canvas->transform.scale;
    const Box pixels = transform_snap(&canvas->transform, box);
    if (pixels.width < 1 || pixels.height < 1) return;
    const int corner =
        min_i(round_i(panel.corner * scale), (int)min_f(pixels.width, pixels.height) / 2);
    draw_slices(canvas, pixels,
                (NineSlice){PART_HALO, false, corner * 3 / 2, ceilf(panel.halo_width * scale + 1)},
                panel.halo, panel.halo);
    draw_slices(canvas, pixels, (NineSlice){PART_FILL, panel.cut, corner, 0}, panel.top,
                panel.bottom);
    draw_slices(canvas, pixels,
                (NineSlice){PART_EDGE, panel.cut, corner, max_f(panel.edge_width * scale, 1)},
                panel.edge, panel.edge);
}

void draw_pill(Canvas *canvas, Box box, float corner, Colour colour) {
    draw_panel(canvas, box, (Panel){.corner = corner, .top = colour, .bottom = colour});
}

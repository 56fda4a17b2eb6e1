#include "render/miniature.h"

#include "base/hash.h"

enum { MIN_SIDE = 3, MAX_SIDE = 40 };
/* A picture has a few more texels than the pixels that it covers, since filtering softens it. */
static const float TEXELS_PER_PIXEL = 1.3f;
/* Each channel of a tone is scaled so that its mean would be this, and is then limited to 1. */
static const float TONE_LEVELS[TONE_COUNT] = {0.55f, 1.9f};
/* How far a triangle's bounds reach beyond the left, top, right and bottom of the sprite, as shares
 * of the sprite's size. The triangle then just holds the ellipse that fills the sprite's box. */
static const Edges TRIANGLE_MARGINS = {-0.38f, -0.52f, 0.38f, 0.02f};

/* One picture of a sprite at one size. Each tone has a transparent margin of `margin` texels. */
typedef struct Shrunk {
    Picture tones[TONE_COUNT];
    Shade colour, gains[TONE_COUNT];
    int margin;
} Shrunk;

/* Weights each pixel by its alpha. No channel of the result is zero. */
static Shade mean_colour(const Image *image) {
    Shade sum = {0};
    float weight = 1e-6f;
    for (int i = 0; i < image->width * image->height; i++) {
        const Shade pixel = shade_of(image->pixels[i]);
        sum += pixel * pixel[3];
        weight += pixel[3];
    }
    return sum / weight + 1.0f / 255;
}

/* Returns the mean of the image under one texel of a copy of that size. */
static Shade sample(const Image *image, ImageSize size, int x, int y) {
    enum { SAMPLES = 6 };
    Colour samples[SAMPLES * SAMPLES];
    int alpha = 0;
    for (int i = 0; i < COUNT_OF(samples); i++) {
        samples[i] = image_pixel(
            image,
            (2 * (x * SAMPLES + i % SAMPLES) + 1) * image->width / (2 * SAMPLES * size.width),
            (2 * (y * SAMPLES + i / SAMPLES) + 1) * image->height / (2 * SAMPLES * size.height));
        alpha += samples[i].a;
    }
    Shade mean = mean_colour(&(Image){samples, SAMPLES, SAMPLES});
    mean[3] = (float)alpha / (255.0f * SAMPLES * SAMPLES);
    return mean;
}

static Image make_tone(const Image *source, ImageSize size, int margin, Shade gain) {
    Image image = image_create(size.width + 2 * margin, size.height + 2 * margin);
    gain[3] = 1;
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            image.pixels[(y + margin) * image.width + x + margin] =
                colour_of_shade(sample(source, size, x, y) * gain);
    image_bleed(&image);
    return image;
}

static Shrunk *find_shrunk(Sprites *sprites, const Picture *source, ImageSize size) {
    Hash key = {(uintptr_t)source};
    hash_int(&key, size.width);
    hash_int(&key, size.height);
    Shrunk *shrunk = map_get(&sprites->miniatures, key.value);
    if (shrunk) return shrunk;
    shrunk = ARENA_NEW(&sprites->arena, Shrunk);
    map_put(&sprites->miniatures, key.value, shrunk);
    shrunk->colour = mean_colour(&source->image);
    shrunk->margin = max_i(size.width, size.height) * 3 / 5 + 1;
    for (Tone tone = 0; tone < TONE_COUNT; tone++) {
        const Image image =
            make_tone(&source->image, size, shrunk->margin, TONE_LEVELS[tone] / shrunk->colour);
        shrunk->gains[tone] = 1 / mean_colour(&image);
        shrunk->tones[tone] = (Picture){.image = image_keep(image, &sprites->arena)};
    }
    return shrunk;
}

static int side_for(float pixels) {
    return (int)clamp_f(pixels * TEXELS_PER_PIXEL + 1, MIN_SIDE, MAX_SIDE);
}

/* Moves each edge by a share of the width or height. */
static Edges moved(Edges edges, Edges shares) {
    const float width = edges[2] - edges[0], height = edges[3] - edges[1];
    return edges + shares * (Edges){width, height, width, height};
}

Miniature miniature_of(Canvas *canvas, const Sprite *sprite, float pixels_wide, float lift,
                       bool as_triangle) {
    const Billboard whole = billboard_of(canvas, sprite, pixels_wide * TEXELS_PER_PIXEL, lift);
    const ImageSize size = {
        side_for((whole.edges.right - whole.edges.left) * pixels_wide),
        side_for((whole.edges.bottom - whole.edges.top) * pixels_wide * sprite->aspect)};
    Shrunk *shrunk = find_shrunk(&canvas->sprites, whole.picture, size);
    const Edges margins = as_triangle ? TRIANGLE_MARGINS : (Edges){0};
    Miniature miniature = {.colour = shrunk->colour,
                           .edges = moved(edges_of(&whole.edges), margins)};
    /* The second upload may empty the atlas of the first, which is then uploaded again. */
    for (int i = 0; i <= TONE_COUNT; i++) {
        const int tone = i % TONE_COUNT;
        const Region padded = canvas_region(canvas, &shrunk->tones[tone]);
        const Edges inner =
            edges_of(&padded) + (Edges){1, 1, -1, -1} * ((float)shrunk->margin / ATLAS_SIDE);
        miniature.texels[tone] = moved(inner, margins);
        miniature.gains[tone] = shrunk->gains[tone];
    }
    return miniature;
}

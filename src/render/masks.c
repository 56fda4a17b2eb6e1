#include "render/masks.h"

/* `x` and `y` run from -1 to 1. `pixel` is the width of one pixel in those units. */
static float mask_opacity(Mask mask, float x, float y, float pixel) {
    const float radius = sqrtf(x * x + y * y), inside = saturate(1 - radius);
    const float edge = saturate((1 - radius) / pixel - 0.5f);
    switch (mask) {
    case MASK_GLOW: return powf(inside, 2.2f);
    case MASK_SOFT: return inside * inside * (3 - 2 * inside);
    case MASK_DISC: return edge;
    case MASK_SHADOW: return inside * 2.5f;
    case MASK_RIM: return powf(saturate((radius - 0.55f) / 0.45f), 3) * edge;
    case MASK_VIGNETTE: return powf(saturate(radius - 0.62f), 1.3f);
    case MASK_LINE: return (1 - fabsf(y)) * 2;
    case MASK_STREAK: {
        const float along = (x + 1) / 2;
        return saturate((0.35f + 0.65f * along - fabsf(y)) * 2) * along *
               saturate((1 - along) * 12);
    }
    case MASK_UNKNOWN:
        return saturate((0.16f - fabsf(fabsf(x) + fabsf(y) - 0.7f)) / pixel) +
               saturate((0.2f - radius) / pixel);
    default: return 1;
    }
}

Image mask_image(Mask mask) {
    const int side = mask == MASK_SOLID ? 4 : mask == MASK_LINE || mask == MASK_STREAK ? 16 : 256;
    const float pixel = 2.0f / (float)side;
    Image image = image_create(side, side);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            const float opacity = mask_opacity(mask, ((float)x + 0.5f) * pixel - 1,
                                               ((float)y + 0.5f) * pixel - 1, pixel);
            image.pixels[y * side + x] = rgba(WHITE, opacity + 0.002f);
        }
    return image;
}

/* Masks are white shapes that are generated in code and tinted when drawn. */
#pragma once

#include "render/image.h"

typedef enum Mask {
    MASK_SOLID,
    MASK_GLOW, /* a bright core with a long falloff */
    MASK_SOFT, /* an even falloff */
    MASK_DISC,
    MASK_SHADOW, /* a disc with a blurred edge */
    MASK_RIM,    /* brightest just inside a sharp edge */
    MASK_VIGNETTE,
    MASK_LINE,    /* runs left to right, with soft sides */
    MASK_STREAK,  /* a line that swells and brightens towards the right */
    MASK_UNKNOWN, /* drawn if even a stand-in is missing */
    MASK_COUNT,
} Mask;

/* The caller owns the image. */
Image mask_image(Mask mask);

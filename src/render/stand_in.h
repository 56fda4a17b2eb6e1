/* Stand-ins: the sprites that are drawn in place of missing ones, such as those of a replay whose
 * mod is not installed. There is one for each kind of thing, so that a run can still be read. */
#pragma once

#include "render/image.h"

typedef enum StandInKind {
    STAND_IN_ICON,
    STAND_IN_HERO,
    STAND_IN_FOE,
    STAND_IN_BREAKABLE,
    STAND_IN_SHOT,
    STAND_IN_PICKUP,
    STAND_IN_OBSTACLE,
    STAND_IN_GROUND,
    /* These are white outlines, which the caller tints as it draws them. */
    STAND_IN_NEON_SHIP,
    STAND_IN_NEON_FOE,
    STAND_IN_NEON_SHOT,
    STAND_IN_NEON_PICKUP,
    STAND_IN_NEON_OBSTACLE,
    STAND_IN_NEON_ICON,
} StandInKind;

/* A zeroed StandIn is the icon in its own colours. */
typedef struct StandIn {
    StandInKind kind;
    uint32_t colour; /* 0xRRGGBB, or 0 to keep the art's colours. */
} StandIn;

/* Returns the stand-in in a bright colour close to this one. Colours are rounded to fewer than a
 * hundred, so that a table of any size needs only that many dyed copies. */
StandIn stand_in_dyed(StandInKind kind, uint32_t colour);
/* The name of the shipped sprite. */
const char *stand_in_sprite(StandInKind kind);
/* Repaints the image in shades of the colour, which run from ink through that colour to white. */
void stand_in_dye(Image *image, uint32_t colour);

/* The art of a hero or a foe, as numbered poses. A sheet with actions has a pose for each frame.
 * Any other sprite has two, itself and its "step" variant, in which its own frames play by the
 * canvas's time. The sprites belong to the cache. */
#pragma once

#include "render/sprites.h"

enum { NO_POSE = -1 };

typedef struct FigurePose {
    const Sprite *body, *silhouette, *relief;
    const Sprite *glow; /* Eyes and lamps, which shine in the dark; or NULL. */
} FigurePose;

typedef struct FigureArt {
    FigurePose main, step; /* They are the same if there is no "step" variant. */
    const Clip *clips;     /* One for each ClipKind, or NULL if the sheet has no actions. */
    int pose_count;
    float aspect; /* height over width */
} FigureArt;

FigureArt figure_load(Sprites *sprites, const char *name, StandIn stand_in);
FigurePose figure_pose(const FigureArt *art, int pose);

static inline bool figure_has(const FigureArt *art, ClipKind kind) {
    return art->clips && art->clips[kind].count > 0;
}

/* Returns how long the action takes at its own speed, or 0 if the figure lacks it. */
float figure_seconds(const FigureArt *art, ClipKind kind);
/* Returns the strides a second that the sheet asks for, or `otherwise`. A walk has two strides. */
float figure_stride_rate(const FigureArt *art, float otherwise);

/* Each returns a pose's number. `progress` runs from 0 to 1 through the walk or the action. */
int figure_standing(const FigureArt *art);
int figure_walking(const FigureArt *art, float progress);
/* These two return NO_POSE if the figure lacks the action. */
int figure_acting(const FigureArt *art, ClipKind kind, float progress);
int figure_looping(const FigureArt *art, ClipKind kind, float seconds);

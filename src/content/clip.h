/* An animation clip: the frames of a sprite sheet that show one action, such as walking. */
#pragma once

#include <stdbool.h>

/* A sheet's settings name these in lower case, as in "windup". */
typedef enum ClipKind {
    CLIP_WALK,
    CLIP_IDLE,
    CLIP_WINDUP,
    CLIP_STRIKE,
    CLIP_CHARGE,
    CLIP_ABILITY,
    CLIP_ENTER,
    CLIP_DEATH,
    CLIP_KINDS,
} ClipKind;

typedef struct ClipStep {
    int frame;
    float end; /* Seconds from the start of the clip until the next step. */
} ClipStep;

/* The steps belong to the sheet's arena. An action that a sheet lacks has none, and must not be
 * given to the functions below. */
typedef struct Clip {
    const ClipStep *steps;
    int count;
    bool is_timed; /* The file sets its speed, which otherwise may follow the figure's. */
} Clip;

float clip_seconds(const Clip *clip);
/* Returns the frame at that share of the way through. Outside 0 to 1 it is the first or the last.
 */
int clip_frame(const Clip *clip, float progress);
/* Returns the frame at that time, if the clip repeats for ever. */
int clip_looped_frame(const Clip *clip, float seconds);

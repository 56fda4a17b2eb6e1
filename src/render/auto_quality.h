/* The controller behind the quality `auto`. It is told how long each frame took, and chooses a
 * level: a quality and a resolution for the world. It reads no clock and draws nothing.
 *
 * It steps down while drawing makes frames late. It steps up again after a calm spell, and each
 * time that a level proves too slow, the spell that it asks for grows fourfold. So the picture does
 * not pump, even under vertical sync, where spare time cannot be seen and a step up is a trial. */
#pragma once

#include "render/display_options.h"

enum { AUTO_LEVEL_COUNT = 5 };

typedef struct AutoLevel {
    Quality quality;
    float resolution; /* As in DisplayOptions. */
} AutoLevel;

/* Level 0 is the quality `high`, and each later one is cheaper. */
extern const AutoLevel AUTO_LEVELS[AUTO_LEVEL_COUNT];

/* What one frame cost, in milliseconds. The frame limiter's sleep is in none of these. */
typedef struct FrameCost {
    float update_ms;  /* Input and ticks. */
    float render_ms;  /* Building the frame, and handing it to SDL. */
    float present_ms; /* Waiting for the graphics card, and with `vsync` for the display too. */
    float budget_ms;  /* From auto_quality_budget. */
    int sprites;
    bool vsync;
} FrameCost;

/* A zeroed AutoQuality is at level 0, and ready for use. */
typedef struct AutoQuality {
    int level;
    float level_seconds; /* How long it has been at this level. */

    /* Frames are judged in windows of about half a second, each without its slowest frame. */
    FrameCost sum, slowest;
    int frames;
    float window_ms;

    int late_windows;   /* How many windows in a row drawing has made late. */
    float calm_seconds; /* How long there has been room for the level above. */
    /* The extra calm seconds that a return to each level needs. */
    float patience[AUTO_LEVEL_COUNT];
    int calm_sprites; /* The sprites in the first calm window at this level, or 0. */

    /* A descent is a series of steps down with no punctual window between them. */
    int descent_level;  /* The level at which it began. */
    float descent_ms;   /* The drawing time at that level, or 0 if there is no descent. */
    float tolerated_ms; /* A drawing time that a whole descent failed to shorten, or 0. */
} AutoQuality;

/* Returns the frame time to hold: that of 60 frames a second, or of the frame cap or the display's
 * refresh rate if that is lower. Pass 0 for either if it does not limit the frame rate. */
float auto_quality_budget(int frame_cap, int refresh_rate);
/* Takes note of one frame, and returns whether the level has changed. */
bool auto_quality_observe(AutoQuality *control, FrameCost frame);

/* The F3 panel. It shows frame times and what each system costs, and lets the player try other tick
 * rates and time scales. hitboxes.h draws the rest of the overlay. */
#pragma once

#include "session/session.h"

enum { GRAPHED_FRAMES = 150 };

/* What has been measured. It starts zeroed. The App remembers whether it is shown. */
typedef struct DebugOverlay {
    float frame_ms[GRAPHED_FRAMES]; /* A ring buffer, whose latest entry is at `newest`. */
    int newest;
    float system_ms[MAX_SYSTEMS]; /* What each system costs in one tick, smoothed. */
    int64_t ticks;
    int draw_calls, quads; /* How many the last frame drew. */
} DebugOverlay;

/* A change of the tick rate or the time scale makes the run practice. */
void debug_overlay_act(Session *session, Action action);
/* Call it once a frame. */
void debug_overlay_measure(DebugOverlay *overlay, const Session *session, int64_t nanoseconds);
void debug_overlay_draw(const DebugOverlay *overlay, const Session *session);

/* The F3 panel: frame times, what each system costs, and the tick rate and time scale to try out.
 */
#pragma once

#include "session/session.h"

enum { GRAPHED_FRAMES = 150 };

/* What has been measured. It starts zeroed. The App remembers whether it is shown. */
typedef struct DebugOverlay {
    float frame_ms[GRAPHED_FRAMES]; /* a ring */
    int newest;
    float system_ms[MAX_SYSTEMS]; /* a tick, smoothed */
    int64_t ticks;
    int draw_calls, quads; /* of the last frame */
} DebugOverlay;

/* A change of the tick rate or the time scale makes the run practice. */
void debug_overlay_act(Session *session, Action action);
/* Call it once a frame. */
void debug_overlay_measure(DebugOverlay *overlay, const Session *session, int64_t nanoseconds);
void debug_overlay_draw(const DebugOverlay *overlay, const Session *session);

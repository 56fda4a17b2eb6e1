/* The F3 panel: frame times, what each system costs, and the tick rate and time scale to try out.
 */
#pragma once

#include "session/session.h"

enum { GAUGE_FRAMES = 150 };

/* What has been measured. It starts zeroed. The App remembers whether it is shown. */
typedef struct Gauges {
    float frame_ms[GAUGE_FRAMES]; /* a ring */
    int newest;
    float system_ms[MOST_SYSTEMS]; /* a tick, smoothed */
    int64_t ticks;
    int draw_calls, quads; /* of the last frame */
} Gauges;

/* A change of the tick rate or the time scale makes the run practice. */
void gauges_act(Session *session, Action action);
/* Call it once a frame. */
void gauges_measure(Gauges *gauges, const Session *session, int64_t nanoseconds);
void gauges_draw(const Gauges *gauges, const Session *session);

/* The F3 panel: frame times, what each system costs, and the tick rate and time scale to try out.
 */
#pragma once

#include "sim/meter.h"
#include "ui/ui.h"

struct Session;

enum { GAUGE_FRAMES = 150 };

/* A zeroed Gauges is hidden. */
typedef struct Gauges {
    bool shown;
    float frame_ms[GAUGE_FRAMES]; /* a ring */
    int newest;
    float system_ms[MOST_SYSTEMS]; /* a tick, smoothed */
    int64_t ticks;
    int draw_calls, quads; /* of the last frame */
} Gauges;

/* A change of the tick rate or the time scale makes the run practice. */
void gauges_act(struct Session *session, Action action);
/* Call it once a frame. */
void gauges_measure(struct Session *session, int64_t nanoseconds);
void gauges_draw(const struct Session *session);

/* Chooses which of a frame's events are shown and heard. A crowd's events come in the order of the
 * collision grid, so effects that took the first few would all lie along one edge of it. */
#pragma once

#include "sim/events.h"

enum { SAMPLED_OF_A_KIND = 256 };

typedef struct EventSample {
    const Event *events[EVENTS_QUEUED];
    int count;
} EventSample;

/* Takes every notable event, and up to SAMPLED_OF_A_KIND of each other kind. Strong events count as
 * a kind of their own. A few events keep their order. Many are put in an order of which any first
 * part is spread evenly over them all, so that a list of effects may fill up at any point. The
 * sample borrows the events. */
void event_sample_take(EventSample *sample, const Event *events, int count);

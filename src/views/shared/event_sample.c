#include "views/shared/event_sample.h"

enum { FEW_EVENTS = 32, MAX_KINDS = 64 };

/* Steps of the golden ratio round a circle are always evenly spread. The step is odd and the circle
 * a power of two, so each index comes once. */
void event_sample_take(EventSample *sample, const Event *events, int count) {
    count = min_i(count, EVENTS_QUEUED);
    sample->count = 0;
    for (int i = 0; i < count; i++)
        if (count <= FEW_EVENTS || events[i].notable) sample->events[sample->count++] = &events[i];
    if (count <= FEW_EVENTS) return;
    int circle = FEW_EVENTS, taken[MAX_KINDS][2] = {{0}};
    while (circle < count) circle *= 2;
    const int step = (int)(0.618034f * (float)circle) | 1;
    /* The walk starts somewhere new in each tick, or the first event would always be shown. */
    int at = (int)((uint64_t)events->tick * 40503 % (uint64_t)circle);
    for (int i = 0; i < circle; i++, at = (at + step) & (circle - 1)) {
        if (at >= count || events[at].notable) continue;
        if (taken[events[at].kind % MAX_KINDS][events[at].strong]++ < SAMPLED_OF_A_KIND)
            sample->events[sample->count++] = &events[at];
    }
}

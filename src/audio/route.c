#include "audio/route.h"

#include "base/maths.h"

/* A section that has not played yet counts as having waited this long, which is also the limit. */
enum { LONGEST_WAIT = 2 * MUSIC_MAX_SECTIONS };

static bool can_play(const Route *route, int section) {
    return route->passages[section].start < route->passages[section].end;
}

static int64_t frame_after_bars(const MusicSettings *settings, int rate, int64_t length, int bars) {
    const int64_t frame = music_frame_of_beat(settings, rate, (int64_t)bars * settings->beats);
    return frame < length ? frame : length;
}

Route route_begin(MusicSettings settings, int rate, int64_t length, const char *name) {
    Route route = {.settings = settings, .current = NO_ROW, .random = random_stream(0, name)};
    for (int i = 0; i < settings.sections.count; i++) {
        const MusicSection *section = &settings.sections.rows[i];
        route.passages[i] = (Passage){frame_after_bars(&settings, rate, length, section->from - 1),
                                      frame_after_bars(&settings, rate, length, section->to)};
        route.waits[i] = LONGEST_WAIT;
    }
    const int first = music_first_section(&settings);
    if (first != NO_ROW && can_play(&route, first)) route.current = first;
    return route;
}

Passage route_advance(Route *route) {
    const int previous = route->current;
    route->waits[previous] = 0;
    /* The earliest section is the way out if none that may follow can play. */
    route->current = music_first_section(&route->settings);
    float total = 0;
    for (int i = 0; i < route->settings.sections.count; i++) {
        const int wait = route->waits[i] = min_i(route->waits[i] + 1, LONGEST_WAIT);
        if (can_play(route, i) && music_section_may_follow(&route->settings, previous, i) &&
            random_weighted_pick(&route->random, (float)(wait * wait), &total))
            route->current = i;
    }
    return route->passages[route->current];
}

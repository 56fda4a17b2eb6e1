/* Chooses the order in which the sections of a piece of music play. It handles no samples.
 *
 * Each choice is drawn from the sections that may follow, and favours those that have waited
 * longest. So the whole piece is heard often, in an order that does not repeat as a loop. */
#pragma once

#include "base/random.h"
#include "content/music_settings.h"
#include "content/sound.h"

typedef struct Route {
    MusicSettings settings;
    Passage passages[MUSIC_MAX_SECTIONS]; /* Empty for a section that is beyond the file's end. */
    int waits[MUSIC_MAX_SECTIONS];        /* The sections that have played since each one did. */
    int current;                          /* NO_ROW if the piece has no section that can play. */
    Random random;
} Route;

/* Begins at the earliest section. The file has `length` frames, at `rate` frames a second. The
 * order depends only on the settings and `name`, which is its seed. */
Route route_begin(MusicSettings settings, int rate, int64_t length, const char *name);
/* Moves on to another section, and returns its frames. `current` must not be NO_ROW. */
Passage route_advance(Route *route);

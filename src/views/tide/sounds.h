/* Plays Ember Tide's sound effects: those of its events, and those of the changes that show only
 * from one snapshot to the next. */
#pragma once

#include "tide/snapshot.h"
#include "views/shared/effect_sounds.h"
#include "views/shared/event_sample.h"
#include "views/tide/art.h"

typedef struct Sounds {
    Audio *audio;
    Cue *by_event[TIDE_EVENT_KINDS], *breaking, *sunrise, *great_blow, *ability_ready;
    EffectSounds effects;
    bool audible;       /* False while a run is fast-forwarded. */
    int64_t kills;      /* In the last snapshot. */
    float blow_to_beat; /* Kills in one frame. It leaps after a great blow, and sinks again. */
    bool ability_was_waiting[MAX_PLAYERS];
} Sounds;

void sounds_init(Sounds *sounds, Audio *audio, const TideSnapshot *seen, Arena *arena);
void sounds_feed(Sounds *sounds, const TideTables *tables, const TideArt *art,
                 const EventSample *events, bool audible);
/* Call it once a frame, after that frame's events have been fed. */
void sounds_advance(Sounds *sounds, const TideSnapshot *seen, float seconds);

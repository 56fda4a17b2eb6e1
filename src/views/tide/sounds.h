/* Plays Ember Tide's sound effects: those of its events, and those of the changes that show only
 * from one snapshot to the next. It also passes the run's mood to the music. */
#pragma once

#include "tide/snapshot.h"
#include "views/shared/effect_sounds.h"
#include "views/shared/event_sample.h"
#include "views/shared/soundscape.h"
#include "views/tide/art.h"

typedef struct Sounds {
    Audio *audio;
    Cue *by_event[TIDE_EVENT_KINDS], *breaking, *sunrise, *evolve, *great_blow, *ability_ready;
    Cue *surge_warn, *surge_break, *roar, *by_death[DEATH_KINDS];
    Earshot earshot;     /* As in the last snapshot. */
    Vec2 arriving_surge; /* The heading of one that set out in the last frame, or zero. */
    EffectSounds effects;
    bool audible; /* False in the title's demo, and while a run is fast-forwarded. */
    /* The serials of the newest surge, of the next to set out, and of the last great blow. */
    uint32_t newest_surge, next_surge, blow;
    float blow_to_beat; /* Kills. It leaps after a great blow, and sinks again. */
    bool ability_was_waiting[MAX_PLAYERS];
} Sounds;

void sounds_init(Sounds *sounds, Audio *audio, const TideSnapshot *seen, Arena *arena);
void sounds_feed(Sounds *sounds, const TideTables *tables, const TideArt *art,
                 const EventSample *events, bool audible);
/* Call it once a frame, after that frame's events have been fed. */
void sounds_advance(Sounds *sounds, const TideSnapshot *seen, float seconds);

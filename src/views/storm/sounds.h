/* Plays Prism Storm's sound effects, and passes the run's mood to the music. */
#pragma once

#include "views/shared/effect_sounds.h"
#include "views/shared/event_sample.h"
#include "views/shared/soundscape.h"
#include "views/storm/art.h"

typedef struct StormSounds {
    Audio *audio;
    Cue *by_event[STORM_EVENT_KINDS], *big_kill, *block, *chain, *roar;
    Cue *medal, *boss_fall; /* The view plays these as it stages their moments. */
    Earshot earshot;
    EffectSounds effects;
    bool audible; /* False in the title's demo, and while a run is fast-forwarded. */
} StormSounds;

void storm_sounds_init(StormSounds *sounds, Audio *audio, const StormSnapshot *seen, Arena *arena);
/* It plays nothing unless the sounds are `audible`. */
void storm_sounds_feed(const StormSounds *sounds, const StormArt *art, const EventSample *events);
/* Call it once a frame, to keep up the music's mood and the swarm's roar. */
void storm_sounds_advance(const StormSounds *sounds, const StormSnapshot *seen);

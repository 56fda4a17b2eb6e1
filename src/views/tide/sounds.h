/* Plays the sound for each of Ember Tide's events. */
#pragma once

#include "tide/snapshot.h"
#include "views/tide/art.h"

typedef struct Sounds {
    Audio *audio;
    Cue *by_event[TIDE_EVENT_KINDS], *breaking;

} Sounds;

void sounds_init(Sounds *sounds, Audio *audio);
void sounds_feed(Sounds *sounds, const TideTables *tables, const TideArt *art, const Event *event);

/* Plays the sounds of the rule language's effects, in both games. */
#pragma once

#include "audio/audio.h"
#include "base/arena.h"
#include "mechanics/snapshot.h"
#include "sim/events.h"

typedef struct EffectSounds {
    Audio *audio;
    Cue **cues; /* One for each effect in the rulebook. */
    int count;
} EffectSounds;

EffectSounds effect_sounds_load(Audio *audio, const MechanicsSnapshot *seen, Arena *arena);
/* Plays the sound of a pulse event's effect. A player's own effects may go off all the time, so
 * they count as background sounds. Returns whether it played. */
bool effect_sounds_play(const EffectSounds *sounds, const Event *pulse, float pan);

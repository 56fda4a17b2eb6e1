#include "views/shared/effect_sounds.h"

#include "sim/input.h"

EffectSounds effect_sounds_load(Audio *audio, const MechanicsSnapshot *seen, Arena *arena) {
    EffectSounds sounds = {.audio = audio};
    /* This counts the effects, since effect_sound returns NULL only after the last. */
    while (effect_sound(seen, sounds.count)) sounds.count++;
    sounds.cues = ARENA_ARRAY(arena, Cue *, sounds.count);
    for (int effect = 0; effect < sounds.count; effect++)
        sounds.cues[effect] = audio_cue(audio, effect_sound(seen, effect));
    return sounds;
}

bool effect_sounds_play(const EffectSounds *sounds, const Event *pulse, float pan) {
    return pulse->row < sounds->count &&
           audio_play_panned(sounds->audio, sounds->cues[pulse->row],
                             pulse->player == NO_PLAYER ? URGENCY_NOTICE : URGENCY_BACKGROUND, pan);
}

#include "audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

#include "audio/limiter.h"
#include "base/arena.h"
#include "base/hash.h"
#include "base/map.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/short_string.h"

/* Voices are mixed at 1/HEADROOM of full volume to keep their sum from clipping. The limiter
 * restores the level. */
enum { HEADROOM = 4, FULL = MIX_MAX_VOLUME / HEADROOM };
enum { VOICES = 24, MAX_IN_BACKGROUND = 12, MAX_TAKES = 8 };
enum { SHORTEST_GAP_MS = 60, DUCKING_MS = 600, MUSIC_FADE_MS = 700 };

/* The gain of background sounds while a warning plays. */
static const float DUCKED = 0.35f;

struct Cue {
    Mix_Chunk *takes[MAX_TAKES];
    int count, next;
    Uint64 free_at; /* The SDL time, in milliseconds, at which it may play again. */
    Cue *older;
};

typedef struct Voice {
    SoundPriority urgency;
    Uint64 began;
} Voice;

struct Audio {
    const Assets *assets;
    bool open;
    Volumes volumes;
    SDL_atomic_t master; /* Master gain in thousandths, read by the mixer thread. */
    Limiter limiter;     /* Used only by the mixer thread. */
    Uint64 ducked_until;
    Voice voices[VOICES];
    Map cues;
    Cue *newest;
    Mix_Music *music;
    Bytes music_file; /* Kept because the music is decoded as it plays. */
    ShortString music_name;
    Arena arena;
};

static void finish_mix(void *state, Uint8 *stream, int size) {
    Audio *audio = state;
    limiter_apply(&audio->limiter, (float)SDL_AtomicGet(&audio->master) * HEADROOM / 1000,
                  (void *)stream, size / (int)sizeof(int16_t));
}

static void update_voice_volume(const Audio *audio, int voice) {
    const bool ducked = audio->voices[voice].urgency == URGENCY_BACKGROUND &&
                        SDL_GetTicks64() < audio->ducked_until;
    Mix_Volume(voice, round_i(FULL * audio->volumes.effects * (ducked ? DUCKED : 1)));
}

void audio_set_volumes(Audio *audio, Volumes volumes) {
    audio->volumes = volumes;
    if (!audio->open) return;
    SDL_AtomicSet(&audio->master, round_i(1000 * volumes.master));
    Mix_VolumeMusic(round_i(FULL * volumes.music));
    for (int voice = 0; voice < VOICES; voice++) update_voice_volume(audio, voice);
}

Audio *audio_create(const Assets *assets, bool audible) {
    Audio *audio = NEW(Audio);
    audio->assets = assets;
    audio->open = audible && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                  Mix_OpenAudioDevice(44100, AUDIO_S16SYS, 2, 512, NULL, 0) == 0;
    if (audio->open) {
        Mix_AllocateChannels(VOICES);
        Mix_SetPostMix(finish_mix, audio);
    }
    audio_set_volumes(audio, (Volumes){1, 1, 1});
    return audio;
}

void audio_set_assets(Audio *audio, const Assets *assets) {
    audio_play_music(audio, "");
    for (; audio->newest; audio->newest = audio->newest->older)
        for (int take = 0; take < audio->newest->count; take++)
            Mix_FreeChunk(audio->newest->takes[take]);
    map_release(&audio->cues);
    arena_release(&audio->arena);
    audio->assets = assets;
}

void audio_destroy(Audio *audio) {
    if (!audio) return;
    audio_set_assets(audio, NULL);
    if (audio->open) {
        Mix_SetPostMix(NULL, NULL);
        Mix_CloseAudio();
        Mix_Quit();
    }
    free(audio);
}

static bool read_sound(const Audio *audio, const char *folder, const char *name, Bytes *file) {
    return assets_read(audio->assets, folder, name, "ogg", file) ||
           assets_read(audio->assets, folder, name, "wav", file);
}

static bool add_take(const Audio *audio, Cue *cue, const char *name) {
    Bytes file = {0};
    Mix_Chunk *take = read_sound(audio, "sounds", name, &file)
                          ? Mix_LoadWAV_RW(SDL_RWFromConstMem(file.data, (int)file.size), 1)
                          : NULL;
    bytes_release(&file);
    if (take) cue->takes[cue->count++] = take;
    return take != NULL;
}

Cue *audio_cue(Audio *audio, const char *name) {
    Hash key = {0};
    hash_text(&key, name);
    Cue *cue = map_get(&audio->cues, key.value);
    if (cue) return cue;
    cue = ARENA_NEW(&audio->arena, Cue);
    cue->older = audio->newest;
    audio->newest = cue;
    map_put(&audio->cues, key.value, cue);
    if (!audio->open || add_take(audio, cue, name)) return cue;
    for (bool more = true; more && cue->count < MAX_TAKES;)
        more = add_take(audio, cue, short_string("%s.%d", name, cue->count + 1).text);
    return cue;
}

void audio_cues(Audio *audio, CueName (*cue_for)(int kind), int count, Cue **cues) {
    for (int kind = 0; kind < count; kind++) {
        const char *name = cue_for(kind).name;
        cues[kind] = audio_cue(audio, name ? name : "");
    }
}

/* Returns a free voice, or else the oldest less urgent one, or -1 if there is neither. Background
 * sounds may use only the first MAX_IN_BACKGROUND voices. */
static int choose_voice(const Audio *audio, SoundPriority urgency) {
    int chosen = -1;
    for (int i = (urgency == URGENCY_BACKGROUND ? MAX_IN_BACKGROUND : VOICES) - 1; i >= 0; i--) {
        if (!Mix_Playing(i)) return i;
        const Voice *voice = &audio->voices[i];
        if (voice->urgency < urgency && (chosen < 0 || voice->began < audio->voices[chosen].began))
            chosen = i;
    }
    return chosen;
}

bool audio_play(Audio *audio, Cue *cue, SoundPriority urgency) {
    const Uint64 now = SDL_GetTicks64();
    const int voice = cue->count > 0 && now >= cue->free_at ? choose_voice(audio, urgency) : -1;
    if (voice < 0) return false;
    Mix_Chunk *take = cue->takes[cue->next];
    audio->voices[voice] = (Voice){urgency, now};
    if (urgency == URGENCY_WARNING) audio->ducked_until = now + DUCKING_MS;
    for (int i = 0; i < VOICES; i++)
        if (i == voice || urgency == URGENCY_WARNING) update_voice_volume(audio, i);
    cue->free_at = now + SHORTEST_GAP_MS;
    cue->next = (cue->next + 1) % cue->count;
    return Mix_PlayChannel(voice, take, 0) >= 0;
}

bool audio_play_climbing(Audio *audio, Cue *cue, SoundPriority urgency) {
    enum { PAUSE_MS = 500 };
    if (SDL_GetTicks64() > cue->free_at + PAUSE_MS) cue->next = 0;
    return audio_play(audio, cue, urgency);
}

void audio_play_music(Audio *audio, const char *name) {
    if (!audio->open || strcmp(name, audio->music_name.text) == 0) return;
    if (audio->music) Mix_FreeMusic(audio->music);
    bytes_release(&audio->music_file);
    audio->music_name = short_string("%s", name);
    audio->music =
        read_sound(audio, "music", name, &audio->music_file)
            ? Mix_LoadMUS_RW(
                  SDL_RWFromConstMem(audio->music_file.data, (int)audio->music_file.size), 1)
            : NULL;
    if (audio->music) Mix_FadeInMusic(audio->music, -1, MUSIC_FADE_MS);
}

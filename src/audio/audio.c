#include "audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

#include "audio/limiter.h"
#include "audio/music.h"
#include "base/arena.h"
#include "base/hash.h"
#include "base/map.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/short_string.h"
#include "content/sound.h"

/* Voices are mixed at 1/HEADROOM of full volume to keep their sum from clipping. The limiter
 * restores the level. */
enum { HEADROOM = 4, FULL = MIX_MAX_VOLUME / HEADROOM };
enum { VOICES = 24, MAX_IN_BACKGROUND = 12 };
enum { SHORTEST_GAP_MS = 60, DUCKING_MS = 600 };
enum { FRAME_SIZE = SOUND_CHANNELS * sizeof(int16_t) };
/* Once the decoded sounds take this much memory, further ones are silent. */
enum { MAX_DECODED_BYTES = 512 << 20 };

/* The gain of background sounds while a warning plays. */
static const float DUCKED = 0.35f;

struct Cue {
    Mix_Chunk *takes[SOUND_MAX_VARIANTS]; /* Their samples are in the arena. */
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
    SDL_atomic_t master;     /* Master gain in thousandths, read by the mixer thread. */
    SDL_atomic_t music_gain; /* The same for the music. */
    Limiter limiter;         /* Used only by the mixer thread. */
    Uint64 ducked_until;
    Voice voices[VOICES];
    Map cues;
    Cue *newest;
    size_t decoded_bytes;
    Music *music; /* Used by the mixer thread, so it changes only while the hook is removed. */
    ShortString music_name;
    Arena arena;
};

static void finish_mix(void *state, Uint8 *stream, int size) {
    Audio *audio = state;
    limiter_apply(&audio->limiter, (float)SDL_AtomicGet(&audio->master) * HEADROOM / 1000,
                  (void *)stream, size / (int)sizeof(int16_t));
}

static void mix_music(void *state, Uint8 *stream, int size) {
    Audio *audio = state;
    music_render(audio->music, (float)SDL_AtomicGet(&audio->music_gain) / 1000 / HEADROOM,
                 (void *)stream, size / FRAME_SIZE);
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
    SDL_AtomicSet(&audio->music_gain, round_i(1000 * volumes.music));
    for (int voice = 0; voice < VOICES; voice++) update_voice_volume(audio, voice);
}

Audio *audio_create(const Assets *assets, bool audible) {
    Audio *audio = NEW(Audio);
    audio->assets = assets;
    audio->open = audible && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                  Mix_OpenAudioDevice(SOUND_RATE, AUDIO_S16SYS, SOUND_CHANNELS, 512, NULL, 0) == 0;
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
    audio->decoded_bytes = 0;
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

/* Returns NULL if the file cannot be played. */
static Mix_Chunk *decode_take(Audio *audio, const Bytes *file) {
    enum { PIECE = 4096, LONGEST = SOUND_EFFECT_MAX_SECONDS * SOUND_RATE * FRAME_SIZE };
    Error ignored; /* This was reported when the mod was loaded. */
    Sound *sound = sound_open(file->data, file->size, false, &ignored);
    Bytes decoded = {0};
    for (int frames = PIECE; sound && frames == PIECE && decoded.size < LONGEST;) {
        int16_t piece[PIECE * SOUND_CHANNELS];
        frames = sound_read(sound, piece, PIECE);
        bytes_put(&decoded, piece, (size_t)frames * FRAME_SIZE);
    }
    sound_close(sound);
    const int size = min_i((int)decoded.size, LONGEST);
    Mix_Chunk *take = NULL;
    if (size > 0) {
        Uint8 *samples = ARENA_ARRAY(&audio->arena, Uint8, size);
        memcpy(samples, decoded.data, (size_t)size);
        take = Mix_QuickLoad_RAW(samples, (Uint32)size);
        audio->decoded_bytes += (size_t)size;
    }
    bytes_release(&decoded);
    return take;
}

/* Returns whether there is such a file, even if it cannot be played. */
static bool add_take(Audio *audio, Cue *cue, const char *name) {
    Bytes file = {0};
    const bool found = read_sound(audio, "sounds", name, &file);
    Mix_Chunk *take =
        found && audio->decoded_bytes < MAX_DECODED_BYTES ? decode_take(audio, &file) : NULL;
    bytes_release(&file);
    if (take) cue->takes[cue->count++] = take;
    return found;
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
    if (!audio->open) return cue;
    add_take(audio, cue, name);
    if (cue->count > 0) return cue;
    for (int take = 1; take <= SOUND_MAX_VARIANTS; take++)
        if (!add_take(audio, cue, short_string("%s.%d", name, take).text)) break;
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
    Mix_HookMusic(NULL, NULL);
    music_close(audio->music);
    audio->music_name = short_string("%s", name);
    Bytes file = {0};
    read_sound(audio, "music", name, &file);
    audio->music = music_open(file);
    if (audio->music) Mix_HookMusic(mix_music, audio);
}

#include "audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

#include "audio/limiter.h"
#include "audio/takes.h"
#include "audio/track.h"
#include "base/arena.h"
#include "base/hash.h"
#include "base/map.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/short_string.h"
#include "content/file_name.h"
#include "content/sound.h"
#include "platform/job_queue.h"

/* Voices are mixed at 1/HEADROOM of full volume to keep their sum from clipping. The limiter
 * restores the level. */
enum { HEADROOM = 4, FULL = MIX_MAX_VOLUME / HEADROOM };
enum { VOICES = 24, MAX_IN_BACKGROUND = 12 };
enum { SHORTEST_GAP_MS = 60, DUCKING_MS = 600 };
enum { FRAME_SIZE = SOUND_CHANNELS * sizeof(int16_t) };
/* Sounds are decoded ahead of need only up to this much memory. */
enum { MAX_PRELOADED_BYTES = 128 << 20 };

/* The gain of background sounds while a warning plays. */
static const float DUCKED = 0.35f;

struct Cue {
    Job job; /* It decodes `takes`, which only it may use until it is finished. */
    Audio *audio;
    const char *name;
    Takes takes;
    Mix_Chunk *chunks[SOUND_MAX_VARIANTS]; /* Each is made when its take is first played. */
    int next;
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
    SDL_atomic_t master;          /* Master gain in thousandths, read by the mixer thread. */
    SDL_atomic_t music_gain;      /* The same for the music. */
    SDL_atomic_t intensity, boss; /* The mood, with its intensity in thousandths. */
    Limiter limiter;              /* Used only by the mixer thread. */
    Uint64 ducked_until;
    Voice voices[VOICES];
    Map cues;
    Cue *newest;
    SDL_atomic_t decoded_bytes;
    JobQueue *decoder; /* NULL unless the sounds are preloaded. */
    int decoded_late;
    Track *track; /* Used by the mixer thread, so it changes only while the hook is removed. */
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
    const Mood mood = {(float)SDL_AtomicGet(&audio->intensity) / 1000, SDL_AtomicGet(&audio->boss)};
    track_render(audio->track, mood, (float)SDL_AtomicGet(&audio->music_gain) / 1000 / HEADROOM,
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
    if (audio->open) Mix_HookMusic(NULL, NULL);
    track_close(audio->track);
    audio->track = NULL;
    audio->music_name = (ShortString){{0}};
    job_queue_destroy(audio->decoder);
    audio->decoder = NULL;
    for (Cue *cue = audio->newest; cue; cue = cue->older) {
        for (int take = 0; take < cue->takes.count; take++) Mix_FreeChunk(cue->chunks[take]);
        takes_release(&cue->takes);
    }
    audio->newest = NULL;
    map_release(&audio->cues);
    arena_release(&audio->arena);
    SDL_AtomicSet(&audio->decoded_bytes, 0);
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

static size_t decode_cue(Job *job) {
    Cue *cue = (Cue *)job;
    cue->takes = takes_decode(cue->audio->assets, cue->name, &cue->audio->decoded_bytes);
    size_t bytes = 0;
    for (int take = 0; take < cue->takes.count; take++) bytes += cue->takes.samples[take].size;
    return bytes;
}

static void finish_decoding(Audio *audio, Cue *cue) {
    if (audio->open && job_finish(audio->decoder, &cue->job) && cue->takes.count > 0)
        audio->decoded_late++;
}

Cue *audio_cue(Audio *audio, const char *name) {
    Hash key = {0};
    hash_text(&key, name);
    Cue *cue = map_get(&audio->cues, key.value);
    if (cue) return cue;
    cue = ARENA_NEW(&audio->arena, Cue);
    *cue = (Cue){.job.work = decode_cue,
                 .audio = audio,
                 .name = arena_copy_text(&audio->arena, name),
                 .older = audio->newest};
    audio->newest = cue;
    map_put(&audio->cues, key.value, cue);
    if (audio->decoder)
        job_queue_add(audio->decoder, &cue->job);
    else
        finish_decoding(audio, cue);
    return cue;
}

static void preload_file(void *audio, const char *file_name) {
    audio_cue(audio, file_name_split(file_name).stem.text);
}

void audio_preload(Audio *audio) {
    if (!audio->open) return;
    audio->decoder = job_queue_create(MAX_PRELOADED_BYTES);
    assets_list(audio->assets, "sounds", preload_file, audio);
}

bool audio_is_preloading(const Audio *audio) {
    return job_queue_is_busy(audio->decoder);
}

int audio_decoded_late(const Audio *audio) {
    return audio->decoded_late;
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
    finish_decoding(audio, cue);
    const Uint64 now = SDL_GetTicks64();
    const int voice =
        cue->takes.count > 0 && now >= cue->free_at ? choose_voice(audio, urgency) : -1;
    if (voice < 0) return false;
    const Bytes *samples = &cue->takes.samples[cue->next];
    Mix_Chunk **chunk = &cue->chunks[cue->next];
    if (!*chunk) *chunk = Mix_QuickLoad_RAW(samples->data, (Uint32)samples->size);
    audio->voices[voice] = (Voice){urgency, now};
    if (urgency == URGENCY_WARNING) audio->ducked_until = now + DUCKING_MS;
    for (int i = 0; i < VOICES; i++)
        if (i == voice || urgency == URGENCY_WARNING) update_voice_volume(audio, i);
    cue->free_at = now + SHORTEST_GAP_MS;
    cue->next = (cue->next + 1) % cue->takes.count;
    return Mix_PlayChannel(voice, *chunk, 0) >= 0;
}

bool audio_play_climbing(Audio *audio, Cue *cue, SoundPriority urgency) {
    enum { PAUSE_MS = 500 };
    if (SDL_GetTicks64() > cue->free_at + PAUSE_MS) cue->next = 0;
    return audio_play(audio, cue, urgency);
}

void audio_play_music(Audio *audio, const char *name) {
    if (!audio->open || strcmp(name, audio->music_name.text) == 0) return;
    Mix_HookMusic(NULL, NULL);
    audio->music_name = short_string("%s", name);
    audio->track = track_open(audio->assets, name, audio->track);
    audio_set_mood(audio, (Mood){0});
    Mix_HookMusic(mix_music, audio);
}

void audio_set_mood(Audio *audio, Mood mood) {
    SDL_AtomicSet(&audio->intensity, round_i(1000 * saturate(mood.intensity)));
    SDL_AtomicSet(&audio->boss, mood.boss);
}

#include "audio/audio.h"

#include <SDL.h>
#include <stdlib.h>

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
#include "platform/browser.h"
#include "platform/job_queue.h"

/* In frames: the least time between two plays of one cue, and the pause after which a climbing cue
 * starts again. */
enum { SHORTEST_GAP = SOUND_RATE * 6 / 100, CLIMB_PAUSE = SOUND_RATE / 2 };
/* Sounds are decoded ahead of need only up to this much memory. */
enum { MAX_PRELOADED_BYTES = 128 << 20 };

struct Cue {
    Job job; /* It decodes `takes`, which only it may use until it is finished. */
    Audio *audio;
    const char *name;
    Takes takes;
    int next;
    int64_t free_at; /* The mixer's time at which it may play again. */
    Cue *older;
};

struct Audio {
    const Assets *assets;
    bool open;                /* False if there is neither a device nor a clip to play for. */
    SDL_AudioDeviceID device; /* 0 unless a device plays it. */

    /* The device's thread uses these four, so they are changed only under its lock. */
    Mixer mixer;
    Track *track;
    Mood mood;
    float music_gain;

    Map cues;
    Cue *newest; /* The head of the list of all cues, which `older` links. */
    SDL_atomic_t decoded_bytes;
    JobQueue *decoder; /* NULL unless the sounds are preloaded. */
    int decoded_late;
    ShortString music_name;
    bool awaits_music; /* That piece is still being fetched. */
    Arena arena;
};

static void lock(const Audio *audio) {
    if (audio->device) SDL_LockAudioDevice(audio->device);
}

static void unlock(const Audio *audio) {
    if (audio->device) SDL_UnlockAudioDevice(audio->device);
}

void audio_render(Audio *audio, int16_t *samples, int frames) {
    if (!audio->device) track_wait(audio->track);
    track_render(audio->track, audio->mood, audio->music_gain / MUSIC_HEADROOM, samples, frames);
    mixer_render(&audio->mixer, samples, frames);
}

static void fill_device(void *audio, Uint8 *stream, int size) {
    audio_render(audio, (void *)stream, size / SOUND_FRAME_SIZE);
}

void audio_set_volumes(Audio *audio, Volumes volumes) {
    lock(audio);
    audio->mixer.master_gain = volumes.master;
    audio->mixer.effects_gain = volumes.effects;
    audio->music_gain = volumes.music;
    unlock(audio);
}

Audio *audio_create_offline(const Assets *assets) {
    Audio *audio = NEW(Audio);
    audio->assets = assets;
    audio->open = true;
    audio_set_volumes(audio, (Volumes){1, 1, 1});
    return audio;
}

Audio *audio_create(const Assets *assets, bool audible) {
    Audio *audio = audio_create_offline(assets);
    const SDL_AudioSpec format = {.freq = SOUND_RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = SOUND_CHANNELS,
                                  /* In a page, the frame and the mixer share one thread. */
                                  .samples = IN_BROWSER ? 2048 : 512,
                                  .callback = fill_device,
                                  .userdata = audio};
    if (audible && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        audio->device = SDL_OpenAudioDevice(NULL, false, &format, NULL, 0);
    audio->open = audio->device != 0;
    if (audio->device) SDL_PauseAudioDevice(audio->device, false);
    return audio;
}

/* Silences the music, and hands its track to the caller. */
static Track *take_track(Audio *audio) {
    lock(audio);
    Track *track = audio->track;
    audio->track = NULL;
    unlock(audio);
    return track;
}

void audio_set_assets(Audio *audio, const Assets *assets) {
    track_close(take_track(audio));
    lock(audio);
    mixer_stop_all(&audio->mixer);
    unlock(audio);
    audio->music_name = (ShortString){{0}};
    job_queue_destroy(audio->decoder);
    audio->decoder = NULL;
    for (Cue *cue = audio->newest; cue; cue = cue->older) takes_release(&cue->takes);
    audio->newest = NULL;
    map_release(&audio->cues);
    arena_release(&audio->arena);
    SDL_AtomicSet(&audio->decoded_bytes, 0);
    audio->assets = assets;
}

void audio_destroy(Audio *audio) {
    if (!audio) return;
    audio_set_assets(audio, NULL);
    if (audio->device) SDL_CloseAudioDevice(audio->device);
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
    else if (!IN_BROWSER) /* There it may not have been fetched, so it waits until it is played. */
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

static bool play(Audio *audio, Cue *cue, SoundUrgency urgency, float pan, bool climbs) {
    finish_decoding(audio, cue);
    if (cue->takes.count == 0) return false;
    lock(audio);
    const int64_t now = audio->mixer.now;
    if (climbs && now > cue->free_at + CLIMB_PAUSE) cue->next = 0;
    const bool started = now >= cue->free_at &&
                         mixer_start(&audio->mixer, &cue->takes.samples[cue->next], urgency, pan);
    unlock(audio);
    if (!started) return false;
    cue->free_at = now + SHORTEST_GAP;
    cue->next = (cue->next + 1) % cue->takes.count;
    return true;
}

bool audio_play(Audio *audio, Cue *cue, SoundUrgency urgency) {
    return play(audio, cue, urgency, 0, false);
}

bool audio_play_panned(Audio *audio, Cue *cue, SoundUrgency urgency, float pan) {
    return play(audio, cue, urgency, pan, false);
}

void audio_hold_ambience(Audio *audio, Cue *cue, float gain, float pan) {
    finish_decoding(audio, cue);
    if (cue->takes.count == 0) return;
    lock(audio);
    mixer_hold_ambience(&audio->mixer, &cue->takes.samples[0], gain, pan);
    unlock(audio);
}

bool audio_play_climbing(Audio *audio, Cue *cue, SoundUrgency urgency) {
    return play(audio, cue, urgency, 0, true);
}

int audio_playing(const Audio *audio) {
    lock(audio);
    const int count = mixer_playing(&audio->mixer);
    unlock(audio);
    return count;
}

static void start_track(Audio *audio, const char *name) {
    Track *track = track_open(audio->assets, name, take_track(audio));
    lock(audio);
    audio->track = track;
    audio->mood = (Mood){0};
    unlock(audio);
}

void audio_play_music(Audio *audio, const char *name) {
    if (!audio->open || strcmp(name, audio->music_name.text) == 0) return;
    audio->music_name = short_string("%s", name);
    audio->awaits_music = !assets_have_fetched(audio->assets, "music", name, "ogg");
    start_track(audio, audio->awaits_music ? "" : name);
}

void audio_update(Audio *audio) {
    const char *name = audio->music_name.text;
    if (!audio->awaits_music || !assets_have_fetched(audio->assets, "music", name, "ogg")) return;
    audio->awaits_music = false;
    start_track(audio, name);
}

void audio_set_mood(Audio *audio, Mood mood) {
    lock(audio);
    audio->mood = (Mood){saturate(mood.intensity), mood.boss};
    unlock(audio);
}

#include "support/media.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include "audio/audio.h"
#include "audio/limiter.h"

static void release_audio(void *audio) {
    audio_destroy(audio);
    SDL_Quit();
}

static Audio *open_audio(const char *driver) {
    SDL_setenv("SDL_AUDIODRIVER", driver, 1);
    Assets *assets = ARENA_NEW(test_arena(), Assets);
    *assets = assets_locate();
    return test_defer(release_audio, audio_create(assets, true));
}

static int playing_voice(int from) {
    while (from < Mix_AllocateChannels(-1) && !Mix_Playing(from)) from++;
    return from;
}

static void with_no_device_or_no_file_a_cue_is_silent(void **state) {
    Audio *no_device = open_audio("none");
    assert_false(audio_play(no_device, audio_cue(no_device, "boss"), URGENCY_WARNING));
    Audio *audio = open_audio("dummy");
    assert_false(audio_play(audio, audio_cue(audio, "no-such-cue"), URGENCY_WARNING));
    assert_true(audio_play(audio, audio_cue(audio, "boss"), URGENCY_WARNING));
}

/* Measures the mixer's output, before the master volume and the limiter. */
typedef struct PeakMeter {
    SDL_sem *done;
    int skipped_frames, measured_frames, peak;
} PeakMeter;

static void measure(int channel, void *stream, int size, void *state) {
    PeakMeter *meter = state;
    const int16_t *samples = stream;
    for (int i = 0; i < size / 2 && meter->measured_frames > 0; i += 2) {
        if (meter->skipped_frames-- > 0) continue;
        meter->peak = max_i(meter->peak, abs(samples[i]));
        if (--meter->measured_frames == 0) SDL_SemPost(meter->done);
    }
}

/* Lets the mixer play for that long, and returns its peak over the next 50 ms, from 0 to 1. */
static double peak_after(double seconds) {
    PeakMeter meter = {SDL_CreateSemaphore(0), (int)(seconds * 44100), 2205};
    Mix_RegisterEffect(MIX_CHANNEL_POST, measure, NULL, &meter);
    const int waited = SDL_SemWaitTimeout(meter.done, 30000);
    Mix_UnregisterEffect(MIX_CHANNEL_POST, measure);
    SDL_DestroySemaphore(meter.done);
    assert_int_equal(waited, 0);
    return meter.peak / 32768.0;
}

/* The tone is at half of full scale, and everything is mixed at a quarter. */
static void music_reaches_its_volume_and_loops_until_a_missing_one_is_asked_for(void **state) {
    mod_put("music/bell.wav", wav_tone(1, 16, 1, 44100, 4400));
    const Assets *assets = &mod_load()->assets;
    Audio *audio = open_audio("dummy");
    audio_set_assets(audio, assets);
    audio_play_music(audio, "bell");
    assert_near(peak_after(0.75), 0.125, 0.001);
    audio_set_volumes(audio, (Volumes){1, 0.25f, 1});
    assert_near(peak_after(0.05), 0.125 / 4, 0.001);
    audio_play_music(audio, "silence");
    assert_near(peak_after(0.05), 0, 0);
}

static void the_mood_reaches_the_playing_music_and_a_new_piece_begins_calm(void **state) {
    mod_put("music/bell.wav", wav_tone(1, 16, 1, 44100, 4400));
    mod_put("music/bell.echo.wav", wav_tone(1, 16, 1, 44100, 4400));
    test_file("m/music/bell.json", "{\"tempo\": 600, \"beats\": 1, \"layers\": "
                                   "{\"echo\": {\"intensity\": 0.5, \"boss\": true}}}");
    const Assets *assets = &mod_load()->assets;
    Audio *audio = open_audio("dummy");
    audio_set_assets(audio, assets);
    audio_set_mood(audio, (Mood){1, true});
    audio_play_music(audio, "title");
    audio_play_music(audio, "bell");
    assert_near(peak_after(1.5), 0.125, 0.001);
    audio_set_mood(audio, (Mood){0.6f, true});
    assert_near(peak_after(0.15), 0.25, 0.001);
}

static void checking_a_mod_leaves_the_playing_music_alone(void **state) {
    mod_put("music/bell.wav", sound_fixture("adpcm-ima.wav"));
    mod_put("sounds/a.ogg", sound_fixture("vorbis-loop.ogg"));
    const Assets *assets = &mod_load()->assets;
    Audio *audio = open_audio("dummy");
    audio_set_assets(audio, assets);
    audio_play_music(audio, "bell");
    for (int i = 0; i < 3; i++) assert_string_equal(mod_load()->report, "");
    assert_near(peak_after(0.75), 0.125, 0.01);
}

static void a_take_that_cannot_play_is_skipped_and_a_long_one_is_cut(void **state) {
    mod_put("sounds/a.1.ogg", sound_fixture("opus.ogg"));
    mod_put("sounds/a.2.wav", wav_tone(1, 16, 1, 44100, 121 * 44100));
    const Assets *assets = &mod_load()->assets;
    Audio *audio = open_audio("dummy");
    audio_set_assets(audio, assets);
    assert_true(audio_play(audio, audio_cue(audio, "a"), URGENCY_NOTICE));
    assert_int_equal(Mix_GetChunk(playing_voice(0))->alen, 120 * 44100 * 4);
    assert_near(peak_after(0), 0.125, 0.001);
}

static void hundreds_of_kills_at_once_leave_most_voices_free(void **state) {
    Audio *audio = open_audio("dummy");
    Cue *kill = audio_cue(audio, "kill");
    int played = 0;
    for (int i = 0; i < 500; i++) played += audio_play(audio, kill, URGENCY_BACKGROUND);
    assert_in_range(played, 1, 12);
}

static void a_warning_takes_a_voice_when_all_are_busy(void **state) {
    Audio *audio = open_audio("dummy");
    static uint8_t silence[4096];
    Mix_Chunk endless = {.abuf = silence, .alen = sizeof silence};
    while (Mix_PlayChannel(-1, &endless, -1) >= 0) continue;
    const bool background = audio_play(audio, audio_cue(audio, "hit"), URGENCY_BACKGROUND);
    const bool warning = audio_play(audio, audio_cue(audio, "hurt"), URGENCY_WARNING);
    Mix_HaltChannel(-1);
    assert_true(warning && !background);
}

static void volume_settings_apply_and_a_warning_ducks_the_background(void **state) {
    Audio *audio = open_audio("dummy");
    audio_set_volumes(audio, (Volumes){1, 0.25f, 0.5f});
    audio_play(audio, audio_cue(audio, "boss"), URGENCY_BACKGROUND);
    const int background = playing_voice(0), before = Mix_Volume(background, -1);
    audio_play(audio, audio_cue(audio, "death"), URGENCY_WARNING);
    assert_true(before == 16 && Mix_Volume(playing_voice(background + 1), -1) == 16);
    assert_true(Mix_Volume(background, -1) < before / 2);
}

static void the_limiter_leaves_quiet_sound_alone_and_never_lets_loud_sound_clip(void **state) {
    enum { COUNT = 8820 };
    static int16_t samples[COUNT];
    Limiter limiter = {0};
    for (int loud = 0; loud <= 1; loud++) {
        for (int i = 0; i < COUNT; i++)
            samples[i] = (int16_t)((loud ? 32000 : 3000) * sin(i / 30.0));
        limiter_apply(&limiter, 4, samples, COUNT);
        int at_the_ceiling = 0;
        for (int i = 0; i < COUNT; i++) {
            assert_true(abs(samples[i]) <= LIMITER_CEILING);
            at_the_ceiling += abs(samples[i]) >= LIMITER_CEILING - 1;
            if (!loud) assert_int_equal(samples[i], 4 * (int16_t)(3000 * sin(i / 30.0)));
        }
        /* With hard clipping, five samples in six would be at the ceiling. */
        assert_true(at_the_ceiling < COUNT / 15);
    }
}

RUN_TESTS(TEST(with_no_device_or_no_file_a_cue_is_silent),
          TEST(music_reaches_its_volume_and_loops_until_a_missing_one_is_asked_for),
          TEST(the_mood_reaches_the_playing_music_and_a_new_piece_begins_calm),
          TEST(checking_a_mod_leaves_the_playing_music_alone),
          TEST(a_take_that_cannot_play_is_skipped_and_a_long_one_is_cut),
          TEST(hundreds_of_kills_at_once_leave_most_voices_free),
          TEST(a_warning_takes_a_voice_when_all_are_busy),
          TEST(volume_settings_apply_and_a_warning_ducks_the_background),
          TEST(the_limiter_leaves_quiet_sound_alone_and_never_lets_loud_sound_clip))

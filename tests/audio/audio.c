#include "support/media.h"

#include <SDL.h>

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

static Audio *open_offline(const Assets *assets) {
    return test_defer(release_audio, audio_create_offline(assets));
}

static void with_no_device_or_no_file_a_cue_is_silent(void **state) {
    Audio *no_device = open_audio("none");
    assert_false(audio_play(no_device, audio_cue(no_device, "boss"), URGENCY_WARNING));
    Audio *audio = open_audio("dummy");
    assert_false(audio_play(audio, audio_cue(audio, "no-such-cue"), URGENCY_WARNING));
    assert_true(audio_play(audio, audio_cue(audio, "boss"), URGENCY_WARNING));
}

static void a_device_plays_a_sound_to_its_end(void **state) {
    Audio *audio = open_audio("dummy");
    assert_true(audio_play(audio, audio_cue(audio, "ui-move"), URGENCY_NOTICE));
    for (int i = 0; i < 3000 && audio_playing(audio); i++) SDL_Delay(10);
    assert_int_equal(audio_playing(audio), 0);
}

/* Plays for that long, and returns the peak over the next 50 ms, from 0 to 1. */
static double peak_after(Audio *audio, double seconds) {
    enum { FRAMES = 441 };
    int16_t samples[2 * FRAMES];
    int peak = 0;
    for (int block = -(int)lround(seconds * 100); block < 5; block++) {
        audio_render(audio, samples, FRAMES);
        for (int i = 0; block >= 0 && i < 2 * FRAMES; i++) peak = max_i(peak, abs(samples[i]));
    }
    return peak / 32768.0;
}

/* The tone is at half of full scale. */
static void music_reaches_its_volume_and_loops_until_a_missing_one_is_asked_for(void **state) {
    mod_put("music/bell.wav", wav_tone(1, 16, 1, 44100, 4400));
    Audio *audio = open_offline(&mod_load()->assets);
    audio_play_music(audio, "bell");
    assert_near(peak_after(audio, 0.75), 0.5, 0.001);
    audio_set_volumes(audio, (Volumes){1, 0.25f, 1});
    assert_near(peak_after(audio, 0.05), 0.5 / 4, 0.001);
    audio_play_music(audio, "silence");
    assert_near(peak_after(audio, 0.05), 0, 0);
}

static void the_mood_reaches_the_playing_music_and_a_new_piece_begins_calm(void **state) {
    mod_put("music/bell.wav", wav_tone(1, 16, 1, 44100, 4400));
    mod_put("music/bell.echo.wav", wav_tone(1, 16, 1, 44100, 4400));
    test_file("m/music/bell.json", "{\"tempo\": 600, \"beats\": 1, \"layers\": "
                                   "{\"echo\": {\"intensity\": 0.5, \"boss\": true}}}");
    Audio *audio = open_offline(&mod_load()->assets);
    audio_set_volumes(audio, (Volumes){0.25f, 1, 1});
    audio_set_mood(audio, (Mood){1, true});
    audio_play_music(audio, "title");
    audio_play_music(audio, "bell");
    assert_near(peak_after(audio, 1.5), 0.125, 0.001);
    audio_set_mood(audio, (Mood){0.6f, true});
    assert_near(peak_after(audio, 0.15), 0.25, 0.001);
}

static void checking_a_mod_leaves_the_playing_music_alone(void **state) {
    mod_put("music/bell.wav", sound_fixture("adpcm-ima.wav"));
    mod_put("sounds/a.ogg", sound_fixture("vorbis-loop.ogg"));
    Audio *audio = open_offline(&mod_load()->assets);
    audio_play_music(audio, "bell");
    for (int i = 0; i < 3; i++) assert_string_equal(mod_load()->report, "");
    assert_near(peak_after(audio, 0.75), 0.5, 0.01);
}

static void a_take_that_cannot_play_is_skipped_and_a_long_one_is_cut(void **state) {
    mod_put("sounds/a.1.ogg", sound_fixture("opus.ogg"));
    mod_put("sounds/a.2.wav", wav_tone(1, 16, 1, 44100, 121 * 44100));
    Audio *audio = open_offline(&mod_load()->assets);
    assert_true(audio_play(audio, audio_cue(audio, "a"), URGENCY_NOTICE));
    assert_near(peak_after(audio, 119.9), 0.5, 0.001);
    assert_near(peak_after(audio, 0.05), 0, 0);
}

static void hundreds_of_kills_at_once_leave_most_voices_free(void **state) {
    Audio *audio = open_audio("dummy");
    Cue *kill = audio_cue(audio, "kill");
    int played = 0;
    for (int i = 0; i < 500; i++) played += audio_play(audio, kill, URGENCY_BACKGROUND);
    assert_in_range(played, 1, 12);
}

static void a_warning_takes_a_voice_when_all_are_busy(void **state) {
    static int16_t silence[4096];
    const Bytes sound = {(uint8_t *)silence, sizeof silence};
    Mixer mixer = {0};
    while (mixer_start(&mixer, &sound, URGENCY_NOTICE, 0)) continue;
    assert_int_equal(mixer_playing(&mixer), MIXER_VOICES);
    assert_false(mixer_start(&mixer, &sound, URGENCY_BACKGROUND, 0));
    assert_true(mixer_start(&mixer, &sound, URGENCY_WARNING, 0));
}

static void volume_settings_apply_and_a_warning_ducks_the_background(void **state) {
    mod_put("sounds/long.wav", wav_tone(1, 16, 1, 44100, 3 * 44100));
    mod_put("sounds/short.wav", wav_tone(1, 16, 1, 44100, 441));
    Audio *audio = open_offline(&mod_load()->assets);
    audio_set_volumes(audio, (Volumes){1, 0.25f, 0.5f});
    audio_play(audio, audio_cue(audio, "long"), URGENCY_BACKGROUND);
    assert_near(peak_after(audio, 0), 0.25, 0.001);
    audio_play(audio, audio_cue(audio, "short"), URGENCY_WARNING);
    assert_true(peak_after(audio, 0.1) < 0.25 / 2);
    assert_near(peak_after(audio, 1), 0.25, 0.001);
}

static void the_limiter_leaves_quiet_sound_alone_and_never_lets_loud_sound_clip(void **state) {
    enum { COUNT = 8820 };
    static float sum[COUNT];
    static int16_t samples[COUNT];
    Limiter limiter = {0};
    for (int loud = 0; loud <= 1; loud++) {
        for (int i = 0; i < COUNT; i++) sum[i] = (int16_t)((loud ? 32000 : 3000) * sin(i / 30.0));
        limiter_apply(&limiter, 4, sum, samples, COUNT);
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

static void panning_keeps_a_sounds_power_and_an_ambience_fades_unless_it_is_held(void **state) {
    static int16_t level[2 * 1000], out[2 * 4410];
    for (int i = 0; i < COUNT_OF(level); i++) level[i] = 10000;
    const Bytes sound = {(uint8_t *)level, sizeof level};
    Mixer mixer = {.master_gain = 1, .effects_gain = 1};
    mixer_start(&mixer, &sound, URGENCY_NOTICE, -1);
    mixer_render(&mixer, out, 4410);
    assert_true(out[0] > 2 * out[1]);
    assert_near(hypot(out[0], out[1]), hypot(10000, 10000), 3);
    for (int tenth = 0; tenth < 60; tenth++) {
        if (tenth < 20) mixer_hold_ambience(&mixer, &sound, 0.5f, 1);
        memset(out, 0, sizeof out);
        mixer_render(&mixer, out, 4410);
        if (tenth == 19) assert_true(out[1] > 6000 && out[0] < 3000);
    }
    assert_int_equal(out[1], 0);
}

RUN_TESTS(TEST(with_no_device_or_no_file_a_cue_is_silent), TEST(a_device_plays_a_sound_to_its_end),
          TEST(music_reaches_its_volume_and_loops_until_a_missing_one_is_asked_for),
          TEST(the_mood_reaches_the_playing_music_and_a_new_piece_begins_calm),
          TEST(checking_a_mod_leaves_the_playing_music_alone),
          TEST(a_take_that_cannot_play_is_skipped_and_a_long_one_is_cut),
          TEST(hundreds_of_kills_at_once_leave_most_voices_free),
          TEST(a_warning_takes_a_voice_when_all_are_busy),
          TEST(volume_settings_apply_and_a_warning_ducks_the_background),
          TEST(the_limiter_leaves_quiet_sound_alone_and_never_lets_loud_sound_clip),
          TEST(panning_keeps_a_sounds_power_and_an_ambience_fades_unless_it_is_held))

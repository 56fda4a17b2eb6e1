#include "support/test.h"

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

static void music_loops_until_a_missing_one_is_asked_for(void **state) {
    Audio *audio = open_audio("dummy");
    Assets *assets = ARENA_NEW(test_arena(), Assets);
    const Bytes *ogg =
        test_read(path_format("%s/sounds/boss.ogg", assets_locate().folder.text).text);
    assets->packages = ARENA_NEW(test_arena(), Package);
    PackageFile *file = ARENA_NEW(test_arena(), PackageFile);
    *file = (PackageFile){"music/bell.ogg", {"bell", ogg->data, ogg->size}};
    assets->packages[assets->package_count++] = (Package){file, 1};
    audio_set_assets(audio, assets);
    audio_play_music(audio, "bell");
    assert_true(Mix_PlayingMusic());
    audio_play_music(audio, "silence");
    assert_false(Mix_PlayingMusic());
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
    assert_int_equal(Mix_VolumeMusic(-1), 8);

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
          TEST(music_loops_until_a_missing_one_is_asked_for),
          TEST(hundreds_of_kills_at_once_leave_most_voices_free),
          TEST(a_warning_takes_a_voice_when_all_are_busy),
          TEST(volume_settings_apply_and_a_warning_ducks_the_background),
          TEST(the_limiter_leaves_quiet_sound_alone_and_never_lets_loud_sound_clip))

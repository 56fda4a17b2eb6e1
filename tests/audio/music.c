/* Music in layers and sections, rendered to a buffer with no device. */
#include "support/media.h"

#include "audio/music.h"
#include "audio/route.h"
#include "base/memory.h"
#include "content/music_check.h"
#include "content/sound.h"
#include "platform/folders.h"
#include "platform/locations.h"

/* At this tempo a beat is a tenth of a second. The pieces here last four bars. */
#define TEMPO "'tempo': 600, 'beats': 4, "
enum { BEAT = SOUND_RATE / 10, BAR = 4 * BEAT, LENGTH = 4 * BAR, ATTACK = SOUND_RATE / 100 };
enum { BASE = 1000, LAYER = 4000, WAV_HEADER_SIZE = 44 };

static const Mood CALM = {0}, FIERCE = {.intensity = 1}, BOSS = {.boss = true};

/* A mono file in which each sample is `level`, times noise if `is_noise`. */
static Bytes *wav_of(int rate, int frames, int level, bool is_noise) {
    Bytes *file = wav_tone(1, 16, 1, rate, frames);
    bytes_truncate(file, WAV_HEADER_SIZE);
    for (uint32_t i = 0; i < (uint32_t)frames; i++) {
        const int noise = (int)(i * i * 2654435761u >> 28) - 8;
        bytes_put_uint(file, (uint16_t)(is_noise ? level * noise : level), 2);
    }
    return file;
}

static Bytes *with_loop(Bytes *file, int start, int end) {
    const int fields[] = {60, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, start, end - 1, 0, 0};
    bytes_put(file, "smpl", 4);
    for (int i = 0; i < COUNT_OF(fields); i++) bytes_put_uint(file, fields[i], 4);
    return file;
}

static void put_settings(const char *piece, const char *json) {
    Bytes *file = test_bytes();
    for (; *json; json++) bytes_put(file, *json == '\'' ? "\"" : json, 1);
    mod_put(short_string("music/%s.json", piece).text, file);
}

static void release_music(void *music) {
    music_close(music);
}

static Music *open_music(const Assets *assets, const char *name) {
    Music *music = music_open(assets, name);
    assert_non_null(music);
    return test_defer(release_music, music);
}

/* A piece whose base and one layer are steady levels, so that a sample says what is playing. */
static Music *steady_piece(const char *settings) {
    mod_put("music/a.wav", wav_of(SOUND_RATE, LENGTH, BASE, false));
    mod_put("music/a.x.wav", wav_of(SOUND_RATE, LENGTH, LAYER, false));
    put_settings("a", settings);
    const Content *content = mod_load();
    assert_string_equal(content->report, "");
    return open_music(&content->assets, "a");
}

/* Returns the left channel. The buffer's size is no divisor of a beat. */
static const int *play(Music *music, Mood mood, int frames) {
    enum { BUFFER = 1009 };
    int *left = ARENA_ARRAY(test_arena(), int, frames);
    for (int done = 0; done < frames; done += BUFFER) {
        int16_t buffer[BUFFER][SOUND_CHANNELS];
        const int count = min_i(frames - done, BUFFER);
        music_render(music, mood, 1, buffer[0], count);
        for (int i = 0; i < count; i++) left[done + i] = buffer[i][0];
    }
    return left;
}

/* Plays that many frames, and returns the first that is not at `level`, or `frames`. */
static int frames_at(int level, Music *music, Mood mood, int frames) {
    const int *heard = play(music, mood, frames);
    int count = 0;
    while (count < frames && heard[count] == level) count++;
    return count;
}

static void assert_same_sound(const int *first, const int *second, int frames) {
    assert_memory_equal(first, second, frames * sizeof *first);
}

/* The layer is the base upside down, so they cancel only if they are in step. */
static void a_layer_stays_locked_to_the_sample_through_loops_at_any_rate(void **state) {
    static const int RATES[] = {44100, 48000, 22050};
    put_settings("a", "{" TEMPO "'layers': {'x': {'intensity': 0.5}}}");
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        const int bar = RATES[i] * 4 / 10;
        mod_put("music/a.wav", with_loop(wav_of(RATES[i], 4 * bar, 999, true), bar, 3 * bar));
        mod_put("music/a.x.wav", wav_of(RATES[i], 4 * bar, -999, true));
        const Content *content = mod_load();
        assert_string_equal(content->report, "");
        Music *music = open_music(&content->assets, "a");
        play(music, CALM, 9 * BAR);
        assert_true(frames_at(0, music, CALM, BAR) < 20);
        play(music, FIERCE, 2 * BAR);
        assert_int_equal(frames_at(0, music, FIERCE, 30 * BAR), 30 * BAR);
    }
}

static void an_ogg_sounds_the_same_as_a_plain_piece_as_a_base_and_as_a_layer(void **state) {
    static const char *const FILES[] = {"music/plain.ogg", "music/a.ogg", "music/a.x.ogg"};
    const Bytes *ogg =
        test_read(path_format("%s/sounds/boss.ogg", path_shipped("assets").text).text);
    for (int i = 0; i < COUNT_OF(FILES); i++) mod_put(FILES[i], ogg);
    put_settings("a", "{" TEMPO "'layers': {'x': {'boss': true, 'base_volume': 0}}}");
    const Assets *assets = &mod_load()->assets;
    enum { FRAMES = 20 * SOUND_RATE };
    const int *plain = play(open_music(assets, "plain"), BOSS, FRAMES);
    assert_same_sound(play(open_music(assets, "a"), CALM, FRAMES), plain, FRAMES);
    assert_same_sound(play(open_music(assets, "a"), BOSS, FRAMES) + ATTACK, plain + ATTACK,
                      FRAMES - ATTACK);
}

static void a_layer_enters_on_the_next_bar_line(void **state) {
    Music *music = steady_piece("{" TEMPO "'layers': {'x': {'intensity': 0.5}}}");
    assert_int_equal(frames_at(BASE, music, (Mood){.intensity = 0.49f}, 5 * BAR + 7), 5 * BAR + 7);
    assert_int_equal(frames_at(BASE, music, (Mood){.intensity = 0.5f}, BAR + ATTACK), BAR - 7);
    assert_int_equal(frames_at(BASE + LAYER, music, FIERCE, LENGTH), LENGTH);
}

static void a_layer_may_enter_on_the_next_beat_counted_from_the_first_bar(void **state) {
    Music *music = steady_piece("{" TEMPO "'first_bar': 0.25, "
                                "'layers': {'x': {'intensity': 0.5, 'enter': 'beat'}}}");
    assert_int_equal(frames_at(BASE, music, FIERCE, BAR), BEAT / 2);
}

static void a_layer_stays_through_a_dip_and_leaves_on_a_bar_line_after_its_hold(void **state) {
    Music *music =
        steady_piece("{" TEMPO "'layers': {'x': {'intensity': 0.5, 'hold': 1, 'fade': 0.2}}}");
    play(music, FIERCE, BAR);
    assert_int_equal(frames_at(BASE + LAYER, music, (Mood){.intensity = 0.41f}, LENGTH), LENGTH);
    for (int dip = 0; dip < 3; dip++) {
        assert_int_equal(frames_at(BASE + LAYER, music, CALM, 2 * BAR), 2 * BAR);
        assert_int_equal(frames_at(BASE + LAYER, music, FIERCE, BAR), BAR);
    }
    const int *heard = play(music, CALM, 4 * BAR);
    assert_int_equal(heard[3 * BAR - 1], BASE + LAYER);
    assert_near(heard[3 * BAR + BEAT], BASE + LAYER / 2.0, 10);
    assert_int_equal(heard[3 * BAR + 2 * BEAT + ATTACK], BASE);
}

static void a_boss_layer_needs_a_boss_and_may_take_the_place_of_the_base(void **state) {
    Music *music = steady_piece(
        "{" TEMPO "'layers': {'x': {'boss': true, 'base_volume': 0, 'hold': 0, 'fade': 0}}}");
    assert_int_equal(frames_at(BASE, music, FIERCE, LENGTH), LENGTH);
    assert_int_equal(play(music, BOSS, BAR)[ATTACK], LAYER);
    assert_int_equal(play(music, FIERCE, BAR)[ATTACK], BASE);
}

static void a_layer_that_cannot_play_leaves_the_base_as_it_is(void **state) {
    mod_put("music/a.wav", wav_of(SOUND_RATE, LENGTH, BASE, false));
    mod_put("music/a.slow.wav", wav_of(SOUND_RATE / 2, LENGTH / 2, LAYER, false));
    mod_put("music/a.opus.ogg", sound_fixture("opus.ogg"));
    put_settings("a", "{" TEMPO "'layers': {'slow': {'base_volume': 0}, "
                      "'opus': {'base_volume': 0}, 'lost': {'base_volume': 0}}}");
    const Content *content = mod_load();
    assert_contains(content->report, "a.slow.wav: warning: this will not play, because its sample "
                                     "rate is 22050 Hz and its base's is 44100");
    assert_contains(content->report, "a.opus.ogg: warning: this will not play");
    assert_contains(content->report, "\"lost\" is silent, since there is no music/a.lost.ogg");
    assert_int_equal(frames_at(BASE, open_music(&content->assets, "a"), FIERCE, LENGTH), LENGTH);
}

static void a_short_layer_falls_silent_and_begins_again_with_its_base(void **state) {
    mod_put("music/a.wav", wav_of(SOUND_RATE, LENGTH, BASE, false));
    mod_put("music/a.x.wav", wav_of(SOUND_RATE, BAR, LAYER, false));
    put_settings("a", "{" TEMPO "'layers': {'x': {}}}");
    const Content *content = mod_load();
    assert_contains(content->report, "0.400 seconds and its base lasts 1.600, so it falls silent");
    const int *heard = play(open_music(&content->assets, "a"), CALM, 2 * LENGTH);
    assert_true(heard[LENGTH - 1] == BASE && heard[LENGTH] == BASE + LAYER);
    assert_true(heard[LENGTH + BAR - 1] == BASE + LAYER && heard[LENGTH + BAR] == BASE);
}

static void a_loop_of_one_sample_does_not_stall_the_mixer(void **state) {
    mod_put("music/a.wav", with_loop(wav_of(SOUND_RATE, LENGTH, BASE, false), 5, 6));
    mod_put("music/a.x.wav", wav_of(SOUND_RATE, LENGTH, 0, false));
    put_settings("a", "{" TEMPO "'layers': {'x': {}}}");
    const Content *content = mod_load();
    assert_contains(content->report, "repeats after 0.00 bars");
    assert_true(frames_at(BASE, open_music(&content->assets, "a"), CALM, BAR) < 20);
}

/* A file in which each bar is at a steady level: `step` times its number. */
static Bytes *wav_of_stairs(int bars, int step) {
    Bytes *file = wav_of(SOUND_RATE, bars * BAR, 0, false);
    bytes_truncate(file, WAV_HEADER_SIZE);
    for (int i = 0; i < bars * BAR; i++) bytes_put_uint(file, (uint16_t)((i / BAR + 1) * step), 2);
    return file;
}

/* Puts a piece of four such bars with these sections, and loads it. */
static const Content *load_sections(const char *sections) {
    mod_put("music/a.wav", wav_of_stairs(4, BASE));
    put_settings("a", short_string("{" TEMPO "'sections': {%s}}", sections).text);
    return mod_load();
}

/* Plays that many bars of such a piece, and returns their numbers as digits. */
static const char *bars_played(const Content *content, int bars) {
    const int *heard = play(open_music(&content->assets, "a"), CALM, bars * BAR);
    char *digits = ARENA_ARRAY(test_arena(), char, bars + 1);
    for (int i = 0; i < bars; i++) digits[i] = (char)('0' + heard[i * BAR + BAR / 2] / BASE);
    return digits;
}

static const char *const WANDERING = "'a': {'from': 1, 'to': 1, 'next': ['b', 'c']}, "
                                     "'b': {'from': 2, 'to': 3}, "
                                     "'c': {'from': 4, 'to': 4, 'next': ['a', 'b']}";

static void sections_play_whole_in_an_allowed_order_that_is_no_loop(void **state) {
    enum { BARS = 120 };
    const Content *content = load_sections(WANDERING);
    assert_string_equal(content->report, "");
    const char *order = bars_played(content, BARS);
    for (int i = 0; i + 1 < BARS; i++)
        assert_contains("12 14 23 31 34 41 42", short_string("%.2s", order + i).text);
    for (int period = 1; period <= BARS / 4; period++)
        assert_memory_not_equal(order + BARS / 2, order + BARS / 2 - period, BARS / 2);
    assert_string_equal(bars_played(content, BARS), order);
}

static void what_comes_before_the_earliest_section_plays_once(void **state) {
    const Content *content =
        load_sections("'z': {'from': 2, 'to': 2, 'next': 'B'}, 'b': {'from': 4, 'to': 4}");
    assert_string_equal(content->report, "");
    assert_string_equal(bars_played(content, 7), "1242424");
}

static void a_jump_between_sections_is_a_short_crossfade_from_the_bar_line(void **state) {
    const Content *content = load_sections("'a': {'from': 1, 'to': 1}, 'b': {'from': 4, 'to': 4}");
    const int *heard = play(open_music(&content->assets, "a"), CALM, 2 * BAR);
    assert_int_equal(heard[BAR - 1], BASE);
    assert_int_equal(heard[BAR], 2 * BASE); /* This is what follows in the file. */
    for (int i = BAR + 1; i < 2 * BAR; i++) assert_in_range(heard[i] - heard[i - 1], 0, 5);
    assert_int_equal(heard[BAR + 2 * ATTACK], 4 * BASE);
}

static void a_jump_from_the_end_of_the_file_fades_from_the_start_of_its_loop(void **state) {
    const Content *content = load_sections("'a': {'from': 3, 'to': 4}");
    const int *heard = play(open_music(&content->assets, "a"), CALM, LENGTH + BAR);
    assert_int_equal(heard[LENGTH], BASE);
    assert_int_equal(heard[LENGTH + 2 * ATTACK], 3 * BASE);
}

static void a_layer_enters_and_stays_in_step_through_jumps_at_any_rate(void **state) {
    static const int RATES[] = {44100, 48000, 22050};
    put_settings("a", "{" TEMPO "'layers': {'x': {'intensity': 0.5}}, 'sections': {"
                      "'a': {'from': 1, 'to': 1}, 'b': {'from': 3, 'to': 3}, "
                      "'c': {'from': 4, 'to': 4}}}");
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        mod_put("music/a.wav", wav_of(RATES[i], RATES[i] * 16 / 10, 999, true));
        mod_put("music/a.x.wav", wav_of(RATES[i], RATES[i] * 16 / 10, -999, true));
        Music *music = open_music(&mod_load()->assets, "a");
        assert_true(frames_at(0, music, CALM, 5 * BAR + BEAT) < 20);
        play(music, FIERCE, 2 * BAR);
        assert_int_equal(frames_at(0, music, FIERCE, 30 * BAR), 30 * BAR);
    }
}

static void sections_that_cannot_play_get_warnings_and_are_passed_over(void **state) {
    const Content *content = load_sections("'a': {'from': 1, 'to': 1, 'next': ['b', 'c']}, "
                                           "'b': {'from': 4, 'to': 5, 'next': 'c'}, "
                                           "'c': {'from': 5, 'to': 8, 'next': 'a'}, "
                                           "'d': {'from': 2, 'to': 3}");
    assert_contains(content->report,
                    "\"b\" is cut short, since it ends with bar 5 and the file has 4.00 bars");
    assert_contains(content->report, "\"c\" never plays, since it ends with bar 8");
    assert_contains(content->report, "\"d\" never plays, since nothing leads to it from \"a\"");
    assert_string_equal(bars_played(content, 6), "141414");
    assert_string_equal(bars_played(load_sections("'a': {'from': 9, 'to': 9}"), 6), "123412");
}

/* In twenty minutes, each section is heard at least three times, and no order of them loops. */
static void assert_wanders(MusicSettings settings, const char *name) {
    enum { MOST = 400 };
    Route route = route_begin(settings, SOUND_RATE, INT64_MAX, name);
    int order[MOST], plays[MUSIC_MAX_SECTIONS] = {0}, count = 0;
    for (int64_t frames = 0; frames < (int64_t)20 * 60 * SOUND_RATE && count < MOST; count++) {
        const Passage passage = route_advance(&route);
        frames += passage.end - passage.start;
        plays[order[count] = route.current]++;
    }
    for (int i = 0; i < settings.sections.count; i++) assert_in_range(plays[i], 3, MOST);
    for (int period = 1; period <= count / 2; period++)
        assert_memory_not_equal(order + count / 2, order + count / 2 - period,
                                count / 2 * sizeof *order);
}

static void every_shipped_piece_but_the_title_has_layers_and_wanders(void **state) {
    const Assets assets = assets_locate();
    const Listing files =
        folder_list(path_format("%s/music", assets.folder.text).text, test_arena());
    for (int i = 0; i < files.count; i++) {
        const FileName name = file_name_split(files.entries[i].name);
        if (part_is(name.stem, "title") || !part_is(name.extension, "ogg") || *name.variant.text)
            continue;
        const MusicSettings settings = music_settings_find(&assets, name.stem.text, test_arena());
        assert_true(settings.layers.count >= 3 && settings.sections.count >= 7);
        assert_wanders(settings, name.stem.text);
    }
}

static void replacing_a_shipped_piece_replaces_all_its_layers(void **state) {
    mod_put("music/harbour.wav", wav_of(SOUND_RATE, LENGTH, BASE, false));
    const Content *content = mod_load();
    assert_string_equal(content->report, "");
    assert_int_equal(
        frames_at(BASE, open_music(&content->assets, "harbour"), (Mood){1, true}, LENGTH), LENGTH);
}

static void settings_alone_change_when_a_shipped_layer_plays(void **state) {
    const Assets shipped = assets_locate();
    const int *calm = play(open_music(&shipped, "harbour"), CALM, BAR);
    assert_memory_not_equal(play(open_music(&shipped, "harbour"), FIERCE, BAR), calm,
                            BAR * sizeof *calm);
    put_settings("harbour", "{'tempo': 384, 'beats': 6, 'layers': {'drive': {'boss': true}}}");
    const Content *content = mod_load();
    assert_string_equal(content->report, "");
    assert_same_sound(play(open_music(&content->assets, "harbour"), FIERCE, BAR), calm, BAR);
}

static void bad_settings_are_errors_that_name_the_place(void **state) {
    static const char *const CASES[][2] = {
        {"{'layers': {'x': {}}}", "tempo: this field is required"},
        {"{'tempo': 600}", "layers: this field is required"},
        {"{'tempo': 0, 'layers': {'x': {}}}", "a.json:1:11: error: tempo:"},
        {"{" TEMPO "'layers': {'x': {'intensity': 50}}}", "error: layers.x.intensity:"},
        {"{" TEMPO "'layers': {'x': {'intesnity': 1}}}", "did you mean \"intensity\""},
        {"{" TEMPO "'layers': {'x': {'enter': 'now'}}}", "error: layers.x.enter:"},
        {"{" TEMPO "'layers': {'x': {}, 'b': {}, 'c': {}, 'd': {}, 'e': {}, 'f': {}, 'g': {}, "
         "'h': {}}}",
         "8 entries are more than the limit of 7"},
        {"{" TEMPO "'layers': ['x']}", "error: layers"},
        {"{" TEMPO "'sections': {'a': {'from': 1}}}", "sections.a.to: this field is required"},
        {"{" TEMPO "'sections': {'a': {'from': 0, 'to': 1}}}", "error: sections.a.from:"},
        {"{" TEMPO "'sections': {'a': {'from': 3, 'to': 2}}}",
         "sections.a.to: the last bar, 2, is before the first, 3"},
        {"{" TEMPO "'sections': {'a': {'from': 1, 'to': 2, 'next': ['b']}}}",
         "sections.a.next: there is no section named \"b\""},
        {"{" TEMPO "'sections': [[1, 2]]}", "error: sections"},
        {"[]", "error:"},
        {"{", "error:"},
    };
    mod_put("music/a.wav", wav_of(SOUND_RATE, LENGTH, BASE, false));
    mod_put("music/a.x.wav", wav_of(SOUND_RATE, LENGTH, LAYER, false));
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        put_settings("a", CASES[i][0]);
        const Content *content = mod_load();
        assert_contains(content->report, CASES[i][1]);
        assert_true(content->mods[0].state == MOD_BROKEN);
    }
}

static void files_that_do_not_fit_their_piece_get_warnings(void **state) {
    mod_put("music/a.wav", wav_of(SOUND_RATE, LENGTH, BASE, false));
    mod_put("music/a.x.wav", wav_of(SOUND_RATE, LENGTH + BEAT, LAYER, false));
    mod_put("music/a.y.wav", wav_of(SOUND_RATE, LENGTH, LAYER, false));
    mod_put("music/b.x.wav", wav_of(SOUND_RATE, LENGTH, LAYER, false));
    put_settings("a", "{'tempo': 500, 'layers': {'x': {}}}");
    const Content *content = mod_load();
    assert_true(content->mods[0].state == MOD_LOADED);
    assert_contains(content->report, "a.json: warning: the music repeats after 3.33 bars");
    assert_contains(content->report, "1.700 seconds and its base lasts 1.600, so it is cut short");
    assert_contains(content->report, "a.y.wav: warning: this file is not read: a layer must be");
    assert_contains(content->report, "there is no music/b.ogg or .wav for it to go with");
}

static void stray_files_that_an_old_mod_may_have_do_not_refuse_it(void **state) {
    mod_put("music/a.wav", wav_of(SOUND_RATE, LENGTH, BASE, false));
    put_settings("a", "{'artist': 'me'}");
    mod_put("music/b.wav", wav_of(SOUND_RATE, LENGTH, BASE, false));
    test_file("m/music/b.old.ogg", "ID3");
    const Content *content = mod_load();
    assert_true(content->mods[0].state == MOD_LOADED);
    assert_int_equal(frames_at(BASE, open_music(&content->assets, "a"), FIERCE, BAR), BAR);
}

static void the_shipped_music_passes_the_check_and_fits_in_32_mb(void **state) {
    const Assets assets = assets_locate();
    const Path folder = path_format("%s/music", assets.folder.text);
    const Listing files = folder_list(folder.text, test_arena());
    Problems *problems = NEW(Problems);
    size_t size = 0;
    for (int i = 0; i < files.count; i++) {
        const char *file = files.entries[i].name;
        const Bytes *bytes = test_read(path_format("%s/%s", folder.text, file).text);
        const Source source = {file, bytes->data, bytes->size};
        const FileName name = file_name_split(file);
        size += bytes->size;
        if (part_is(name.extension, "json"))
            music_check_settings(&assets, &source, name.stem.text, problems);
        else if (*name.variant.text)
            music_check_layer(&assets, &source, &name, problems);
    }
    assert_string_equal(keep_problems(problems), "");
    assert_in_range(size, 1, 32000000);
}

RUN_TESTS(TEST(a_layer_stays_locked_to_the_sample_through_loops_at_any_rate),
          TEST(an_ogg_sounds_the_same_as_a_plain_piece_as_a_base_and_as_a_layer),
          TEST(a_layer_enters_on_the_next_bar_line),
          TEST(a_layer_may_enter_on_the_next_beat_counted_from_the_first_bar),
          TEST(a_layer_stays_through_a_dip_and_leaves_on_a_bar_line_after_its_hold),
          TEST(a_boss_layer_needs_a_boss_and_may_take_the_place_of_the_base),
          TEST(a_layer_that_cannot_play_leaves_the_base_as_it_is),
          TEST(a_short_layer_falls_silent_and_begins_again_with_its_base),
          TEST(a_loop_of_one_sample_does_not_stall_the_mixer),
          TEST(sections_play_whole_in_an_allowed_order_that_is_no_loop),
          TEST(what_comes_before_the_earliest_section_plays_once),
          TEST(a_jump_between_sections_is_a_short_crossfade_from_the_bar_line),
          TEST(a_jump_from_the_end_of_the_file_fades_from_the_start_of_its_loop),
          TEST(a_layer_enters_and_stays_in_step_through_jumps_at_any_rate),
          TEST(sections_that_cannot_play_get_warnings_and_are_passed_over),
          TEST(every_shipped_piece_but_the_title_has_layers_and_wanders),
          TEST(replacing_a_shipped_piece_replaces_all_its_layers),
          TEST(settings_alone_change_when_a_shipped_layer_plays),
          TEST(bad_settings_are_errors_that_name_the_place),
          TEST(files_that_do_not_fit_their_piece_get_warnings),
          TEST(stray_files_that_an_old_mod_may_have_do_not_refuse_it),
          TEST(the_shipped_music_passes_the_check_and_fits_in_32_mb))

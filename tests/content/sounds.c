/* Which sound files play, and what `check` says about the others. No audio device is open. */
#include "support/media.h"

#include <ogg/ogg.h>

#include "content/sound.h"

enum { PCM = 1, FLOATS = 3 };

/* The left channel of a decoded sound, from -1 to 1. */
typedef struct Heard {
    double *samples;
    int count;
} Heard;

static Heard hear(const Bytes *file, bool loops, double at_most_seconds) {
    enum { PIECE = 441 };
    const int room = (int)(at_most_seconds * SOUND_RATE);
    Heard heard = {ARENA_ARRAY(test_arena(), double, room + PIECE), 0};
    Error error;
    Sound *sound = sound_open(file->data, file->size, loops, &error);
    for (int frames = PIECE; sound && frames == PIECE && heard.count < room;) {
        int16_t piece[PIECE][SOUND_CHANNELS];
        frames = sound_read(sound, piece[0], PIECE);
        for (int i = 0; i < frames; i++) heard.samples[heard.count++] = piece[i][0] / 32768.0;
    }
    sound_close(sound);
    return heard;
}

/* Returns the amplitude of the 441 Hz tone in the tenth of a second from `start`. */
static double tone_at(Heard heard, double start) {
    enum { PERIOD = 100, COUNT = 44 * PERIOD };
    const int first = (int)(start * SOUND_RATE);
    assert_true(first + COUNT <= heard.count);
    double real = 0, imaginary = 0;
    for (int i = 0; i < COUNT; i++) {
        real += heard.samples[first + i] * cosf(TAU * i / PERIOD);
        imaginary += heard.samples[first + i] * sinf(TAU * i / PERIOD);
    }
    return 2 * hypot(real, imaginary) / COUNT;
}

/* Checks the file as a sound and as music. No finding about it may stop the mod from loading. */
static const char *report_on(const Bytes *file) {
    mod_put("sounds/a.wav", file);
    mod_put("music/a.ogg", file);
    const Content *content = mod_load();
    assert_true(content->mods[0].state == MOD_LOADED);
    return content->report;
}

static void assert_warned_twice(const Bytes *file, const char *cause) {
    const char *report = report_on(file);
    assert_contains(report, short_string("sounds/a.wav: warning: %s", cause).text);
    assert_contains(report, short_string("music/a.ogg: warning: %s", cause).text);
    assert_contains(report, "as Ogg Vorbis, or WAV with");
}

static void every_listed_form_passes_the_check_and_plays_its_tone(void **state) {
    const Bytes *const files[] = {
        wav_tone(PCM, 8, 1, 11025, 5512),      wav_tone(PCM, 16, 2, 44100, 22050),
        wav_tone(PCM, 24, 2, 96000, 48000),    wav_tone(PCM, 32, 1, 48000, 24000),
        wav_tone(FLOATS, 32, 2, 44100, 22050), wav_tone(FLOATS, 64, 2, 48000, 24000),
        sound_fixture("adpcm-ima.wav"),        sound_fixture("adpcm-ms.wav"),
        sound_fixture("mu-law.wav"),           sound_fixture("vorbis-mono-22050.ogg")};
    for (int i = 0; i < COUNT_OF(files); i++) {
        assert_string_equal(report_on(files[i]), "");
        const Heard once = hear(files[i], false, 1);
        assert_near((double)once.count / SOUND_RATE, 0.5, 0.02);
        assert_near(tone_at(once, 0.05), 0.5, 0.03);
        assert_near(tone_at(once, 0.35), 0.5, 0.03);
        assert_near(tone_at(hear(files[i], true, 2), 1.7), 0.5, 0.03);
    }
}

static void surround_sound_is_mixed_down(void **state) {
    const Bytes *file = sound_fixture("surround.wav");
    assert_string_equal(report_on(file), "");
    assert_true(tone_at(hear(file, false, 1), 0.2) > 0.2);
}

static void any_other_form_is_named_in_a_warning_and_is_silent(void **state) {
    const struct {
        const Bytes *file;
        const char *cause;
    } cases[] = {{sound_fixture("opus.ogg"), "it is Ogg Opus"},
                 {sound_fixture("flac.ogg"), "it is Ogg FLAC"},
                 {sound_fixture("mp3.wav"), "it is MP3 inside a WAV file"},
                 {wav_tone(0x31, 16, 1, 8000, 800), "it is a WAV file with the encoding 0x0031"},
                 {wav_tone(PCM, 64, 1, 8000, 800), "its 64-bit samples cannot be decoded"},
                 {wav_tone(PCM, 16, 9, 8000, 800), "it has 9 channels"},
                 {wav_tone(PCM, 16, 1, 1, 800), "its sample rate of 1 Hz"},
                 {wav_tone(PCM, 16, 0, 8000, 800), "its header is damaged"},
                 {wav_tone(PCM, 16, 1, 8000, 0), "it holds no samples"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_warned_twice(cases[i].file,
                            short_string("this will not play, because %s", cases[i].cause).text);
        assert_int_equal(hear(cases[i].file, false, 1).count, 0);
        assert_int_equal(hear(cases[i].file, true, 1).count, 0);
    }
}

static void a_cut_file_gets_a_warning_and_plays_what_is_left(void **state) {
    Bytes *const files[] = {sound_fixture("vorbis-4-seconds.ogg"),
                            wav_tone(PCM, 16, 1, 8000, 8000)};
    for (int i = 0; i < COUNT_OF(files); i++) {
        bytes_truncate(files[i], files[i]->size * 4 / 5);
        assert_warned_twice(files[i], "this is damaged or cut short, so only part of it plays");
        assert_near(tone_at(hear(files[i], false, 1), 0.2), 0.5, 0.03);
        bytes_truncate(files[i], 30);
        assert_warned_twice(files[i], "this will not play");
    }
}

static void one_wrong_bit_in_the_middle_of_an_ogg_is_found(void **state) {
    Bytes *file = sound_fixture("vorbis-4-seconds.ogg");
    file->data[file->size * 3 / 4] ^= 1;
    assert_warned_twice(file, "this is damaged");
}

static void a_tag_after_an_ogg_and_a_wav_of_unstated_length_are_not_damage(void **state) {
    Bytes *ogg = sound_fixture("vorbis-4-seconds.ogg"), *wav = wav_tone(PCM, 16, 1, 8000, 800);
    bytes_print(ogg, "TAG%125s", "");
    memset(wav->data + 40, 0xFF, 4);
    assert_string_equal(report_on(ogg), "");
    assert_string_equal(report_on(wav), "");
}

static void a_chained_ogg_plays_each_stream_at_its_own_rate(void **state) {
    Bytes *file = sound_fixture("vorbis-mono-22050.ogg");
    const Bytes *second = sound_fixture("vorbis-4-seconds.ogg");
    bytes_put(file, second->data, second->size);
    assert_string_equal(report_on(file), "");
    const Heard heard = hear(file, false, 5);
    assert_near((double)heard.count / SOUND_RATE, 4.5, 0.02);
    assert_near(tone_at(heard, 0.2), 0.5, 0.03);
    assert_near(tone_at(heard, 3), 0.5, 0.03);
    for (int i = 0; i < 64; i++) bytes_put(file, second->data, second->size);
    assert_warned_twice(file, "this will not play, because it joins more than 64 streams");
}

static void an_ogg_of_false_pages_is_given_up(void **state) {
    Bytes *file = test_bytes();
    for (int i = 0; i < 200000; i++) bytes_put(file, "OggS\0\xFF\xFF", 7);
    assert_warned_twice(file, "this will not play, because it is too badly damaged");
}

/* The setup header is on the second page. The change is made to the last of its codebooks that
 * starts on a whole byte, so those before it must be stepped over correctly. */
static void an_ogg_that_declares_a_huge_codebook_is_not_opened(void **state) {
    enum { SECOND_PAGE = 58, SEGMENTS_AT = 26 };
    const Bytes *file = sound_fixture("vorbis-4-seconds.ogg");
    ogg_page page = {file->data + SECOND_PAGE};
    page.header_len = SEGMENTS_AT + 1 + page.header[SEGMENTS_AT];
    page.body = page.header + page.header_len;
    for (int i = SEGMENTS_AT + 1; i < page.header_len; i++) page.body_len += page.header[i];
    uint8_t *book = page.body + page.body_len - 8;
    while (memcmp(book, "BCV", 3) != 0) book--;
    assert_true(book - page.body > 1000);
    book[7] = 0x7F;
    ogg_page_checksum_set(&page);
    assert_warned_twice(file, "this will not play, because its codebooks are too large");
}

static void an_ogg_repeats_the_loop_in_its_comments(void **state) {
    const Heard heard = hear(sound_fixture("vorbis-loop.ogg"), true, 2);
    assert_near(tone_at(heard, 0), 0, 0.01);
    for (int tenth = 3; tenth < 19; tenth++) assert_true(tone_at(heard, tenth / 10.0) > 0.4);
}

static Bytes *wav_with_loop(int start, int last) {
    Bytes *file = wav_tone(PCM, 16, 2, SOUND_RATE, 20000);
    const int fields[] = {60, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, start, last, 0, 0};
    bytes_put(file, "smpl", 4);
    for (int i = 0; i < COUNT_OF(fields); i++) bytes_put_uint(file, fields[i], 4);
    return file;
}

static void a_wav_repeats_the_loop_in_its_sampler_chunk_to_the_sample(void **state) {
    enum { START = 1234, LENGTH = 9013 };
    const Heard heard = hear(wav_with_loop(START, START + LENGTH - 1), true, 1);
    assert_true(heard.count >= SOUND_RATE);
    for (int i = START + LENGTH; i < heard.count; i++)
        assert_near(heard.samples[i], heard.samples[i - LENGTH], 0);
    assert_near(tone_at(hear(wav_with_loop(500, 1 << 30), true, 2), 1.5), 0.5, 0.01);
    assert_true(hear(wav_with_loop(5, 5), true, 1).count < 100);
}

static void only_a_sound_effect_has_a_longest_length(void **state) {
    const char *report = report_on(wav_tone(PCM, 8, 1, 1000, 121000));
    assert_contains(report,
                    "sounds/a.wav: warning: this lasts 121 seconds, and a sound stops after 120");
    assert_null(strstr(report, "music/a.ogg"));
}

RUN_TESTS(TEST(every_listed_form_passes_the_check_and_plays_its_tone),
          TEST(surround_sound_is_mixed_down),
          TEST(any_other_form_is_named_in_a_warning_and_is_silent),
          TEST(a_cut_file_gets_a_warning_and_plays_what_is_left),
          TEST(one_wrong_bit_in_the_middle_of_an_ogg_is_found),
          TEST(a_tag_after_an_ogg_and_a_wav_of_unstated_length_are_not_damage),
          TEST(a_chained_ogg_plays_each_stream_at_its_own_rate),
          TEST(an_ogg_of_false_pages_is_given_up),
          TEST(an_ogg_that_declares_a_huge_codebook_is_not_opened),
          TEST(an_ogg_repeats_the_loop_in_its_comments),
          TEST(a_wav_repeats_the_loop_in_its_sampler_chunk_to_the_sample),
          TEST(only_a_sound_effect_has_a_longest_length))

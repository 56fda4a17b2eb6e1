/* The `render` command. Its files are decoded again by ffmpeg, and measured. */
#include "support/command.h"

#include <SDL.h>

#include "platform/files.h"
#include "platform/folders.h"
#include "platform/process.h"
#include "profile/replay_file.h"
#include "screens/parts/run_row.h"
#include "screens/registry.h"
#include "video/film.h"

enum { WIDTH = 320, HEIGHT = 180, FPS = 30, RATE = 44100 };

/* Grey pictures, or mono 16-bit sound. */
static const Bytes *decode(const char *clip, bool sound) {
    const char *raw = test_path("decoded.raw");
    const char *arguments[] = {"ffmpeg",
                               "-nostdin",
                               "-v",
                               "error",
                               "-i",
                               arena_copy_text(test_arena(), path_format("file:%s", clip).text),
                               "-f",
                               sound ? "s16le" : "rawvideo",
                               sound ? "-ac" : "-pix_fmt",
                               sound ? "1" : "gray",
                               "-y",
                               raw,
                               NULL};
    bool is_missing;
    Error error;
    Process *ffmpeg = process_start(arguments, (CancelCheck){0}, &is_missing, &error);
    assert_true(ffmpeg && process_finish(ffmpeg, &error));
    return test_read(raw);
}

static double loudness(const Bytes *sound, int from, int count) {
    const int16_t *samples = (const int16_t *)sound->data + from;
    double sum = 0;
    for (int i = 0; i < count; i++) sum += samples[i] * samples[i];
    return sqrt(sum / count);
}

static const char *record(const char *game, const char *seconds) {
    const char *path = test_path("run.replay");
    assert_int_equal(TIDESTORM("sim", game, "--seconds", seconds, "--record", path).status,
                     EXIT_OK);
    return path;
}

static int files_beside(const char *path) {
    int count = 0;
    const Listing listing = folder_list(path_parent(path).text, test_arena());
    for (int i = 0; i < listing.count; i++) count += listing.entries[i].kind == ENTRY_FILE;
    return count;
}

static void ten_seconds_of_each_game_have_their_length_frames_and_sound(void **state) {
    for (int game = 0; game < GAME_COUNT; game++) {
        const char *clip = test_path("clip.mp4");
        const CommandResult ran =
            TIDESTORM("render", record(GAMES[game]->schema->id, "14"), "--out", clip, "--from=0:03",
                      "--to=13", "--size=320x180", "--json");
        assert_int_equal(ran.status, EXIT_OK);
        assert_contains(ran.err, "rendering 50%");
        assert_contains(ran.out, json("'seconds':10,'frames':300"));
        const Bytes *pictures = decode(clip, false), *sound = decode(clip, true);
        assert_int_equal(pictures->size, 10 * FPS * WIDTH * HEIGHT);
        assert_memory_not_equal(pictures->data, pictures->data + pictures->size / 2,
                                (size_t)WIDTH * HEIGHT);
        assert_near((double)sound->size / 2 / RATE, 10,
                    1024.0 / RATE); /* AAC fills its last block. */
        for (int second = 1; second < 10; second++)
            assert_true(loudness(sound, second * RATE, RATE) > 100);
    }
}

/* Two runs differ only in the bomb, so the first difference between their clips is its flash, and
 * its sound. The encoder looks ahead, so faint differences may come sooner, and do not count. */
static void a_bombs_sound_falls_within_a_frame_of_its_flash(void **state) {
    const Bytes *pictures[2], *sounds[2];
    for (int bombs = 0; bombs < 2; bombs++) {
        const char *log =
                       test_file("log.txt", json("game storm\n149\n1 buttons %d\n50\n", 2 * bombs)),
                   *replay = test_path("bomb.replay"), *clip = test_path("bomb.mp4");
        assert_int_equal(TIDESTORM("sim", "storm", "--inputs", log, "--record", replay).status,
                         EXIT_OK);
        assert_int_equal(
            TIDESTORM("render", replay, "--out", clip, "--from=1", "--size=320x180", "--no-hud")
                .status,
            EXIT_OK);
        pictures[bombs] = decode(clip, false);
        sounds[bombs] = decode(clip, true);
    }
    size_t frame = 0, sample = 0;
    for (int brighter = 0;; frame++, brighter = 0) {
        assert_true((frame + 1) * WIDTH * HEIGHT <= pictures[0]->size);
        for (size_t i = frame * WIDTH * HEIGHT; i < (frame + 1) * WIDTH * HEIGHT; i++)
            brighter += pictures[1]->data[i] - pictures[0]->data[i];
        if (brighter > 3 * WIDTH * HEIGHT) break;
    }
    const int16_t *quiet = (const int16_t *)sounds[0]->data,
                  *loud = (const int16_t *)sounds[1]->data;
    while (2 * sample < sounds[0]->size && abs(loud[sample] - quiet[sample]) < 1500) sample++;
    assert_near((double)frame / FPS, 1.5, 1.0 / FPS);
    assert_near((double)sample / RATE, (double)frame / FPS, 1.0 / FPS);
}

static void any_file_name_is_only_a_file_name(void **state) {
    const char *replay = record("storm", "0.2");
    const char *const NAMES[] = {"-y a;b $(c) 'd' %03d &.mp4", "no extension"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const char *clip = test_path(NAMES[i]);
        assert_int_equal(TIDESTORM("render", replay, "--out", clip, "--size=160x160").status,
                         EXIT_OK);
        assert_int_equal(files_beside(clip), 2 + i);
        assert_memory_equal(test_read(clip)->data + 4, "ftyp", 4);
    }
}

static void a_bad_request_is_refused_with_its_cause(void **state) {
    const char *replay = record("storm", "1"), *clip = test_path("clip.mp4");
    assert_contains(TIDESTORM("render", replay).err, "needs --out");
    assert_contains(TIDESTORM("render", replay, "--out", replay).err, "will not overwrite");
    assert_contains(TIDESTORM("render", replay, "--out", test_file("other.replay", "x")).err,
                    "is a replay");
    assert_contains(TIDESTORM("render", replay, "--out", clip, "--size=321x180").err,
                    "must be even");
    assert_contains(TIDESTORM("render", replay, "--out", clip, "--from=2").err,
                    "ends at 1 seconds");
    assert_contains(TIDESTORM("render", replay, "--out", clip, "--from=1", "--to=1").err,
                    "later than");
    const char *path = arena_copy_text(test_arena(), SDL_getenv("PATH"));
    SDL_setenv("PATH", test_path(""), 1);
    const CommandResult ran = TIDESTORM("render", replay, "--out", clip);
    SDL_setenv("PATH", path, 1);
#ifndef __APPLE__
    assert_contains(ran.err, "needs ffmpeg, which is not installed. To get it, run");
    assert_false(file_exists(clip));
#endif
}

static bool stop_half_way(void *context, FilmProgress progress) {
    return progress.is_seeking || progress.share < 0.5f;
}

static void a_cancelled_clip_leaves_the_old_file_and_nothing_else(void **state) {
    Error error;
    Replay *replay = replay_load(record("storm", "2"), GAMES, GAME_COUNT, &error);
    const Assets assets = assets_locate();
    assert_true(folder_make(test_path("out"), &error));
    const char *clip = test_file("out/clip.mp4", "old");
    const Film film = {game_ui_of(replay->game),
                       replay,
                       &assets,
                       clip,
                       {WIDTH, HEIGHT, FPS},
                       .to = time_from_seconds(2),
                       .caption = run_row_caption,
                       .display = DEFAULT_DISPLAY_OPTIONS,
                       .report = stop_half_way};
    assert_int_equal(film_render(&film, &error), 0);
    replay_destroy(replay);
    assert_contains(error.message, "cancelled");
    assert_string_equal(bytes_as_text(test_read(clip)), "old");
    /* Listings skip hidden files, but only an empty folder can be replaced by another. */
    assert_true(file_remove(clip, &error) && folder_make(test_path("empty"), &error));
#ifndef _WIN32
    assert_true(path_rename(test_path("empty"), test_path("out"), &error));
#endif
}

static bool twice_more(void *context) {
    return ++*(int *)context < 3;
}

static void a_program_that_stops_reading_does_not_hold_us_up(void **state) {
#ifndef _WIN32
    static const char PLENTY[4 << 20];
    int asked = 0;
    bool is_missing;
    Error error;
    Process *process = process_start((const char *[]){"sleep", "600", NULL},
                                     (CancelCheck){twice_more, &asked}, &is_missing, &error);
    assert_false(process_write(process, PLENTY, sizeof PLENTY));
    assert_false(process_finish(process, &error));
#endif
}

RUN_TESTS(TEST(ten_seconds_of_each_game_have_their_length_frames_and_sound),
          TEST(a_bombs_sound_falls_within_a_frame_of_its_flash),
          TEST(any_file_name_is_only_a_file_name), TEST(a_bad_request_is_refused_with_its_cause),
          TEST(a_cancelled_clip_leaves_the_old_file_and_nothing_else),
          TEST(a_program_that_stops_reading_does_not_hold_us_up))

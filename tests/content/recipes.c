/* Follows docs/modding.md and docs/walkthroughs.md as a reader would, from their own text. Every
 * block of code on a page must be one that this knows how to carry out, so a new recipe cannot go
 * untested. */
#include "support/command.h"
#include "support/mods.h"
#include "support/toy_game.h"

#include <unistd.h>

#include "platform/files.h"
#include "platform/locations.h"
#include "tide/tables/tables.h"
#include "tide/tide.h"

typedef struct Reading {
    const char *next;   /* The rest of the page, with each paragraph on one line. */
    const char *output; /* What the last command printed. */
    bool failed;        /* The last command failed or warned, and the page has not yet shown how. */
    int commands;
} Reading;

static char *copy_of(const char *from, const char *to) {
    return memcpy(arena_alloc(test_arena(), 1, (size_t)(to - from) + 1), from, (size_t)(to - from));
}

/* Returns the text between the next `open` and the `close` after it, and moves past both. */
static char *take(Reading *reading, const char *open, const char *close) {
    const char *from = strstr(reading->next, open);
    assert_non_null(from);
    const char *to = strstr(from += strlen(open), close);
    assert_non_null(to);
    reading->next = to + strlen(close);
    return copy_of(from, to);
}

static char *take_code(Reading *reading) {
    return take(reading, "`", "`");
}

static char *take_block(Reading *reading) {
    take(reading, "```", "\n");
    return take(reading, "", "```");
}

static void write_file(const char *path, const Bytes *contents) {
    assert_true(file_write(test_file(path, ""), contents, &(Error){{0}}));
}

/* Replaces the first `old` in the file with `new` and then `tail`. */
static void replace_in(const char *path, const char *old, const char *new, const char *tail) {
    const char *text = bytes_as_text(test_read(path)), *found = strstr(text, old);
    assert_non_null(found);
    Bytes edited = {0};
    bytes_print(&edited, "%.*s%s%s%s", (int)(found - text), text, new, tail, found + strlen(old));
    write_file(path, &edited);
    bytes_release(&edited);
}

/* A command that would open a window draws one frame of it instead. */
static void run_game(Reading *reading, const char **words, int count) {
    const char *redirect =
        count > 2 && strcmp(words[count - 2], ">") == 0 ? words[count - 1] : NULL;
    if (redirect) count -= 2;
    if (redirect) assert_true(file_write(redirect, &(Bytes){0}, &(Error){{0}}));
    if (strcmp(words[0], "play") == 0 || words[0][0] == '-') {
        words[count++] = "--screenshot";
        words[count++] = "frame.png";
    }
    const CommandResult result = run_arguments(count, words);
    if (redirect) test_file(redirect, result.out);
    reading->failed = result.status != EXIT_OK || strstr(result.err, "warning");
    reading->output = result.err;
}

static void run_line(Reading *reading, char *line) {
    const char *words[32];
    int count = 0;
    assert_string_equal(reading->failed ? reading->output : "", "");
    line[strcspn(line, "#")] = '\0';
    for (const char *word = strtok(line, " "); word; word = strtok(NULL, " "))
        words[count++] = word;
    reading->commands++;
    if (count > 1 && strcmp(words[0], "build/tidestorm") == 0)
        run_game(reading, words + 1, count - 1);
    else
        assert_true(count == 3 && strcmp(words[0], "mkdir") == 0 &&
                    folder_make(words[2], &(Error){{0}}));
}

static void run_block(Reading *reading) {
    for (Reading block = {.next = take_block(reading)}; *block.next;)
        run_line(reading, take(&block, "", "\n"));
}

static void save_block(Reading *reading) {
    const char *path = take_code(reading);
    test_file(path, take_block(reading));
}

/* "In `FILE`, change `OLD` to `NEW`", or "In `FILE`, put this before `OLD`" and a block. */
static void edit_file(Reading *reading) {
    const char *path = take_code(reading);
    const bool inserts = strncmp(reading->next, ", put", 5) == 0;
    const char *old = take_code(reading);
    if (inserts)
        replace_in(path, old, take_block(reading), old);
    else
        replace_in(path, old, take_code(reading), "");
}

static void copy_shipped_file(Reading *reading) {
    const Bytes *contents =
        test_read(path_format("%s/../%s", path_shipped("assets").text, take_code(reading)).text);
    write_file(take_code(reading), contents);
}

static void expect_output(Reading *reading) {
    assert_string_equal(reading->output, take_block(reading));
    reading->failed = false;
}

static const char *read_page(const char *name) {
    char *page = arena_copy_text(
        test_arena(),
        bytes_as_text(test_read(path_format("%s/%s", path_shipped("docs").text, name).text)));
    bool in_block = false;
    for (char *at = page; *at; at++) {
        in_block ^= strncmp(at, "```", 3) == 0;
        if (*at == '\n' && !in_block) *at = ' ';
    }
    return page;
}

static Reading follow_page(Reading reading) {
    static const struct {
        const char *cue;
        void (*step)(Reading *);
    } STEPS[] = {{"ave this as `", save_block},
                 {"In `", edit_file},
                 {"copy the game's `", copy_shipped_file},
                 {"```sh", run_block},
                 {"```text", expect_output},
                 {"```", NULL}};
    while (*reading.next) {
        int i = 0;
        while (i < COUNT_OF(STEPS) &&
               strncmp(reading.next, STEPS[i].cue, strlen(STEPS[i].cue)) != 0)
            i++;
        if (i == COUNT_OF(STEPS))
            reading.next++;
        else if (STEPS[i].step)
            STEPS[i].step(&reading);
        else
            assert_string_equal(short_string("%.80s", reading.next).text,
                                "a block that a step uses");
    }
    return reading;
}

static void return_to(void *folder) {
    assert_int_equal(chdir(folder), 0);
}

/* Leaves the test in the folder that holds the reader's files. */
static void follow(const char *name, int fewest_commands) {
    const char *page = read_page(name);
    char *home = getcwd(arena_alloc(test_arena(), 1, sizeof(Path)), sizeof(Path));
    assert_int_equal(chdir(test_path("")), 0);
    test_defer(return_to, home);
    const Reading done = follow_page((Reading){.next = page});
    assert_string_equal(done.failed ? done.output : "", "");
    assert_true(done.commands >= fewest_commands);
}

static void note_trigger(void *names, const TriggerNote *note) {
    const ShortString line = short_string("%s.%s\n", note->row, note->trigger);
    if (!strstr(bytes_as_text(names), line.text)) bytes_print(names, "%s", line.text);
}

typedef struct Played {
    const char *triggers; /* A line such as "reef.surge" for each trigger that went off. */
    Outcome outcome;
    int seconds;
} Played;

static Played play_stage(const char *mod, const char *stage, int seconds) {
    const Tables tables = load_path(mod)->games[0];
    const int tick_hz = ((const TideTables *)tables.rows)->rules.tick_hz;
    Setup setup = {.seed = 1, .players = 1};
    setup_set(&setup, test_arena(), "stage", stage);
    Drive *drive = drive_create(&TIDE_GAME, tables, &setup, SEAT_PILOT, &(Error){{0}});
    assert_non_null(drive);
    Bytes names = {0};
    drive->run->events.observer = &names;
    drive->run->events.observe_trigger = note_trigger;
    int tick = 0;
    for (; tick < seconds * tick_hz && run_status(drive->run).outcome == OUTCOME_ALIVE; tick++) {
        drive_tick(drive);
        drive->run->events.count = 0;
    }
    const Played played = {arena_copy_text(test_arena(), bytes_as_text(&names)),
                           run_status(drive->run).outcome, tick / tick_hz};
    bytes_release(&names);
    drive_destroy(drive);
    return played;
}

static void every_walk_through_does_what_its_text_says(void **state) {
    follow("walkthroughs.md", 11);
    assert_null(
        strstr(TIDESTORM("sim", "tide", "--mod", "brine.zip", "--seconds", "20", "--json").out,
               "\"kills\":0"));
    const Tables brine = load_path("brine.zip")->games[0];
    assert_string_equal(dumped_value(brine, "heroes.warden.weapon"), "'brine_pot'");
    assert_string_equal(dumped_value(brine, "weapons.brine_pot.icon"), "'icon-brine'");
    assert_string_equal(dumped_value(brine, "evolutions.spring_tide.charm"), "'waders'");
    assert_string_equal(dumped_value(brine, "evolutions.spring_tide.into"), "'spring_tide'");

    const Tables reef = load_path("reef")->games[0];
    assert_string_equal(dumped_value(reef, "foes.reef_queen.health"), "600");
    assert_string_equal(dumped_value(reef, "foes.reef_queen.triggers.blink"), "absent");
    const char *const triggers[] = {"reef_witch.mend\n", "reef_witch.blink\n", "reef_witch.spite\n",
                                    "reef.surge\n", "reef.bounty\n"};
    const Played on_reef = play_stage("reef", "reef", 150);
    for (int i = 0; i < COUNT_OF(triggers); i++) assert_contains(on_reef.triggers, triggers[i]);

    assert_string_equal(dumped_value(load_path("orchard")->games[0], "waves.marsh_props"),
                        "absent");
    const Played in_orchard = play_stage("orchard", "orchard", 100);
    assert_true(in_orchard.outcome == OUTCOME_WON && in_orchard.seconds >= 24 &&
                in_orchard.seconds < 89);
}

static void every_recipe_on_the_modding_page_works(void **state) {
    follow("modding.md", 15);
    assert_string_equal(
        dumped_value(load_path("plain.json")->games[0], "charms.spur.triggers.flee.do.1.seconds"),
        "4");
    assert_string_equal(dumped_value(load_path("hard-tide.json")->games[0], "foes.sodden.health"),
                        "25");
    assert_contains(TIDESTORM("phrases", "--mod", "german", "--language", "de").out, "\"Weiter\"");
}

RUN_TESTS(TEST(every_walk_through_does_what_its_text_says),
          TEST(every_recipe_on_the_modding_page_works))

#include "support/loading.h"

#include "base/memory.h"
#include "driver/setup_code.h"
#include "screens/registry.h"
#include "tables/document.h"
#include "tables/dump.h"

static const char *keep_text(Bytes *text) {
    const char *kept = arena_copy_text(test_arena(), bytes_as_text(text));
    bytes_release(text);
    return kept;
}

const char *keep_problems(Problems *problems) {
    Bytes text = {0};
    problems_sort(problems);
    for (int i = 0; i < problems->count; i++) problem_print(&problems->kept[i], &text);
    problems_destroy(problems);
    return keep_text(&text);
}

Loaded try_tables(const Schema *schema, const char *base, const void *mod, size_t mod_size) {
    Problems *problems = NEW(Problems);
    Document *document = document_create(&schema, 1, problems);
    document_add_file(document, &(Source){"base.json", base, strlen(base)});
    document_add_file(document, &(Source){"mod.json", mod, mod_size});
    const Tables tables = document_bind(document, schema, test_arena());
    document_destroy(document);
    return (Loaded){tables, keep_problems(problems)};
}

Tables load_tables(const Schema *schema, const char *base, const char *mod) {
    const Loaded loaded = try_tables(schema, base, mod, strlen(mod));
    assert_string_equal(loaded.problems, "");
    return loaded.tables;
}

void release_content(void *content) {
    content_destroy(content);
}

const Content *load_mods(const Mod *mods, int count) {
    const Recipe recipe = recipe_of(mods, count);
    return test_defer(release_content, content_load(&recipe));
}

/* Loading takes longer than most tests do, so the first few results are kept for the whole process.
 */
const Content *shipped_content(const char *mod) {
    static Content *kept[16];
    Content **slot = kept;
    while (slot < kept + COUNT_OF(kept) && *slot && strcmp((*slot)->recipe.mods[0].text, mod) != 0)
        slot++;
    const Mod mods[] = {{.path = "mod.json", .text = mod}};
    const Recipe recipe = recipe_of(mods, 1);
    const Content *content = slot == kept + COUNT_OF(kept) ? load_mods(mods, 1)
                             : *slot                       ? *slot
                                                           : (*slot = content_load(&recipe));
    assert_string_equal(content->report, "");
    return content;
}

const char *dump_of(Tables tables) {
    Bytes text = {0};
    tables_dump(&tables, 1, DUMP_INDENTED, &text);
    return keep_text(&text);
}

static void release_drive(void *drive) {
    drive_destroy(drive);
}

Drive *start_drive(const Game *game, Tables tables, Setup setup, SeatKind seats) {
    Error error = {{0}};
    Drive *drive = drive_create(game, tables, &setup, seats, &error);
    assert_string_equal(error.message, "");
    return test_defer(release_drive, drive);
}

void drive_until(Drive *drive, double seconds) {
    while (run_status(drive->run).clock.now < time_from_seconds(seconds) && drive_tick(drive))
        drive->run->events.count = 0;
}

static void release_replay(void *replay) {
    replay_destroy(replay);
}

uint64_t verified_hash(const Bytes *file) {
    Error error;
    const Replay *replay = test_defer(release_replay, replay_read(file, GAMES, GAME_COUNT, &error));
    assert_non_null(replay);
    Drive *drive = test_defer(release_drive, drive_create_playback(replay, &error));
    drive_until(drive, 1e6);
    assert_string_equal(drive->playback.fault.message, "");
    return run_hash(drive->run);
}

uint64_t verified_file_hash(const char *path) {
    return verified_hash(test_read(path));
}

int count_events(const Run *run, int kind) {
    int count = 0;
    for (int i = 0; i < run->events.count; i++) count += run->events.queue[i].kind == kind;
    return count;
}

Setup setup_of_code(const Game *game, const char *code) {
    Setup setup = {0};
    Error error = {{0}};
    bool same_tables;
    setup_code_read(game, content_tables(shipped_content("{}"), game->schema), code, &setup,
                    test_arena(), &same_tables, &error);
    assert_string_equal(error.message, "");
    return setup;
}

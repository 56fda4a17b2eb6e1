/* Tables at the limit of 10,000 rows can be played, saved, shared and replayed. */
#include "support/window.h"

#include "driver/setup_code.h"
#include "screens/tide/game_ui.h"

/* Fills a table to its row limit, using ids of the maximum length. `row` is the JSON of each new
 * row, in which ID is replaced by the id of one of the generated rows. */
static void fill_table(Bytes *mod, const char *table, const char *row) {
    const void *shipped = content_tables(shipped_content("{}"), &TIDE_SCHEMA).rows;
    const char *id = strstr(row, "ID");
    bytes_print(mod, "\"%s\": {", table);
    for (int i = table_row_count(TIDE_SCHEMA.desc, shipped, table); i < TABLE_MAX_ROWS; i++) {
        bytes_print(mod, "\"%0*d\": ", ID_MAX_LENGTH, TABLE_MAX_ROWS - i);
        if (id)
            bytes_print(mod, "%.*s%0*d%s,", (int)(id - row), row, ID_MAX_LENGTH, 1 + i % 9000,
                        id + 2);
        else
            bytes_print(mod, "%s,", row);
    }
    bytes_print(mod, "},");
}

static App *open_with_full_tables(void) {
    Bytes mod = {0};
    bytes_print(&mod, "{\"tide\": {");
    fill_table(&mod, "weapons", json("{'like': 'ember_bolt'}"));
    fill_table(&mod, "shop", json("{'max_level': 99}"));
    fill_table(
        &mod, "feats",
        json("{'measure': 'seconds', 'goal': 1e6, 'total': true, 'unlocks': {'weapon': 'ID'}}"));
    bytes_print(&mod, "}}");
    const Recipe recipe =
        load_mods(&(Mod){.path = test_file("mod.json", bytes_as_text(&mod))}, 1)->recipe;
    bytes_release(&mod);
    App *app = open_app_with_profile("{}");
    app_close_screens(app);
    content_destroy(app_swap_content(app, content_load(&recipe)));
    assert_string_equal(app->content->report, "");
    restart(app);
    return app;
}

static void a_run_with_every_feat_locked_and_every_upgrade_bought_is_kept_whole(void **state) {
    skip_in_brief_run();
    App *app = open_with_full_tables();
    const Progress progress = progress_of(app);
    for (int row = 0; row < TABLE_MAX_ROWS; row++)
        progress_set(progress, "shop", progress.tables->shop.rows[row].id, 64);
    press(app, NULL, "..");
    assert_string_equal(top_screen(app), "run");
    pass_seconds(app, 2);
    const Run *run = session_of(app)->drive->run;
    const uint64_t hash = run_hash(run);
    assert_true(strlen(setup_get(&run->setup, "locked")) > 480000 &&
                strlen(setup_get(&run->setup, "shop")) > 500000);
    assert_int_equal(run->limits.count, 0);

    Bytes code = {0};
    Setup read;
    bool same_tables;
    Error error;
    setup_code_write(run->game, run->tables, &run->setup, &code);
    assert_true(setup_code_read(run->game, run->tables, bytes_as_text(&code), &read, test_arena(),
                                &same_tables, &error));
    bytes_release(&code);
    assert_string_equal(setup_get(&read, "locked"), setup_get(&run->setup, "locked"));
    assert_string_equal(setup_get(&read, "shop"), setup_get(&run->setup, "shop"));

    press(app, NULL, "pvvv.>.");
    restart(app);
    assert_int_equal(progress_get(progress_of(app), "count", progress.tables->feats.rows[0].id), 2);
    const Archive *archive = &app->profile.archive;
    assert_true(verified_file_hash(archive_replay_path(archive, archive->runs[0].id.text).text) ==
                hash);
}

RUN_TESTS(TEST(a_run_with_every_feat_locked_and_every_upgrade_bought_is_kept_whole))

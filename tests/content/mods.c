/* Mods as files, folders and zips: their order, their limits, and every message about them. */
#include "support/mods.h"

#include <unistd.h>
#include <zip.h>

#include "render/image.h"
#include "storm/tables.h"
#include "tide/tables/tables.h"

static const Content *load_text(const char *mod) {
    return load_path(test_file("mod.json", json("%s", mod)));
}

static const TideTables *tide_of(const Content *content) {
    return content_tables(content, &TIDE_SCHEMA).rows;
}

static int find(const Content *content, const char *table, const char *id) {
    return table_find(TIDE_SCHEMA.desc, tide_of(content), table, id);
}

static void a_folder_and_any_zip_of_it_load_alike(void **state) {
    const char *manifest = json("{'tide': {'heroes': {'warden': {'health': 1, 'speed': 7}}}}"),
               *heroes = json("{'warden': {'health': 250}}");
    test_file("m/Mod.JSON", manifest);
    test_file("m/Tide/Heroes.json", heroes);
    test_file("m/README.md", "Notes.");
    const Content *folder = load_path(test_path("m/"));
    assert_string_equal(folder->report, "");
    assert_true(warden_health(folder) == 250 &&
                tide_of(folder)->heroes.rows[find(folder, "heroes", "warden")].speed == 7);
    const Content *const zips[] = {
        load_path(ZIP("tide/heroes.json", heroes, "mod.json", manifest)),
        load_path(ZIP("m/mod.json", manifest, "m/tide/heroes.json", heroes, "__MACOSX/m/._mod.json",
                      "x", "m/.DS_Store", "x")),
        load_path(ZIP("m\\mod.json", manifest, "m\\tide\\heroes.json", heroes)),
    };
    for (int i = 0; i < COUNT_OF(zips); i++) {
        assert_string_equal(zips[i]->report, "");
        assert_string_equal(dump_of(zips[i]->games[0]), dump_of(folder->games[0]));
    }
}

static void no_path_leaves_its_mod(void **state) {
    const char *const names[] = {"../tide/heroes.json", "tide/../../x", "/etc/x", "C:\\x", "..\\x",
                                 "tide/link.json"};
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_refused(load_path(ZIP("mod.json", "{}", names[i], "{}")),
                       "outside the mod's folder");
}

static void no_link_leaves_its_mod(void **state) {
    test_file("m/mod.json", "{}");
    test_link("m/tide", test_file("elsewhere/heroes.json", "{}"));
    assert_refused(load_path(test_path("m")), "m/tide: error: a link or device could lead outside");
}

static void package_errors_name_their_cause(void **state) {
    assert_refused(load_path(ZIP("readme.txt", "hello")), "mod.zip: error: there is no mod.json");
    assert_refused(load_path(test_file("cut.zip", "PK\3\4 and no more")),
                   "cannot read this as a zip");
    assert_refused(load_path(ZIP("mod.json", "{}", "MOD.json", "{}")), "stands twice");
    assert_refused(
        load_path(ZIP("mod.json", "{}", "tide/heros.json", "{}")),
        "mod.zip/tide/heros.json:1:1: error: tide.heros: unknown table; did you mean \"heroes\"?");
    assert_refused(load_path(ZIP("mod.json", "{}", "sprites/a.png", "GIF89a")),
                   "this is not a PNG");
    assert_refused(load_path(ZIP("mod.json", "{}", "music/a.ogg", "ID3")), "neither WAV nor OGG");
    assert_refused(load_path(ZIP("mod.json", "{}", "lang/de.json", "{")),
                   "lang/de.json:1:2: error");
    const char *const strays[] = {"heroes.json",  "tide/heroes.json.txt", "sprite/a.png",
                                  "sounds/a.mp3", "sprites/my hero.png",  "sprites/alone.json"};
    for (int i = 0; i < COUNT_OF(strays); i++)
        assert_warned(load_path(ZIP("mod.json", "{}", strays[i], "{}")), "this file is not read");
}

static void a_damaged_zip_is_noticed(void **state) {
    const char *path = ZIP("mod.json", "{ }");
    const Bytes *zip = test_read(path);
    size_t at = 0;
    while (memcmp(zip->data + at, "{ }", 3) != 0) at++;
    FILE *file = fopen(path, "r+b");
    fseek(file, (long)at + 1, SEEK_SET);
    fputc('\n', file);
    fclose(file);
    assert_refused(load_path(path), "the zip is damaged here");
}

static void a_zip_with_a_password_is_refused(void **state) {
    const char *path = ZIP("mod.json", "{}");
    zip_t *zip = zip_open(path, 0, NULL);
    assert_int_equal(zip_file_set_encryption(zip, 0, ZIP_EM_TRAD_PKWARE, "secret"), 0);
    assert_int_equal(zip_close(zip), 0);
    assert_refused(load_path(path), "cannot unpack this file: No password");
}

static void top_level_keys_are_checked(void **state) {
    assert_refused(load_text("{'name': 3}"), "name: expected text, but found a number");
    assert_refused(load_text("{'autor': 'x'}"), "unknown game or field; did you mean \"author\"?");
    assert_refused(load_text("{'storm': null}"), "expected an object of tables, but found null");
    assert_contains(try_tables(&STORM_SCHEMA, "{}", "{}", 2).problems, "this game has no tables");
}

static const char *mod_with_png(const char *name, int width) {
    Image image = image_create(width, 8);
    Error error;
    assert_true(image_save_png(&image, test_file(name, ""), &error));
    image_release(&image);
    return test_path("m");
}

static void a_damaged_image_is_refused(void **state) {
    test_file("m/mod.json", "{}");
    const char *mod = mod_with_png("m/sprites/a.png", 8), *path = test_path("m/sprites/a.png");
    const Bytes *png = test_read(path);
    FILE *file = fopen(path, "r+b");
    fseek(file, 42, SEEK_SET);
    fputc(png->data[42] ^ 1, file);
    fclose(file);
    assert_refused(load_path(mod), "a.png: error: this image is damaged or cut short");
    file = fopen(path, "wb");
    fwrite(png->data, 1, png->size - 13, file);
    fclose(file);
    assert_refused(load_path(mod), "a.png: error: this image is damaged or cut short");
}

static void a_sprite_must_fit_the_size_limit_and_its_frame_count(void **state) {
    test_file("m/mod.json", json("{'tide': {'charms': {'waders': {'icon': 'a'}}}}"));
    assert_refused(load_path(mod_with_png("m/sprites/a.png", 4097)),
                   "4097 x 8 pixels is larger than the limit of 4096 x 4096");
    assert_string_equal(load_path(mod_with_png("m/sprites/a.png", 4096))->report, "");
    test_file("m/sprites/a.json", json("{'frames': 3}"));
    assert_refused(load_path(test_path("m")), "do not divide into 3 frames");
    test_file("m/sprites/a.json", json("{'frame': 2}"));
    assert_refused(load_path(test_path("m")),
                   "a.json:1:2: error: frame: unknown field; did you mean \"frames\"?");
}

static void a_replaced_sprite_hides_the_shipped_ones_variants(void **state) {
    test_file("m/mod.json", "{}");
    const Assets *assets = &load_path(mod_with_png("m/sprites/foe-gloam.png", 8))->assets;
    Bytes bytes = {0};
    assert_true(assets_read(assets, "sprites", "foe-gloam", "png", &bytes) &&
                bytes.size == test_read(test_path("m/sprites/foe-gloam.png"))->size);
    assert_false(assets_read(assets, "sprites", "foe-gloam.glow", "png", &bytes));
    assert_true(assets_read(assets, "sprites", "foe-cairn.glow", "png", &bytes));
    bytes_release(&bytes);
}

static const char *generated(const char *name, const char *start, const char *item, int count,
                             const char *end) {
    Bytes text = {0};
    bytes_print(&text, "%s", json("%s", start));
    item = json("%s", item);
    for (int i = 0; i < count; i++) bytes_print(&text, item, i);
    bytes_print(&text, "%s", json("%s", end));
    const char *path = test_file(name, bytes_as_text(&text));
    bytes_release(&text);
    return path;
}

static void each_limit_is_named_when_it_is_exceeded(void **state) {
    assert_string_equal(load_path(generated("a.json",
                                            "{'replaces': 'tide.charms', 'tide': {'evolutions': "
                                            "null, 'feats': null, 'charms': {",
                                            "'c%d': {},", 10000, "}}}"))
                            ->report,
                        "");
    assert_refused(
        load_path(generated("a.json", "{'tide': {'charms': {", "'c%d': {},", 10001, "}}}")),
        "more rows than the limit of 10000");
    assert_refused(
        load_path(generated("a.json", "{'tide': {'charms': {", "'c%d': {},", 9999, "}}}")),
        "rows are more than the limit of 10000");
    generated("m/mod.json", "{'version': [", "%d,", 600000, "]}");
    generated("m/tide/foes.json", "[", "%d,", 600000, "]");
    assert_refused(load_path(test_path("m")), "more values than the limit of 1000000");
    assert_int_equal(truncate(test_file("huge.json", "{}"), (16 << 20) + 1), 0);
    assert_refused(load_path(test_path("huge.json")), "larger than the limit of 16 MB");
    assert_int_equal(truncate(test_file("m/music/long.ogg", ""), 256 << 20), 0);
    assert_refused(load_path(test_path("m")), "larger than the limit of 256 MB");
}

static void like_cannot_expand_a_mod_past_the_limit(void **state) {
    test_file("m/mod.json", "{}");
    generated("m/tide/charms.json", "{", "'c%d': {},", 500, "}");
    const char *hero =
        bytes_as_text(test_read(generated("hero", "{'a': {'charms': {", "'c%d': 1,", 500, "}},")));
    generated("m/tide/heroes.json", hero, "'h%d': {'like': 'a'},", 2500, "}");
    assert_refused(load_path(test_path("m")), "with the rows that it copies");
}

static void a_mod_loads_after_its_requirements_and_overrides_are_noted(void **state) {
    const Mod mods[] = {{.path = health_mod("late.json", "'requires': ['Core'],", 2)},
                        {.path = health_mod("early.json", "'id': 'core',", 1)}};
    const Content *content = load_mods(mods, 2);
    assert_string_equal(content->report, "");
    assert_near(warden_health(content), 2, 0);
    assert_contains(content->notes, "late.json:1:");
    assert_contains(content->notes, "note: tide.heroes.warden.health: this wins, and overrides ");
    assert_contains(strstr(content->notes, "overrides"), "early.json:1:");
    assert_string_equal(load_mods(mods + 1, 1)->notes, "");
}

static void an_unmet_requirement_says_why(void **state) {
    Mod mods[] = {{.path = health_mod("a.json", "'requires': 'base',", 1)},
                  {.path = health_mod("bass.json", "", 1)}};
    assert_refused(
        load_mods(mods, 2),
        "a.json:1:14: error: requires: the mod \"base\" is missing; did you mean \"bass\"?");
    mods[1] = (Mod){.path = health_mod("base.json", "", 1), .disabled = true};
    assert_refused(load_mods(mods, 2), "is disabled");
    mods[1] = (Mod){.path = health_mod("base.json", "", -1)};
    assert_refused(load_mods(mods, 2), "has errors");
    mods[1] = (Mod){.path = health_mod("base.json", "'requires': ['a'],", 1)};
    assert_refused(load_mods(mods, 2), "a cycle");
    assert_refused(load_text("{'requires': [3], 'name': 4}"), "name: expected text");
    assert_refused(load_text("{'tide': 4}"), "expected an object of tables");
}

static void a_broken_installed_mod_is_skipped_whole(void **state) {
    const Mod mods[] = {
        {.path = test_file("bad.json", json("{'replaces': 'storm.waves', 'tide': {'heroes': "
                                            "{'warden': {'health': 7}, 'x': {'sped': 1}}}}")),
         .installed = true},
        {.path = test_file("good.json", json("{'tide': {'charms': {'new': {}}}}")),
         .installed = true},
    };
    const Content *content = load_mods(mods, 2);
    assert_true(content->usable && content->mods[0].state == MOD_BROKEN &&
                content->mods[1].state == MOD_LOADED);
    assert_contains(content->mods[0].report, "did you mean \"speed\"?");
    assert_string_equal(content->mods[1].report, "");
    assert_string_equal(content->conversion, "");
    for (int game = 0; game < content->recipe.schema_count; game++)
        assert_string_equal(dump_of(content->games[game]),
                            dump_of(load_mods(mods + 1, 1)->games[game]));
}

static void a_shipped_row_that_depends_on_a_deleted_one_is_dropped(void **state) {
    const Content *content = load_text("{'tide': {'charms': {'lamp_oil': null}, 'foes': {'gloam': "
                                       "null}, 'pickups': {'coin': null}}}");
    assert_warned(
        content,
        "warning: tide.evolutions.sunlance: dropped, since \"lamp_oil\" is no longer in charms");
    assert_int_equal(find(content, "waves", "marsh_drift"), NO_ROW);
    assert_int_equal(tide_of(content)->waves.rows[find(content, "waves", "marsh_choir")].foes.count,
                     2);
    assert_int_not_equal(find(content, "foes", "sodden"), NO_ROW);
    /* Its boss summons gloams, and loses no more than that. */
    assert_int_not_equal(find(content, "stages", "marsh"), NO_ROW);
    assert_warned(load_text("{'storm': {'foes': {'shard': null}}}"),
                  "storm.foes.prism: dropped, since \"splitter\"");

    assert_refused(
        load_text("{'tide': {'foes': {'gloam': null}, 'stages': {'marsh': {'boss': 'gloam'}}}}"),
        "there is no \"gloam\" in foes");
}

static void a_total_conversion_is_warned_only_about_files_that_are_not_the_games_own(void **state) {
    const Mod mods[] = {
        {.path =
             test_file("a.json", json("{'tide': {'waves': {'mine': {'like': 'marsh_drift'}}}}"))},
        {.path = test_file("b.json",
                           json("{'replaces': ['tide.foes', 'tide.weapons', 'storm.foes']}"))}};
    const Content *content = load_mods(mods + 1, 1);
    assert_string_equal(content->report, "");
    assert_true(tide_of(content)->stages.count == 1 &&
                tide_of(content)->stages.rows[0].boss == NO_ROW);
    assert_warned(load_mods(mods, 2), "a.json:1:21: warning: tide.waves.mine: dropped");
}

static void valid_but_suspicious_values_get_a_warning(void **state) {
    const char *const cases[][2] = {
        {"{'tide': {'charms': {'waders': {'icon': 'icon-boots'}}}}",
         "mod.json:1:41: warning: tide.charms.waders.icon: missing art: there is no \"icon-boots\" "
         "in sprites/; did you mean \"icon-boot\"?"},
        {"{'storm': {'foes': {'hole': {'sound': 'whoosh'}}}}", "there is no \"whoosh\" in sounds/"},
        {"{'storm': {'rules': {'first_mode': 'evolvd'}}}",
         "the first row by id is used, since there is no \"evolvd\" in modes; did you mean "
         "\"evolved\"?"},
        {"{'tide': {'charms': {'lamp_oil': {'weight': 0}}}}",
         "tide.evolutions.sunlance.charm: nobody can reach this evolution"},
        {"{'tide': {'weapons': {'tar_pot': {'weight': 0}}}}",
         "tide.evolutions.pitch_sea.weapon: nobody can reach"},
        {"{'tide': {'weapons': {'lantern_ring': {'motion': 'homing'}}}}",
         "motion: this has no effect, since it applies only when shape is bolt"},
        {"{'storm': {'foes': {'seeker': {'behaviour': 'split'}}}}", "it splits into nothing"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) assert_warned(load_text(cases[i][0]), cases[i][1]);
}

static void a_cycle_is_reported_at_the_link_that_the_mod_made(void **state) {
    assert_refused(
        load_text("{'storm': {'foes': {'shard': {'behaviour': 'split', 'into': 'splitter'}}}}"),
        "mod.json:1:61: error: storm.foes.shard.into: a cycle");
}

static void overlong_text_is_refused(void **state) {
    assert_refused(load_path(generated("a.json", "{'tide': {'heroes': {'warden': {'name': '", "%d",
                                       500, "'}}}}")),
                   "longer than the limit of 1000 bytes");
    assert_refused(load_path(generated("a.json", "{'version': 9", "%d", 500, "}")),
                   "this number is too large");
}

static void a_wave_keeps_its_length_when_a_mod_moves_one_end_past_the_shipped_other(void **state) {
    const Content *shipped = load_text("{}");
    const TideWaveRow *was = &tide_of(shipped)->waves.rows[find(shipped, "waves", "marsh_drift")];
    const char *const mods[] = {"'from': 5000", "'until': 400"};
    for (int i = 0; i < COUNT_OF(mods); i++) {
        const Content *content =
            load_text(json("{'tide': {'waves': {'marsh_drift': {%s}}}}", mods[i]));
        assert_warned(content, "which therefore moves from");
        const TideWaveRow *wave =
            &tide_of(content)->waves.rows[find(content, "waves", "marsh_drift")];
        assert_near(i ? wave->until : wave->from, i ? 400 : 5000, 0);
        assert_near(wave->until - wave->from, was->until - was->from, 0);
    }
    assert_contains(
        load_text("{'tide': {'waves': {'marsh_drift': {'from': 9, 'until': 3}}}}")->report,
        "ends before it begins");
}

RUN_TESTS(TEST(a_folder_and_any_zip_of_it_load_alike), TEST(no_path_leaves_its_mod),
          TEST(no_link_leaves_its_mod), TEST(package_errors_name_their_cause),
          TEST(a_damaged_zip_is_noticed), TEST(a_zip_with_a_password_is_refused),
          TEST(top_level_keys_are_checked), TEST(a_damaged_image_is_refused),
          TEST(a_sprite_must_fit_the_size_limit_and_its_frame_count),
          TEST(a_replaced_sprite_hides_the_shipped_ones_variants),
          TEST(each_limit_is_named_when_it_is_exceeded),
          TEST(like_cannot_expand_a_mod_past_the_limit),
          TEST(a_mod_loads_after_its_requirements_and_overrides_are_noted),
          TEST(an_unmet_requirement_says_why), TEST(a_broken_installed_mod_is_skipped_whole),
          TEST(a_shipped_row_that_depends_on_a_deleted_one_is_dropped),
          TEST(a_total_conversion_is_warned_only_about_files_that_are_not_the_games_own),
          TEST(valid_but_suspicious_values_get_a_warning),
          TEST(a_cycle_is_reported_at_the_link_that_the_mod_made), TEST(overlong_text_is_refused),
          TEST(a_wave_keeps_its_length_when_a_mod_moves_one_end_past_the_shipped_other))

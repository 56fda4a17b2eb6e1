/* Every file of a mod is used, is named in a message, or is litter. Folders and zips are alike. */
#include "support/mods.h"

#include "platform/locations.h"

static const char HEROES[] = "{\"warden\": {\"health\": 250}}",
                  OTHER[] = "{\"warden\": {\"health\": 9}}";

static const char *without(const char *text, const char *part) {
    char *copy = arena_copy_text(test_arena(), text);
    for (char *found; (found = strstr(copy, part));)
        memmove(found, found + strlen(part), strlen(found + strlen(part)) + 1);
    return copy;
}

/* Loads the files as a folder and as a zip, and checks that the two give the same. */
static const Content *load_both(const char *const *entries) {
    const char *folder = make_folder(entries), *zip = make_zip(entries);
    const Content *from_folder = load_path(folder), *from_zip = load_path(zip);
    assert_string_equal(without(from_folder->report, folder), without(from_zip->report, zip));
    assert_string_equal(without(from_folder->notes, folder), without(from_zip->notes, zip));
    assert_true(from_folder->usable == from_zip->usable &&
                warden_health(from_folder) == warden_health(from_zip));
    return from_folder;
}

static void a_misplaced_file_is_named_with_where_it_belongs(void **state) {
    static const char *const CASES[][2] = {
        {"data/tide/heroes.json", "belongs in tide/heroes.json"},
        {"heroes.json", "belongs in tide/heroes.json"},
        {"foes.json", "tide/foes.json or storm/foes.json"},
        {"tide/heroes.json.txt", "belongs in tide/heroes.json"},
        {"tide/heroes_old.json", "belongs in tide/heroes.json"},
        {"tide/charms - Copy.json", "belongs in tide/charms.json"},
        {"tide/heroes/warden.json", "belongs in tide/heroes.json, under its id: {\"warden\""},
        {"mod.json.txt", "main file is mod.json"},
        {"de.json", "lang/de.json"},
        {"sprites/heroes/hero-warden.png", "belongs in sprites/hero-warden.png"},
        {"a/b/c/d/hero.step.png", "belongs in sprites/hero.step.png"},
        {"sprites/hero.png.png", "belongs in sprites/hero.png"},
        {"sprites/my hero.png", "belongs in sprites/my-hero.png"},
        {"sprites/hero.walk.png", "end in .step.png"},
        {"sprites/hero.jpg", "export it as sprites/hero.png"},
        {"sprites/hero.aseprite", "export it as sprites/hero.png"},
        {"sprites/hero.json", "no sprites/hero.png for it to go with"},
        {"sounds/hit.0.ogg", "count from hit.1.ogg up to hit.8.ogg"},
        {"sounds/hit.9.wav", "up to hit.8.wav"},
        {"sound/hit.ogg", "belongs in sounds/hit.ogg"},
        {"music/title.mp3", "must be exported as music/title.ogg"},
        {"music/title.2.ogg", "belongs in music/title.ogg"},
        {"fonts/a.ttf", "cannot bring a font"},
        {"script.lua", "a mod holds mod.json"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Content *content =
            load_both(ENTRIES("mod.json", "{}", "tide/heroes.json", HEROES, CASES[i][0], OTHER));
        assert_warned(content,
                      short_string("/%s: warning: this file is not read: ", CASES[i][0]).text);
        assert_contains(content->report, CASES[i][1]);
        assert_near(warden_health(content), 250, 0);
    }
}

static void litter_is_skipped_without_a_word(void **state) {
    static const char *const LITTER[] = {
        "tide/heroes - Copy.json",
        "tide/heroes - Copy (2).json",
        "tide/heroes - Kopie.json",
        "tide/heroes — копия.json",
        "tide/heroes copy.json",
        "tide/heroes copy 2.json",
        "tide/heroes 2.json",
        "tide/heroes (1).json",
        "tide/heroes(1).json",
        "tide/heroes (copy).json",
        "tide/Copy of heroes.json",
        "tide/heroes (A's conflicted copy 2026-01-02).json",
        "tide/heroes.sync-conflict-20260102-101010-ABCDEFG.json",
        "tide/heroes_conflict-20260102-101010.json",
        "tide/heroes-DESKTOP-1A2B3C4.json",
        "tide/heroes (Kopie).json",
        "tide/heroes Kopie.json",
        "tide/heroes copie.json",
        "tide/heroes [conflicted].json",
        "tide/heroes.json.conflict1",
        "tide/heroes.json.save",
        "$RECYCLE.BIN/x",
        "pax_global_header",
        "tide - Copy/heroes.json",
        "mod - Copy.json",
        "tide/heroes.json~",
        "tide/heroes.json.bak",
        "tide/.heroes.json.swp",
        "tide/#heroes.json#",
        "tide/heroes.json:Zone.Identifier",
        "sprites/Thumbs.db",
        "desktop.ini",
        ".DS_Store",
        "__MACOSX/tide/._heroes.json",
        ".git/objects/ab/cd",
        ".vscode/settings.json",
    };
    for (int i = 0; i < COUNT_OF(LITTER); i++) {
        const Content *content =
            load_both(ENTRIES("mod.json", "{}", "tide/heroes.json", HEROES, LITTER[i], OTHER));
        assert_string_equal(content->report, "");
        assert_string_equal(content->notes, "");
        assert_near(warden_health(content), 250, 0);
    }
}

static void files_for_people_get_only_a_note(void **state) {
    static const char *const NAMES[] = {"README.md", "LICENSE", "Credits.txt", "art/old/hero.svg",
                                        "schema.json"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const Content *content = load_both(ENTRIES("mod.json", "{}", NAMES[i], "x"));
        assert_string_equal(content->report, "");
        assert_contains(content->notes,
                        short_string("/%s: note: this file is for people", NAMES[i]).text);
    }
}

static void a_mod_is_found_within_folders_and_needs_no_main_file(void **state) {
    const char *const *const layouts[] = {
        ENTRIES("m-main/mod.json", "{}", "m-main/tide/heroes.json", HEROES),
        ENTRIES("a/b/mod.json", "{}", "a/b/tide/heroes.json", HEROES),
        ENTRIES("tide/heroes.json", HEROES),
        ENTRIES("m/tide/heroes.json", HEROES, "README.txt", "x"),
        ENTRIES("tide/heroes.json",
                "{\"$schema\": \"../schema.json\", \"warden\": {\"health\": 250}}"),
    };
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        const Content *content = load_both(layouts[i]);
        assert_string_equal(content->report, "");
        assert_near(warden_health(content), 250, 0);
    }
    assert_string_equal(load_both(ENTRIES("lang/de.json", "{}"))->report, "");
    assert_near(warden_health(load_path(ZIP("./mod.json", "{}", "./tide/heroes.json", HEROES))),
                250, 0);
    assert_near(warden_health(load_path(ZIP(".m/mod.json", "{}", ".m/tide/heroes.json", HEROES))),
                250, 0);
    assert_refused(load_both(ENTRIES("mod.json.txt", "{}")),
                   "but there is \"mod.json.txt\"; rename that");
    assert_refused(load_both(ENTRIES("inner.zip", "PK")), "there is \"inner.zip\"");
}

static void what_lies_beside_a_mod_is_named(void **state) {
    const Content *content =
        load_both(ENTRIES("aa/mod.json", "{}", "aa/tide/heroes.json", OTHER, "b/mod.json", "{}",
                          "b/tide/heroes.json", HEROES, "sprites/a.png", "x"));
    assert_warned(content,
                  "aa/mod.json: warning: this file is not read: it belongs to a second mod");
    assert_warned(content,
                  "aa/tide/heroes.json: warning: this file is not read: it belongs to a second");
    assert_warned(content, "sprites/a.png: warning: this file is not read: it lies outside the "
                           "mod's folder; move it into b/");
    assert_near(warden_health(content), 250, 0);
}

/* Copies one of the game's own assets into the test's folder. */
static void copy_asset(const char *asset, const char *name) {
    const Bytes *bytes = test_read(path_format("%s/%s", path_shipped("assets").text, asset).text);
    FILE *file = fopen(test_file(name, ""), "wb");
    fwrite(bytes->data, 1, bytes->size, file);
    fclose(file);
}

static void an_asset_that_nothing_would_show_or_play_is_named(void **state) {
    copy_asset("sprites/hero-warden.png", "m/sprites/hero-wardn.png");
    copy_asset("sprites/hero-warden.png", "m/sprites/mine.png");
    copy_asset("sprites/hero-warden.png", "m/sprites/lost.glow.png");
    static const char *const SOUNDS[] = {"gap.1", "gap.3", "both", "both.1"};
    for (int i = 0; i < COUNT_OF(SOUNDS); i++)
        copy_asset("sounds/anchor.1.ogg", short_string("m/sounds/%s.ogg", SOUNDS[i]).text);
    test_file(
        "m/tide/weapons.json",
        json("{'anchor': {'icon': 'mine', 'sound': 'gap'}, 'ember_bolt': {'sound': 'both'}}"));
    const Content *content = load_path(test_path("m"));
    assert_warned(content,
                  "hero-wardn.png: warning: this file is not read: no row names \"hero-wardn\"");
    assert_contains(content->report, "did you mean \"hero-warden\"?");
    assert_contains(content->report, "there is no sprites/lost.png for it to go with");
    assert_contains(content->report, "gap.3.ogg: warning: this file is not read: gap.2 is missing");
    assert_contains(content->report,
                    "both.1.ogg: warning: this file is not read: a sound with a file of its own");
    assert_true(!strstr(content->report, "mine.png") && !strstr(content->report, "gap.1.ogg") &&
                !strstr(content->report, "both.ogg"));
}

static void two_mods_with_one_sprite_or_one_new_row_get_a_note(void **state) {
    for (int i = 0; i < 2; i++) {
        copy_asset("sprites/hero-warden.png",
                   i ? "b/sprites/hero-warden.png" : "a/sprites/hero-warden.png");
        test_file(i ? "b/tide/charms.json" : "a/tide/charms.json",
                  json("{'pearl': {'%s': 'x'}, 'waders': {'%s': 'x'}}", i ? "description" : "name",
                       i ? "description" : "name"));
    }
    const Mod mods[] = {{.path = test_path("a")}, {.path = test_path("b")}};
    const char *notes = load_mods(mods, 2)->mods[1].notes;
    assert_contains(notes, "b/sprites/hero-warden.png: note: this wins, and overrides ");
    assert_contains(notes, "note: tide.charms.pearl: another mod has a row with this id, at ");
    assert_null(strstr(notes, "waders"));
    assert_string_equal(load_mods(mods, 1)->notes, "");
}

static void other_archives_are_told_to_become_ordinary_zips(void **state) {
    enum { DEFLATE64 = 9, PPMD = 98, LOCAL_METHOD_AT = 8, CENTRAL_METHOD_AT = 10 };
    for (int method = DEFLATE64; method <= PPMD; method += PPMD - DEFLATE64) {
        const char *path = ZIP("mod.json", "{}");
        const Bytes *zip = test_read(path);
        FILE *file = fopen(path, "r+b");
        for (size_t at = 0; at + 4 < zip->size; at++) {
            const bool local = memcmp(zip->data + at, "PK\3\4", 4) == 0;
            if (!local && memcmp(zip->data + at, "PK\1\2", 4) != 0) continue;
            fseek(file, (long)at + (local ? LOCAL_METHOD_AT : CENTRAL_METHOD_AT), SEEK_SET);
            fputc(method, file);
        }
        fclose(file);
        assert_refused(load_path(path), "make an ordinary zip");
    }
    assert_refused(load_path(test_file("m.tar.gz", "\x1f\x8b")), "make an ordinary zip");
    assert_refused(load_path(test_file("m.RAR", "Rar!")), "make an ordinary zip");
    assert_refused(load_path(test_file("renamed.zip", "Rar!")), "make an ordinary zip");
}

static void a_colon_in_a_name_does_not_refuse_a_zip(void **state) {
    assert_warned(load_path(ZIP("mod.json", "{}", "Screenshot 12:30.png", "x")),
                  "12:30.png: warning: this file is not read");
}

static void files_with_no_mod_around_them_are_told_where_they_belong(void **state) {
    const Content *content = load_both(ENTRIES("heroes.json", HEROES, "hero-warden.png", "x"));
    assert_false(content->usable);
    assert_contains(content->report, "belongs in tide/heroes.json");
    assert_contains(content->report, "belongs in sprites/hero-warden.png");
}

RUN_TESTS(TEST(a_misplaced_file_is_named_with_where_it_belongs),
          TEST(litter_is_skipped_without_a_word), TEST(files_for_people_get_only_a_note),
          TEST(a_mod_is_found_within_folders_and_needs_no_main_file),
          TEST(what_lies_beside_a_mod_is_named),
          TEST(an_asset_that_nothing_would_show_or_play_is_named),
          TEST(two_mods_with_one_sprite_or_one_new_row_get_a_note),
          TEST(other_archives_are_told_to_become_ordinary_zips),
          TEST(a_colon_in_a_name_does_not_refuse_a_zip),
          TEST(files_with_no_mod_around_them_are_told_where_they_belong))

/* The commands new-mod and pack. */
#include "support/command.h"
#include "support/mods.h"

#include <utime.h>

#include "platform/files.h"

static const char *new_mod(const char *name) {
    const char *folder = test_path(name);
    assert_int_equal(TIDESTORM("new-mod", folder).status, EXIT_OK);
    return folder;
}

static const char *text_of(const char *name) {
    return bytes_as_text(test_read(test_path(name)));
}

static void a_new_mod_loads_with_no_warning_and_changes_the_game(void **state) {
    const Content *content = load_path(new_mod("mods/My First Mod!"));
    assert_string_equal(content->report, "");
    assert_string_equal(content->mods[0].manifest.id, "my-first-mod");
    assert_near(warden_health(content), warden_health(shipped_content("{}")) + 20, 0);
    assert_string_equal(text_of("mods/My First Mod!/schema.json"), TIDESTORM("schema").out);
}

static void a_new_mod_overwrites_nothing(void **state) {
    const char *const taken[] = {test_file("mod/tide/heroes.json", "mine"), test_path("mod")};
    for (int i = 0; i < COUNT_OF(taken); i++) {
        const CommandResult result = TIDESTORM("new-mod", taken[i]);
        assert_int_equal(result.status, EXIT_BAD_INPUT);
        assert_contains(result.err, "will not be overwritten");
    }
    assert_string_equal(text_of("mod/tide/heroes.json"), "mine");
    assert_false(file_exists(test_path("mod/mod.json")));
    test_file("clone/.git/HEAD", "");
    new_mod("clone");
}

static CommandResult pack(const char *folder, const char *zip) {
    return TIDESTORM("pack", test_path(folder), "--out", test_path(zip));
}

static void a_packed_mod_loads_like_its_folder_and_has_no_litter(void **state) {
    const char *folder = new_mod("mod");
    test_file("mod/README.md", "Hello");
    test_file("mod/Thumbs.db", "");
    test_file("mod/tide/heroes - Copy.json", "");
    test_file("mod/art/drafts/icon.svg", "");
    const CommandResult result = pack("mod", "out.zip");
    assert_contains(result.out, "Packed 5 files");
    assert_contains(result.err, json("left out: %s/art/drafts/icon.svg", folder));
    const Content *packed = load_path(test_path("out.zip"));
    assert_string_equal(packed->report, "");
    assert_contains(packed->notes, "out.zip/README.md");
    assert_string_equal(dump_of(packed->games[0]), dump_of(load_path(folder)->games[0]));
}

static void packing_again_gives_the_same_bytes(void **state) {
    new_mod("mod");
    assert_int_equal(pack("mod", "mod/out.zip").status, EXIT_OK);
    const Bytes *first = test_read(test_path("mod/out.zip"));
    assert_int_equal(utime(test_path("mod/mod.json"), &(struct utimbuf){1000000000, 1000000000}),
                     0);
    assert_int_equal(pack("mod", "mod/out.zip").status, EXIT_OK);
    const Bytes *second = test_read(test_path("mod/out.zip"));
    assert_int_equal(first->size, second->size);
    assert_memory_equal(first->data, second->data, first->size);
    /* The first header has the date of its file, which is 2000-01-01 12:00 in MS-DOS's form. */
    assert_memory_equal(first->data + 10, "\x00\x60\x21\x28", 4);
}

static void a_mod_with_an_error_is_not_packed(void **state) {
    test_file("mod/tide/heroes.json", json("{'warden': {'helth': 1}}"));
    test_file("mod.zip", "old");
    const CommandResult result = pack("mod", "mod.zip");
    assert_int_equal(result.status, EXIT_BAD_INPUT);
    assert_contains(result.err, "heroes.json:1:13: error");
    assert_string_equal(text_of("mod.zip"), "old");
}

static void a_mod_is_checked_after_the_mods_that_it_needs(void **state) {
    const char *base = new_mod("base"), *folder = test_path("more"), *zip = test_path("more.zip");
    test_file("more/mod.json", json("{'requires': 'base'}"));
    assert_int_equal(TIDESTORM("pack", folder, "--out", zip).status, EXIT_BAD_INPUT);
    assert_contains(TIDESTORM("pack", folder, "--out", zip, "--mod", base).out, "Packed 1 file ");
}

static void packing_warns_if_the_zips_name_changes_the_mods_id(void **state) {
    test_file("mod/mod.json", "{}");
    assert_string_equal(pack("mod", "Mod.zip").err, "");
    assert_contains(pack("mod", "other.zip").err, json("add 'id': 'mod' to mod.json"));
}

static void the_output_must_be_a_zip_other_than_the_input(void **state) {
    new_mod("mod");
    assert_int_equal(TIDESTORM("pack", test_path("mod")).status, EXIT_WRONG_USAGE);
    assert_contains(pack("mod", "mod/mod.json").err, "pack needs --out FILE.zip");
    assert_int_equal(pack("mod", "nowhere/mod.zip").status, EXIT_BAD_INPUT);
    assert_int_equal(pack("mod", "mod.zip").status, EXIT_OK);
    assert_contains(pack("mod.zip", "mod.zip").err, "this command reads that file");
}

RUN_TESTS(TEST(a_new_mod_loads_with_no_warning_and_changes_the_game),
          TEST(a_new_mod_overwrites_nothing),
          TEST(a_packed_mod_loads_like_its_folder_and_has_no_litter),
          TEST(packing_again_gives_the_same_bytes), TEST(a_mod_with_an_error_is_not_packed),
          TEST(a_mod_is_checked_after_the_mods_that_it_needs),
          TEST(packing_warns_if_the_zips_name_changes_the_mods_id),
          TEST(the_output_must_be_a_zip_other_than_the_input))

/* Backward compatibility: a mod may patch whatever a release shipped, and gains nothing that a
 * later one adds unless it asks. Each release's tables come from its standard replays in
 * tests/corpus. */
#include "support/loading.h"

#include "base/memory.h"
#include "platform/folders.h"
#include "platform/locations.h"
#include "profile/replay_file.h"
#include "screens/registry.h"

typedef struct Release {
    const char *version;
    const Schema *schema;
    const cJSON *tables; /* The dump of one game's tables. */
} Release;

static void delete_json(void *value) {
    cJSON_Delete(value);
}

static const cJSON *json_of(Tables tables) {
    return ((const cJSON *)test_defer(delete_json, cJSON_Parse(dump_of(tables))))->child;
}

static void for_each_game_of_each_release(void (*check)(const Release *release)) {
    const Listing listing = folder_list(corpus_folder().text, test_arena());
    int checked = 0;
    for (const FolderEntry *entry = listing.entries; entry < listing.entries + listing.count;
         entry++)
        for (int game = 0; entry->kind == ENTRY_FOLDER && game < GAME_COUNT; game++, checked++) {
            const Schema *schema = GAMES[game]->schema;
            const char *path = corpus_path(json("%s/%s-standard.replay", entry->name, schema->id));
            Replay *replay = replay_load(path, GAMES, GAME_COUNT, &(Error){{0}});
            assert_non_null(replay);
            const Release release = {entry->name, schema, json_of(replay->tables)};
            replay_destroy(replay);
            check(&release);
        }
    assert_true(checked > 0);
}

/* Fails unless `other` has every key of `object`, at every depth. */
static void assert_has_keys(const cJSON *other, const cJSON *object, const char *place) {
    for (const cJSON *member = cJSON_IsObject(object) ? object->child : NULL; member;
         member = member->next) {
        const ShortString inner = short_string("%s.%s", place, member->string);
        const cJSON *peer = json_member(other, member->string);
        assert_string_equal(peer ? "" : inner.text, "");
        assert_has_keys(peer, member, inner.text);
    }
}

static const cJSON *current_tables(const Release *release) {
    return json_of(content_tables(shipped_content("{}"), release->schema));
}

static void check_keys_remain(const Release *release) {
    assert_has_keys(current_tables(release), release->tables, release->schema->id);
}

static void a_released_row_keeps_its_nested_keys(void **state) {
    for_each_game_of_each_release(check_keys_remain);
}

/* The mods that each set one field to its released value, as one document takes them in turn. */
typedef struct Patching {
    Document *document;
    Problems *problems;
    int count, unchanged_rows;
} Patching;

/* A dump has some 180,000 fields. A patch that only repeats a row as it still is can hardly fail,
 * so only one such row in SAMPLE_OF_UNCHANGED is tried. */
enum { ROW_DEPTH = 3, SAMPLE_OF_UNCHANGED = 20 };

static void try_each_field(Patching *patching, const cJSON *value, const cJSON *current,
                           const char *opening, int depth) {
    const ShortString key = short_string("%s\"%s\":", opening, value->string);
    if (cJSON_IsObject(value)) {
        if (depth == ROW_DEPTH && cJSON_Compare(value, current, true) &&
            patching->unchanged_rows++ % SAMPLE_OF_UNCHANGED != 0)
            return;
        for (const cJSON *member = value->child; member; member = member->next)
            try_each_field(patching, member, json_member(current, member->string),
                           short_string("%s{", key.text).text, depth + 1);
        return;
    }
    char *text = cJSON_PrintUnformatted(value);
    Bytes mod = {0};
    bytes_print(&mod, "%s%s%.*s", key.text, text, depth, "}}}}}}}}}}}}");
    problems_begin(patching->problems, ++patching->count);
    const bool loads =
        document_apply_mod(patching->document, &(Source){"mod.json", mod.data, mod.size}, NULL, 0);
    cJSON_free(text);
    const Problems *problems = patching->problems;
    bytes_release(&mod);
    if (!loads) print_error("%s\n", problems->kept[problems->count - 1].message);
    assert_string_equal(loads ? "" : key.text, "");
}

static Patching start_patching(const Schema *const *schema) {
    Patching patching = {.problems = NEW(Problems)};
    patching.document = document_create(schema, 1, patching.problems);
    for (int i = 0; i < (*schema)->desc->count; i++) {
        const char *table = (*schema)->desc->fields[i].name;
        const Bytes *file = test_read(
            path_format("%s/%s/%s.json", path_shipped("data").text, (*schema)->id, table).text);
        document_add_table(patching.document, *schema, table,
                           &(Source){table, file->data, file->size});
    }
    return patching;
}

static void check_one_field_patches(const Release *release) {
    Patching patching = start_patching(&release->schema);
    try_each_field(&patching, release->tables, current_tables(release),
                   short_string("{\"game_version\":\"%s\",", release->version).text, 1);
    document_destroy(patching.document);
    problems_destroy(patching.problems);
    assert_true(patching.count > 500);
}

static void every_one_field_patch_of_a_release_still_loads(void **state) {
    skip_in_brief_run();
    for_each_game_of_each_release(check_one_field_patches);
}

/* If this fails, the row or entry that it names needs a "since"; see tables/additions.h. */
static void check_conversion(const Release *release) {
    const char *game = release->schema->id;
    const char *mod =
        json("{'game_version': '%s', 'replaces': '%s.waves'}", release->version, game);
    const Content *content = load_mods(&(Mod){"mod.json", mod}, 1);
    assert_true(content->usable);
    assert_has_keys(release->tables, json_of(content_tables(content, release->schema)), game);
}

static void a_conversion_gains_no_row_or_entry_from_a_later_release(void **state) {
    for_each_game_of_each_release(check_conversion);
}

RUN_TESTS(TEST(a_released_row_keeps_its_nested_keys),
          TEST(every_one_field_patch_of_a_release_still_loads),
          TEST(a_conversion_gains_no_row_or_entry_from_a_later_release))

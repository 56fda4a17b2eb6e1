#include "content/content.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "content/language_check.h"
#include "content/load_order.h"
#include "content/mod_files.h"
#include "platform/files.h"
#include "platform/folders.h"
#include "platform/locations.h"

typedef struct Loader {
    Content *content;
    const Recipe *recipe;
    Document *document;
    Problems *problems;
    Path data; /* The folder of the shipped tables. */
} Loader;

Recipe recipe_copy(const Recipe *recipe, Arena *arena) {
    Recipe copy = *recipe;
    Mod *mods = ARENA_ARRAY(arena, Mod, recipe->mod_count);
    for (int i = 0; i < recipe->mod_count; i++) {
        mods[i] = recipe->mods[i];
        mods[i].path = arena_copy_text(arena, mods[i].path);
        if (mods[i].text) mods[i].text = arena_copy_text(arena, mods[i].text);
    }
    copy.mods = mods;
    if (copy.base) copy.base = arena_copy_text(arena, copy.base);
    return copy;
}

uint64_t recipe_fingerprint(const Recipe *recipe) {
    Hash hash = {path_fingerprint(path_shipped("data").text)};
    hash_bits(&hash, path_fingerprint(path_shipped("assets").text));
    for (int i = 0; i < recipe->mod_count; i++)
        hash_bits(&hash, path_fingerprint(recipe->mods[i].path));
    return hash.value;
}

static bool read_or_report(const Loader *loader, const char *path, Bytes *contents) {
    Error error;
    if (file_read(path, SOURCE_MAX_BYTES, contents, &error)) return true;
    problems_error(loader->problems, (Place){path, 0, 0}, "%s", error.message);
    return false;
}

static void add_shipped_table(const Loader *loader, const Schema *schema, const char *table) {
    const Path path = path_format("%s/%s/%s.json", loader->data.text, schema->id, table);
    Bytes bytes = {0};
    if (read_or_report(loader, path.text, &bytes))
        document_add_table(loader->document, schema, table,
                           &(Source){path.text, bytes.data, bytes.size});
    bytes_release(&bytes);
}

/* Binds every game's current tables and stores them in the Content. If there are errors, it returns
 * false and keeps the previous tables. */
static bool bind_all(const Loader *loader) {
    Content *content = loader->content;
    Tables games[CONTENT_MAX_GAMES] = {0};
    Arena arena = {0};
    for (int i = 0; i < loader->recipe->schema_count; i++)
        games[i] = document_bind(loader->document, loader->recipe->schemas[i], &arena);
    if (loader->problems->errors) {
        arena_release(&arena);
        return false;
    }
    arena_release(&content->tables_arena);
    content->tables_arena = arena;
    memcpy(content->games, games, sizeof games);
    return true;
}

static bool load_base_file(const Loader *loader, const char *path) {
    Bytes bytes = {0};
    if (read_or_report(loader, path, &bytes))
        document_add_file(loader->document, &(Source){path, bytes.data, bytes.size});
    bytes_release(&bytes);
    return !loader->problems->errors && bind_all(loader);
}

static bool load_shipped(const Loader *loader) {
    if (loader->recipe->base) return load_base_file(loader, loader->recipe->base);
    const char *data = loader->data.text;
    if (!*data)
        problems_error(loader->problems, (Place){"data", 0, 0},
                       "this folder is neither beside the program nor in ../share/tidestorm");
    for (int game = 0; *data && game < loader->recipe->schema_count; game++) {
        const Schema *schema = loader->recipe->schemas[game];
        for (int i = 0; i < schema->desc->count; i++)
            add_shipped_table(loader, schema, schema->desc->fields[i].name);
    }
    /* If a shipped file could not be read, binding would only add an error for every reference to
     * its rows. */
    return !loader->problems->errors && bind_all(loader);
}

static void apply_mod(const Loader *loader, LoadedMod *mod) {
    Content *content = loader->content;
    Problems *problems = loader->problems;
    const Package *package = &mod->package;
    TablePatch *patches = ARENA_ARRAY(&content->arena, TablePatch, package->count);
    const int count =
        mod_files_sort(package, recipe_games(loader->recipe), patches, &content->arena, problems);
    /* A total conversion is meant to leave the game's own rows without what they refer to. */
    const char *quiet_before = problems->quiet_folder;
    if (mod->manifest.converts)
        problems->quiet_folder =
            arena_copy_text(&content->arena, path_format("%s/", loader->data.text).text);
    if (!document_apply_mod(loader->document, package_find(package, PACKAGE_MANIFEST), patches,
                            count)) {
        mod->state = MOD_BROKEN;
        problems->quiet_folder = quiet_before;
        return;
    }
    mod->state = MOD_LOADED;
    assets_add(&content->assets, *package, &content->arena, problems);
    mod_files_check_variants(&content->assets, problems);
    if (mod->manifest.converts) content->conversion = mod->manifest.id;
}

/* Writes the loaded mods' names into each game's tables, from where they reach its replays. */
static void name_mods(Content *content, const int *order) {
    ModName *names = ARENA_ARRAY(&content->arena, ModName, content->recipe.mod_count);
    int count = 0;
    for (int i = 0; i < content->recipe.mod_count; i++) {
        const LoadedMod *mod = &content->mods[order[i]];
        if (mod->state == MOD_LOADED)
            names[count++] = (ModName){mod->alias, mod->manifest.name, mod->manifest.version,
                                       package_has_assets(&mod->package)};
    }
    for (int i = 0; i < content->recipe.schema_count; i++)
        content->games[i].mods = (ModNames){names, count};
}

/* Returns the mod, and attributes the problems that follow to it. Owner 0 is the game itself. */
static LoadedMod *begin_mod(const Loader *loader, int index) {
    problems_begin(loader->problems, index + 1);
    return &loader->content->mods[index];
}

static void load_mods(const Loader *loader) {
    Content *content = loader->content;
    const ModList list = content_mods(content);
    for (int i = 0; i < list.count; i++) {
        LoadedMod *mod = begin_mod(loader, i);
        *mod = mod_open(loader->recipe->mods[i], recipe_games(loader->recipe), &content->arena,
                        loader->problems);
        if (mod->state == MOD_WAITING) mod_check_game_version(mod, loader->problems);
    }
    for (int i = 0; i < list.count; i++) {
        LoadedMod *mod = begin_mod(loader, i);
        if (mod->state == MOD_WAITING) mod_check_duplicates(mod, list, loader->problems);
    }
    int *order = ARENA_ARRAY(&content->arena, int, list.count);
    mods_order(list, order);
    for (int i = 0; i < list.count; i++) {
        LoadedMod *mod = begin_mod(loader, order[i]);
        if (mod->state == MOD_WAITING) mod_check_relations(mod, list, loader->problems);
        if (mod->state == MOD_WAITING) apply_mod(loader, mod);
        content->usable &= !mod_is_refused(mod) || mod->request.installed;
    }
    problems_begin(loader->problems, 0);
    if (content->assets.package_count > 0) content->usable &= bind_all(loader);
    name_mods(content, order);
}

static void advise_on_all(const Loader *loader) {
    Content *content = loader->content;
    Map named = {0};
    KnownPhrases phrases = {0};
    for (int i = 0; i < loader->recipe->schema_count; i++) {
        document_advise(loader->document, content->games[i],
                        (AssetIndex){assets_have, &content->assets}, &content->strays);
        find_named_assets(content->games[i], &named);
    }
    for (int i = 0; i < loader->recipe->mod_count; i++) {
        const LoadedMod *mod = begin_mod(loader, i);
        if (mod->state != MOD_LOADED) continue;
        mod_files_check_use(&mod->package, &named, loader->problems);
        language_check_package(content, &mod->package, &phrases, loader->problems);
    }
    known_phrases_release(&phrases);
    map_release(&named);
}

/* A mod's problems are those found while loading it, and any others located in its files. */
static bool belongs_to(const Problem *problem, const Content *content, int index) {
    if (problem->owner) return problem->owner == index + 1;
    const char *path = content->mods[index].request.path;
    const size_t length = strlen(path);
    return length && strncmp(problem->place.file, path, length) == 0 &&
           (strchr("/\\", problem->place.file[length]) || strchr("/\\", path[length - 1]));
}

enum { EVERY_MOD = -1 };

/* Formats either the notes, or the errors and warnings, of the mod with that index. */
static const char *print_problems(const Loader *loader, bool notes, int index) {
    const Problems *problems = loader->problems;
    Bytes text = {0};
    for (int i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->kept[i];
        if ((problem->severity == SEVERITY_NOTE) == notes &&
            (index == EVERY_MOD || belongs_to(problem, loader->content, index)))
            problem_print(problem, &text);
    }
    const int left_out = notes ? problems->notes_left_out : problems->left_out;
    if (index == EVERY_MOD && left_out) bytes_print(&text, "... and %d more\n", left_out);
    const char *kept = arena_copy_text(&loader->content->arena, bytes_as_text(&text));
    bytes_release(&text);
    return kept;
}

Content *content_load(const Recipe *recipe) {
    Content *content = NEW(Content);
    content->recipe = recipe_copy(recipe, &content->arena);
    content->mods = ARENA_ARRAY(&content->arena, LoadedMod, recipe->mod_count);
    content->assets = assets_locate();
    content->assets.packages = ARENA_ARRAY(&content->arena, Package, recipe->mod_count);
    content->conversion = "";
    Loader loader = {content, &content->recipe, NULL, NEW(Problems), path_shipped("data")};
    loader.document =
        document_create(content->recipe.schemas, recipe->schema_count, loader.problems);
    const bool shipped = content->usable = load_shipped(&loader);
    if (shipped) load_mods(&loader);
    if (shipped) advise_on_all(&loader);
    problems_sort(loader.problems);
    content->report = print_problems(&loader, false, EVERY_MOD);
    content->notes = print_problems(&loader, true, EVERY_MOD);
    for (int i = 0; shipped && i < recipe->mod_count; i++) {
        content->mods[i].report = print_problems(&loader, false, i);
        content->mods[i].notes = print_problems(&loader, true, i);
    }
    document_destroy(loader.document);
    problems_destroy(loader.problems);
    return content;
}

void content_destroy(Content *content) {
    if (!content) return;
    assets_release(&content->assets);
    row_set_release(&content->strays);
    arena_release(&content->tables_arena);
    arena_release(&content->arena);
    free(content);
}

Tables content_tables(const Content *content, const Schema *schema) {
    int index = 0;
    while (index + 1 < content->recipe.schema_count && content->games[index].schema != schema)
        index++;
    assert(content->games[index].schema == schema);
    return content->games[index];
}

#include "content/content.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "platform/files.h"
#include "platform/folders.h"
#include "platform/locations.h"

typedef struct Loader {
    Content *content;
    const Recipe *recipe;
    Document *document;
    Problems *problems;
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
    return copy;
}

uint64_t recipe_fingerprint(const Recipe *recipe) {
    Hash hash = {path_fingerprint(path_shipped("data").text)};
    hash_bits(&hash, path_fingerprint(path_shipped("assets").text));
    for (int i = 0; i < recipe->mod_count; i++)
        hash_bits(&hash, path_fingerprint(recipe->mods[i].path));
    return hash.value;
}

static void add_shipped_table(const Loader *loader, const char *data, const Schema *schema,
                              const char *table) {
    const Path path = path_format("%s/%s/%s.json", data, schema->id, table);
    Bytes bytes = {0};
    Error error;
    if (file_read(path.text, SOURCE_MAX_BYTES, &bytes, &error))
        document_add_table(loader->document, schema, table,
                           &(Source){path.text, bytes.data, bytes.size});
    else
        problems_error(loader->problems, (Place){path.text, 0, 0}, "%s", error.message);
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

static bool load_shipped(const Loader *loader) {
    const Path data = path_shipped("data");
    if (!*data.text)
        problems_error(loader->problems, (Place){"data", 0, 0},
                       "this folder is neither beside the program nor in ../share/tidestorm");
    for (int game = 0; *data.text && game < loader->recipe->schema_count; game++) {
        const Schema *schema = loader->recipe->schemas[game];
        for (int i = 0; i < schema->desc->count; i++)
            add_shipped_table(loader, data.text, schema, schema->desc->fields[i].name);
    }
    /* If a shipped file could not be read, binding would only add an error for every reference to
     * its rows. */
    return !loader->problems->errors && bind_all(loader);
}

static void apply_mod(const Loader *loader, LoadedMod *mod) {
    Content *content = loader->content;
    const Recipe *recipe = loader->recipe;
    mod_check_requirements(mod, content->mods, recipe->mod_count, loader->problems);
    mod->broken = loader->problems->errors > 0;
    if (mod->broken) return;
    document_begin_mod(loader->document);
    mod_merge(mod, loader->document, recipe->schemas, recipe->schema_count, loader->problems);
    mod->applied = bind_all(loader);
    mod->broken = !mod->applied;
    document_end_mod(loader->document, mod->applied);
    if (mod->broken) return;
    content->assets.packages[content->assets.package_count++] = mod->package;
    if (mod->manifest.converts) content->conversion = mod->manifest.id;
}

static void load_mods(const Loader *loader) {
    Content *content = loader->content;
    const int count = loader->recipe->mod_count;
    int *order = ARENA_ARRAY(&content->arena, int, count);
    for (int i = 0; i < count; i++) {
        problems_begin(loader->problems, i + 1);
        content->mods[i] = mod_open(loader->recipe->mods[i], &content->arena, loader->problems);
    }
    mods_order(content->mods, count, order);
    for (int i = 0; i < count; i++) {
        LoadedMod *mod = &content->mods[order[i]];
        problems_begin(loader->problems, order[i] + 1);
        if (!mod->broken && !mod->request.disabled) apply_mod(loader, mod);
        content->usable &= !mod->broken || mod->request.installed;
    }
    problems_begin(loader->problems, 0);
}

/* Formats either the notes, or the errors and warnings. `owner` is 1 + a mod's index, or 0 for all
 * problems. A mod's problems are those found while loading it, and any others located in its
 * files. */
static const char *print_problems(const Loader *loader, bool notes, int owner) {
    const Content *content = loader->content;
    Bytes text = {0};
    for (int i = 0; i < loader->problems->count; i++) {
        const Problem *problem = &loader->problems->kept[i];
        const char *path = owner ? content->mods[owner - 1].request.path : "";
        const bool owned =
            !owner || problem->owner == owner ||
            (!problem->owner && strncmp(problem->place.file, path, strlen(path)) == 0);
        if (owned && (problem->severity == SEVERITY_NOTE) == notes) problem_print(problem, &text);
    }
    if (!owner && !notes && loader->problems->left_out)
        bytes_print(&text, "... and %d more\n", loader->problems->left_out);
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
    Loader loader = {content, &content->recipe, NULL, NEW(Problems)};
    loader.document =
        document_create(content->recipe.schemas, recipe->schema_count, loader.problems);
    const bool shipped = content->usable = load_shipped(&loader);
    if (shipped) load_mods(&loader);
    for (int i = 0; shipped && i < recipe->schema_count; i++)
        document_advise(loader.document, content->games[i],
                        (AssetIndex){assets_have, &content->assets});
    problems_sort(loader.problems);
    content->report = print_problems(&loader, false, 0);
    content->overrides = print_problems(&loader, true, 0);
    for (int i = 0; shipped && i < recipe->mod_count; i++)
        content->mods[i].report = print_problems(&loader, false, i + 1);
    document_destroy(loader.document);
    problems_destroy(loader.problems);
    return content;
}

void content_destroy(Content *content) {
    if (!content) return;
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

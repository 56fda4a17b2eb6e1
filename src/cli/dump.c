#include "cli/commands.h"

#include "base/version.h"
#include "screens/registry.h"
#include "tables/dump_tree.h"

static void print_tree(const Request *request, const cJSON *tree) {
    Bytes text = {0};
    dump_tree_print(tree, request->json ? DUMP_ONE_LINE : DUMP_INDENTED, &text);
    fputs(bytes_as_text(&text), request->console.out);
    bytes_release(&text);
}

/* Whether the mod, loaded alone, gives exactly these tables. */
static bool gives_tables(const cJSON *mod, const Tables *games, int count) {
    Bytes text = {0};
    dump_tree_print(mod, DUMP_ONE_LINE, &text);
    const Recipe recipe = recipe_of(&(Mod){.path = "changes", .text = bytes_as_text(&text)}, 1);
    Content *content = content_load(&recipe);
    cJSON *rest = cJSON_CreateObject();
    for (int i = 0; content->usable && i < count; i++)
        dump_tree_add_changes(rest, content_tables(content, games[i].schema), games[i]);
    const bool same = content->usable && !rest->child;
    cJSON_Delete(rest);
    content_destroy(content);
    bytes_release(&text);
    return same;
}

/* Returns the mod that turns the shipped tables into these, or NULL if they cannot be loaded. */
static cJSON *changes_to(const Request *request, const Tables *games, int count) {
    Content *shipped = load_content(request, NULL, 0);
    if (!shipped) return NULL;
    cJSON *mod = cJSON_CreateObject();
    for (int i = 0; i < count; i++)
        dump_tree_add_changes(mod, content_tables(shipped, games[i].schema), games[i]);
    content_destroy(shipped);
    /* Without a version, a patch that renames a recent row would be taken for a new row. */
    if (!gives_tables(mod, games, count))
        cJSON_AddStringToObject(mod, "game_version", TIDESTORM_VERSION);
    return mod;
}

static ExitStatus print_changes(const Request *request, const Tables *games, int count,
                                const cJSON *whole) {
    const char *path = request->operand_count ? request->operands[0] : NULL;
    cJSON *changes = changes_to(request, games, count);
    if (!changes) return EXIT_BAD_INPUT;
    Error error;
    const cJSON *part = path ? dump_tree_find(changes, path, &error) : changes;
    const bool exists = part || dump_tree_find(whole, path, &error);
    if (exists) print_tree(request, part ? part : &(cJSON){.type = cJSON_Object});
    cJSON_Delete(changes);
    return exists ? EXIT_OK : complain(request, EXIT_BAD_INPUT, "%s", error.message);
}

static ExitStatus print_part(const Request *request, const cJSON *whole) {
    Error error;
    const cJSON *part =
        request->operand_count ? dump_tree_find(whole, request->operands[0], &error) : whole;
    if (!part) return complain(request, EXIT_BAD_INPUT, "%s", error.message);
    print_tree(request, part);
    return EXIT_OK;
}

static ExitStatus print_tables(const Request *request, const Tables *games, int count) {
    cJSON *whole = dump_tree(games, count);
    const ExitStatus status =
        request->changed ? print_changes(request, games, count, whole) : print_part(request, whole);
    cJSON_Delete(whole);
    return status;
}

static ExitStatus dump_replay(const Request *request) {
    if (request->mod_count)
        return complain(request, EXIT_WRONG_USAGE,
                        "a replay holds its own tables, so --mod does not go with --replay");
    Error error;
    Replay *replay = load_replay(request->replay, &error);
    if (!replay) return complain(request, EXIT_BAD_INPUT, "%s: %s", request->replay, error.message);
    const ExitStatus status = print_tables(request, &replay->tables, 1);
    replay_destroy(replay);
    return status;
}

ExitStatus command_dump(const Request *request) {
    if (request->replay) return dump_replay(request);
    Content *content = load_content(request, request->mods, request->mod_count);
    if (!content) return EXIT_BAD_INPUT;
    const ExitStatus status = print_tables(request, content->games, content->recipe.schema_count);
    content_destroy(content);
    return status;
}

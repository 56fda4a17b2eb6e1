/* Checks the files that a command is asked to write, before it starts its work. */
#include "cli/commands.h"

#include "base/memory.h"
#include "platform/files.h"
#include "platform/locations.h"
#include "screens/registry.h"

/* Whether the file is a mod, or a part of a mod's folder that the game reads. */
static bool is_part_of_mod(const char *file, const char *mod) {
    if (!folder_exists(mod)) return paths_are_one_file(file, mod);
    const Recipe recipe = recipe_of(NULL, 0);
    Arena arena = {0};
    Problems *ignored = NEW(Problems); /* Loading the mod reports these. */
    const Package package = package_open(mod, recipe_games(&recipe), &arena, ignored);
    const bool found = package_uses_file(&package, recipe_games(&recipe), file);
    problems_destroy(ignored);
    arena_release(&arena);
    return found;
}

static bool is_input(const Request *request, const char *file) {
    bool found = (request->inputs && paths_are_one_file(file, request->inputs)) ||
                 (request->ghost && paths_are_one_file(file, request->ghost)) ||
                 is_part_of_mod(file, path_shipped("data").text) ||
                 is_part_of_mod(file, path_shipped("assets").text);
    /* The operand of a command that takes a run is a game's name, and not a file. */
    for (int i = 0; !request->game && i < request->operand_count; i++)
        found |= paths_are_one_file(file, request->operands[i]);
    for (int i = 0; i < request->mod_count; i++)
        found |= is_part_of_mod(file, request->mods[i].path);
    return found;
}

static bool can_write(const Request *request, const char *file, Error *error) {
    if (file_exists(file) && is_input(request, file))
        return fail(error, "this command reads that file, and will not overwrite it; name another");
    return file_can_write(file, error);
}

bool outputs_are_writable(const Request *request) {
    const char *const paths[] = {request->record, request->screenshot, request->report,
                                 request->out, request->trace};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Error error;
        if (!paths[i] || can_write(request, paths[i], &error)) continue;
        complain(request, EXIT_BAD_INPUT, "%s: %s", paths[i], error.message);
        return false;
    }
    if (!request->trace || !request->record ||
        (strcmp(request->trace, request->record) != 0 &&
         !paths_are_one_file(request->trace, request->record)))
        return true;
    complain(request, EXIT_BAD_INPUT, "%s: --trace and --record need different files",
             request->trace);
    return false;
}

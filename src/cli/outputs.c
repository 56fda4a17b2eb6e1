/* Checks the files that a command is asked to write, before it starts its work. */
#include "cli/commands.h"

#include "platform/files.h"
#include "platform/locations.h"
#include "screens/registry.h"

static bool is_in_subfolder(const char *file, const char *folder, const char *subfolder) {
    return paths_are_one_file(
        file, path_format("%s/%s/%s", folder, subfolder, path_file_name(file).text).text);
}

/* Whether the file is a mod, or a part of a mod's folder that the game reads. */
static bool is_part_of_mod(const char *file, const char *mod) {
    static const char *const ASSET_FOLDERS[] = {"sprites", "sounds", "music", "lang"};
    bool found = paths_are_one_file(file, mod) ||
                 paths_are_one_file(file, path_format("%s/mod.json", mod).text);
    for (int i = 0; i < COUNT_OF(ASSET_FOLDERS); i++)
        found |= is_in_subfolder(file, mod, ASSET_FOLDERS[i]);
    for (int i = 0; i < GAME_COUNT; i++) found |= is_in_subfolder(file, mod, GAMES[i]->schema->id);
    return found;
}

static bool is_input(const Request *request, const char *file) {
    bool found = (request->inputs && paths_are_one_file(file, request->inputs)) ||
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
    const char *const paths[] = {request->record, request->screenshot, request->report};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Error error;
        if (!paths[i] || can_write(request, paths[i], &error)) continue;
        complain(request, EXIT_BAD_INPUT, "%s: %s", paths[i], error.message);
        return false;
    }
    return true;
}

/* The files that a command is asked to write. They are checked before it starts its work. */
#include "cli/commands.h"

#include "base/memory.h"
#include "content/container.h"
#include "platform/files.h"
#include "platform/locations.h"
#include "screens/registry.h"

/* It only lists the folder, and reads none of its files. */
static bool is_in_folder(const char *file, const char *folder) {
    Problems *ignored = NEW(Problems);
    Container container = container_open_folder(folder, ignored);
    bool found = false;
    for (int i = 0; i < container.count && !found; i++)
        found =
            paths_are_one_file(file, path_format("%s/%s", folder, container.entries[i].name).text);
    container_close(&container);
    problems_destroy(ignored);
    return found;
}

/* Whether the file is a mod, or a part of a mod's folder that the game reads. */
static bool is_part_of_mod(const char *file, const char *mod) {
    if (!folder_exists(mod)) return paths_are_one_file(file, mod);
    /* Opening a package reads all of it, and the shipped assets are large. */
    if (!is_in_folder(file, mod)) return false;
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

typedef struct Output {
    const char *option, *path; /* The path is NULL if the option was not given. */
} Output;

static bool check_output(const Request *request, const Output *outputs, int index, Error *error) {
    const Output output = outputs[index];
    if (!can_write(request, output.path, error)) return false;
    for (const Output *earlier = outputs; earlier < outputs + index; earlier++)
        if (earlier->path && (strcmp(earlier->path, output.path) == 0 ||
                              paths_are_one_file(earlier->path, output.path)))
            return fail(error, "--%s and --%s need different files", earlier->option,
                        output.option);
    return true;
}

bool outputs_are_writable(const Request *request) {
    const Output outputs[] = {{"trace", request->trace},
                              {"report", request->report},
                              {"screenshot", request->screenshot},
                              {"out", request->out},
                              {"record", request->record}};
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        Error error;
        if (!outputs[i].path || check_output(request, outputs, i, &error)) continue;
        complain(request, EXIT_BAD_INPUT, "%s: %s", outputs[i].path, error.message);
        return false;
    }
    return true;
}

bool write_output(const Request *request, const char *path, const Bytes *contents) {
    Error error;
    const bool written = !path || file_write(path, contents, &error);
    if (!written) complain(request, EXIT_BAD_INPUT, "%s: %s", path, error.message);
    return written;
}

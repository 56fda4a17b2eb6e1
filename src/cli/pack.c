#include "cli/commands.h"

#include "content/package_zip.h"
#include "platform/files.h"

static bool ends_in_zip(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && text_equal_any_case(dot, ".zip");
}

/* A zip that an earlier `pack` left in the mod's folder is not part of the mod. */
static Package without_zips(const Request *request, const Package *package) {
    Package kept = {.files = ARENA_ARRAY(request->arena, PackageFile, package->count)};
    for (const PackageFile *file = package->files; file < package->files + package->count; file++)
        if (ends_in_zip(file->name))
            print_status(request, "left out: %s", file->source.name);
        else
            kept.files[kept.count++] = *file;
    return kept;
}

static void warn_if_id_changes(const Request *request, const LoadedMod *mod) {
    if (mod->states_id || text_equal_any_case(path_file_name(request->out).text,
                                              path_format("%s.zip", mod->manifest.id).text))
        return;
    print_status(
        request,
        "warning: this mod takes its id from its file's name, so the zip has another; to keep "
        "it, add \"id\": \"%s\" to mod.json",
        mod->manifest.id);
}

static ExitStatus write_mod(const Request *request, const LoadedMod *mod) {
    for (int i = 0; i < mod->package.stray_count; i++)
        print_status(request, "left out: %s", mod->package.strays[i].path);
    warn_if_id_changes(request, mod);
    const Package package = without_zips(request, &mod->package);
    Bytes zip = {0};
    Error error;
    const bool written =
        package_zip(&package, &zip, &error) && file_write(request->out, &zip, &error);
    bytes_release(&zip);
    if (!written) return complain(request, EXIT_BAD_INPUT, "%s: %s", request->out, error.message);
    fprintf(request->console.out, "Packed %d file%s as %s.\n", package.count,
            package.count == 1 ? "" : "s", request->out);
    return EXIT_OK;
}

ExitStatus command_pack(const Request *request) {
    if (!request->out || !ends_in_zip(request->out))
        return complain(request, EXIT_WRONG_USAGE, "pack needs --out FILE.zip");
    if (!outputs_are_writable(request)) return EXIT_BAD_INPUT;
    const int last = request->mod_count;
    Mod *mods = ARENA_ARRAY(request->arena, Mod, last + 1);
    for (int i = 0; i < last; i++) mods[i] = request->mods[i];
    mods[last] = (Mod){.path = request->operands[0]};
    Content *content = load_content(request, mods, last + 1);
    const ExitStatus status =
        content && content->mods[last].state == MOD_LOADED
            ? write_mod(request, &content->mods[last])
            : complain(request, EXIT_BAD_INPUT, "%s does not load, so it was not packed",
                       mods[last].path);
    content_destroy(content);
    return status;
}

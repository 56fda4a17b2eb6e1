#include "platform/locations.h"

#include <SDL.h>

#include "platform/files.h"

Path path_shipped(const char *name) {
    /* Where to look, relative to the executable. In order: an unpacked archive or app bundle, a
     * system install, an executable in build/, and one in a subfolder of build/. */
    static const struct {
        int up;
        const char *down;
    } PLACES[] = {{0, ""}, {1, "share/tidestorm/"}, {1, ""}, {2, ""}};
    char *base = SDL_GetBasePath();
    const Path program = path_format("%s", base ? base : "./");
    SDL_free(base);
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        Path folder = program;
        for (int up = 0; up < PLACES[i].up; up++) folder = path_parent(folder.text);
        const Path candidate = path_format("%s%s%s", folder.text, PLACES[i].down, name);
        if (*folder.text && folder_exists(candidate.text)) return candidate;
    }
    return (Path){{0}};
}

Path path_user_folder(void) {
    char *folder = SDL_GetPrefPath("", "tidestorm");
    const Path path = path_format("%s", folder ? folder : "");
    SDL_free(folder);
    return path;
}

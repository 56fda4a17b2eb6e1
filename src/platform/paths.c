#include "platform/paths.h"

#include <SDL.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "platform/files.h"

Path path_format(const char *format, ...) {
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

#ifdef _WIN32
#include <windows.h>

WidePath path_widen(const char *path) {
    WidePath wide = {{0}};
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, COUNT_OF(wide.text) - 1);
    return wide;
}
#endif

/* Takes a folder's path that ends in a separator. */
static void go_up(char *folder) {
    size_t end = strlen(folder);
    if (end > 0) end--;
    while (end > 0 && folder[end - 1] != '/' && folder[end - 1] != '\\') end--;
    folder[end] = '\0';
}

Path path_shipped(const char *name) {
    /* Unpacked or in a bundle; installed; in build/; and in a folder of that. */
    static const struct {
        int up;
        const char *down;
    } PLACES[] = {{0, ""}, {1, "share/tidestorm/"}, {1, ""}, {2, ""}};
    char *base = SDL_GetBasePath();
    const Path program = path_format("%s", base ? base : "./");
    SDL_free(base);
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        Path folder = program;
        for (int up = 0; up < PLACES[i].up; up++) go_up(folder.text);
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

Path path_file_name(const char *path) {
    Path folder = path_format("%s", path);
    go_up(folder.text);
    const char *name = path + strlen(folder.text);
    return path_format("%.*s", (int)strcspn(name, "/\\"), name);
}

Path backup_of(const char *path) {
    return path_format("%s.backup", path);
}

#include "platform/paths.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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

Path path_parent(const char *path) {
    size_t end = strlen(path);
    if (end > 0) end--;
    while (end > 0 && path[end - 1] != '/' && path[end - 1] != '\\') end--;
    return path_format("%.*s", (int)end, path);
}

Path path_file_name(const char *path) {
    const char *name = path + strlen(path_parent(path).text);
    return path_format("%.*s", (int)strcspn(name, "/\\"), name);
}

Path backup_of(const char *path) {
    return path_format("%s.backup", path);
}

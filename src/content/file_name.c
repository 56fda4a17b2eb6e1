#include "content/file_name.h"

FileName file_name_split(const char *path) {
    const char *slash = strrchr(path, '/'), *file = slash ? slash + 1 : path,
               *last_dot = strrchr(file, '.');
    const int stem = (int)strcspn(file, "."), base = last_dot ? (int)(last_dot - file) : stem;
    return (FileName){
        short_string("%.*s", slash ? (int)(slash - path) : 0, path),
        short_string("%.*s", stem, file),
        short_string("%.*s", base > stem ? base - stem - 1 : 0, file + stem + (base > stem)),
        short_string("%.*s", base, file), short_string("%s", last_dot ? last_dot + 1 : "")};
}

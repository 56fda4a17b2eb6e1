#include "content/gatherer.h"

#include "base/memory.h"
#include "base/short_string.h"

Path gatherer_path(const Gatherer *gatherer, const char *name) {
    return path_format("%s%s%s", gatherer->path, *name ? "/" : "", name);
}

void gatherer_refuse(Gatherer *gatherer, const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    problems_add(gatherer->problems, SEVERITY_ERROR,
                 (Place){gatherer_path(gatherer, name).text, 0, 0}, "", format, arguments);
    va_end(arguments);
}

bool gatherer_admit(Gatherer *gatherer, uint64_t size) {
    if (gatherer->overflowed) return false;
    gatherer->bytes += size > PACKAGE_MAX_BYTES ? PACKAGE_MAX_BYTES + 1 : size;
    gatherer->admitted++;
    gatherer->overflowed =
        gatherer->bytes > PACKAGE_MAX_BYTES || gatherer->admitted > PACKAGE_MAX_FILES;
    if (gatherer->overflowed)
        gatherer_refuse(gatherer, "",
                        "unpacked, this mod is larger than the limit of %d MB and %d files",
                        PACKAGE_MAX_BYTES >> 20, PACKAGE_MAX_FILES);
    return !gatherer->overflowed;
}

void *gatherer_add(Gatherer *gatherer, const char *name, size_t size) {
    char *key = arena_copy_text(gatherer->arena, name);
    text_lower(key);
    void *data = arena_alloc(gatherer->arena, 1, size);
    gatherer->files =
        memory_grow(gatherer->files, &gatherer->capacity, gatherer->count + 1, sizeof(PackageFile));
    gatherer->files[gatherer->count++] = (PackageFile){
        key, {arena_copy_text(gatherer->arena, gatherer_path(gatherer, name).text), data, size}};
    return data;
}

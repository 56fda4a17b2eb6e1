#include "content/package_builder.h"

#include "base/memory.h"
#include "base/short_string.h"

Path package_builder_path(const PackageBuilder *builder, const char *name) {
    return path_format("%s%s%s", builder->path, *name ? "/" : "", name);
}

void package_builder_refuse(PackageBuilder *builder, const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    problems_add(builder->problems, SEVERITY_ERROR,
                 (Place){package_builder_path(builder, name).text, 0, 0}, "", format, arguments);
    va_end(arguments);
}

bool package_builder_admit(PackageBuilder *builder, uint64_t size) {
    if (builder->overflowed) return false;
    builder->bytes += size > PACKAGE_MAX_BYTES ? PACKAGE_MAX_BYTES + 1 : size;
    builder->admitted++;
    builder->overflowed =
        builder->bytes > PACKAGE_MAX_BYTES || builder->admitted > PACKAGE_MAX_FILES;
    if (builder->overflowed)
        package_builder_refuse(builder, "",
                               "unpacked, this mod is larger than the limit of %d MB and %d files",
                               PACKAGE_MAX_BYTES >> 20, PACKAGE_MAX_FILES);
    return !builder->overflowed;
}

void *package_builder_add(PackageBuilder *builder, const char *name, size_t size) {
    char *key = arena_copy_text(builder->arena, name);
    text_lower(key);
    void *data = arena_alloc(builder->arena, 1, size);
    builder->files =
        memory_grow(builder->files, &builder->capacity, builder->count + 1, sizeof(PackageFile));
    builder->files[builder->count++] = (PackageFile){
        key,
        {arena_copy_text(builder->arena, package_builder_path(builder, name).text), data, size}};
    return data;
}

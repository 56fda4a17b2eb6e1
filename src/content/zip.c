/* Reads a zipped mod, in memory. Nothing is ever unpacked to the disk. */
#include <string.h>
#include <zip.h>

#include "base/short_string.h"
#include "content/package_builder.h"
#include "platform/files.h"
#include "platform/paths.h"

/* Returns the entry's name with forward slashes, since some Windows tools write backslashes. */
static Path entry_name(zip_t *zip, zip_uint64_t index) {
    const char *stored = zip_get_name(zip, index, 0);
    Path name = path_format("%s", stored ? stored : "");
    for (char *slash = name.text; (slash = strchr(slash, '\\'));) *slash = '/';
    return name;
}

static bool leads_outside(zip_t *zip, zip_uint64_t index, const char *name) {
    enum { TYPE_BITS = 0170000, LINK = 0120000 };
    zip_uint8_t system;
    zip_uint32_t attributes;
    const bool link = zip_file_get_external_attributes(zip, index, 0, &system, &attributes) == 0 &&
                      system == ZIP_OPSYS_UNIX && (attributes >> 16 & TYPE_BITS) == LINK;
    return link || name[0] == '/' || strchr(name, ':') ||
           strstr(path_format("/%s/", name).text, "/../");
}

/* Whether the entry is a folder, a hidden file, or metadata from macOS or git. */
static bool is_ignored(const char *name) {
    const char *slash = strrchr(name, '/'), *file = slash ? slash + 1 : name;
    return !*file || *file == '.' || strstr(name, "__MACOSX/") || strstr(name, ".git/");
}

/* Checks every entry's name and size. Returns the folder that holds the topmost mod.json, since
 * people zip a mod's folder as often as they zip its contents. */
static Path check_entries(PackageBuilder *builder, zip_t *zip, zip_uint64_t count) {
    Path root = {{0}};
    size_t shortest = SIZE_MAX;
    for (zip_uint64_t i = 0; i < count; i++) {
        zip_stat_t status;
        if (!package_builder_admit(builder,
                                   zip_stat_index(zip, i, 0, &status) == 0 ? status.size : 0))
            break;
        const Path name = entry_name(zip, i);
        if (leads_outside(zip, i, name.text))
            package_builder_refuse(builder, name.text,
                                   "this link or path would lead outside the mod's folder");
        const char *slash = strrchr(name.text, '/'), *file = slash ? slash + 1 : name.text;
        if (is_ignored(name.text) || !text_equal_any_case(file, PACKAGE_MANIFEST) ||
            (size_t)(file - name.text) >= shortest)
            continue;
        shortest = (size_t)(file - name.text);
        root = path_format("%.*s", (int)shortest, name.text);
    }
    return root;
}

static void unpack(PackageBuilder *builder, zip_t *zip, zip_uint64_t index, const char *name) {
    zip_stat_t status;
    zip_file_t *file =
        zip_stat_index(zip, index, 0, &status) == 0 ? zip_fopen_index(zip, index, 0) : NULL;
    if (!file) {
        package_builder_refuse(builder, name, "cannot unpack this file: %s", zip_strerror(zip));
        return;
    }
    /* Reading past the end makes libzip verify the CRC, and detects a file that is longer than its
     * header claims. */
    char beyond;
    if (zip_fread(file, package_builder_add(builder, name, (size_t)status.size), status.size) !=
            (zip_int64_t)status.size ||
        zip_fread(file, &beyond, 1) != 0)
        package_builder_refuse(builder, name, "the zip is damaged here; download or make it again");
    zip_fclose(file);
}

static void read_archive(PackageBuilder *builder, zip_t *zip) {
    const int errors = builder->problems->errors;
    const zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(zip, 0);
    const Path root = check_entries(builder, zip, count);
    const size_t skipped = strlen(root.text);
    for (zip_uint64_t i = 0; i < count && builder->problems->errors == errors; i++) {
        const Path name = entry_name(zip, i);
        if (!is_ignored(name.text) && strncmp(name.text, root.text, skipped) == 0)
            unpack(builder, zip, i, name.text + skipped);
    }
}

void gather_zip(PackageBuilder *builder) {
    Bytes bytes = {0};
    Error error;
    if (file_read(builder->path, PACKAGE_MAX_BYTES, &bytes, &error)) {
        zip_error_t cause;
        zip_error_init(&cause);
        zip_source_t *source = zip_source_buffer_create(bytes.data, bytes.size, 0, &cause);
        zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
        if (zip) {
            read_archive(builder, zip);
            zip_discard(zip);
        } else {
            package_builder_refuse(builder, "", "cannot read this as a zip: %s",
                                   zip_error_strerror(&cause));
            zip_source_free(source);
        }
        zip_error_fini(&cause);
    } else {
        package_builder_refuse(builder, "", "%s", error.message);
    }
    bytes_release(&bytes);
}

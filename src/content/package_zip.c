#include "content/package_zip.h"

#include <time.h>
#include <zip.h>

/* A zip stores local times, so this is the same in every time zone. */
static time_t fixed_date(void) {
    return mktime(&(struct tm){.tm_year = 100, .tm_mday = 1, .tm_hour = 12, .tm_isdst = -1});
}

/* Returns the path within the mod, in the letter case that its author gave it. */
static const char *stored_name(const PackageFile *file) {
    const size_t path = strlen(file->source.name), name = strlen(file->name);
    const char *tail = file->source.name + (path > name ? path - name : 0);
    return text_equal_any_case(tail, file->name) ? tail : file->name;
}

static bool add_file(zip_t *zip, const PackageFile *file, Error *error) {
    enum { PLAIN_FILE = 0100644 };
    if (strpbrk(file->name, ":\\"))
        return fail(error, "a name in a zip cannot have : or \\ in it; rename %s",
                    file->source.name);
    zip_source_t *source = zip_source_buffer(zip, file->source.data, file->source.size, 0);
    const zip_int64_t added = zip_file_add(zip, stored_name(file), source, ZIP_FL_ENC_GUESS);
    if (added < 0) zip_source_free(source);
    const zip_uint64_t index = (zip_uint64_t)added;
    return (added >= 0 && zip_file_set_mtime(zip, index, fixed_date(), 0) == 0 &&
            zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX,
                                             (zip_uint32_t)PLAIN_FILE << 16) == 0) ||
           fail(error, "cannot add %s: %s", file->source.name, zip_strerror(zip));
}

static bool write_zip(const Package *package, zip_source_t *buffer, Error *error) {
    zip_t *zip = zip_open_from_source(buffer, ZIP_TRUNCATE, NULL);
    if (!zip) return fail(error, "cannot make a zip: out of memory");
    zip_source_keep(buffer); /* Otherwise the zip would free it. */
    bool written = true;
    for (int i = 0; written && i < package->count; i++)
        written = add_file(zip, &package->files[i], error);
    written =
        written && (zip_close(zip) == 0 || fail(error, "cannot make a zip: %s", zip_strerror(zip)));
    if (!written) zip_discard(zip);
    return written;
}

static bool read_back(zip_source_t *buffer, Bytes *out, Error *error) {
    zip_stat_t status;
    if (zip_source_stat(buffer, &status) != 0 || zip_source_open(buffer) != 0)
        return fail(error, "cannot make a zip: %s", zip_error_strerror(zip_source_error(buffer)));
    zip_source_read(buffer, bytes_extend(out, (size_t)status.size), status.size);
    zip_source_close(buffer);
    return status.size <= PACKAGE_MAX_BYTES ||
           fail(error, "the zip would be larger than the limit of %d MB", PACKAGE_MAX_BYTES >> 20);
}

bool package_zip(const Package *package, Bytes *out, Error *error) {
    zip_source_t *buffer = zip_source_buffer_create(NULL, 0, 0, NULL);
    const bool packed = write_zip(package, buffer, error) && read_back(buffer, out, error);
    zip_source_free(buffer);
    return packed;
}

#include "support/mods.h"

#include <zip.h>

#include "platform/files.h"
#include "tide/tables/tables.h"

const Content *load_path(const char *path) {
    return load_mods(&(Mod){.path = path}, 1);
}

double warden_health(const Content *content) {
    const TideTables *tables = content_tables(content, &TIDE_SCHEMA).rows;
    return tables->heroes.rows[table_find(TIDE_SCHEMA.desc, tables, "heroes", "warden")].health;
}

const char *health_mod(const char *file, const char *about, int health) {
    return test_file(file,
                     json("{%s 'tide': {'heroes': {'warden': {'health': %d}}}}", about, health));
}

const char *make_zip(const char *const *entries) {
    const char *path = test_path("mod.zip");
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    for (; *entries; entries += 2) {
        const zip_int64_t index = zip_file_add(
            zip, entries[0], zip_source_buffer(zip, entries[1], strlen(entries[1]), 0), 0);
        if (strstr(entries[0], "link"))
            zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, 0120777u << 16);
    }
    assert_int_equal(zip_close(zip), 0);
    return path;
}

const char *make_folder(const char *const *entries) {
    const char *path = test_path("folder");
    if (folder_exists(path)) test_remove_tree(path);
    for (; *entries; entries += 2)
        test_file(short_string("folder/%s", entries[0]).text, entries[1]);
    return path;
}

void assert_refused(const Content *content, const char *message) {
    assert_false(content->usable);
    assert_contains(content->report, message);
}

void assert_warned(const Content *content, const char *message) {
    assert_contains(content->report, message);
    assert_contains(content->report, "warning: ");
    assert_true(content->usable);
}

#include "content/container.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "base/memory.h"
#include "content/litter.h"
#include "content/package.h"
#include "platform/files.h"

static Path path_of(const Container *container, const char *name) {
    return path_format("%s%s%s", container->path, *name ? "/" : "", name);
}

Place container_place(const Container *container, const char *name, Arena *arena) {
    return (Place){arena_copy_text(arena, path_of(container, name).text), 0, 0};
}

static bool refuse(const Container *container, const char *name, const char *cause,
                   const char *detail) {
    problems_error(container->problems, (Place){path_of(container, name).text, 0, 0}, "%s%s", cause,
                   detail);
    return false;
}

static void add_entry(Container *container, ContainerEntry entry) {
    entry.name = arena_copy_text(&container->arena, entry.name);
    container->entries =
        memory_grow(container->entries, &container->capacity, container->count + 1, sizeof entry);
    container->entries[container->count++] = entry;
}

/* A mod's own files lie at most two folders down, even within a wrapping folder. A modder may keep
 * any amount of work further down, so there the listing stops once it is long. */
static void list_folder(Container *container, const char *folder, int depth) {
    enum { ALWAYS_LISTED = 2, DEEPEST = 8 };
    const Listing listing = folder_list(path_of(container, folder).text, &container->arena);
    for (const FolderEntry *entry = listing.entries; entry < listing.entries + listing.count;
         entry++) {
        const Path name = path_format("%s%s%s", folder, *folder ? "/" : "", entry->name);
        if (entry->kind == ENTRY_FOLDER &&
            (depth < ALWAYS_LISTED || (depth < DEEPEST && container->count < PACKAGE_MAX_FILES)))
            list_folder(container, name.text, depth + 1);
        else
            add_entry(container, (ContainerEntry){name.text, entry->kind, entry->size, 0});
    }
}

Container container_open_folder(const char *path, Problems *problems) {
    Container container = {.path = path, .problems = problems};
    list_folder(&container, "", 0);
    return container;
}

static bool is_link(zip_t *zip, zip_uint64_t index) {
    enum { TYPE_BITS = 0170000, LINK = 0120000 };
    zip_uint8_t system;
    zip_uint32_t attributes;
    return zip_file_get_external_attributes(zip, index, 0, &system, &attributes) == 0 &&
           system == ZIP_OPSYS_UNIX && (attributes >> 16 & TYPE_BITS) == LINK;
}

static void list_zip_entry(Container *container, const zip_stat_t *status) {
    /* Some Windows tools write backslashes, and some Unix tools begin each name with "./". */
    Path stored = path_format("%s", status->name);
    for (char *slash = stored.text; (slash = strchr(slash, '\\'));) *slash = '/';
    const char *name = stored.text + (strncmp(stored.text, "./", 2) == 0 ? 2 : 0);
    const bool names_a_drive = name[0] && name[1] == ':';
    if (name[0] == '/' || strstr(path_format("/%s/", name).text, "/../") ||
        (!is_litter(name) && (names_a_drive || is_link(container->zip, status->index))))
        refuse(container, name, "this link or path would lead outside the mod's folder", "");
    else if (*name && name[strlen(name) - 1] != '/')
        add_entry(container, (ContainerEntry){name, ENTRY_FILE, status->size, status->index});
}

static void list_zip(Container *container) {
    const zip_int64_t count = zip_get_num_entries(container->zip, 0);
    bool is_ordinary = true;
    for (zip_int64_t i = 0; i < count; i++) {
        zip_stat_t status;
        if (zip_stat_index(container->zip, (zip_uint64_t)i, 0, &status) != 0) {
            refuse(container, "", "cannot read this as a zip: ", zip_strerror(container->zip));
            return;
        }
        list_zip_entry(container, &status);
        is_ordinary &= status.comp_method == ZIP_CM_STORE || status.comp_method == ZIP_CM_DEFLATE;
        if (zip_compression_method_supported(status.comp_method, false)) continue;
        container->count = 0;
        refuse(container, "", "the game cannot unpack this kind of compression; ",
               MAKE_ORDINARY_ZIP);
        return;
    }
    if (!is_ordinary)
        problems_warn(
            container->problems, (Place){container->path, 0, 0},
            "only some builds of the game can unpack this kind of compression; " MAKE_ORDINARY_ZIP);
}

Container container_open_zip(const char *path, Problems *problems) {
    Container container = {.path = path, .problems = problems};
    Error error;
    if (!file_read(path, PACKAGE_MAX_BYTES, &container.zip_file, &error)) {
        refuse(&container, "", error.message, "");
        return container;
    }
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source =
        zip_source_buffer_create(container.zip_file.data, container.zip_file.size, 0, &cause);
    container.zip = source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
    if (container.zip) {
        list_zip(&container);
    } else {
        problems_error(problems, (Place){path, 0, 0},
                       "cannot read this as a zip: %s; download it again, or make an ordinary zip",
                       zip_error_strerror(&cause));
        zip_source_free(source);
    }
    zip_error_fini(&cause);
    return container;
}

void container_close(Container *container) {
    if (container->zip) zip_discard(container->zip);
    bytes_release(&container->zip_file);
    arena_release(&container->arena);
    free(container->entries);
}

static bool unpack(const Container *container, const ContainerEntry *entry, Bytes *contents) {
    zip_file_t *file = zip_fopen_index(container->zip, entry->index, 0);
    if (!file)
        return refuse(container, entry->name,
                      "cannot unpack this file: ", zip_strerror(container->zip));
    /* Reading past the end makes libzip verify the CRC, and detects a file that is longer than its
     * header claims. */
    char beyond;
    const bool intact = zip_fread(file, bytes_extend(contents, (size_t)entry->size), entry->size) ==
                            (zip_int64_t)entry->size &&
                        zip_fread(file, &beyond, 1) == 0;
    zip_fclose(file);
    return intact ||
           refuse(container, entry->name, "the zip is damaged here; download or make it again", "");
}

bool container_read(const Container *container, const ContainerEntry *entry, Bytes *contents) {
    if (container->zip) return unpack(container, entry, contents);
    if (entry->kind != ENTRY_FILE)
        return refuse(
            container, entry->name,
            "a link or device could lead outside the mod's folder; put the file itself here", "");
    Error error;
    return file_read(path_of(container, entry->name).text, (size_t)entry->size, contents, &error) ||
           refuse(container, entry->name, error.message, "");
}

#include "platform/folders.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/short_string.h"
#include "base/sort.h"
#include "platform/files.h"
#include "platform/paths.h"

typedef struct EntryList {
    FolderEntry *entries;
    int count, capacity;
    Arena *arena;
    bool with_hidden;
} EntryList;

static void add_entry(EntryList *list, FolderEntry entry) {
    if (text_is_among(entry.name, ". ..") || (entry.name[0] == '.' && !list->with_hidden)) return;
    entry.name = arena_copy_text(list->arena, entry.name);
    list->entries = memory_grow(list->entries, &list->capacity, list->count + 1, sizeof entry);
    list->entries[list->count++] = entry;
}

#ifdef _WIN32
#include <windows.h>

static void find_all(const char *pattern, EntryList *list) {
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(path_widen(pattern).text, &found);
    if (search == INVALID_HANDLE_VALUE) return;
    do {
        char name[4 * MAX_PATH];
        WideCharToMultiByte(CP_UTF8, 0, found.cFileName, -1, name, sizeof name, NULL, NULL);
        const bool link = found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
                          IsReparseTagNameSurrogate(found.dwReserved0);
        const EntryKind kind = link                                                ? ENTRY_LINK
                               : found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? ENTRY_FOLDER
                                                                                   : ENTRY_FILE;
        /* Windows counts tenths of a microsecond from the year 1601. */
        const uint64_t saved = (uint64_t)found.ftLastWriteTime.dwHighDateTime << 32 |
                               found.ftLastWriteTime.dwLowDateTime;
        add_entry(list, (FolderEntry){name, kind,
                                      (uint64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow,
                                      saved, (int64_t)(saved / 10000000) - 11644473600});
    } while (FindNextFileW(search, &found));
    FindClose(search);
}

static void read_folder(const char *path, EntryList *list) {
    find_all(path_format("%s/*", path).text, list);
}

static uint64_t file_fingerprint(const char *path) {
    Arena arena = {0};
    EntryList one = {.arena = &arena};
    find_all(path, &one);
    const uint64_t fingerprint = one.count ? one.entries[0].stamp : 0;
    free(one.entries);
    arena_release(&arena);
    return fingerprint;
}

static void remove_entry(const char *path) {
    if (!RemoveDirectoryW(path_widen(path).text)) DeleteFileW(path_widen(path).text);
}
#else
#include <dirent.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static uint64_t fingerprint_of(const struct stat *status) {
    const int64_t parts[] = {status->st_mtim.tv_sec, status->st_mtim.tv_nsec, status->st_size,
                             (int64_t)status->st_ino};
    Hash hash = {0};
    hash_ints(&hash, parts, COUNT_OF(parts));
    return hash.value;
}

static void read_folder(const char *path, EntryList *list) {
    DIR *folder = opendir(path);
    if (!folder) return;
    for (const struct dirent *found; (found = readdir(folder));) {
        struct stat status;
        if (lstat(path_format("%s/%s", path, found->d_name).text, &status) != 0) continue;
        const mode_t mode = status.st_mode;
        const EntryKind kind = S_ISREG(mode)   ? ENTRY_FILE
                               : S_ISDIR(mode) ? ENTRY_FOLDER
                               : S_ISLNK(mode) ? ENTRY_LINK
                                               : ENTRY_OTHER;
        add_entry(list, (FolderEntry){found->d_name, kind, (uint64_t)status.st_size,
                                      fingerprint_of(&status), status.st_mtim.tv_sec});
    }
    closedir(folder);
}

static uint64_t file_fingerprint(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? fingerprint_of(&status) : 0;
}

static void remove_entry(const char *path) {
    remove(path);
}
#endif

static int by_name(const void *left, const void *right) {
    return strcmp(((const FolderEntry *)left)->name, ((const FolderEntry *)right)->name);
}

Listing folder_list(const char *path, Arena *arena) {
    EntryList list = {.arena = arena};
    read_folder(path, &list);
    const Listing listing = {ARENA_ARRAY(arena, FolderEntry, list.count), list.count};
    for (int i = 0; i < listing.count; i++) listing.entries[i] = list.entries[i];
    sort_stable(listing.entries, listing.count, sizeof(FolderEntry), by_name);
    free(list.entries);
    return listing;
}

bool folder_remove(const char *path, Error *error) {
    remove_entry(path); /* If the path is a link, this removes it before it can be followed. */
    Arena arena = {0};
    EntryList list = {.arena = &arena, .with_hidden = true};
    read_folder(path, &list);
    for (int i = 0; i < list.count; i++) {
        const Path inner = path_format("%s/%s", path, list.entries[i].name);
        if (list.entries[i].kind == ENTRY_FOLDER)
            folder_remove(inner.text, error);
        else
            remove_entry(inner.text);
    }
    free(list.entries);
    arena_release(&arena);
    remove_entry(path);
    return !folder_exists(path) || fail(error, "cannot remove the folder");
}

static uint64_t folder_fingerprint(const char *path, int depth) {
    Arena arena = {0};
    const Listing listing = folder_list(path, &arena);
    Hash hash = {0};
    for (const FolderEntry *entry = listing.entries; entry < listing.entries + listing.count;
         entry++) {
        hash_text(&hash, entry->name);
        if (entry->kind != ENTRY_FOLDER)
            hash_bits(&hash, entry->stamp);
        else if (depth > 0)
            hash_bits(&hash,
                      folder_fingerprint(path_format("%s/%s", path, entry->name).text, depth - 1));
    }
    arena_release(&arena);
    return hash.value;
}

uint64_t path_fingerprint(const char *path) {
    return folder_exists(path) ? folder_fingerprint(path, 2) : file_fingerprint(path);
}

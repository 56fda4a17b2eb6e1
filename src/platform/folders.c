#include "platform/folders.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/sort.h"
#include "platform/files.h"
#include "platform/paths.h"

typedef struct PartyState {
    FolderEntry *entries;
    int count, capacity;
    Arena *arena;
} PartyState;

static void gather(PartyState *gathering, FolderEntry entry) {
    if (entry.name[0] == '.') return;
    entry.name = arena_copy_text(gathering->arena, entry.name);
    gathering->entries =
        memory_grow(gathering->entries, &gathering->capacity, gathering->count + 1, sizeof entry);
    gathering->entries[gathering->count++] = entry;
}

#ifdef _WIN32
#include <windows.h>

static void find_all(const char *pattern, PartyState *gathering) {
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
        gather(gathering,
               (FolderEntry){name, kind, (uint64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow,
                             (uint64_t)found.ftLastWriteTime.dwHighDateTime << 32 |
                                 found.ftLastWriteTime.dwLowDateTime});
    } while (FindNextFileW(search, &found));
    FindClose(search);
}

static void gather_folder(const char *path, PartyState *gathering) {
    find_all(path_format("%s/*", path).text, gathering);
}

static uint64_t file_stamp(const char *path) {
    Arena arena = {0};
    PartyState one = {.arena = &arena};
    find_all(path, &one);
    const uint64_t stamp = one.count ? one.entries[0].stamp : 0;
    free(one.entries);
    arena_release(&arena);
    return stamp;
}
#else
#include <dirent.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static uint64_t stamp_of(const struct stat *status) {
    const int64_t parts[] = {status->st_mtim.tv_sec, status->st_mtim.tv_nsec, status->st_size,
                             (int64_t)status->st_ino};
    Hash hash = {0};
    hash_ints(&hash, parts, COUNT_OF(parts));
    return hash.value;
}

static void gather_folder(const char *path, PartyState *gathering) {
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
        gather(gathering,
               (FolderEntry){found->d_name, kind, (uint64_t)status.st_size, stamp_of(&status)});
    }
    closedir(folder);
}

static uint64_t file_stamp(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? stamp_of(&status) : 0;
}
#endif

static int by_name(const void *left, const void *right) {
    return strcmp(((const FolderEntry *)left)->name, ((const FolderEntry *)right)->name);
}

Listing folder_list(const char *path, Arena *arena) {
    PartyState gathering = {.arena = arena};
    gather_folder(path, &gathering);
    const Listing listing = {ARENA_ARRAY(arena, FolderEntry, gathering.count), gathering.count};
    for (int i = 0; i < listing.count; i++) listing.entries[i] = gathering.entries[i];
    sort_stable(listing.entries, listing.count, sizeof(FolderEntry), by_name);
    free(gathering.entries);
    return listing;
}

static uint64_t folder_stamp(const char *path, int depth) {
    Arena arena = {0};
    const Listing listing = folder_list(path, &arena);
    Hash hash = {0};
    for (const FolderEntry *entry = listing.entries; entry < listing.entries + listing.count;
         entry++) {
        hash_text(&hash, entry->name);
        if (entry->kind != ENTRY_FOLDER)
            hash_bits(&hash, entry->stamp);
        else if (depth > 0)
            hash_bits(&hash, folder_stamp(path_format("%s/%s", path, entry->name).text, depth - 1));
    }
    arena_release(&arena);
    return hash.value;
}

uint64_t path_stamp(const char *path) {
    return folder_exists(path) ? folder_stamp(path, 2) : file_stamp(path);
}

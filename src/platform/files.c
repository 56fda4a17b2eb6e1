#include "platform/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "platform/browser.h"
#include "platform/paths.h"

typedef enum Kind { KIND_ABSENT, KIND_FILE, KIND_FOLDER, KIND_OTHER } Kind;

#ifdef _WIN32
#include <direct.h>
#include <io.h>
#include <windows.h>

static FILE *open_file(const char *path, const char *mode) {
    return _wfopen(path_widen(path).text, path_widen(mode).text);
}

static Kind kind_of(const char *path) {
    const DWORD attributes = GetFileAttributesW(path_widen(path).text);
    if (attributes == INVALID_FILE_ATTRIBUTES) return KIND_ABSENT;
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? KIND_FOLDER : KIND_FILE;
}

bool file_is_plain(const char *path) {
    return kind_of(path) != KIND_FOLDER;
}

static bool sync_to_disk(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

/* A virus scanner or an indexer may hold either file for a moment, so this tries for a second. */
static bool replace(const char *from, const char *to) {
    enum { TRIES = 20, PAUSE_MS = 50 };
    for (int i = 0; i < TRIES; i++) {
        if (MoveFileExW(path_widen(from).text, path_widen(to).text,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        if (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION)
            break;
        Sleep(PAUSE_MS);
    }
    errno = EACCES;
    return false;
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *information) {
    const HANDLE file = CreateFileW(path_widen(path).text, 0, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                    NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) return false;
    const bool known = GetFileInformationByHandle(file, information);
    CloseHandle(file);
    return known;
}

bool paths_are_one_file(const char *first, const char *second) {
    BY_HANDLE_FILE_INFORMATION a, b;
    return identify(first, &a) && identify(second, &b) &&
           a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
           a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
}

static void discard(const char *path) {
    _wremove(path_widen(path).text);
}

static void make_one_folder(const char *path) {
    _wmkdir(path_widen(path).text);
}

bool lock_take(Lock *lock, const char *path) {
    const HANDLE file = CreateFileW(path_widen(path).text, GENERIC_WRITE, FILE_SHARE_READ, NULL,
                                    OPEN_ALWAYS, 0, NULL);
    *lock = (Lock){file != INVALID_HANDLE_VALUE, (intptr_t)file};
    return lock->held || GetLastError() != ERROR_SHARING_VIOLATION;
}

void lock_release(Lock *lock) {
    if (lock->held) CloseHandle((HANDLE)lock->handle);
    lock->held = false;
}
#else
#include <fcntl.h>
#include <unistd.h>

static FILE *open_file(const char *path, const char *mode) {
    return fopen(path, mode);
}

static Kind kind_of(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return KIND_ABSENT;
    return S_ISREG(status.st_mode) ? KIND_FILE : S_ISDIR(status.st_mode) ? KIND_FOLDER : KIND_OTHER;
}

bool file_is_plain(const char *path) {
    struct stat status;
    return lstat(path, &status) != 0 || S_ISREG(status.st_mode);
}

bool paths_are_one_file(const char *first, const char *second) {
    struct stat a, b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

static bool sync_to_disk(FILE *file) {
#ifdef F_FULLFSYNC
    /* On macOS, fsync leaves the data in the drive's cache. Some file systems refuse this. */
    if (fcntl(fileno(file), F_FULLFSYNC) == 0) return true;
#endif
    return fsync(fileno(file)) == 0 || errno == EINVAL;
}

/* A rename survives a power cut only once the containing folder has been synced too. */
static bool replace(const char *from, const char *to) {
    if (rename(from, to) != 0) return false;
    const char *slash = strrchr(to, '/');
    const int folder =
        open(slash ? path_format("%.*s/", (int)(slash - to), to).text : ".", O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return true;
}

static void discard(const char *path) {
    remove(path);
}

static void make_one_folder(const char *path) {
    mkdir(path, 0777);
}

bool lock_take(Lock *lock, const char *path) {
    *lock = (Lock){0};
    if (IN_BROWSER) return browser_owns_storage();
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    *lock = (Lock){file >= 0, file};
    if (file < 0 || fcntl(file, F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0) return true;
    const bool another_has_it = errno == EACCES || errno == EAGAIN;
    lock_release(lock);
    return !another_has_it;
}

void lock_release(Lock *lock) {
    if (lock->held) close((int)lock->handle);
    lock->held = false;
}
#endif

bool file_exists(const char *path) {
    return kind_of(path) == KIND_FILE;
}

bool folder_exists(const char *path) {
    return kind_of(path) == KIND_FOLDER;
}

bool folder_make(const char *path, Error *error) {
    for (const char *end = path; *end;) {
        end += 1 + strcspn(end + 1, "/\\");
        make_one_folder(path_format("%.*s", (int)(end - path), path).text);
    }
    const int cause = errno;
    return folder_exists(path) || fail(error, "cannot make the folder: %s", strerror(cause));
}

static bool fail_with_errno(Error *error, const char *verb) {
    return fail(error, "cannot %s the file: %s", verb, strerror(errno));
}

bool file_read(const char *path, size_t limit, Bytes *contents, Error *error) {
    enum { BLOCK = 1 << 16 };
    if (folder_exists(path)) return fail(error, "this is a folder, not a file");
    FILE *file = open_file(path, "rb");
    if (!file) return fail_with_errno(error, "open");
    const size_t start = contents->size;
    for (size_t got = BLOCK; got == BLOCK && contents->size - start <= limit;) {
        got = fread(bytes_extend(contents, BLOCK), 1, BLOCK, file);
        bytes_truncate(contents, contents->size - (BLOCK - got));
    }
    const bool read = !ferror(file) || fail_with_errno(error, "read");
    fclose(file);
    return read && (contents->size - start <= limit ||
                    fail(error, "the file is larger than the limit of %d MB", (int)(limit >> 20)));
}

static bool write_and_close(FILE *file, const Bytes *contents, Error *error) {
    const bool written =
        (fwrite(bytes_as_text(contents), 1, contents->size, file) == contents->size &&
         fflush(file) == 0 && sync_to_disk(file)) ||
        fail_with_errno(error, "write");
    return fclose(file) == 0 ? written : fail_with_errno(error, "write");
}

bool file_write_at(const char *path, size_t offset, const Bytes *contents, Error *error) {
    FILE *file = open_file(path, offset ? "r+b" : "wb");
    if (!file) return fail_with_errno(error, "write");
    if (offset == 0 || (fseek(file, 0, SEEK_END) == 0 && ftell(file) >= (long)offset &&
                        fseek(file, (long)offset, SEEK_SET) == 0))
        return write_and_close(file, contents, error);
    fclose(file);
    return fail(error, "cannot write the file: an earlier part of it is missing");
}

FILE *file_create(const char *path, Error *error) {
    FILE *file = open_file(path, "wb");
    if (!file) fail_with_errno(error, "write");
    return file;
}

bool file_remove(const char *path, Error *error) {
    discard(path);
    return !file_exists(path) || fail(error, "cannot remove the file");
}

bool path_rename(const char *from, const char *to, Error *error) {
    return replace(from, to) || fail_with_errno(error, "replace");
}

/* A device, pipe or symbolic link must be written in place, since a rename would replace it. */
bool file_write(const char *path, const Bytes *contents, Error *error) {
    if (!file_is_plain(path)) return file_write_at(path, 0, contents, error);
    const Path temporary = path_format("%s.part", path);
    const bool written = file_write_at(temporary.text, 0, contents, error) &&
                         path_rename(temporary.text, path, error);
    if (!written) discard(temporary.text);
    return written;
}

bool file_can_write(const char *path, Error *error) {
    if (!*path) return fail(error, "the file has no name");
    if (folder_exists(path)) return fail(error, "this is a folder, not a file");
    if (!file_is_plain(path)) return true;
    const Path temporary = path_format("%s.part", path);
    const bool writable = file_write_at(temporary.text, 0, &(Bytes){0}, error);
    discard(temporary.text);
    return writable;
}

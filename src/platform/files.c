#include "platform/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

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

static bool is_replaceable(const char *path) {
    return kind_of(path) != KIND_FOLDER;
}

static bool sync_to_disk(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

static bool replace(const char *from, const char *to) {
    errno = EACCES;
    return MoveFileExW(path_widen(from).text, path_widen(to).text,
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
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

/* A device, pipe or symbolic link must be written in place, since a rename would replace it. */
static bool is_replaceable(const char *path) {
    struct stat status;
    return lstat(path, &status) != 0 || S_ISREG(status.st_mode);
}

static bool sync_to_disk(FILE *file) {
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

bool file_is_plain(const char *path) {
    return is_replaceable(path);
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

bool file_remove(const char *path, Error *error) {
    discard(path);
    return !file_exists(path) || fail(error, "cannot remove the file");
}

bool path_rename(const char *from, const char *to, Error *error) {
    return replace(from, to) || fail_with_errno(error, "replace");
}

bool file_write(const char *path, const Bytes *contents, Error *error) {
    if (!is_replaceable(path)) return file_write_at(path, 0, contents, error);
    const Path temporary = path_format("%s.part", path);
    const bool written = file_write_at(temporary.text, 0, contents, error) &&
                         path_rename(temporary.text, path, error);
    if (!written) discard(temporary.text);
    return written;
}

bool file_can_write(const char *path, Error *error) {
    if (!*path) return fail(error, "the file has no name");
    if (folder_exists(path)) return fail(error, "this is a folder, not a file");
    if (!is_replaceable(path)) return true;
    const Path temporary = path_format("%s.part", path);
    const bool writable = file_write_at(temporary.text, 0, &(Bytes){0}, error);
    discard(temporary.text);
    return writable;
}

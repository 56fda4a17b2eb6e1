#include "support/test.h"

#include <sys/stat.h>
#include <unistd.h>

#include "platform/files.h"
#include "platform/folders.h"
#include "platform/locations.h"
#include "platform/paths.h"
#include "platform/secret.h"

typedef struct Deferred {
    void (*release)(void *);
    void *thing;
    struct Deferred *earlier;
} Deferred;

/* A failed assertion jumps out of its test, so what must be tidied is kept here. */
static Arena arena;
static Deferred *deferred;
static char *folder;

Arena *test_arena(void) {
    return &arena;
}

void *test_defer(void (*release)(void *), void *thing) {
    Deferred *next = ARENA_NEW(&arena, Deferred);
    *next = (Deferred){release, thing, deferred};
    deferred = next;
    return thing;
}

void test_remove_tree(const char *path) {
    folder_remove(path, &(Error){{0}});
}

int test_tidy_up(void **state) {
    for (; deferred; deferred = deferred->earlier) deferred->release(deferred->thing);
    if (folder) test_remove_tree(folder);
    folder = NULL;
    arena_release(&arena);
    return 0;
}

const char *json(const char *format, ...) {
    char text[8192];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert_true(length < (int)sizeof text);
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
    return arena_copy_text(&arena, text);
}

const char *test_path(const char *name) {
    if (!folder) {
        const char *temporary = getenv("TMPDIR") ? getenv("TMPDIR") : getenv("TEMP");
        Error error;
        /* Its name has a space and letters beyond ASCII, as a player's folder may. */
        folder = arena_copy_text(&arena, path_format("%s/tidestorm Štěpán 日本-%08x",
                                                     temporary ? temporary : "/tmp",
                                                     (unsigned)secret_bits())
                                             .text);
        assert_true(!folder_exists(folder) && folder_make(folder, &error));
    }
    return arena_copy_text(&arena, path_format("%s/%s", folder, name).text);
}

const char *test_file(const char *name, const char *text) {
    Error error;
    const char *slash = strrchr(name, '/');
    if (slash)
        assert_true(
            folder_make(test_path(short_string("%.*s", (int)(slash - name), name).text), &error));
    assert_true(file_write(test_path(name), &(Bytes){(uint8_t *)text, strlen(text), 0}, &error));
    return test_path(name);
}

const char *test_link(const char *name, const char *target) {
#ifdef _WIN32
    skip(); /* There it takes a privilege. */
#else
    assert_int_equal(symlink(target, test_path(name)), 0);
#endif
    return test_path(name);
}

/* It is found by way of data/, since a build has a tests/corpus too, for objects. */
Path corpus_folder(void) {
    return path_format("%stests/corpus", path_parent(path_shipped("data").text).text);
}

const char *corpus_path(const char *name) {
    return arena_copy_text(&arena, path_format("%s/%s", corpus_folder().text, name).text);
}

static void release_bytes(void *bytes) {
    bytes_release(bytes);
}

const Bytes *test_read(const char *path) {
    Bytes *bytes = test_defer(release_bytes, ARENA_NEW(&arena, Bytes));
    Error error;
    assert_true(file_read(path, 1 << 26, bytes, &error));
    return bytes;
}

void test_copy_files(const char *from, const char *to) {
    Error error;
    const Listing listing = folder_list(from, test_arena());
    assert_true(folder_make(to, &error));
    for (const FolderEntry *entry = listing.entries; entry < listing.entries + listing.count;
         entry++)
        if (entry->kind == ENTRY_FILE)
            assert_true(file_write(path_format("%s/%s", to, entry->name).text,
                                   test_read(path_format("%s/%s", from, entry->name).text),
                                   &error));
}

bool is_brief_run(void) {
    return getenv("BRIEF_TESTS") != NULL;
}

void check_near(double actual, double expected, double tolerance, const char *file, int line) {
    if (fabs(actual - expected) <= tolerance) return;
    print_error("%.9g is not within %g of %.9g\n", actual, tolerance, expected);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part)) return;
    print_error("\"%s\" is not in:\n%.2000s\n", part, text);
    _fail(file, line);
}

#include "content/litter.h"

#include <string.h>

#include "base/short_string.h"

/* In a pattern, * stands for any text, ? for one character, and # for one digit. */
static bool matches(const char *text, const char *pattern) {
    const char *star = NULL, *retry = NULL;
    while (*text) {
        if (*pattern == '*') {
            star = ++pattern;
            retry = text;
        } else if (*pattern == *text || *pattern == '?' ||
                   (*pattern == '#' && *text >= '0' && *text <= '9')) {
            pattern++, text++;
        } else if (star) {
            pattern = star;
            text = ++retry;
        } else {
            return false;
        }
    }
    return !pattern[strspn(pattern, "*")];
}

static bool matches_any(const char *text, const char *const *patterns, int count) {
    for (int i = 0; i < count; i++)
        if (matches(text, patterns[i])) return true;
    return false;
}

/* Cuts the first file or folder name off the path, and returns it in lower case. */
static Path take_name(const char **path) {
    const size_t length = strcspn(*path, "/");
    Path name = path_format("%.*s", (int)length, *path);
    text_lower(name.text);
    *path += length + ((*path)[length] == '/');
    return name;
}

bool is_litter(const char *path) {
    static const char *const PATTERNS[] = {
        ".*",
        "__macosx",
        "icon\r",
        "thumbs.db",
        "ehthumbs.db",
        "desktop.ini",
        "@eadir",
        "*zone.identifier",
        "*:com.*",
        "*~",
        "~$*",
        "*.bak",
        "*.bak#",
        "*.orig",
        "*.swp",
        "*.tmp",
        "*-autosave.kra",
        "*.blend#",
        "*.json.save*",
        "*.conflict#*",
        "$recycle.bin",
        "pax_global_header",
    };
    while (*path) {
        const Path name = take_name(&path);
        /* Emacs saves unfinished edits as #NAME#. */
        const bool autosave = name.text[0] == '#' && name.text[strlen(name.text) - 1] == '#';
        if (autosave || matches_any(name.text, PATTERNS, COUNT_OF(PATTERNS))) return true;
    }
    return false;
}

/* Returns the length of the stem before any mark of a copy. */
static size_t original_length(const char *stem, bool is_json) {
    static const char *const MARKS[] = {
        " (#)*",
        " (##)*",
        "(#)",
        " (*cop*)*",
        " (*conflict*)*",
        " (*konflikt*)*",
        " (*conflit*)*",
        " (*kopi*)*",
        " [*conflict*]*",
        " copy",
        " copie",
        " copia",
        " kopie",
        "のコピー",
        " copy #*",
        " - cop*",
        " - kop*",
        " - cópia*",
        " — копия*",
        " - 副本*",
        " - コピー*",
        " - 복사본*",
        ".sync-conflict-*",
        "_conflict-########*",
        "-desktop-???????",
        "-laptop-????????",
    };
    size_t length = 1;
    /* iCloud only adds a number, which in the name of a picture or a mod is more often meant. */
    while (stem[length] && !matches_any(stem + length, MARKS, COUNT_OF(MARKS)) &&
           !(is_json && matches(stem + length, " #")))
        length++;
    return length;
}

Path without_copy_marks(const char *path) {
    static const char PREFIX[] = "copy of ";
    Path result = {{0}};
    while (*path) {
        const bool is_folder = strchr(path, '/');
        const Path name = take_name(&path);
        const char *start = name.text + (matches(name.text, "copy of ?*") ? strlen(PREFIX) : 0),
                   *dot = strrchr(start, '.'), *extension = dot && !is_folder ? dot : "";
        const Path stem = path_format("%.*s", (int)(strlen(start) - strlen(extension)), start);
        const size_t length =
            *stem.text ? original_length(stem.text, strcmp(extension, ".json") == 0) : 0;
        result = path_format("%s%.*s%s%s", result.text, (int)length, stem.text, extension,
                             *path ? "/" : "");
    }
    return result;
}

bool is_document(const char *file_name) {
    static const char *const NAMES[] = {"readme*", "read me*", "licen?e*", "copying*", "notice*",
                                        "change*", "credits*", "authors*", "*.md"};
    const Path name = take_name(&file_name);
    return matches_any(name.text, NAMES, COUNT_OF(NAMES)) &&
           (!strchr(name.text, '.') || matches(name.text, "*.txt") || matches(name.text, "*.md")) &&
           !strstr(name.text, ".json");
}

#include "content/language.h"

#include <string.h>

ShortString language_code(const char *text) {
    ShortString code = ascii_lower(text);
    for (char *underscore; (underscore = strchr(code.text, '_'));) *underscore = '-';
    return code;
}

ShortString language_parent(const char *code) {
    const char *hyphen = strrchr(code, '-');
    return short_string("%.*s", hyphen ? (int)(hyphen - code) : 0, code);
}

bool language_is_among(const char *code, const char *languages) {
    return text_is_among(short_string("%.*s", (int)strcspn(code, "-"), code).text, languages);
}

static ShortString code_in_name(const char *file_name) {
    const size_t length = strcspn(file_name, "./");
    return language_code(strcmp(file_name + length, ".json") == 0
                             ? short_string("%.*s", (int)length, file_name).text
                             : "");
}

ShortString language_of_file(const char *name) {
    return code_in_name(strncmp(name, "lang/", strlen("lang/")) == 0 ? name + strlen("lang/") : "");
}

typedef struct Search {
    const char *code;
    ShortString next;
    bool is_found;
} Search;

static void consider(void *context, const char *file_name) {
    Search *search = context;
    const ShortString code = code_in_name(file_name);
    search->is_found |= strcmp(code.text, search->code) == 0;
    if (strcmp(code.text, search->code) > 0 &&
        (!*search->next.text || strcmp(code.text, search->next.text) < 0))
        search->next = code;
}

ShortString language_after(const Assets *assets, const char *code) {
    Search search = {.code = code};
    assets_list(assets, "lang", consider, &search);
    return search.next;
}

bool language_is_provided(const Assets *assets, const char *code) {
    for (ShortString part = language_code(code); *part.text; part = language_parent(part.text)) {
        Search search = {.code = part.text};
        assets_list(assets, "lang", consider, &search);
        if (search.is_found) return true;
    }
    return false;
}

#include "content/phrasebook.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "content/language.h"
#include "content/letters.h"
#include "tables/quotes.h"
#include "tables/report.h"

typedef struct Translation {
    const char *text, *in_capitals;
} Translation;

const char *phrase_placeholder(const char *phrase, size_t *length) {
    for (const char *open = phrase; (open = strchr(open, '{')); open++) {
        *length = strspn(open + 1, "abcdefghijklmnopqrstuvwxyz_") + 2;
        if (*length > 2 && open[*length - 1] == '}') return open;
    }
    return NULL;
}

uint64_t phrase_key(const char *phrase) {
    Hash hash = {0};
    for (; *phrase; phrase++)
        hash_int(&hash, *phrase >= 'A' && *phrase <= 'Z' ? *phrase + 32 : *phrase);
    return hash.value;
}

/* Returns the length of the text before the next placeholder or the end. Stores the placeholder's
 * length, and advances `*phrase` past both. */
static size_t take_literal_text(const char **phrase, size_t *placeholder) {
    const char *start = *phrase, *open = phrase_placeholder(start, placeholder);
    if (!open) *placeholder = 0;
    const size_t length = open ? (size_t)(open - start) : strlen(start);
    *phrase += length + *placeholder;
    return length;
}

static bool is_in_capitals(const char *phrase) {
    for (size_t placeholder; *phrase;) {
        const char *start = phrase;
        if (strcspn(start, "abcdefghijklmnopqrstuvwxyz") < take_literal_text(&phrase, &placeholder))
            return false;
    }
    return true;
}

static const char *put_in_capitals(Phrasebook *book, const char *text) {
    Bytes upper = {0};
    for (size_t placeholder; *text;) {
        const char *start = text, *end = start + take_literal_text(&text, &placeholder);
        const size_t at = upper.size, length = (size_t)(end - start), room = 3 * length + 8;
        char *out = (char *)bytes_extend(&upper, room);
        letters_upper(start, length, book->language.text, out, room);
        bytes_truncate(&upper, at + strlen(out));
        bytes_put(&upper, end, placeholder);
    }
    const char *kept = arena_copy_text(&book->arena, bytes_as_text(&upper));
    bytes_release(&upper);
    return kept;
}

/* An empty string means that the phrase has not been translated yet, so it gets no warning. */
static bool is_usable(const JsonPath *entry) {
    if (!cJSON_IsString(entry->value)) {
        report_warning(entry, "expected text, not %s; it stays in English",
                       json_kind(entry->value));
        return false;
    }
    size_t length;
    for (const char *open = entry->value->valuestring; (open = phrase_placeholder(open, &length));
         open += length) {
        const ShortString name = short_string("%.*s", (int)length, open);
        if (strstr(entry->key, name.text)) continue;
        report_warning(entry, "the English has no %s; it stays in English", name.text);
        return false;
    }
    for (const char *open = entry->value->valuestring; (open = quote_find(open, &length));
         open += length) {
        const ShortString path = short_string("%.*s", (int)strcspn(open, ":}"), open);
        if (!strstr(entry->key, path.text))
            report_warning(entry, "the English has no %s}", path.text);
    }
    return *entry->value->valuestring;
}

static void read_file(Phrasebook *book, const Source *source, Problems *problems) {
    JsonReader reader = {.problems = problems};
    cJSON *document = json_read(&reader, source);
    const JsonPath root = json_path_root(&reader, document);
    const bool valid = document && json_path_expect_object(&root, "{\"Resume\": \"Weiter\"}");
    for (const cJSON *member = valid ? document->child : NULL; member; member = member->next) {
        const JsonPath entry = json_path_to(&root, member);
        if (!is_usable(&entry) || map_get(&book->phrases, phrase_key(entry.key))) continue;
        Translation *translation = ARENA_NEW(&book->arena, Translation);
        *translation = (Translation){arena_copy_text(&book->arena, member->valuestring),
                                     put_in_capitals(book, member->valuestring)};
        map_put(&book->phrases, phrase_key(entry.key), translation);
    }
    cJSON_Delete(document);
    json_reader_release(&reader);
}

void phrasebook_check(const Source *source, Problems *problems) {
    Phrasebook book = {0};
    read_file(&book, source, problems);
    phrasebook_release(&book);
}

void rewordings_visit(const Assets *assets,
                      void (*visit)(void *context, const char *phrase, const char *earlier),
                      void *context) {
    Bytes text = {0};
    assets_read(assets, "text", "reworded", "json", &text);
    JsonReader reader = {.problems = NEW(Problems)};
    cJSON *document = json_read(&reader, &(Source){"reworded.json", text.data, text.size});
    const cJSON *phrase, *earlier;
    cJSON_ArrayForEach(phrase, document) {
        cJSON_ArrayForEach(earlier, phrase) {
            if (phrase->string && cJSON_IsString(earlier))
                visit(context, phrase->string, earlier->valuestring);
        }
    }
    cJSON_Delete(document);
    problems_destroy(reader.problems);
    json_reader_release(&reader);
    bytes_release(&text);
}

/* A reworded phrase that has no translation inherits the translation of its earlier wording. */
static void inherit(void *context, const char *phrase, const char *earlier) {
    Phrasebook *book = context;
    Translation *translation = map_get(&book->phrases, phrase_key(earlier));
    if (translation && *phrase && !map_get(&book->phrases, phrase_key(phrase)))
        map_put(&book->phrases, phrase_key(phrase), translation);
}

static void read_mods(Phrasebook *book, const Assets *assets, const char *code,
                      Problems *problems) {
    for (int i = assets->package_count - 1; i >= 0; i--) {
        const Package *package = &assets->packages[i];
        for (const PackageFile *file = package->files; file < package->files + package->count;
             file++)
            if (strcmp(language_of_file(file->name).text, code) == 0)
                read_file(book, &file->source, problems);
    }
}

static void read_shipped(Phrasebook *book, const Assets *assets, const char *code,
                         Problems *problems) {
    Bytes text = {0};
    if (assets_read(&(Assets){.folder = assets->folder}, "lang", code, "json", &text))
        read_file(book, &(Source){code, text.data, text.size}, problems);
    book->is_shipped |= text.size > 0;
    bytes_release(&text);
}

/* The first translation that is read wins. */
void phrasebook_open(Phrasebook *book, const Assets *assets, const char *code) {
    /* These problems were already reported when the mods were loaded. */
    Problems *ignored = NEW(Problems);
    const ShortString language = language_code(code);
    phrasebook_release(book);
    book->language = language;
    for (ShortString part = book->language; *part.text; part = language_parent(part.text))
        read_mods(book, assets, part.text, ignored);
    if (book->phrases.count) rewordings_visit(assets, inherit, book);
    for (ShortString part = book->language; *part.text; part = language_parent(part.text))
        read_shipped(book, assets, part.text, ignored);
    problems_destroy(ignored);
}

void phrasebook_release(Phrasebook *book) {
    map_release(&book->phrases);
    arena_release(&book->arena);
    *book = (Phrasebook){0};
}

const char *phrasebook_find(const Phrasebook *book, const char *phrase) {
    const Translation *found =
        book->phrases.count ? map_get(&book->phrases, phrase_key(phrase)) : NULL;
    return !found ? phrase : is_in_capitals(phrase) ? found->in_capitals : found->text;
}

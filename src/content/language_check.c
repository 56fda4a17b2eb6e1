#include "content/language_check.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/suggestion.h"
#include "content/language.h"
#include "content/letters.h"
#include "content/phrase_list.h"
#include "content/phrasebook.h"
#include "content/plurals.h"
#include "tables/report.h"

/* A translation of a mod that is not loaded has hundreds of unknown phrases, so only the first few
 * are named. */
enum { MOST_NAMED = 10 };

static void allow(void *context, const char *phrase) {
    KnownPhrases *known = context;
    if (!map_get(&known->keys, phrase_key(phrase)))
        map_put(&known->keys, phrase_key(phrase), known);
}

static void add_known(void *context, const char *phrase, const char *filled) {
    KnownPhrases *known = context;
    if (filled) allow(known, filled);
    if (map_get(&known->keys, phrase_key(phrase))) return;
    allow(known, phrase);
    known->phrases =
        memory_grow(known->phrases, &known->capacity, known->count + 1, sizeof(char *));
    known->phrases[known->count++] = arena_copy_text(&known->arena, phrase);
}

static void allow_earlier(void *context, const char *phrase, const char *earlier) {
    (void)phrase;
    allow(context, earlier);
}

void known_phrases_release(KnownPhrases *known) {
    map_release(&known->keys);
    free(known->phrases);
    arena_release(&known->arena);
}

static void warn_of_unknown(const KnownPhrases *known, const JsonPath *entry) {
    Suggestion suggestion = {.word = entry->key};
    for (int i = 0; i < known->count; i++)
        suggestion_consider(&suggestion, ascii_lower(known->phrases[i]).text);
    report_warning(entry,
                   "no text of the game or its mods has this wording, so it is never shown%s",
                   format_suggestion(&suggestion).text);
}

static void check_plurals(const JsonPath *entry, const char *language) {
    size_t length;
    for (const char *open = entry->value->valuestring; (open = plural_find(open, &length));
         open += length) {
        int forms = 1;
        for (size_t i = 0; i < length; i++) forms += open[i] == '|';
        if (forms != plural_form_count(language))
            report_warning(entry, "%.*s has %d plural forms, but this language has %d", (int)length,
                           open, forms, plural_form_count(language));
    }
    const char *last = strrchr(entry->value->valuestring, '{');
    if (last && strchr(last, '|') && !strchr(last, '}'))
        report_warning(entry, "this list of plural forms has no closing brace");
}

static void check_entries(const KnownPhrases *known, const JsonPath *root, const char *language) {
    int unknown = 0;
    bool has_right_to_left = false;
    for (const cJSON *member = root->value->child; member; member = member->next) {
        const JsonPath entry = json_path_to(root, member);
        if (!cJSON_IsString(member) || !*member->valuestring) continue;
        if (!map_get(&known->keys, phrase_key(entry.key)) && ++unknown <= MOST_NAMED)
            warn_of_unknown(known, &entry);
        check_plurals(&entry, language);
        if (has_right_to_left || !letters_run_right_to_left(member->valuestring)) continue;
        has_right_to_left = true;
        report_warning(&entry, "right-to-left text is not supported, so this and any other such "
                               "phrase is drawn backwards, with its letters unjoined");
    }
    if (unknown > MOST_NAMED)
        report_warning(root,
                       "%d more phrases are never shown; 'tidestorm phrases' lists those that are",
                       unknown - MOST_NAMED);
}

void language_check_package(const Content *content, const Package *package, KnownPhrases *known,
                            Problems *problems) {
    for (const PackageFile *file = package->files; file < package->files + package->count; file++) {
        const ShortString language = language_of_file(file->name);
        if (!*language.text) continue;
        if (known->count == 0) {
            phrases_visit(content, add_known, known);
            rewordings_visit(&content->assets, allow_earlier, known);
        }
        /* Faults in the JSON itself were reported when the mod was loaded. */
        JsonReader reader = {.problems = NEW(Problems)};
        cJSON *document = json_read(&reader, &file->source);
        problems_destroy(reader.problems);
        reader.problems = problems;
        const JsonPath root = json_path_root(&reader, document);
        if (cJSON_IsObject(document)) check_entries(known, &root, language.text);
        cJSON_Delete(document);
        json_reader_release(&reader);
    }
}

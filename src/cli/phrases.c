#include "cli/commands.h"

#include "content/phrase_list.h"
#include "content/phrasebook.h"
#include "tables/json.h"

/* The translation template that `phrases` prints: a JSON object that maps each English phrase to
 * its known translation, or to "". */
typedef struct Template {
    Phrasebook known;
    Map listed;
    Bytes text;
    const char *indent;
} Template;

static void add_phrase(Template *template, const char *phrase) {
    const uint64_t key = phrase_key(phrase);
    if (!*phrase || map_get(&template->listed, key)) return;
    const char *translation = phrasebook_find(&template->known, phrase);
    bytes_print(&template->text, "%s%s", template->listed.count ? "," : "{", template->indent);
    json_put_string(&template->text, phrase);
    bytes_print(&template->text, ": ");
    json_put_string(&template->text, translation == phrase ? "" : translation);
    map_put(&template->listed, key, template);
}

/* A translation may have a description with its numbers filled in as its key. That entry is in use,
 * so it is kept. */
static void visit(void *context, const char *phrase, const char *filled) {
    Template *template = context;
    add_phrase(template, phrase);
    if (filled && phrasebook_find(&template->known, phrase) == phrase &&
        phrasebook_find(&template->known, filled) != filled)
        add_phrase(template, filled);
}

ExitStatus command_phrases(const Request *request) {
    Content *content = load_content(request, request->mods, request->mod_count);
    if (!content) return EXIT_BAD_INPUT;
    Template template = {.indent = request->json ? "" : "\n  "};
    Error error;
    bool ok = has_language(content, request->language, &error);
    if (request->language) phrasebook_open(&template.known, &content->assets, request->language);
    ok = ok && (phrases_visit(content, visit, &template) ||
                fail(&error, "assets/text/phrases.txt is missing"));
    if (ok)
        fprintf(request->console.out, "%s%s}\n", bytes_as_text(&template.text),
                request->json ? "" : "\n");
    phrasebook_release(&template.known);
    map_release(&template.listed);
    bytes_release(&template.text);
    content_destroy(content);
    return ok ? EXIT_OK : complain(request, EXIT_BAD_INPUT, "%s", error.message);
}

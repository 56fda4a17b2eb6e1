#include "cli/commands.h"

#include "content/phrasebook.h"
#include "tables/json.h"
#include "tables/quotes.h"

/* The translation template that `phrases` prints: a JSON object that maps each English phrase to
 * its known translation, or to "". */
typedef struct Template {
    Phrasebook known;
    Map listed;
    Bytes text;
    const char *indent;
    Tables tables; /* Those whose rows are being listed. */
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
static void add_filled_phrase(Template *template, QuotedRow row, const char *phrase) {
    const FilledText filled = quotes_fill(row, phrase, &(FormulaScope){.level = 1});
    if (phrasebook_find(&template->known, phrase) == phrase &&
        phrasebook_find(&template->known, filled.text) != filled.text)
        add_phrase(template, filled.text);
}

static void add_rows(Template *template, const StructDesc *desc, const void *owner) {
    for (const Field *field = desc->fields; field < desc->fields + desc->count; field++) {
        if (field->type == FIELD_TEXT) add_phrase(template, field_text(field, owner));
        if (field_takes_quotes(field))
            add_filled_phrase(template, (QuotedRow){template->tables, desc, owner},
                              field_text(field, owner));
        for (int i = 0; field->type == FIELD_TAGS && i < field_rows(field, owner).count; i++)
            add_phrase(template, ((const Symbol *)field_rows(field, owner).rows)[i].name);
        if (field->type == FIELD_GROUP)
            add_rows(template, field->desc, field_address(field, owner));
        if (field->type != FIELD_TABLE && field->type != FIELD_LEVELS) continue;
        for (int row = 0; row < field_rows(field, owner).count; row++)
            add_rows(template, field->desc, field_row(field, owner, row));
    }
}

/* Adds the UI's phrases from assets/text/phrases.txt, which tools/phrases.py generates from the
 * source with one phrase per line. */
static bool add_interface(Template *template, const Assets *assets) {
    Bytes list = {0};
    const bool found = assets_read(assets, "text", "phrases", "txt", &list);
    for (const char *line = bytes_as_text(&list); *line; line += strspn(line, "\r\n")) {
        const size_t length = strcspn(line, "\r\n");
        add_phrase(template, short_string("%.*s", (int)length, line).text);
        line += length;
    }
    bytes_release(&list);
    return found;
}

ExitStatus command_phrases(const Request *request) {
    Content *content = load_content(request, request->mods, request->mod_count);
    if (!content) return EXIT_BAD_INPUT;
    Template template = {.indent = request->json ? "" : "\n  "};
    Error error;
    bool ok = has_language(content, request->language, &error);
    if (request->language) phrasebook_open(&template.known, &content->assets, request->language);
    ok = ok && (add_interface(&template, &content->assets) ||
                fail(&error, "assets/text/phrases.txt is missing"));
    for (int game = 0; game < content->recipe.schema_count; game++) {
        template.tables = content->games[game];
        add_rows(&template, template.tables.schema->desc, template.tables.rows);
    }
    if (ok)
        fprintf(request->console.out, "%s%s}\n", bytes_as_text(&template.text),
                request->json ? "" : "\n");
    phrasebook_release(&template.known);
    map_release(&template.listed);
    bytes_release(&template.text);
    content_destroy(content);
    return ok ? EXIT_OK : complain(request, EXIT_BAD_INPUT, "%s", error.message);
}

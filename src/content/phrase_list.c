#include "content/phrase_list.h"

#include <string.h>

#include "tables/quotes.h"

typedef struct Walk {
    PhraseVisitor *visit;
    void *context;
    Tables tables;
} Walk;

static void visit_text(const Walk *walk, const StructDesc *desc, const void *owner,
                       const Field *field) {
    const char *text = field_text(field, owner);
    size_t length;
    if (field_takes_quotes(field) && quote_find(text, &length))
        walk->visit(
            walk->context, text,
            quotes_fill((QuotedRow){walk->tables, desc, owner}, text, &(FormulaScope){.level = 1})
                .text);
    else if (*text)
        walk->visit(walk->context, text, NULL);
}

static void visit_field(void *context, const Field *field, const StructDesc *desc,
                        const void *owner) {
    const Walk *walk = context;
    if (field->type == FIELD_TEXT) visit_text(walk, desc, owner, field);
    if (field->type != FIELD_TAGS) return;
    const Tags *tags = field_address(field, owner);
    for (int i = 0; i < tags->count; i++) walk->visit(walk->context, tags->rows[i].name, NULL);
}

/* tools/phrases.py gathers the interface's phrases from the source, one on each line. */
bool phrases_visit(const Content *content, PhraseVisitor *visit, void *context) {
    Bytes list = {0};
    const bool found = assets_read(&content->assets, "text", "phrases", "txt", &list);
    for (const char *line = bytes_as_text(&list); *line; line += strspn(line, "\r\n")) {
        const size_t length = strcspn(line, "\r\n");
        if (length) visit(context, short_string("%.*s", (int)length, line).text, NULL);
        line += length;
    }
    bytes_release(&list);
    for (int game = 0; game < content->recipe.schema_count; game++) {
        Walk walk = {visit, context, content->games[game]};
        fields_visit(walk.tables.schema->desc, walk.tables.rows, visit_field, &walk);
    }
    return found;
}

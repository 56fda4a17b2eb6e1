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

static void visit_rows(const Walk *walk, const StructDesc *desc, const void *owner) {
    for (const Field *field = desc->fields; field < desc->fields + desc->count; field++) {
        if (field->type == FIELD_TEXT) visit_text(walk, desc, owner, field);
        for (int i = 0; field->type == FIELD_TAGS && i < field_rows(field, owner).count; i++)
            walk->visit(walk->context, ((const Symbol *)field_rows(field, owner).rows)[i].name,
                        NULL);
        if (field->type == FIELD_GROUP) visit_rows(walk, field->desc, field_address(field, owner));
        if (field->type != FIELD_TABLE && field->type != FIELD_LEVELS) continue;
        for (int row = 0; row < field_rows(field, owner).count; row++)
            visit_rows(walk, field->desc, field_row(field, owner, row));
    }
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
        const Walk walk = {visit, context, content->games[game]};
        visit_rows(&walk, walk.tables.schema->desc, walk.tables.rows);
    }
    return found;
}

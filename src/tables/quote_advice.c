#include "tables/quote_advice.h"

#include "tables/quotes.h"

static void advise_on_text(const Adviser *adviser, const Field *table, const void *row,
                           const Field *field) {
    const QuotedRow quoted = {adviser->tables, table->desc, row};
    size_t length;
    for (const char *open = field_text(field, row); (open = quote_find(open, &length));
         open += length) {
        Error error;
        if (!quote_check(quoted, open, length, &error))
            report_advice(adviser->game, table->name, row_id(row), field->name,
                          "%.*s is shown as it is written, since %s", (int)length, open,
                          error.message);
    }
}

void advise_on_quotes(const Adviser *adviser) {
    const StructDesc *desc = adviser->tables.schema->desc;
    const void *tables = adviser->tables.rows;
    for (const Field *table = desc->fields; table < desc->fields + desc->count; table++)
        for (int i = 0; table->type == FIELD_TABLE && i < table->desc->count; i++) {
            const Field *field = &table->desc->fields[i];
            for (int row = 0; field_takes_quotes(field) && row < field_rows(table, tables).count;
                 row++)
                advise_on_text(adviser, table, field_row(table, tables, row), field);
        }
}

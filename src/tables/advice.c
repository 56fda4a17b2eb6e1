#include "tables/advice.h"

#include "tables/quote_advice.h"
#include "tables/strays.h"
#include "tables/value_advice.h"

static void advise_on_names(Tables tables, const JsonPath *game, AssetIndex assets,
                            const Field *table, const void *row, const char *id) {
    const StructDesc *desc = tables.schema->desc;
    for (const Field *field = table->desc->fields; field < table->desc->fields + table->desc->count;
         field++) {
        const char *name = field->type == FIELD_NAME ? field_text(field, row) : "";
        if (!*name) continue;
        Suggestion suggestion = {.word = problems_want_detail(game->reader->problems) ? name : ""};
        if (!desc_field(desc, field->table)) {
            if (!assets.has(assets.context, field->table, name, &suggestion))
                report_advice(game, table->name, id, field->name,
                              "missing art: there is no \"%s\" in %s/%s", name, field->table,
                              format_suggestion(&suggestion).text);
        } else if (table_find(desc, tables.rows, field->table, name) == NO_ROW) {
            report_advice(game, table->name, id, field->name,
                          "the first row by id is used, since %s",
                          table_explain_missing(desc, tables.rows, field->table, name).text);
        }
    }
}

void advise(const Adviser *adviser, AssetIndex assets) {
    const Tables tables = adviser->tables;
    const JsonPath *game = adviser->game;
    const StructDesc *desc = tables.schema->desc;
    for (const Field *table = desc->fields; table < desc->fields + desc->count; table++) {
        if (table->type == FIELD_GROUP)
            advise_on_names(tables, game, assets, table, field_address(table, tables.rows), NULL);
        for (int i = 0; table->type == FIELD_TABLE && i < field_rows(table, tables.rows).count;
             i++) {
            const void *row = field_row(table, tables.rows, i);
            advise_on_names(tables, game, assets, table, row, row_id(row));
        }
    }
    advise_on_quotes(adviser);
    strays_find(adviser);
    advise_on_values(adviser);
    tables.schema->advise(adviser);
}

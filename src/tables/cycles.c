#include "tables/cycles.h"

#include <stdlib.h>

#include "base/memory.h"

void refuse_cycles(Tables tables, const JsonPath *game, const char *table, const char *field,
                   const char *outcome) {
    const Field *rows = desc_field(tables.schema->desc, table),
                *link = desc_field(rows->desc, field);
    const int count = field_rows(rows, tables.rows).count;
    int *first_met_from = memory_alloc((size_t)count, sizeof(int)); /* A starting row plus one. */
    for (int start = 0; start < count; start++) {
        int row = start;
        for (; row != NO_ROW && !first_met_from[row];
             row = (int)field_number(link, field_row(rows, tables.rows, row)))
            first_met_from[row] = start + 1;
        for (; row != NO_ROW && first_met_from[row] == start + 1;
             row = (int)field_number(link, field_row(rows, tables.rows, row))) {
            first_met_from[row] = -1;
            if (problems_want_detail(game->reader->problems) || !game->reader->problems->errors)
                report_field(game, table, row_id(field_row(rows, tables.rows, row)), field,
                             "a cycle: %s", outcome);
        }
    }
    free(first_met_from);
}

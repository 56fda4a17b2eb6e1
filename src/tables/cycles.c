#include "tables/cycles.h"

#include <stdlib.h>

#include "base/memory.h"

void report_cycles(Tables tables, const JsonPath *game, const char *table, const char *field,
                   const char *outcome) {
    const Field *rows = desc_field(tables.schema->desc, table),
                *link = desc_field(rows->desc, field);
    const int count = field_rows(rows, tables.rows).count;
    /* For each row: 0 if it is unvisited, -1 if it has been reported, and otherwise 1 + the row
     * from which the walk that reached it started. */
    int *visited_from = memory_alloc((size_t)count, sizeof(int));
    for (int start = 0; start < count; start++) {
        int row = start;
        for (; row != NO_ROW && !visited_from[row];
             row = (int)field_number(link, field_row(rows, tables.rows, row)))
            visited_from[row] = start + 1;
        for (; row != NO_ROW && visited_from[row] == start + 1;
             row = (int)field_number(link, field_row(rows, tables.rows, row))) {
            visited_from[row] = -1;
            if (problems_want_detail(game->reader->problems) || !game->reader->problems->errors)
                report_field(game, table, row_id(field_row(rows, tables.rows, row)), field,
                             "a cycle: %s", outcome);
        }
    }
    free(visited_from);
}

/* What every kind of advice is given, including a schema's `advise` hook. */
#pragma once

#include "tables/history.h"
#include "tables/row_set.h"
#include "tables/schema.h"

typedef struct Adviser {
    Tables tables;
    const JsonPath *game; /* The merged document from which the tables were bound. */
    const History *history;
    RowSet *strays; /* The rows that patches made by mistake (see strays.h). */
} Adviser;

/* Whether a mod made the row on purpose, so that it is neither shipped nor a stray. */
static inline bool adviser_is_new_row(const Adviser *adviser, const char *table, const void *row) {
    const Field *field = desc_field(adviser->tables.schema->desc, table);
    return history_of_row(adviser->history, field, row_id(row))->mod > 0 &&
           !row_set_has(adviser->strays, row);
}

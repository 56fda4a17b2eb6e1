/* Visits the parts of a game's tables for advice: each row, and each group or entry within one that
 * the document holds. A part pairs the typed values with the JSON that they came from.
 *
 * A warning goes to whoever can mend it. So it is given only for a value that a mod wrote in that
 * very row or in its table's wildcard, and only once for each value. When no mod has changed the
 * tables, the shipped values are judged instead. */
#pragma once

#include "tables/adviser.h"

typedef struct TablePart {
    const struct TablePart *up; /* The part that holds it, or NULL for a row. */
    const Field *field;         /* The table, list or group that holds it. */
    const void *values;         /* The struct that `field->desc` describes. */
    const JsonPath *path;
    const Field *table;
    int row; /* The index in `table` of the row that it is or is within. */
    struct PartWalk *walk;
} TablePart;

typedef void PartVisit(void *context, const TablePart *part);

/* Visits outer parts before those within them. */
void parts_visit(const Adviser *adviser, PartVisit *visit, void *context);

/* Returns the entry with that key of the FIELD_LEVELS field. The entry must exist. */
const void *entry_with_key(const Field *field, const void *owner, const char *key);
/* Whether the document has a value for that field of the part. */
bool part_has(const TablePart *part, const char *key);
/* Whether the field's value came from a wildcard, and so stands in other rows too. */
bool part_has_from_wildcard(const TablePart *part, const char *key);
/* Returns true if the field's value may get a warning, and never again for that value. */
bool part_claim(const TablePart *part, const char *key);
/* Warns about the field's value, if part_claim allows it. */
PRINTF_LIKE(3, 4) void part_warn(const TablePart *part, const char *key, const char *format, ...);

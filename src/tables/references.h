/* Finds the rows that other rows refer to. */
#pragma once

#include "tables/row_set.h"
#include "tables/schema.h"

/* Returns each row that a field of another row, or of the rules, names. Names in formulas do not
 * count. The caller releases the set. */
RowSet references_find(Tables tables);

/* Quotes: the placeholders with which a description gives its row's numbers, so that the text
 * cannot go stale. "Heals {triggers.mend.heal} every {triggers.mend.every} s" has two.
 *
 * A quote is {PATH} or {PATH:FORMAT}. The path leads from the row to a number, by the keys of the
 * tables, and may pass through a reference to another row. Any other text in braces is not a
 * quote, and is shown as it is. docs/tools.md lists the formats. */
#pragma once

#include "base/error.h"
#include "tables/schema.h"

/* A row whose numbers may be quoted. */
typedef struct QuotedRow {
    Tables tables;
    const StructDesc *desc;
    const void *row;
} QuotedRow;

/* A text with its quotes filled in. It has room for any description. A translation that is several
 * times as long is cut at a character boundary, far beyond what a screen shows. */
typedef struct FilledText {
    char text[4 * TEXT_MAX_BYTES];
} FilledText;

/* `row` must point to a row of one of the tables. */
QuotedRow quoted_row(Tables tables, const void *row);
/* Whether the field is a text that may have quotes. */
bool field_takes_quotes(const Field *field);

/* Returns the first thing in `text` that has the form of a quote, or NULL. `*length` includes the
 * braces. */
const char *quote_find(const char *text, size_t *length);
/* Fails, with a suggestion, unless the quote that quote_find gave names a number of the row. */
bool quote_check(QuotedRow row, const char *quote, size_t length, Error *error);
/* Returns the text with each valid quote replaced by its number. A formula that has no present
 * value in the scope is shown as X. */
FilledText quotes_fill(QuotedRow row, const char *text, const FormulaScope *scope);

/* Whether the formula has one value just now. It has none if it needs a run and the scope has none,
 * or if it depends on chance or on a particular event, foe or attack. */
bool formula_has_present_value(const Formula *formula, const FormulaScope *scope);

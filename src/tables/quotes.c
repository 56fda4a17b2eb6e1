#include "tables/quotes.h"

#include <assert.h>

#include "base/maths.h"
#include "base/suggestion.h"

static const char PATH_CHARACTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.";
enum { LONGEST_QUOTE = 200 };

/* A format shows (value - base) * scale. */
static const struct Format {
    const char *name;
    double base, scale;
    bool has_sign;
    const char *suffix;
} FORMATS[] = {
    {"", 0, 1, false, ""},     {"+", 0, 1, true, ""},         {"%", 0, 100, false, "%"},
    {"+%", 0, 100, true, "%"}, {"more%", 1, 100, false, "%"}, {"minutes", 0, 1.0 / 60, false, ""},
};

/* What a quote stands for. `number` counts only if `formula` is NULL. */
typedef struct Quote {
    double number;
    const Formula *formula;
    const struct Format *format;
} Quote;

QuotedRow quoted_row(Tables tables, const void *row) {
    const StructDesc *desc = tables.schema->desc;
    for (const Field *table = desc->fields; table < desc->fields + desc->count; table++) {
        if (table->type != FIELD_TABLE) continue;
        const AnyRows rows = field_rows(table, tables.rows);
        if ((uintptr_t)row - (uintptr_t)rows.rows < (size_t)rows.count * table->desc->size)
            return (QuotedRow){tables, table->desc, row};
    }
    assert(false); /* The row is in none of the tables. */
    return (QuotedRow){0};
}

bool field_takes_quotes(const Field *field) {
    return field->type == FIELD_TEXT &&
           (strcmp(field->name, "description") == 0 || strcmp(field->name, "trait") == 0 ||
            strcmp(field->name, "ability_description") == 0);
}

const char *quote_find(const char *text, size_t *length) {
    for (const char *open = text; (open = strchr(open, '{')); open++) {
        const char *end = open + 1 + strspn(open + 1, PATH_CHARACTERS);
        if (end == open + 1 || (open > text && open[-1] == '{')) continue;
        if (*end == ':') end += strcspn(end, "{} ");
        *length = (size_t)(end - open) + 1;
        if (*end == '}' && *length <= LONGEST_QUOTE) return open;
    }
    return NULL;
}

/* Returns the next key of the path, and moves past it. It is empty at the end. */
static ShortString take_key(const char **path) {
    const size_t length = strcspn(*path, ".");
    const ShortString key = short_string("%.*s", (int)length, *path);
    *path += length + ((*path)[length] == '.');
    return key;
}

static ShortString key_of_entry(QuotedRow at, const Field *field, int index) {
    if (field->type == FIELD_WEIGHTS) {
        const Weight *weights = field_rows(field, at.row).rows;
        return short_string(
            "%s", reference_id(at.tables.schema->desc, at.tables.rows, field, weights[index].row));
    }
    return field->named ? short_string("%s", row_id(field_row(field, at.row, index)))
                        : short_string("%d", (int)field->min + index);
}

/* Takes a key from the path, and finds the entry of a list that has it. */
static bool find_entry(QuotedRow at, const Field *field, const char **path, int *index,
                       Error *error) {
    const ShortString key = take_key(path);
    const int count = field_rows(field, at.row).count;
    for (*index = 0; *index < count; ++*index)
        if (strcmp(key_of_entry(at, field, *index).text, key.text) == 0) return true;
    if (!*key.text) return fail(error, "\"%s\" is not a number; name one of its keys", field->name);
    Suggestion suggestion = {.word = key.text};
    for (int i = 0; i < count; i++)
        suggestion_consider(&suggestion, key_of_entry(at, field, i).text);
    if (count == 1) suggestion_insist(&suggestion, key_of_entry(at, field, 0).text);
    return fail(error, "there is no \"%.60s\" in \"%s\"%s", key.text, field->name,
                format_suggestion(&suggestion).text);
}

static bool explain_missing_field(const StructDesc *desc, const char *key, Error *error) {
    Suggestion suggestion = {.word = key};
    for (const Field *field = desc->fields; field < desc->fields + desc->count; field++) {
        suggestion_consider(&suggestion, field->name);
        if (field->type == FIELD_GROUP && desc_field(field->desc, key))
            suggestion_insist(&suggestion, short_string("%s.%.60s", field->name, key).text);
    }
    return fail(error, "there is no field \"%.60s\"%s", key, format_suggestion(&suggestion).text);
}

/* Moves `at` into a group, an entry of a list, or the row that a reference names. */
static bool step_into(QuotedRow *at, const Field *field, const char **path, Error *error) {
    int index;
    if (!**path) return fail(error, "\"%s\" is not a number", field->name);
    if (field->type == FIELD_GROUP) {
        *at = (QuotedRow){at->tables, field->desc, field_address(field, at->row)};
    } else if (field->type == FIELD_LEVELS) {
        if (!find_entry(*at, field, path, &index, error)) return false;
        *at = (QuotedRow){at->tables, field->desc, field_row(field, at->row, index)};
    } else if (field->type == FIELD_REF) {
        const Field *table = desc_field(at->tables.schema->desc, field->table);
        index = (int)field_number(field, at->row);
        if (index < 0) return fail(error, "\"%s\" names no row of %s", field->name, field->table);
        *at = (QuotedRow){at->tables, table->desc, field_row(table, at->tables.rows, index)};
    } else {
        return fail(error, "\"%s\" is not a number", field->name);
    }
    return true;
}

static bool follow_path(QuotedRow at, const char *path, Quote *quote, Error *error) {
    for (;;) {
        const ShortString key = take_key(&path);
        if (!*key.text) return fail(error, "the path does not lead to a number");
        const Field *field = desc_field(at.desc, key.text);
        if (!field) return explain_missing_field(at.desc, key.text, error);
        if (field->type == FIELD_WEIGHTS) {
            int index;
            if (!find_entry(at, field, &path, &index, error)) return false;
            quote->number = ((const Weight *)field_rows(field, at.row).rows)[index].value;
        } else if (field_is_numeric(field)) {
            quote->number = field_number(field, at.row);
            quote->formula = field_formula(field, at.row);
        } else {
            if (!step_into(&at, field, &path, error)) return false;
            continue;
        }
        if (*path) return fail(error, "the path goes on past a number, to \"%.60s\"", path);
        return quote->formula || quote->number != UNSET ||
               fail(error, "\"%s\" is not set", field->name);
    }
}

static bool read_quote(QuotedRow row, const char *text, size_t length, Quote *quote, Error *error) {
    ShortString path = short_string("%.*s", (int)length - 2, text + 1);
    char *colon = strchr(path.text, ':');
    const char *format = colon ? colon + 1 : "";
    if (colon) *colon = 0;
    *quote = (Quote){0};
    if (!follow_path(row, path.text, quote, error)) return false;
    for (quote->format = FORMATS; quote->format < FORMATS + COUNT_OF(FORMATS); quote->format++)
        if (strcmp(quote->format->name, format) == 0) return true;
    return fail(error, "there is no format \"%.60s\"; use %%, +, +%%, more%% or minutes", format);
}

bool quote_check(QuotedRow row, const char *quote, size_t length, Error *error) {
    return read_quote(row, quote, length, &(Quote){0}, error);
}

bool formula_has_present_value(const Formula *formula, const FormulaScope *scope) {
    if (formula->uses & (KNOWS_FOE | KNOWS_ATTACK | KNOWS_EVENT | KNOWS_TARGET | KNOWS_AGE))
        return false;
    for (const Instruction *code = formula->code; code < formula->code + formula->length; code++)
        if (code->opcode == OP_RANDOM || (opcode_reads_run(code->opcode) && !scope->read))
            return false;
    return true;
}

static ShortString format_quote(Quote quote, const FormulaScope *scope) {
    const struct Format *format = quote.format;
    const char *plus = format->has_sign ? "+" : "";
    if (quote.formula && !formula_has_present_value(quote.formula, scope))
        return short_string("%sX%s", plus, format->suffix);
    const double number = quote.formula ? formula_evaluate(quote.formula, scope) : quote.number,
                 shown = (number - format->base) * format->scale;
    const ShortString size = format_rounded(fabs(shown));
    const bool is_negative = shown < 0 && strcmp(size.text, "0") != 0;
    return short_string("%s%.60s%s", is_negative ? "−" : plus, size.text, format->suffix);
}

static void append(FilledText *filled, const char *text, size_t length) {
    const size_t used = strlen(filled->text), room = sizeof filled->text - 1 - used;
    if (length > room)
        for (length = room; length > 0 && (text[length] & 0xC0) == 0x80;) length--;
    memcpy(filled->text + used, text, length);
}

FilledText quotes_fill(QuotedRow row, const char *text, const FormulaScope *scope) {
    FilledText filled = {{0}};
    size_t length;
    for (const char *open; (open = quote_find(text, &length)); text = open + length) {
        Quote quote;
        Error ignored; /* The loader has warned of it. */
        const ShortString shown = read_quote(row, open, length, &quote, &ignored)
                                      ? format_quote(quote, scope)
                                      : short_string("%.*s", (int)length, open);
        append(&filled, text, (size_t)(open - text));
        append(&filled, shown.text, strlen(shown.text));
    }
    append(&filled, text, strlen(text));
    return filled;
}

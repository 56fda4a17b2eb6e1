#include "tables/field.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/sort.h"
#include "base/suggestion.h"

const Field *desc_field(const StructDesc *desc, const char *name) {
    for (int i = 0; i < desc->count; i++)
        if (text_equal(desc->fields[i].name, name)) return &desc->fields[i];
    return NULL;
}

const void *field_address(const Field *field, const void *owner) {
    return (const char *)owner + field->offset;
}

double field_number(const Field *field, const void *owner) {
    const void *value = field_address(field, owner);
    switch (field->type) {
    case FIELD_FLOAT: return *(const float *)value;
    case FIELD_DOUBLE: return *(const double *)value;
    case FIELD_FLAG: return *(const bool *)value;
    default: return *(const int *)value;
    }
}

const Formula *field_formula(const Field *field, const void *owner) {
    const void *address = (const char *)owner + field->formula_offset;
    return field->formula_offset ? *(const Formula *const *)address : NULL;
}

double field_default(const Field *field, const void *owner) {
    return field->default_of ? field->default_of(owner) : field->default_value;
}

void field_set_number(const Field *field, void *owner, double value) {
    void *out = (char *)owner + field->offset;
    switch (field->type) {
    case FIELD_FLOAT: *(float *)out = (float)value + 0.0f; break; /* Adding 0 turns -0 into 0. */
    case FIELD_DOUBLE: *(double *)out = value + 0.0; break;
    case FIELD_FLAG: *(bool *)out = value != 0; break;
    default: *(int *)out = (int)value; break;
    }
}

const char *field_text(const Field *field, const void *owner) {
    return *(const char *const *)field_address(field, owner);
}

AnyRows field_rows(const Field *field, const void *owner) {
    AnyRows rows;
    memcpy(&rows, field_address(field, owner), sizeof rows);
    return rows;
}

const void *field_row(const Field *field, const void *owner, int index) {
    return (const char *)field_rows(field, owner).rows + (size_t)index * field->desc->size;
}

int field_row_at_or_after(const Field *field, const void *owner, const char *id) {
    int low = 0, high = field_rows(field, owner).count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (strcmp(row_id(field_row(field, owner, middle)), id) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool field_is_default(const Field *field, const void *owner) {
    switch (field->type) {
    case FIELD_FLOAT:
        return !field_formula(field, owner) &&
               (float)field_number(field, owner) == (float)field_default(field, owner);
    case FIELD_REF: return field_number(field, owner) == NO_ROW;
    case FIELD_TEXT:
    case FIELD_SYMBOL:
    case FIELD_NAME: return !*field_text(field, owner);
    case FIELD_TAGS:
    case FIELD_TABLE:
    case FIELD_LEVELS:
    case FIELD_WEIGHTS: return field_rows(field, owner).count == 0;
    case FIELD_GROUP:
        for (int i = 0; i < field->desc->count; i++)
            if (!field_is_default(&field->desc->fields[i], field_address(field, owner)))
                return false;
        return true;
    default: return field_number(field, owner) == field_default(field, owner);
    }
}

const char *row_id(const void *row) {
    return *(const char *const *)row;
}

void fields_visit(const StructDesc *desc, const void *owner, FieldVisitor *visit, void *context) {
    for (const Field *field = desc->fields; field < desc->fields + desc->count; field++) {
        visit(context, field, desc, owner);
        if (field->type == FIELD_GROUP)
            fields_visit(field->desc, field_address(field, owner), visit, context);
        if (field->type != FIELD_TABLE && field->type != FIELD_LEVELS) continue;
        for (int i = 0; i < field_rows(field, owner).count; i++)
            fields_visit(field->desc, field_row(field, owner, i), visit, context);
    }
}

static const Field *table_field(const StructDesc *desc, const char *table) {
    const Field *field = desc_field(desc, table);
    assert(field && field->type == FIELD_TABLE);
    return field;
}

const char *table_row_id(const StructDesc *desc, const void *tables, const char *table, int row) {
    return row == NO_ROW ? "" : row_id(field_row(table_field(desc, table), tables, row));
}

int table_row_count(const StructDesc *desc, const void *tables, const char *table) {
    return field_rows(table_field(desc, table), tables).count;
}

bool tables_have_same_rows(const StructDesc *desc, const void *first, const void *second) {
    for (const Field *table = desc->fields; table < desc->fields + desc->count; table++) {
        if (table->type != FIELD_TABLE || table->presentation) continue;
        if (field_rows(table, first).count != field_rows(table, second).count) return false;
        for (int row = 0; row < field_rows(table, first).count; row++)
            if (strcmp(row_id(field_row(table, first, row)),
                       row_id(field_row(table, second, row))) != 0)
                return false;
    }
    return true;
}

int table_find(const StructDesc *desc, const void *tables, const char *table, const char *id) {
    const Field *field = table_field(desc, table);
    const int row = field_row_at_or_after(field, tables, id);
    const bool is_found = row < field_rows(field, tables).count &&
                          text_equal(id, row_id(field_row(field, tables, row)));
    return is_found ? row : NO_ROW;
}

int reference_find(const StructDesc *desc, const void *tables, const Field *field, const char *id) {
    for (int i = 0; field->choices && field->choices[i]; i++)
        if (strcmp(field->choices[i], id) == 0) return BUILT_IN_ROW(i);
    return table_find(desc, tables, field->table, id);
}

const char *reference_id(const StructDesc *desc, const void *tables, const Field *field, int row) {
    return row < NO_ROW ? field->choices[BUILT_IN_ROW(row)]
                        : table_row_id(desc, tables, field->table, row);
}

ShortString table_explain_missing(const StructDesc *desc, const void *tables, const char *table,
                                  const char *id) {
    const Field *field = table_field(desc, table);
    Suggestion suggestion = {.word = id};
    for (int row = 0; row < field_rows(field, tables).count; row++)
        suggestion_consider(&suggestion, row_id(field_row(field, tables, row)));
    return short_string("there is no \"%.60s\" in %s%s", id, table,
                        format_suggestion(&suggestion).text);
}

typedef struct OrderedRow {
    double order; /* This must be the first member, so that compare_doubles can sort by it. */
    int row;
} OrderedRow;

void table_in_order(const StructDesc *desc, const void *tables, const char *table, int *rows) {
    const Field *field = desc_field(desc, table), *order = desc_field(field->desc, "order");
    const int count = field_rows(field, tables).count;
    OrderedRow *ordered = memory_alloc((size_t)count, sizeof(OrderedRow));
    for (int row = 0; row < count; row++)
        ordered[row] =
            (OrderedRow){order ? field_number(order, field_row(field, tables, row)) : 0, row};
    sort_stable(ordered, count, sizeof(OrderedRow), compare_doubles);
    for (int i = 0; i < count; i++) rows[i] = ordered[i].row;
    free(ordered);
}

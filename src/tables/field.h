/* Field descriptors. One descriptor per field drives loading, checking, dumping and hashing.
 *
 * A game's tables are one C struct, described by a StructDesc whose fields are its tables. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/short_string.h"
#include "tables/formula.h"
#include "tables/weights.h"

enum { ID_MAX_LENGTH = 48, TABLE_MAX_ROWS = 10000, TEXT_MAX_BYTES = 1000 };

/* Each comment gives the C type in which the field is stored. */
typedef enum FieldType {
    FIELD_FLOAT,  /* float */
    FIELD_DOUBLE, /* double */
    FIELD_INT,    /* int */
    FIELD_FLAG,   /* bool */
    FIELD_CHOICE, /* an enum: the index of one of `choices` */
    /* int: a row of the table named `table`, or NO_ROW, which is written "". Its `choices`, if any,
     * are built-in rows; see BUILT_IN_ROW. */
    FIELD_REF,
    FIELD_TEXT, /* const char * */
    /* const char *: the name of an asset in the folder `table`, or the id of a row of the table
     * `table`, which need not exist. It may be "". */
    FIELD_NAME,
    FIELD_SYMBOL, /* Symbol */
    FIELD_TAGS,   /* Tags, written as a list */
    FIELD_COLOUR, /* uint32_t 0xRRGGBB, written "#RRGGBB" */
    FIELD_GROUP,  /* a nested struct, described by `desc` */
    FIELD_TABLE,  /* ROWS of `desc`, keyed by id. Each row begins with `const char *id` */
    /* ROWS of `desc`, keyed by consecutive numbers from `min` to at most `max`. If `named` is set,
     * it has up to `max` rows with any keys, and each row begins with `const char *id`. */
    FIELD_LEVELS,
    FIELD_WEIGHTS /* Weights: a list of rows of the table named `table`, each with a number */
} FieldType;

/* Converts the index of a built-in row among a reference's `choices` to its row number, which is
 * below NO_ROW. It also converts back. */
#define BUILT_IN_ROW(index) (NO_ROW - 1 - (index))
/* The default of a number for which no value means "as usual". It is written as null. */
#define UNSET 1e30f

typedef struct StructDesc StructDesc;

typedef struct Field {
    const char *name;
    FieldType type;
    size_t offset;
    const char *help, *unit;
    double min, max, default_value; /* The default of a number, flag, choice or colour. */
    bool required;                  /* For a table, this means at least one row. */
    bool presentation;              /* Cosmetic only, so it is left out of the tables' hash. */
    bool increment;                 /* It is added to another number, so "+1" means what it says. */
    /* For a reference or weights: the row or named entry that holds it means nothing without each
     * row that it names, and so is dropped when a mod deletes one of those. */
    bool essential;
    const char *const *when;    /* See WHEN. NULL if the field always applies. */
    const char *const *choices; /* NULL-terminated. */
    const char *table;
    const StructDesc *desc;
    bool named; /* See FIELD_LEVELS. Numbered keys come first, and then names in byte order. */
    /* Gives the default where it depends on fields that are listed earlier. `default_value` is then
     * the usual one, which the schema states, or 0 if there is no usual one. */
    double (*default_of)(const void *owner);
    /* If the number may be a formula, the offset of the `const Formula *` for it. Otherwise 0. */
    size_t formula_offset;
    unsigned knows; /* What the formulas in or under this field may name; see vocabulary.h. */
    /* For a choice, what each value adds to that for the fields that are listed after it. */
    const unsigned *choice_knows;
    unsigned events; /* For a list of triggers, a bit for each event that the row can hear. */
} Field;

struct StructDesc {
    size_t size;
    const Field *fields;
    int count;
};

/* Write a descriptor as {FIELD(Row, member, TYPE), .help = ..., ...}. The name of the C member is
 * also the field's JSON key. */
#define FIELD(Row, member, kind)                                                                   \
    .name = #member, .type = FIELD_##kind, .offset = offsetof(Row, member)
#define RANGE(low, high) .min = (low), .max = (high)
#define NUMBER(Row, member, low, high, initial)                                                    \
    FIELD(Row, member, FLOAT), RANGE(low, high), .default_value = (initial)
#define INTEGER(Row, member, low, high, initial)                                                   \
    FIELD(Row, member, INT), RANGE(low, high), .default_value = (initial)
/* A member of the type Number. */
#define FORMULA(Row, member, low, high, initial)                                                   \
    FIELD(Row, member, FLOAT), RANGE(low, high),                                                   \
        .default_value = (initial),                                                                \
        .formula_offset = offsetof(Row, member) + offsetof(Number, formula)
#define REFERENCE(Row, member, target) FIELD(Row, member, REF), .table = (target)
/* The conditions that must all hold for the field to have an effect, such as "motion is homing".
 * tables/condition.h gives their forms. */
#define WHEN(...) .when = ((const char *const[]){__VA_ARGS__, NULL})
/* A cosmetic field, which affects only graphics or sound. */
#define SHOWN(Row, member, kind) FIELD(Row, member, kind), .presentation = true
#define ASSET(Row, member, folder) SHOWN(Row, member, NAME), .table = (folder)
/* The `order` field: a row's position in menus and in setup codes. The high default puts a mod's
 * rows after the shipped ones. */
#define ORDER(Row)                                                                                 \
    INTEGER(Row, order, -1e6, 1e6, 1000), .presentation = true,                                    \
                                          .help = "Its place in the menus; lowest first."
#define STRUCT_DESC(Row, list)                                                                     \
    { sizeof(Row), list, COUNT_OF(list) }

#define TABLE(Game, member, Row, list)                                                             \
    FIELD(Game, member, TABLE), .desc = &(const StructDesc)STRUCT_DESC(Row, list)

/* Returns the field with that name, or NULL. */
const Field *desc_field(const StructDesc *desc, const char *name);

static inline bool field_is_numeric(const Field *field) {
    return field->type == FIELD_FLOAT || field->type == FIELD_DOUBLE || field->type == FIELD_INT;
}

/* In these functions, `owner` is the struct that contains the field. */
const void *field_address(const Field *field, const void *owner);
/* The value of a number, flag, choice, reference or colour. */
double field_number(const Field *field, const void *owner);
/* Returns the formula that stands in place of the field's number, or NULL. */
const Formula *field_formula(const Field *field, const void *owner);
double field_default(const Field *field, const void *owner);
void field_set_number(const Field *field, void *owner, double value);
const char *field_text(const Field *field, const void *owner);
AnyRows field_rows(const Field *field, const void *owner);
/* Returns the row at `index` of a FIELD_TABLE or FIELD_LEVELS field. */
const void *field_row(const Field *field, const void *owner, int index);
/* Returns the index of a FIELD_TABLE's first row whose id does not come before `id`, or else the
 * number of rows. */
int field_row_at_or_after(const Field *field, const void *owner, const char *id);
/* Whether the field has its default value. For a group, that means every field in it. */
bool field_is_default(const Field *field, const void *owner);
const char *row_id(const void *row);

/* `owner` is the struct that contains the field, and `desc` describes it. */
typedef void FieldVisitor(void *context, const Field *field, const StructDesc *desc,
                          const void *owner);
/* Visits each field of a struct, and those of all the groups, rows and entries within it. */
void fields_visit(const StructDesc *desc, const void *owner, FieldVisitor *visit, void *context);

/* In these functions, `tables` is a game's struct of tables and `desc` is its descriptor. */
const char *table_row_id(const StructDesc *desc, const void *tables, const char *table, int row);
int table_row_count(const StructDesc *desc, const void *tables, const char *table);
/* Whether two sets of tables have the same row ids, ignoring values and cosmetic tables. */
bool tables_have_same_rows(const StructDesc *desc, const void *first, const void *second);
/* Returns the index of the row, or NO_ROW if there is none. `id` must be in lower case. */
int table_find(const StructDesc *desc, const void *tables, const char *table, const char *id);
/* These two convert between the id and the row of a FIELD_REF, which may be a built-in row. */
int reference_find(const StructDesc *desc, const void *tables, const Field *field, const char *id);
const char *reference_id(const StructDesc *desc, const void *tables, const Field *field, int row);
/* Fills `rows` with a table's row indices, sorted by their `order` field and then by id. */
void table_in_order(const StructDesc *desc, const void *tables, const char *table, int *rows);
/* Returns a message that the table has no such row, with a "did you mean" suggestion if one
 * fits. */
ShortString table_explain_missing(const StructDesc *desc, const void *tables, const char *table,
                                  const char *id);

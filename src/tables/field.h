/* Field descriptors. One descriptor per field drives loading, checking, dumping and hashing.
 *
 * A game's tables are one C struct, described by a StructDesc whose fields are its tables. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/random.h"
#include "base/short_string.h"

enum { NO_ROW = -1, ID_MAX_LENGTH = 48, TABLE_MAX_ROWS = 10000, TEXT_MAX_BYTES = 1000 };

/* Each with the C type that holds it. */
typedef enum FieldType {
    FIELD_FLOAT,  /* float */
    FIELD_DOUBLE, /* double */
    FIELD_INT,    /* int */
    FIELD_FLAG,   /* bool */
    FIELD_CHOICE, /* an enum: the index of one of `choices` */
    FIELD_REF,    /* int: a row of the table named `table`, or NO_ROW, which is written "" */
    FIELD_TEXT,   /* const char * */
    FIELD_NAME, /* const char *: an asset of the folder `table`, or a row of that table that may be
                   absent; or "" */
    FIELD_COLOUR, /* uint32_t 0xRRGGBB, written "#RRGGBB" */
    FIELD_GROUP,  /* a struct of `desc`, in place */
    FIELD_TABLE,  /* ROWS of `desc`, keyed by id. Each row begins with `const char *id` */
    FIELD_LEVELS, /* ROWS of `desc`, keyed by the numbers from `min` up, with no gap */
    FIELD_WEIGHTS /* Weights: a number for each of some rows of the table named `table` */
} FieldType;

typedef struct StructDesc StructDesc;

typedef struct Field {
    const char *name;
    FieldType type;
    size_t offset;
    const char *help, *unit;
    double min, max, default_value; /* The default of a number, flag, choice or colour. */
    bool required;                  /* Of a table: it needs at least one row. */
    bool presentation;          /* The rules never read it, so it stays out of the tables' hash. */
    const char *const *choices; /* ended by NULL */
    const char *table;
    const StructDesc *desc;
} Field;

struct StructDesc {
    size_t size;
    const Field *fields;
    int count;
};

/* Rows in order of id, or of number. */
#define ROWS(Row)                                                                                  \
    struct {                                                                                       \
        const Row *rows;                                                                           \
        int count;                                                                                 \
    }
typedef ROWS(void) AnyRows;

typedef struct Weight {
    int row;
    float value;
} Weight;
typedef ROWS(Weight) Weights;

/* A row picked by weight, or NO_ROW if none has any. */
int weights_draw(Weights weights, Random *random);

/* A descriptor is {FIELD(Row, member, TYPE), .help = ..., ...}; the member names the field. */
#define FIELD(Row, member, kind)                                                                   \
    .name = #member, .type = FIELD_##kind, .offset = offsetof(Row, member)
#define RANGE(low, high) .min = (low), .max = (high)
#define NUMBER(Row, member, low, high, initial)                                                    \
    FIELD(Row, member, FLOAT), RANGE(low, high), .default_value = (initial)
#define INTEGER(Row, member, low, high, initial)                                                   \
    FIELD(Row, member, INT), RANGE(low, high), .default_value = (initial)
#define REFERENCE(Row, member, target) FIELD(Row, member, REF), .table = (target)
/* A field that is only seen or heard. */
#define SHOWN(Row, member, kind) FIELD(Row, member, kind), .presentation = true
#define ASSET(Row, member, folder) SHOWN(Row, member, NAME), .table = (folder)
/* A row's place in the menus and in setup codes. A mod's rows come after the shipped ones. */
#define ORDER(Row)                                                                                 \
    INTEGER(Row, order, -1e6, 1e6, 1000), .presentation = true,                                    \
                                          .help = "Its place in the menus; lowest first."
#define STRUCT_DESC(Row, list)                                                                     \
    { sizeof(Row), list, COUNT_OF(list) }

#define TABLE(Game, member, Row, list)                                                             \
    FIELD(Game, member, TABLE), .desc = &(const StructDesc)STRUCT_DESC(Row, list)

const Field *desc_field(const StructDesc *desc, const char *name);

/* These take the struct that holds the field. */
const void *field_address(const Field *field, const void *owner);
/* The value of a number, flag, choice, reference or colour. */
double field_number(const Field *field, const void *owner);
void field_set_number(const Field *field, void *owner, double value);
const char *field_text(const Field *field, const void *owner);
AnyRows field_rows(const Field *field, const void *owner);
/* The row at `index` of a table or of levels. */
const void *field_row(const Field *field, const void *owner, int index);
const char *row_id(const void *row);

/* These take a game's tables and their shape. */
const char *table_row_id(const StructDesc *desc, const void *tables, const char *table, int row);
int table_row_count(const StructDesc *desc, const void *tables, const char *table);
/* Whether two sets of tables have the same rows, whatever their values. */
bool tables_have_same_rows(const StructDesc *desc, const void *first, const void *second);
/* NO_ROW if there is none. `id` is in lower case. */
int table_find(const StructDesc *desc, const void *tables, const char *table, const char *id);
/* Fills `rows` with a table's rows, by their `order` and then by id. */
void table_in_order(const StructDesc *desc, const void *tables, const char *table, int *rows);
/* Says that the table has no such row, and what may have been meant. */
ShortString table_explain_missing(const StructDesc *desc, const void *tables, const char *table,
                                  const char *id);

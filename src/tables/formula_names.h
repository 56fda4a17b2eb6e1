/* Looks up a formula's names and quoted ids. */
#pragma once

#include "base/error.h"
#include "tables/field.h"

/* Where a formula stands. */
typedef struct FormulaSite {
    const Vocabulary *vocabulary;
    const StructDesc *desc; /* The game's tables, whose row ids must already be set. */
    const void *tables;
    unsigned knows; /* KIND_ and KNOWS_ bits. */
} FormulaSite;

/* Fills in the instruction that reads `name`, and the KNOWS_ bits that it needs. Returns false
 * if there is no such name. */
bool formula_find_name(const FormulaSite *site, const char *name, Instruction *instruction,
                       unsigned *needs);
/* Explains a name that was not found, with a suggestion, and returns false. `built_in` holds the
 * language's own functions and keywords, and ends with NULL. */
bool formula_refuse_name(const FormulaSite *site, const char *name, const char *const *built_in,
                         Error *error);
/* Returns why a name that needs these KNOWS_ bits means nothing here, or NULL if it does. */
const char *formula_explain_unknown(const FormulaSite *site, unsigned needs);
/* Fills in the row that the quoted argument of an ARGUMENT_STATUS or ARGUMENT_ROW word names. If
 * there is none, the row is NO_ROW. `error` may be NULL. */
bool formula_find_row(const FormulaSite *site, const char *id, Instruction *instruction,
                      Error *error);

/* Looks up a formula's names and quoted ids, and explains those that are wrong. */
#pragma once

#include "base/error.h"
#include "tables/field.h"

/* Where a formula stands. */
typedef struct FormulaSite {
    const Vocabulary *vocabulary;
    const StructDesc *desc; /* The game's tables, whose row ids must already be set. */
    const void *tables;
    unsigned knows; /* Kind and Knowledge bits. */
} FormulaSite;

/* Fills in the instruction that reads `name`, and adds to `uses` what that needs. `suggestion`
 * holds the best of the caller's own names. */
bool formula_find_name(const FormulaSite *site, const char *name, Suggestion suggestion,
                       Instruction *instruction, unsigned *uses, Error *error);
/* Fills in the row that the quoted argument of an ARGUMENT_STATUS or ARGUMENT_ROW word names. If
 * there is none, the row is NO_ROW. */
bool formula_find_row(const FormulaSite *site, const char *id, Instruction *instruction,
                      Error *error);
/* Returns why a name that needs these Knowledge bits means nothing here, or NULL if it does. */
const char *formula_explain_unknown(const FormulaSite *site, unsigned needs);

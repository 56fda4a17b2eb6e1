/* Compiles a formula's text. docs/rules.md gives the grammar. */
#pragma once

#include "base/arena.h"
#include "tables/formula_names.h"

typedef struct FormulaProblem {
    int offset; /* In bytes, from the start of the text. */
    Error error;
} FormulaProblem;

typedef struct Compiled {
    Formula *formula; /* NULL after an error. The caller sets its range. */
    FormulaProblem error;
    /* The first quoted id that names no row, if its message is not empty. The formula still works,
     * and counts that row as absent, since a later mod may have deleted it. */
    FormulaProblem missing_row;
} Compiled;

/* The formula and a copy of its text live in the arena. */
Compiled formula_compile(const char *text, const FormulaSite *site, Arena *arena);

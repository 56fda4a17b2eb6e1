/* The functions that a formula may call. The parser and the reference page both read this list. */
#pragma once

#include "tables/formula.h"

typedef struct FormulaFunction {
    const char *name;
    Opcode opcode;
    int fewest, most;        /* How many arguments it takes. */
    const char *example;     /* How an error message says to call it. */
    const char *call, *help; /* Its entry on the reference page. */
} FormulaFunction;

enum { FORMULA_FUNCTION_COUNT = 15 };

extern const FormulaFunction FORMULA_FUNCTIONS[FORMULA_FUNCTION_COUNT];

#include "tables/formula_functions.h"

enum { ANY_NUMBER = FORMULA_MAX_BYTES };

const FormulaFunction FORMULA_FUNCTIONS[FORMULA_FUNCTION_COUNT] = {
    {"min", OP_MIN, 2, ANY_NUMBER, "min(a, b)", "min(a, b, ...)", "The least of them."},
    {"max", OP_MAX, 2, ANY_NUMBER, "max(a, b)", "max(a, b, ...)", "The greatest of them."},
    {"clamp", OP_MIN, 3, 3, "clamp(a, low, high)", "clamp(a, low, high)",
     "a, held between low and high."},
    {"abs", OP_ABS, 1, 1, "abs(a)", "abs(a)", "a without its sign."},
    {"floor", OP_FLOOR, 1, 1, "floor(a)", "floor(a)", "a, rounded down."},
    {"ceil", OP_CEIL, 1, 1, "ceil(a)", "ceil(a)", "a, rounded up."},
    {"round", OP_ROUND, 1, 1, "round(a)", "round(a)", "The nearest whole number. A half goes up."},
    {"sqrt", OP_SQRT, 1, 1, "sqrt(a)", "sqrt(a)", "The square root, or 0 if a is negative."},
    {"pow", OP_POW, 2, 2, "pow(a, b)", "pow(a, b)", "a to the power of b."},
    {"log", OP_LOG, 1, 1, "log(a)", "log(a)", "The natural logarithm, or 0 unless a is above 0."},
    {"sin", OP_SIN, 1, 1, "sin(degrees)", "sin(degrees)", "The sine."},
    {"cos", OP_COS, 1, 1, "cos(degrees)", "cos(degrees)", "The cosine."},
    {"angle", OP_ANGLE, 2, 2, "angle(x, y)", "angle(x, y)",
     "The direction of that offset, from -180 to 180."},
    {"if", OP_JUMP_IF_ZERO, 3, 3, "if(test, a, b)", "if(test, a, b)",
     "a if the test is not 0, and otherwise b."},
    {"random", OP_RANDOM, 0, 2, "random(), random(high) or random(low, high)", "random(low, high)",
     "A random number from low to high. With one argument it is from 0, "
     "and with none from 0 to 1. Only triggers and effects may use it."},
};

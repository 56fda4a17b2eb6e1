/* Formulas: numbers that are worked out during a run, such as "0.1 * hero.max_health".
 *
 * A formula is compiled when the tables load (formula_parser.h), to code for a stack machine. The
 * code has no loops, and evaluating it gives the same bits on every platform. The result is always
 * finite, and within the range of the formula's field. docs/rules.md describes the language. */
#pragma once

#include "base/random.h"
#include "tables/symbol.h"
#include "tables/vocabulary.h"

enum { FORMULA_MAX_BYTES = 1000, FORMULA_MAX_NESTING = 32 };
/* Every intermediate result is held within this distance of 0, so nothing overflows. */
#define FORMULA_LARGEST 1e18

typedef enum Opcode {
    /* These push a value. */
    OP_NUMBER,
    OP_LEVEL,
    OP_STAT,
    OP_WORD,
    /* These replace the top value. */
    OP_WORD_OF_NUMBER,
    OP_NEGATE,
    OP_NOT,
    OP_ABS,
    OP_FLOOR,
    OP_CEIL,
    OP_ROUND,
    OP_SQRT,
    OP_LOG,
    OP_SIN,
    OP_COS,
    /* These replace the top two values with one. */
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_MODULO,
    OP_LESS,
    OP_LESS_OR_EQUAL,
    OP_GREATER,
    OP_GREATER_OR_EQUAL,
    OP_EQUAL,
    OP_NOT_EQUAL,
    OP_MIN,
    OP_MAX,
    OP_POW,
    OP_ANGLE,
    OP_RANDOM,
    /* These go forward to the instruction `index`. The second first pops its condition. */
    OP_JUMP,
    OP_JUMP_IF_ZERO,
} Opcode;

/* Whether the instruction asks the run for a value, through FormulaScope.read. */
static inline bool opcode_reads_run(Opcode opcode) {
    return opcode == OP_STAT || opcode == OP_WORD || opcode == OP_WORD_OF_NUMBER;
}

typedef struct Instruction {
    Opcode opcode;
    int index; /* A jump's destination, a stat, or the row that a word's argument names. */
    double number;
    const Word *word;
    Role role;
    int table;     /* The table of that row, as an index into the game's fields. */
    Symbol symbol; /* The word's quoted argument. */
} Instruction;

typedef struct Formula {
    const char *text;
    const Instruction *code;
    int length;
    int cost;      /* See formula_cost. */
    unsigned uses; /* The KNOWS_ bits that its names need. */
    double min, max;
} Formula;

/* A table's number that may be a formula. `value` counts only if `formula` is NULL. */
typedef struct Number {
    float value;
    const Formula *formula;
} Number;

/* What the names in a formula mean just now. To carry more, make it a struct's first member. */
typedef struct FormulaScope {
    /* Returns the finite value of an OP_STAT, OP_WORD or OP_WORD_OF_NUMBER. If it is NULL, there is
     * no run, and they are all 0. */
    double (*read)(const struct FormulaScope *scope, const Instruction *instruction,
                   double argument);
    int level;
    Random *random; /* Needed only for the formulas of triggers. */
    /* If it is set, it is told of each result that lies above its field's range. */
    void (*note_excess)(const struct FormulaScope *scope, const Formula *formula);
} FormulaScope;

/* Returns roughly how long the code takes to run, counted in simple instructions. */
int formula_cost(const Instruction *code, int length);
double formula_evaluate(const Formula *formula, const FormulaScope *scope);

static inline double number_evaluate(Number number, const FormulaScope *scope) {
    return number.formula ? formula_evaluate(number.formula, scope) : number.value;
}

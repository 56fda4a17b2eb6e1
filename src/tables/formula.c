#include "tables/formula.h"

#include <assert.h>

static double bounded(double value) {
    return clamp_d(value, -FORMULA_LARGEST, FORMULA_LARGEST);
}

static double quotient(double a, double b) {
    return b == 0 ? 0 : bounded(a / b);
}

/* The result lies from 0 up to, but not including, `b`, so that a negative angle wraps round as a
 * positive one does. It is 0 if `b` is, and wherever rounding would put it outside that range. */
static double modulo(double a, double b) {
    const double rest = a - floor(quotient(a, b)) * b;
    return (b > 0 ? rest > 0 && rest < b : rest < 0 && rest > b) ? rest : 0;
}

/* A power that has no real value is 0. The result may be infinite. */
static double power(double base, double exponent) {
    enum { LARGEST_EXACT = 1024 };
    if (base == 0) return exponent == 0;
    const bool is_whole = exponent == floor(exponent);
    if (is_whole && fabs(exponent) <= LARGEST_EXACT) return whole_power(base, (int)exponent);
    if (base < 0 && !is_whole) return 0;
    if (exponent == 0.5) return sqrt(base);
    const double size = exponential(exponent * logarithm(fabs(base)));
    return base < 0 && modulo(exponent, 2) != 0 ? -size : size;
}

/* The quarter turns are exact, so that sin(180) == 0 holds. */
static double sine_of_degrees(double degrees) {
    const double angle = modulo(degrees, 360);
    if (modulo(angle, 90) == 0) return (angle == 90) - (angle == 270);
    return clamp_d(sine(radians((float)angle)), -1, 1);
}

/* Scaling keeps the direction of a vector that is too short for a float. */
static double direction_in_degrees(double x, double y) {
    const double longer = fabs(x) > fabs(y) ? fabs(x) : fabs(y);
    return arc_tangent((float)quotient(y, longer), (float)quotient(x, longer)) / PI * 180;
}

static double apply_to_one(Opcode opcode, double a) {
    switch (opcode) {
    case OP_NEGATE: return -a;
    case OP_NOT: return a == 0;
    case OP_ABS: return fabs(a);
    case OP_FLOOR: return floor(a);
    case OP_CEIL: return ceil(a);
    case OP_ROUND: return floor(a) + (a - floor(a) >= 0.5);
    case OP_SQRT: return a > 0 ? sqrt(a) : 0;
    case OP_LOG: return a > 0 ? logarithm(a) : 0;
    case OP_SIN: return sine_of_degrees(a);
    case OP_COS: return sine_of_degrees(modulo(a, 360) + 90);
    default: return 0;
    }
}

/* With no stream to draw from, as on a card, a random number is the middle of its range. */
static double apply_to_two(Opcode opcode, double a, double b, Random *random) {
    switch (opcode) {
    case OP_ADD: return a + b;
    case OP_SUBTRACT: return a - b;
    case OP_MULTIPLY: return a * b;
    case OP_DIVIDE: return quotient(a, b);
    case OP_MODULO: return modulo(a, b);
    case OP_LESS: return a < b;
    case OP_LESS_OR_EQUAL: return a <= b;
    case OP_GREATER: return a > b;
    case OP_GREATER_OR_EQUAL: return a >= b;
    case OP_EQUAL: return a == b;
    case OP_NOT_EQUAL: return a != b;
    case OP_MIN: return a < b ? a : b;
    case OP_MAX: return a > b ? a : b;
    case OP_POW: return power(a, b);
    case OP_ANGLE: return direction_in_degrees(a, b);
    case OP_RANDOM: return a + (b - a) * (random ? random_unit(random) : 0.5f);
    default: return 0;
    }
}

int formula_cost(const Instruction *code, int length) {
    enum { COST_OF_POWER = 40, COST_OF_TRIGONOMETRY = 8 };
    int cost = 0;
    for (const Instruction *next = code; next < code + length; next++) {
        const Opcode opcode = next->opcode;
        cost += opcode == OP_POW || opcode == OP_LOG                         ? COST_OF_POWER
                : opcode == OP_SIN || opcode == OP_COS || opcode == OP_ANGLE ? COST_OF_TRIGONOMETRY
                                                                             : 1;
    }
    return cost;
}

static double read_name(const FormulaScope *scope, const Instruction *name, double argument) {
    const double value = scope->read ? scope->read(scope, name, argument) : 0;
    return is_nan(value) ? 0 : bounded(value);
}

/* The top of the stack is kept in `top`. A value that waits below it takes at least two bytes of
 * the text, one for itself and one for its operator, so the stack cannot overflow. */
double formula_evaluate(const Formula *formula, const FormulaScope *scope) {
    double stack[FORMULA_MAX_BYTES / 2 + 4], top = 0;
    int depth = 0;
    for (int at = 0; at < formula->length;) {
        const Instruction *next = &formula->code[at++];
        const Opcode opcode = next->opcode;
        if (opcode <= OP_WORD) {
            stack[depth++] = top;
            top = opcode == OP_NUMBER  ? next->number
                  : opcode == OP_LEVEL ? scope->level
                                       : read_name(scope, next, 0);
        } else if (opcode == OP_WORD_OF_NUMBER) {
            top = read_name(scope, next, top);
        } else if (opcode < OP_ADD) {
            top = apply_to_one(opcode, top);
        } else if (opcode == OP_JUMP) {
            at = next->index;
        } else {
            assert(depth > 0);
            const double below = stack[--depth];
            if (opcode == OP_JUMP_IF_ZERO && top == 0) at = next->index;
            top = opcode == OP_JUMP_IF_ZERO
                      ? below
                      : bounded(apply_to_two(opcode, below, top, scope->random));
        }
    }
    if (top > formula->max && scope->note_excess) scope->note_excess(scope, formula);
    return clamp_d(top, formula->min, formula->max) + 0.0; /* Adding 0 turns -0 into 0. */
}

/* A recursive-descent parser that writes code as it goes. Each parse function returns false after
 * an error. From the loosest to the tightest, the operators are: or; and; not; comparisons; + and
 * -;
 * *, / and %; and a leading minus. */
#include "tables/formula_parser.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tables/formula_tokens.h"
#include "tables/value.h"

/* "or 1" makes the most code for its length, which is under two instructions a byte. */
enum { MAX_CODE = 2 * FORMULA_MAX_BYTES };

typedef struct Parser {
    const FormulaSite *site;
    Arena *arena;
    const char *text;
    Token token;
    int nesting;
    Instruction code[MAX_CODE];
    int length;
    unsigned uses;
    Compiled result;
} Parser;

typedef struct Operator {
    const char *name;
    Opcode opcode;
} Operator;

typedef struct Function {
    const char *name;
    Opcode opcode;
    int fewest, most; /* How many arguments it takes. */
    const char *example;
} Function;

static const Function FUNCTIONS[] = {
    {"min", OP_MIN, 2, MAX_CODE, "min(a, b)"},
    {"max", OP_MAX, 2, MAX_CODE, "max(a, b)"},
    {"abs", OP_ABS, 1, 1, "abs(a)"},
    {"floor", OP_FLOOR, 1, 1, "floor(a)"},
    {"ceil", OP_CEIL, 1, 1, "ceil(a)"},
    {"round", OP_ROUND, 1, 1, "round(a)"},
    {"clamp", OP_MIN, 3, 3, "clamp(a, low, high)"},
    {"sqrt", OP_SQRT, 1, 1, "sqrt(a)"},
    {"pow", OP_POW, 2, 2, "pow(a, b)"},
    {"log", OP_LOG, 1, 1, "log(a)"},
    {"sin", OP_SIN, 1, 1, "sin(degrees)"},
    {"cos", OP_COS, 1, 1, "cos(degrees)"},
    {"angle", OP_ANGLE, 2, 2, "angle(x, y)"},
    {"if", OP_JUMP_IF_ZERO, 3, 3, "if(test, a, b)"},
    {"random", OP_RANDOM, 0, 2, "random(), random(high) or random(low, high)"},
};

static bool parse_expression(Parser *parser);

static Error *error_at(Parser *parser, const char *place) {
    parser->result.error.offset = (int)(place - parser->text);
    return &parser->result.error.error;
}

static bool is_at(const Parser *parser, const char *text) {
    const TokenKind kind = parser->token.kind;
    return (kind == TOKEN_SIGN || kind == TOKEN_NAME) && strcmp(parser->token.text.text, text) == 0;
}

static void advance(Parser *parser) {
    parser->token = token_read(parser->token.end);
}

static bool accept(Parser *parser, const char *text) {
    if (!is_at(parser, text)) return false;
    advance(parser);
    return true;
}

static bool unexpected(Parser *parser, const char *expected, const char *advice) {
    const Token *token = &parser->token;
    Error *error = error_at(parser, token->start);
    if (token->kind == TOKEN_INVALID) return fail(error, "%s", token->text.text);
    if (token->kind == TOKEN_END)
        return fail(error, "expected %s, but the formula ends here; %s", expected, advice);
    return fail(error, "expected %s, but found \"%.40s\"; %s", expected, token->text.text, advice);
}

/* Returns the instruction's index. */
static int emit(Parser *parser, Instruction instruction) {
    assert(parser->length < MAX_CODE);
    parser->code[parser->length] = instruction;
    return parser->length++;
}

static int emit_opcode(Parser *parser, Opcode opcode) {
    return emit(parser, (Instruction){.opcode = opcode});
}

static bool emit_number(Parser *parser, double number) {
    emit(parser, (Instruction){.opcode = OP_NUMBER, .number = number});
    return true;
}

/* Makes the jump at that index land on the next instruction. */
static void land(Parser *parser, int jump) {
    parser->code[jump].index = parser->length;
}

/* Ends the first branch of a choice that began with the jump `test`, and returns the jump that the
 * second branch must land. */
static int begin_other_branch(Parser *parser, int test) {
    const int skip = emit_opcode(parser, OP_JUMP);
    land(parser, test);
    return skip;
}

static bool require(Parser *parser, const Token *name, unsigned needs, const char *reason) {
    parser->uses |= needs;
    const char *usual = formula_explain_unknown(parser->site, needs);
    return !usual || fail(error_at(parser, name->start), "\"%s\" means nothing here: %s",
                          name->text.text, reason ? reason : usual);
}

/* Writes the code that follows a function's nth argument, counted from 1. */
static void finish_argument(Parser *parser, const Function *function, int nth, int *jump) {
    if (function->opcode == OP_JUMP_IF_ZERO) {
        if (nth == 1) *jump = emit_opcode(parser, OP_JUMP_IF_ZERO);
        if (nth == 2) *jump = begin_other_branch(parser, *jump);
        if (nth == 3) land(parser, *jump);
    } else if (function->fewest == 3 && nth == 2) {
        emit_opcode(parser, OP_MAX);
    } else if (nth >= function->fewest && function->opcode != OP_RANDOM) {
        emit_opcode(parser, function->opcode);
    }
}

/* random() is random(0, 1), and random(high) is high * random(). */
static void finish_random(Parser *parser, int arguments) {
    if (arguments < 2) emit_number(parser, 0);
    if (arguments < 2) emit_number(parser, 1);
    emit_opcode(parser, OP_RANDOM);
    if (arguments == 1) emit_opcode(parser, OP_MULTIPLY);
}

static bool parse_call(Parser *parser, const Token *name, const Function *function) {
    const ShortString advice = short_string("write %s", function->example);
    int count = 0, jump = 0;
    if (function->opcode == OP_RANDOM &&
        !require(
            parser, name, KNOWS_EVENT,
            "cards show this number, so it cannot be random; use it in a trigger or its effects"))
        return false;
    if (accept(parser, "(")) {
        for (bool more = !is_at(parser, ")"); more; more = accept(parser, ",")) {
            if (!parse_expression(parser)) return false;
            finish_argument(parser, function, ++count, &jump);
        }
        if (!accept(parser, ")")) return unexpected(parser, "a comma or \")\"", advice.text);
    }
    if (count < function->fewest || count > function->most)
        return fail(error_at(parser, name->start), "%s has %d argument%s here; %s", function->name,
                    count, count == 1 ? "" : "s", advice.text);
    if (function->opcode == OP_RANDOM) finish_random(parser, count);
    return true;
}

static bool parse_quoted(Parser *parser, Instruction *instruction, const char *advice) {
    const Token token = parser->token;
    const Argument argument = instruction->word->argument;
    if (token.kind != TOKEN_QUOTED) return unexpected(parser, "an id in single quotes", advice);
    const char *text = token.text.text;
    instruction->symbol = (Symbol){arena_copy_text(parser->arena, text), symbol_key(text)};
    FormulaProblem *missing = &parser->result.missing_row;
    if (argument == ARGUMENT_STATUS || argument == ARGUMENT_ROW) {
        Error *error = *missing->error.message ? NULL : &missing->error;
        if (!formula_find_row(parser->site, text, instruction, error) && error)
            missing->offset = (int)(token.start - parser->text);
    } else if (!is_valid_id(text)) {
        return fail(error_at(parser, token.start),
                    "\"%.60s\" is not a name; use 1 to %d letters, digits, _ and -", text,
                    ID_MAX_LENGTH);
    }
    advance(parser);
    return true;
}

static bool parse_argument(Parser *parser, const Token *name, Instruction *instruction) {
    const bool is_number = instruction->word->argument == ARGUMENT_NUMBER;
    const ShortString advice =
        short_string("write it as in %.60s(%s)", name->text.text, is_number ? "200" : "'name'");
    if (!accept(parser, "(")) return unexpected(parser, "\"(\"", advice.text);
    return (is_number ? parse_expression(parser)
                      : parse_quoted(parser, instruction, advice.text)) &&
           (accept(parser, ")") || unexpected(parser, "\")\"", advice.text));
}

static bool parse_name(Parser *parser) {
    static const char *const KEYWORDS[] = {"level", "true", "false"};
    const Token name = parser->token;
    const char *text = name.text.text;
    advance(parser);
    if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0)
        return emit_number(parser, *text == 't');
    if (strcmp(text, "level") == 0) {
        emit_opcode(parser, OP_LEVEL);
        return require(parser, &name, KNOWS_LEVEL, NULL);
    }
    for (int i = 0; i < COUNT_OF(FUNCTIONS); i++)
        if (strcmp(text, FUNCTIONS[i].name) == 0) return parse_call(parser, &name, &FUNCTIONS[i]);
    Suggestion suggestion = {.word = text};
    for (int i = 0; i < COUNT_OF(FUNCTIONS); i++)
        suggestion_consider(&suggestion, FUNCTIONS[i].name);
    for (int i = 0; i < COUNT_OF(KEYWORDS); i++) suggestion_consider(&suggestion, KEYWORDS[i]);
    Instruction instruction;
    if (!formula_find_name(parser->site, text, suggestion, &instruction, &parser->uses,
                           error_at(parser, name.start)))
        return false;
    if (instruction.word && instruction.word->argument != ARGUMENT_NONE &&
        !parse_argument(parser, &name, &instruction))
        return false;
    emit(parser, instruction);
    return true;
}

static bool parse_value(Parser *parser) {
    const Token token = parser->token;
    if (token.kind == TOKEN_NAME && !is_at(parser, "and") && !is_at(parser, "or") &&
        !is_at(parser, "not"))
        return parse_name(parser);
    if (token.kind == TOKEN_NUMBER) {
        advance(parser);
        return emit_number(parser, token.number);
    }
    if (accept(parser, "("))
        return parse_expression(parser) &&
               (accept(parser, ")") ||
                unexpected(parser, "an operator or \")\"", "close each bracket"));
    return unexpected(parser, "a number or a name",
                      token.kind == TOKEN_QUOTED ? "an id goes in a call, as in has('name')"
                      : is_at(parser, "not")     ? "put \"not\" and its test in brackets"
                                                 : "add one, or remove the operator");
}

static bool parse_signed(Parser *parser) {
    bool negative = false;
    for (; is_at(parser, "-") || is_at(parser, "+"); advance(parser))
        negative ^= is_at(parser, "-");
    if (!parse_value(parser)) return false;
    if (negative) emit_opcode(parser, OP_NEGATE);
    return true;
}

/* The list ends with an operator that has no name. */
static const Operator *operator_at(const Parser *parser, const Operator *list) {
    while (list->name && !is_at(parser, list->name)) list++;
    return list->name ? list : NULL;
}

/* "25% * x" and "25%" are percentages. "25 % -x" is not. */
static bool is_percent_sign(const Parser *parser) {
    const Token next = token_read(parser->token.end);
    return is_at(parser, "%") &&
           (next.kind == TOKEN_END ||
            (next.kind == TOKEN_SIGN && (!strchr("(-+", *next.start) || next.end[0] == ' ') &&
             *next.start != '('));
}

static bool parse_chain(Parser *parser, const Operator *list, bool (*parse_operand)(Parser *)) {
    if (!parse_operand(parser)) return false;
    for (const Operator *found; (found = operator_at(parser, list));) {
        if (is_percent_sign(parser))
            return fail(error_at(parser, parser->token.start),
                        "%% gives a remainder; write a percentage as a fraction: 0.25 for 25%%");
        advance(parser);
        if (!parse_operand(parser)) return false;
        emit_opcode(parser, found->opcode);
    }
    return true;
}

static bool parse_product(Parser *parser) {
    static const Operator LIST[] = {{"*", OP_MULTIPLY}, {"/", OP_DIVIDE}, {"%", OP_MODULO}, {0}};
    return parse_chain(parser, LIST, parse_signed);
}

static bool parse_sum(Parser *parser) {
    static const Operator LIST[] = {{"+", OP_ADD}, {"-", OP_SUBTRACT}, {0}};
    return parse_chain(parser, LIST, parse_product);
}

static bool parse_comparison(Parser *parser) {
    static const Operator LIST[] = {{"<", OP_LESS},
                                    {"<=", OP_LESS_OR_EQUAL},
                                    {">", OP_GREATER},
                                    {">=", OP_GREATER_OR_EQUAL},
                                    {"==", OP_EQUAL},
                                    {"!=", OP_NOT_EQUAL},
                                    {0}};
    if (!parse_sum(parser)) return false;
    const Operator *found = operator_at(parser, LIST);
    if (!found) return true;
    advance(parser);
    if (!parse_sum(parser)) return false;
    emit_opcode(parser, found->opcode);
    return !operator_at(parser, LIST) ||
           fail(error_at(parser, parser->token.start),
                "comparisons cannot be chained; write a < b and b < c");
}

static bool parse_negation(Parser *parser) {
    int count = 0;
    while (accept(parser, "not")) count++;
    if (!parse_comparison(parser)) return false;
    for (; count > 0; count--) emit_opcode(parser, OP_NOT);
    return true;
}

/* "a and b" is compiled as if(a, not not b, 0), and "a or b" as if(not a, not not b, 1). */
static bool parse_logic(Parser *parser, bool is_or, bool (*parse_operand)(Parser *)) {
    if (!parse_operand(parser)) return false;
    while (accept(parser, is_or ? "or" : "and")) {
        if (is_or) emit_opcode(parser, OP_NOT);
        const int test = emit_opcode(parser, OP_JUMP_IF_ZERO);
        if (!parse_operand(parser)) return false;
        emit_opcode(parser, OP_NOT);
        emit_opcode(parser, OP_NOT);
        const int skip = begin_other_branch(parser, test);
        emit_number(parser, is_or);
        land(parser, skip);
    }
    return true;
}

static bool parse_conjunction(Parser *parser) {
    return parse_logic(parser, false, parse_negation);
}

static bool parse_expression(Parser *parser) {
    if (parser->nesting++ > FORMULA_MAX_NESTING)
        return fail(error_at(parser, parser->token.start),
                    "brackets are nested deeper than the limit of %d; simplify the formula",
                    FORMULA_MAX_NESTING);
    const bool valid = parse_logic(parser, true, parse_conjunction);
    parser->nesting--;
    return valid;
}

static bool parse_all(Parser *parser) {
    if (strlen(parser->text) > FORMULA_MAX_BYTES)
        return fail(
            error_at(parser, parser->text),
            "the formula is longer than the limit of %d bytes; keep a part of it in a counter",
            FORMULA_MAX_BYTES);
    parser->token = token_read(parser->text);
    if (!parse_expression(parser)) return false;
    return parser->token.kind == TOKEN_END ||
           unexpected(parser, "an operator",
                      is_at(parser, ",")   ? "use a decimal point, and no thousands separator"
                      : is_at(parser, ")") ? "no bracket is open"
                                           : "put one such as * or \"and\" between two values");
}

Compiled formula_compile(const char *text, const FormulaSite *site, Arena *arena) {
    Parser *parser = NEW(Parser);
    parser->site = site;
    parser->arena = arena;
    parser->text = text;
    const bool valid = parse_all(parser);
    Compiled result = parser->result;
    if (valid) {
        Instruction *code = ARENA_ARRAY(arena, Instruction, parser->length);
        memcpy(code, parser->code, (size_t)parser->length * sizeof(Instruction));
        result.formula = ARENA_NEW(arena, Formula);
        *result.formula = (Formula){arena_copy_text(arena, text),
                                    code,
                                    parser->length,
                                    parser->uses,
                                    -FORMULA_LARGEST,
                                    FORMULA_LARGEST};
    }
    free(parser);
    return result;
}

/* A recursive-descent parser that writes code as it goes. Each parse function returns false after
 * an error. The grammar, from the loosest rule to the tightest:
 *
 *     expression  = conjunction {"or" conjunction}
 *     conjunction = negation {"and" negation}
 *     negation    = {"not"} comparison
 *     comparison  = sum [("<" | "<=" | ">" | ">=" | "==" | "!=") sum]
 *     sum         = product {("+" | "-") product}
 *     product     = signed {("*" | "/" | "%") signed}
 *     signed      = {"+" | "-"} value
 *     value       = number | name ["(" arguments ")"] | "(" expression ")" */
#include "tables/formula_parser.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tables/formula_functions.h"
#include "tables/formula_tokens.h"
#include "tables/value.h"

/* "or-1" makes the most code for its length, which is two instructions a byte. */
enum { CODE_PER_BYTE = 2 };

typedef struct Parser {
    const FormulaSite *site;
    Arena *arena;
    const char *text;
    Token token, previous;
    int nesting;
    Instruction *code;
    int length, capacity;
    unsigned uses;
    Compiled result;
} Parser;

typedef struct Operator {
    const char *name;
    Opcode opcode;
} Operator;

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
    parser->previous = parser->token;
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

/* Returns the advice for a token that follows a whole value, where it cannot. */
static const char *advice_after_value(const Parser *parser) {
    if (parser->token.kind == TOKEN_END) return "close each bracket";
    if (is_at(parser, ",")) return "use a decimal point, and no thousands separator";
    if (is_at(parser, ")")) return "no bracket is open, so delete it or add a \"(\"";
    if (is_at(parser, "if") || is_at(parser, "then") || is_at(parser, "else"))
        return "write a choice as if(test, a, b)";
    if (is_at(parser, "mod")) return "write % for a remainder";
    if (is_at(parser, "(") && parser->previous.kind == TOKEN_NAME)
        return "this name takes no arguments, so delete the brackets, or put * before them";
    return "put one such as * or \"and\" between two values";
}

/* Returns the advice for a token that stands where a value should. */
static const char *advice_for_value(const Parser *parser) {
    if (parser->token.kind == TOKEN_QUOTED) return "an id goes in a call, as in has('name')";
    if (is_at(parser, "not")) return "put \"not\" and its test in brackets";
    if (strcmp(parser->previous.text.text, ",") == 0 || is_at(parser, ","))
        return "add one, or remove the comma";
    if (strcmp(parser->previous.text.text, "(") == 0 && is_at(parser, ")"))
        return "add one, or remove the brackets";
    return "add one, or remove the operator";
}

/* Returns the instruction's index. */
static int emit(Parser *parser, Instruction instruction) {
    assert(parser->length < parser->capacity);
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

/* Refuses a name that needs what is not known here. `reason` may replace the usual one. */
static bool require(Parser *parser, const Token *name, unsigned needs, const char *reason) {
    parser->uses |= needs;
    const char *usual = formula_explain_unknown(parser->site, needs);
    return !usual || fail(error_at(parser, name->start), "\"%s\" means nothing here: %s",
                          name->text.text, reason ? reason : usual);
}

/* Writes the code that follows a function's nth argument, counted from 1. `if` jumps over the
 * branch that it does not take, and clamp(a, low, high) is min(max(a, low), high). */
static void finish_argument(Parser *parser, const FormulaFunction *function, int nth, int *jump) {
    if (function->opcode == OP_JUMP_IF_ZERO) {
        if (nth == 1) *jump = emit_opcode(parser, OP_JUMP_IF_ZERO);
        if (nth == 2) *jump = begin_other_branch(parser, *jump);
        if (nth == 3) land(parser, *jump);
    } else if (strcmp(function->name, "clamp") == 0 && nth == 2) {
        emit_opcode(parser, OP_MAX);
    } else if (nth >= function->fewest && function->opcode != OP_RANDOM) {
        emit_opcode(parser, function->opcode);
    }
}

/* random() is random(0, 1), and random(high) is high * random(). */
static void finish_random(Parser *parser, int arguments) {
    if (arguments < 2) {
        emit_number(parser, 0);
        emit_number(parser, 1);
    }
    emit_opcode(parser, OP_RANDOM);
    if (arguments == 1) emit_opcode(parser, OP_MULTIPLY);
}

static bool parse_call(Parser *parser, const Token *name, const FormulaFunction *function) {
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
    } else if (function->fewest > 0) {
        return unexpected(parser, "\"(\"", advice.text);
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
    } else if (strchr(text, '.') && is_valid_id(strchr(text, '.') + 1)) {
        return fail(error_at(parser, token.start), "%s takes a name with no table; write '%s'",
                    instruction->word->name, strchr(text, '.') + 1);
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
    const bool is_open = accept(parser, "(");
    const Token *next = &parser->token;
    const bool has_id = next->kind == TOKEN_QUOTED || (is_open && next->kind == TOKEN_NAME);
    const ShortString advice = is_number
                                   ? short_string("write it as in %.60s(200)", name->text.text)
                                   : short_string("write it as in %.60s('%.100s')", name->text.text,
                                                  has_id ? next->text.text : "name");
    if (!is_open) return unexpected(parser, "\"(\"", advice.text);
    if (!(is_number ? parse_expression(parser) : parse_quoted(parser, instruction, advice.text)))
        return false;
    return accept(parser, ")") || unexpected(parser, "\")\"", advice.text);
}

static bool refuse_name(Parser *parser, const Token *name) {
    enum { KEYWORDS = 3 };
    const char *built_in[KEYWORDS + FORMULA_FUNCTION_COUNT + 1] = {"level", "true", "false"};
    for (int i = 0; i < FORMULA_FUNCTION_COUNT; i++)
        built_in[KEYWORDS + i] = FORMULA_FUNCTIONS[i].name;
    return formula_refuse_name(parser->site, name->text.text, built_in,
                               error_at(parser, name->start));
}

static bool parse_name(Parser *parser) {
    const Token name = parser->token;
    const char *text = name.text.text;
    advance(parser);
    if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0)
        return emit_number(parser, *text == 't');
    if (strcmp(text, "level") == 0) {
        emit_opcode(parser, OP_LEVEL);
        return require(parser, &name, KNOWS_LEVEL, NULL);
    }
    for (int i = 0; i < FORMULA_FUNCTION_COUNT; i++)
        if (strcmp(text, FORMULA_FUNCTIONS[i].name) == 0)
            return parse_call(parser, &name, &FORMULA_FUNCTIONS[i]);
    Instruction instruction;
    unsigned needs;
    if (!formula_find_name(parser->site, text, &instruction, &needs))
        return refuse_name(parser, &name);
    if (!require(parser, &name, needs, NULL)) return false;
    if (instruction.word && instruction.word->argument != ARGUMENT_NONE &&
        !parse_argument(parser, &name, &instruction))
        return false;
    emit(parser, instruction);
    return true;
}

/* Whether the % after a number is meant as a percentage. It is if no value follows, as in
 * "25% * x". It also is if it touches the number, and is followed by a space and anything but a
 * number, as in "25% + x" and "25% hero.health", which would otherwise be silently wrong. */
static bool is_percentage(const Parser *parser) {
    if (!is_at(parser, "%")) return false;
    const Token *sign = &parser->token, next = token_read(sign->end);
    if (next.kind == TOKEN_END || (next.kind == TOKEN_SIGN && !strchr("(-+", *next.start)))
        return true;
    return sign->start == parser->previous.end && next.start > sign->end &&
           next.kind != TOKEN_NUMBER;
}

static bool parse_number(Parser *parser) {
    emit_number(parser, parser->token.number);
    advance(parser);
    return !is_percentage(parser) ||
           fail(error_at(parser, parser->token.start),
                "write a percentage as a fraction: 0.25 for 25%%; a remainder is written a %% b");
}

static bool parse_value(Parser *parser) {
    if (parser->token.kind == TOKEN_NAME && !is_at(parser, "and") && !is_at(parser, "or") &&
        !is_at(parser, "not"))
        return parse_name(parser);
    if (parser->token.kind == TOKEN_NUMBER) return parse_number(parser);
    if (!accept(parser, "("))
        return unexpected(parser, "a number or a name", advice_for_value(parser));
    if (!parse_expression(parser)) return false;
    return accept(parser, ")") ||
           unexpected(parser, "an operator or \")\"", advice_after_value(parser));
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

static bool parse_chain(Parser *parser, const Operator *list, bool (*parse_operand)(Parser *)) {
    if (!parse_operand(parser)) return false;
    for (const Operator *found; (found = operator_at(parser, list));) {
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
        return fail(error_at(parser, parser->previous.start),
                    "brackets are nested deeper than the limit of %d; simplify the formula",
                    FORMULA_MAX_NESTING);
    const bool valid = parse_logic(parser, true, parse_conjunction);
    parser->nesting--;
    return valid;
}

static bool parse_all(Parser *parser) {
    const size_t bytes = strlen(parser->text);
    if (bytes > FORMULA_MAX_BYTES)
        return fail(
            error_at(parser, parser->text),
            "the formula is longer than the limit of %d bytes; keep a part of it in a counter",
            FORMULA_MAX_BYTES);
    parser->capacity = CODE_PER_BYTE * (int)bytes;
    parser->code = memory_alloc((size_t)parser->capacity, sizeof(Instruction));
    parser->token = token_read(parser->text);
    if (parser->token.kind == TOKEN_END)
        return fail(error_at(parser, parser->text),
                    "the formula is empty; write a number, or remove the field");
    if (*parser->token.start == '=')
        return fail(error_at(parser, parser->token.start),
                    "a formula does not begin with =; delete it");
    if (!parse_expression(parser)) return false;
    return parser->token.kind == TOKEN_END ||
           unexpected(parser, "an operator", advice_after_value(parser));
}

Compiled formula_compile(const char *text, const FormulaSite *site, Arena *arena) {
    Parser parser = {.site = site, .arena = arena, .text = text};
    if (parse_all(&parser)) {
        Instruction *code = ARENA_ARRAY(arena, Instruction, parser.length);
        memcpy(code, parser.code, (size_t)parser.length * sizeof(Instruction));
        parser.result.formula = ARENA_NEW(arena, Formula);
        *parser.result.formula = (Formula){.text = arena_copy_text(arena, text),
                                           .code = code,
                                           .length = parser.length,
                                           .cost = formula_cost(code, parser.length),
                                           .uses = parser.uses,
                                           .min = -FORMULA_LARGEST,
                                           .max = FORMULA_LARGEST};
    }
    free(parser.code);
    return parser.result;
}

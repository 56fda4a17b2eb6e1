#include "tables/relative.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/suggestion.h"
#include "tables/value.h"

/* A half goes away from 0. Deterministic code may not use libm's round. */
static double nearest_whole(double number) {
    return number < 0 ? -floor(0.5 - number) : floor(number + 0.5);
}

typedef enum Operation { OPERATION_TIMES, OPERATION_ADD, OPERATION_COUNT } Operation;

static const struct {
    const char *key, *sign;
} OPERATIONS[] = {[OPERATION_TIMES] = {"times", " * "}, [OPERATION_ADD] = {"add", " + "}};

/* The old value or an operand. */
typedef struct Term {
    const cJSON *value; /* NULL for an operation that the patch leaves out. */
    bool is_formula;
    double number;
} Term;

bool is_relative_key(const char *key) {
    for (Operation i = 0; i < OPERATION_COUNT; i++)
        if (strcmp(OPERATIONS[i].key, key) == 0) return true;
    return false;
}

bool is_relative_patch(const cJSON *value) {
    if (!cJSON_IsObject(value)) return false;
    for (const cJSON *member = value->child; member; member = member->next)
        if (!is_relative_key(member->string)) return false;
    return value->child;
}

static void report_malformed(const JsonPath *patch) {
    const cJSON *member = patch->value->child;
    while (member && is_relative_key(member->string)) member = member->next;
    Suggestion suggestion = {.word = member ? member->string : ""};
    for (Operation i = 0; member && i < OPERATION_COUNT; i++)
        suggestion_consider(&suggestion, OPERATIONS[i].key);
    const JsonPath at = member ? json_path_to(patch, member) : *patch;
    report_key(&at, "expected a number, or an object such as {\"add\": 20} or {\"times\": 2}%s",
               format_suggestion(&suggestion).text);
}

static Term read_term(const JsonPath *path, const Field *field) {
    if (field->formula_offset && value_is_formula(path->value))
        return (Term){.value = path->value, .is_formula = true};
    if (cJSON_IsNull(path->value)) report_value(path, "expected a number, but found null");
    const Field any_number = {.type = FIELD_DOUBLE,
                              RANGE(-FORMULA_LARGEST, FORMULA_LARGEST),
                              .formula_offset = field->formula_offset};
    return (Term){.value = path->value, .number = value_number(path, &any_number)};
}

/* Drops the error of binary fractions, so that 0.1 * 3 is 0.3 and not just outside a range. */
static double round_to_decimal(double number) {
    return strtod(short_string("%.15g", number).text, NULL);
}

static double calculate(const Field *field, double number, const Term *operands) {
    const Term times = operands[OPERATION_TIMES], add = operands[OPERATION_ADD];
    if (times.value) number = round_to_decimal(number * times.number);
    if (add.value) number = round_to_decimal(number + add.number);
    return field->type == FIELD_INT ? nearest_whole(number) : number;
}

static void put_term(Bytes *text, Term term, const char *multiplier) {
    if (term.is_formula)
        bytes_print(text, "(%s)", term.value->valuestring);
    else
        bytes_print(text, "%s", format_exact(term.number, false).text);
    if (*multiplier && !term.is_formula && term.number != 0) bytes_print(text, " * %s", multiplier);
}

static void add_splice(Spots *spots, Splice splice) {
    spots->splices = memory_grow(spots->splices, &spots->splice_capacity, spots->splice_count + 1,
                                 sizeof splice);
    spots->splices[spots->splice_count++] = splice;
}

static cJSON *write_formula(const JsonPath *patch, Term old, const Term *operands,
                            const char *multiplier, Spots *spots) {
    Bytes text = {0};
    size_t starts[OPERATION_COUNT] = {0};
    put_term(&text, old, multiplier);
    for (Operation i = 0; i < OPERATION_COUNT; i++) {
        if (!operands[i].value) continue;
        bytes_print(&text, "%s", OPERATIONS[i].sign);
        starts[i] = text.size + strlen("(");
        put_term(&text, operands[i], i == OPERATION_ADD ? multiplier : "");
    }
    for (Operation i = 0; i < OPERATION_COUNT; i++)
        if (operands[i].value)
            add_splice(spots, (Splice){json_spot_index(patch->value), (int)(text.size - starts[i]),
                                       json_spot_index(operands[i].value)});
    cJSON *formula = NULL;
    if (text.size <= FORMULA_MAX_BYTES)
        formula = cJSON_CreateString(bytes_as_text(&text));
    else
        report_value(patch, "with this, the formula is longer than the limit of %d bytes",
                     FORMULA_MAX_BYTES);
    bytes_release(&text);
    return formula;
}

cJSON *relative_apply(const JsonPath *patch, const Field *field, const cJSON *old,
                      const char *multiplier, Spots *spots) {
    if (!is_relative_patch(patch->value)) {
        report_malformed(patch);
        return NULL;
    }
    const int errors = patch->reader->problems->errors;
    const Term start = read_term(&(JsonPath){patch->up, patch->key, old, patch->reader}, field);
    Term operands[OPERATION_COUNT] = {0};
    bool is_formula = start.is_formula;
    for (Operation i = 0; i < OPERATION_COUNT; i++) {
        const JsonPath operand = json_path_to_key(patch, OPERATIONS[i].key);
        if (operand.value) operands[i] = read_term(&operand, field);
        is_formula |= operands[i].is_formula;
    }
    if (patch->reader->problems->errors > errors) return NULL;
    return is_formula ? write_formula(patch, start, operands, multiplier, spots)
                      : cJSON_CreateNumber(calculate(field, start.number, operands));
}

#include "tables/condition.h"

#include <string.h>

#include "base/hash.h"

typedef enum Verdict { VERDICT_FALSE, VERDICT_TRUE, VERDICT_INVALID } Verdict;

static Verdict verdict_of(bool holds) {
    return holds ? VERDICT_TRUE : VERDICT_FALSE;
}

static uint64_t key_of(const void *subject, const char *fact) {
    Hash hash = {0};
    hash_bits(&hash, (uintptr_t)subject);
    hash_text(&hash, fact);
    return hash.value;
}

void facts_record(Facts *facts, const void *subject, const char *fact, bool holds) {
    static const bool VALUES[] = {false, true};
    map_put(&facts->recorded, key_of(subject, fact), (void *)&VALUES[holds]);
}

void facts_release(Facts *facts) {
    map_release(&facts->recorded);
}

static Verdict judge_fact(const char *fact, const Scope *scope, const Facts *facts) {
    for (; scope; scope = scope->up) {
        const bool *holds = map_get(&facts->recorded, key_of(scope->values, fact));
        if (holds) return verdict_of(*holds);
    }
    return VERDICT_INVALID;
}

/* Returns the text before the next `separator`, and moves `text` past the separator. If there is
 * none, it returns all of the text and sets `text` to NULL. */
static ShortString take_until(const char **text, const char *separator) {
    const char *start = *text, *end = start;
    while (*end && strncmp(end, separator, strlen(separator)) != 0) end++;
    *text = *end ? end + strlen(separator) : NULL;
    return short_string("%.*s", (int)(end - start), start);
}

static bool take_prefix(const char **text, const char *prefix) {
    const bool found = strncmp(*text, prefix, strlen(prefix)) == 0;
    if (found) *text += strlen(prefix);
    return found;
}

typedef struct Operand {
    const Field *field; /* NULL if no field has the name. */
    const void *owner;
} Operand;

static Operand find_operand(const char *name, const Scope *scope) {
    for (; scope; scope = scope->up) {
        const Field *field = desc_field(scope->desc, name);
        if (field) return (Operand){field, scope->values};
    }
    return (Operand){0};
}

/* Reads a literal number, or the value of the numeric field with that name. */
static bool read_number(const char *text, const Scope *scope, double *number) {
    if (text_to_number(text, number)) return true;
    const Operand operand = find_operand(text, scope);
    if (!operand.field || !field_is_numeric(operand.field)) return false;
    *number = field_number(operand.field, operand.owner);
    return true;
}

static Verdict judge_number(double value, const char *test, const Scope *scope) {
    const bool above = take_prefix(&test, "above "), below = take_prefix(&test, "below ");
    double other;
    if (!read_number(test, scope, &other)) return VERDICT_INVALID;
    return verdict_of(above ? value > other : below ? value < other : value == other);
}

static Verdict judge_choice(Operand operand, const char *list) {
    const char *const *choices = operand.field->choices;
    bool listed = false;
    while (list) {
        const ShortString name = take_until(&list, strchr(list, ',') ? ", " : " or ");
        int choice = 0;
        while (choices[choice] && strcmp(choices[choice], name.text) != 0) choice++;
        if (!choices[choice]) return VERDICT_INVALID;
        listed |= choice == (int)field_number(operand.field, operand.owner);
    }
    return verdict_of(listed);
}

static Verdict judge_field(Operand operand, const char *test, const Scope *scope) {
    if (strcmp(test, "set") == 0)
        return verdict_of(!field_is_default(operand.field, operand.owner));
    if (operand.field->type == FIELD_CHOICE) return judge_choice(operand, test);
    if (!field_is_numeric(operand.field)) return VERDICT_INVALID;
    return judge_number(field_number(operand.field, operand.owner), test, scope);
}

static Verdict judge_clause(const char *clause, const Scope *scope, const Facts *facts) {
    const char *test = clause;
    const ShortString name = take_until(&test, " is ");
    const Operand operand = test ? find_operand(name.text, scope) : (Operand){0};
    if (!operand.field) return judge_fact(clause, scope, facts);
    const bool negated = take_prefix(&test, "not ");
    if (field_formula(operand.field, operand.owner) && strcmp(test, "set") != 0)
        return VERDICT_TRUE;
    const Verdict verdict = judge_field(operand, test, scope);
    return negated && verdict != VERDICT_INVALID ? verdict_of(verdict == VERDICT_FALSE) : verdict;
}

const char *condition_unmet(const Field *field, const Scope *scope, const Facts *facts) {
    for (const char *const *condition = field->when; condition && *condition; condition++) {
        bool holds = false;
        for (const char *rest = *condition; rest && !holds;)
            holds = judge_clause(take_until(&rest, ", or ").text, scope, facts) != VERDICT_FALSE;
        if (!holds) return *condition;
    }
    return NULL;
}

bool conditions_are_valid(const Field *field, const Scope *scope, const Facts *facts) {
    for (const char *const *condition = field->when; condition && *condition; condition++)
        for (const char *rest = *condition; rest;)
            if (judge_clause(take_until(&rest, ", or ").text, scope, facts) == VERDICT_INVALID)
                return false;
    return true;
}

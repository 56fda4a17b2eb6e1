#include "tables/describe_names.h"

#include "base/short_string.h"

/* The parser knows this name itself, so no vocabulary lists it. */
static const Word LEVEL = {
    .name = "level", .help = "The level of the item, weapon or status that holds the formula."};

static const char *argument_text(Argument argument) {
    switch (argument) {
    case ARGUMENT_NONE: return "";
    case ARGUMENT_NUMBER: return "(distance)";
    case ARGUMENT_TAG: return "('tag')";
    case ARGUMENT_COUNTER:
    case ARGUMENT_LABEL: return "('name')";
    case ARGUMENT_STATUS: return "('status')";
    case ARGUMENT_ROW: return "('id')";
    }
    return "";
}

static cJSON *describe_word(const Word *word) {
    static const struct {
        Kind kind;
        const char *role;
    } ROLES[] = {
        {KIND_PLAYER, "hero"}, {KIND_FOE, "foe"}, {KIND_ATTACK, "attack"}, {KIND_EVENT, "event"}};
    cJSON *node = cJSON_CreateObject();
    cJSON_AddStringToObject(node, "name",
                            short_string("%s%s", word->name, argument_text(word->argument)).text);
    cJSON_AddBoolToObject(node, "alone", !word->kinds || word->role != ROLE_NONE);
    cJSON *roles = cJSON_AddArrayToObject(node, "after");
    for (int i = 0; i < COUNT_OF(ROLES); i++)
        if (word->kinds & ROLES[i].kind)
            cJSON_AddItemToArray(roles, cJSON_CreateString(ROLES[i].role));
    cJSON_AddStringToObject(node, "description", word->help);
    return node;
}

cJSON *describe_names(const Vocabulary *vocabulary) {
    cJSON *list = cJSON_CreateArray();
    cJSON_AddItemToArray(list, describe_word(&LEVEL));
    for (const Word *word = vocabulary->shared; word->name; word++)
        cJSON_AddItemToArray(list, describe_word(word));
    for (const Word *word = vocabulary->own; word->name; word++)
        cJSON_AddItemToArray(list, describe_word(word));
    return list;
}

cJSON *describe_functions(void) {
    static const char *const FUNCTIONS[][2] = {
        {"min(a, b, ...)", "The least of them."},
        {"max(a, b, ...)", "The greatest of them."},
        {"clamp(a, low, high)", "a, held between low and high."},
        {"abs(a)", "a without its sign."},
        {"floor(a)", "a, rounded down."},
        {"ceil(a)", "a, rounded up."},
        {"round(a)", "The nearest whole number. A half goes up."},
        {"sqrt(a)", "The square root, or 0 if a is negative."},
        {"pow(a, b)", "a to the power of b."},
        {"log(a)", "The natural logarithm, or 0 unless a is above 0."},
        {"sin(degrees)", "The sine."},
        {"cos(degrees)", "The cosine."},
        {"angle(x, y)", "The direction of that offset, from -180 to 180."},
        {"if(test, a, b)", "a if the test is not 0, and otherwise b."},
        {"random(low, high)", "A random number from low to high. With one argument it is from 0, "
                              "and with none from 0 to 1. Only triggers and effects may use it."},
    };
    cJSON *object = cJSON_CreateObject();
    for (int i = 0; i < COUNT_OF(FUNCTIONS); i++)
        cJSON_AddStringToObject(object, FUNCTIONS[i][0], FUNCTIONS[i][1]);
    return object;
}

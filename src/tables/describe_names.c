#include "tables/describe_names.h"

#include "base/short_string.h"
#include "tables/formula_functions.h"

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
    cJSON *object = cJSON_CreateObject();
    for (int i = 0; i < FORMULA_FUNCTION_COUNT; i++)
        cJSON_AddStringToObject(object, FORMULA_FUNCTIONS[i].call, FORMULA_FUNCTIONS[i].help);
    return object;
}

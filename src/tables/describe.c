#include "tables/describe.h"

#include "tables/describe_names.h"
#include "tables/json.h"
#include "tables/manifest.h"
#include "tables/patch.h"
#include "tables/shared_parts.h"

#define ID_KEYS "^([A-Za-z0-9_-]{1,48}|[*])$"
#define NUMBER_KEYS "^([1-9][0-9]*|[*])$"

static cJSON *node_of(const char *type, const char *help) {
    cJSON *node = cJSON_CreateObject();
    cJSON_AddItemToObject(node, "type",
                          cJSON_CreateStringArray((const char *const[]){type, "null"}, 2));
    if (help) cJSON_AddStringToObject(node, "description", help);
    return node;
}

static void allow_type(cJSON *node, const char *type) {
    cJSON_AddItemToArray(json_member(node, "type"), cJSON_CreateString(type));
}

/* Refers to one of the definitions in SCHEMA_TEMPLATE. */
static cJSON *reference_to(const char *definition) {
    cJSON *node = cJSON_CreateObject();
    cJSON_AddStringToObject(node, "$ref", short_string("#/definitions/%s", definition).text);
    return node;
}

static cJSON *describe_field(const Field *field);

/* Returns the "properties" object, so that the caller can add to it. */
static cJSON *add_fields(cJSON *node, const StructDesc *desc) {
    cJSON_AddFalseToObject(node, "additionalProperties");
    cJSON *properties = cJSON_AddObjectToObject(node, "properties");
    for (int i = 0; i < desc->count; i++)
        cJSON_AddItemToObject(properties, desc->fields[i].name, describe_field(&desc->fields[i]));
    return properties;
}

static cJSON *number_node(const Field *field, const char *help) {
    cJSON *node = node_of(field->type == FIELD_INT ? "integer" : "number", help);
    if (field->formula_offset) {
        allow_type(node, "string");
        allow_type(node, "boolean");
        cJSON_AddTrueToObject(node, "x-formula");
    }
    allow_type(node, "object");
    cJSON_AddItemToArray(cJSON_AddArrayToObject(node, "allOf"),
                         reference_to(field->formula_offset ? "relative-formula" : "relative"));
    cJSON_AddNumberToObject(node, "minimum", field->min);
    cJSON_AddNumberToObject(node, "maximum", field->max);
    return node;
}

static cJSON *keyed_node(const Field *field) {
    cJSON *node = node_of("object", field->help);
    cJSON_AddStringToObject(cJSON_AddObjectToObject(node, "propertyNames"), "pattern",
                            field->type == FIELD_LEVELS && !field->named ? NUMBER_KEYS : ID_KEYS);
    cJSON *member =
        field->type == FIELD_WEIGHTS ? number_node(field, NULL) : node_of("object", NULL);
    cJSON *properties = field->type == FIELD_WEIGHTS ? NULL : add_fields(member, field->desc);
    if (field->type == FIELD_TABLE) cJSON_AddItemToObject(properties, "like", reference_to("like"));
    if (properties) {
        cJSON_AddItemToObject(properties, ONLY_IF_PRESENT, reference_to(ONLY_IF_PRESENT));
        cJSON_AddItemToObject(properties, SINCE, reference_to(SINCE));
    }
    cJSON_AddItemToObject(node, "additionalProperties", member);
    return node;
}

static cJSON *tags_node(const Field *field) {
    cJSON *node = node_of("array", field->help);
    allow_type(node, "string");
    allow_type(node, "object");
    cJSON_AddItemToObject(node, "items", node_of("string", NULL));
    cJSON_AddItemToObject(node, "additionalProperties", node_of("boolean", NULL));
    return node;
}

static cJSON *group_node(const Field *field) {
    cJSON *node = node_of("object", field->help);
    cJSON_AddItemToObject(add_fields(node, field->desc), SINCE, reference_to(SINCE));
    return node;
}

static cJSON *choice_node(const Field *field) {
    cJSON *node = node_of("string", field->help), *choices = cJSON_AddArrayToObject(node, "enum");
    for (int i = 0; field->choices[i]; i++)
        cJSON_AddItemToArray(choices, cJSON_CreateString(field->choices[i]));
    cJSON_AddItemToArray(choices, cJSON_CreateNull());
    if (!field->default_of)
        cJSON_AddStringToObject(node, "default", field->choices[(int)field->default_value]);
    return node;
}

static cJSON *typed_node(const Field *field) {
    cJSON *node;
    switch (field->type) {
    case FIELD_CHOICE: return choice_node(field);
    case FIELD_TABLE:
    case FIELD_LEVELS:
    case FIELD_WEIGHTS: return keyed_node(field);
    case FIELD_TEXT:
    case FIELD_NAME:
    case FIELD_SYMBOL:
    case FIELD_REF: return node_of("string", field->help);
    case FIELD_TAGS: return tags_node(field);
    case FIELD_GROUP: return group_node(field);
    case FIELD_FLAG:
        cJSON_AddBoolToObject(node = node_of("boolean", field->help), "default",
                              field->default_value != 0);
        return node;
    case FIELD_COLOUR:
        cJSON_AddStringToObject(node = node_of("string", field->help), "pattern",
                                "^#?[0-9A-Fa-f]{6}$");
        if (!field->default_of)
            cJSON_AddStringToObject(node, "default",
                                    short_string("#%06X", (unsigned)field->default_value).text);
        return node;
    default:
        node = number_node(field, field->help);
        if (field->default_value != (field->default_of ? 0 : UNSET))
            cJSON_AddNumberToObject(node, "default", field->default_value);
        return node;
    }
}

/* The conditions also go in the description, since that is what an editor shows. */
static void add_conditions(cJSON *node, const Field *field) {
    Bytes conditions = {0}, description = {0};
    for (int i = 0; field->when[i]; i++)
        bytes_print(&conditions, "%s%s", i ? "; and " : "", field->when[i]);
    bytes_print(&description, "%s Applies only when %s.", field->help, bytes_as_text(&conditions));
    cJSON_ReplaceItemInObjectCaseSensitive(node, "description",
                                           cJSON_CreateString(bytes_as_text(&description)));
    cJSON_AddStringToObject(node, "x-applies-when", bytes_as_text(&conditions));
    bytes_release(&conditions);
    bytes_release(&description);
}

/* Lists the events that a row's triggers can hear, unless that is all of them. */
static void add_events(cJSON *node, const Field *triggers) {
    const char *const *events = desc_field(triggers->desc, "on")->choices;
    cJSON *heard = cJSON_CreateArray();
    int count = 0;
    for (; events[count]; count++)
        if (triggers->events & 1u << count)
            cJSON_AddItemToArray(heard, cJSON_CreateString(events[count]));
    if (cJSON_GetArraySize(heard) < count)
        cJSON_AddItemToObject(node, "x-events", heard);
    else
        cJSON_Delete(heard);
}

static cJSON *describe_field(const Field *field) {
    cJSON *node = typed_node(field);
    if (field->when && *field->when) add_conditions(node, field);
    if (field->events) add_events(node, field);
    if (field->unit) cJSON_AddStringToObject(node, "x-unit", field->unit);
    if (field->table) cJSON_AddStringToObject(node, "x-names", field->table);
    if (field->required) cJSON_AddTrueToObject(node, "x-required");
    if (field->presentation) cJSON_AddTrueToObject(node, "x-presentation");
    return node;
}

/* A relative patch states no type, so that it restricts a field only where that is an object. */
#define RELATIVE_PATCH(operand_types)                                                              \
    "{\"minProperties\": 1, \"additionalProperties\": false, \"properties\": {"                    \
    " \"times\": {\"type\": " operand_types ", \"description\": \"Multiplies the old value.\"},"   \
    " \"add\": {\"type\": " operand_types ", \"description\": \"Is added to it, after that.\"}}}"

/* clang-format off */
static const char SCHEMA_TEMPLATE[] =
    "{\"$schema\": \"http://json-schema.org/draft-07/schema#\", \"title\": \"A Tidestorm mod\","
    " \"type\": \"object\", \"additionalProperties\": false, \"properties\": {}, \"definitions\": {"
    " \"relative\": " RELATIVE_PATCH("\"number\"") ","
    " \"relative-formula\": " RELATIVE_PATCH("[\"number\", \"string\"]") ","
    " \"like\": {\"type\": [\"string\", \"null\"],"
    "  \"description\": \"The row that this one starts as a copy of.\"},"
    " \"" ONLY_IF_PRESENT "\": {\"type\": [\"boolean\", \"null\"],"
    "  \"description\": \"Skips this patch where there is nothing to change.\"},"
    " \"" SINCE "\": {\"type\": [\"string\", \"object\"],"
    "  \"additionalProperties\": {\"type\": \"string\"},"
    "  \"description\": \"The release that first shipped this, or each of these fields.\"}}}";
/* clang-format on */

void describe_mods(const Schema *const *schemas, int count, bool indented, Bytes *out) {
    cJSON *root = cJSON_Parse(SCHEMA_TEMPLATE);
    manifest_describe(json_member(root, "properties"));
    for (int i = 0; i < count; i++) {
        cJSON *game = cJSON_AddObjectToObject(json_member(root, "properties"), schemas[i]->id);
        cJSON_AddStringToObject(game, "type", "object");
        add_fields(game, schemas[i]->desc);
        if (schemas[i]->vocabulary)
            cJSON_AddItemToObject(game, "x-formula-names", describe_names(schemas[i]->vocabulary));
    }
    cJSON_AddItemToObject(root, "x-formula-functions", describe_functions());
    share_repeated_parts(root);
    char *text = indented ? cJSON_Print(root) : cJSON_PrintUnformatted(root);
    bytes_print(out, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(root);
}

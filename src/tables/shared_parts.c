#include "tables/shared_parts.h"

#include "base/hash.h"
#include "base/map.h"
#include "base/short_string.h"
#include "tables/json.h"

typedef struct SharedPart {
    int uses;
    ShortString name; /* Empty until it has its definition. */
} SharedPart;

typedef struct Sharing {
    cJSON *definitions;
    Map parts; /* By a hash of their fields' schemas. */
    Arena arena;
    const char *game; /* The id of the game that is being walked. */
} Sharing;

/* `node` is the schema of an object that the field named `field` holds. Returns the schema of an
 * object to walk next, or NULL if its fields have been seen before. */
typedef cJSON *Visit(Sharing *sharing, cJSON *node, const char *field);

/* Returns the schema of a table's row or a list's entry, or else that of the field itself. */
static cJSON *held_by(cJSON *field) {
    cJSON *entry = json_member(field, "additionalProperties");
    return cJSON_IsObject(entry) ? entry : field;
}

static cJSON *first_field(const cJSON *node) {
    const cJSON *fields = json_member(node, "properties");
    return fields ? fields->child : NULL;
}

static void walk_fields(Sharing *sharing, const cJSON *node, Visit *visit) {
    for (cJSON *field = first_field(node); field; field = field->next)
        if (first_field(held_by(field)))
            walk_fields(sharing, visit(sharing, held_by(field), field->string), visit);
}

static void walk_tables(Sharing *sharing, const cJSON *schema, Visit *visit) {
    for (const cJSON *game = first_field(schema); game; game = game->next)
        for (cJSON *table = first_field(game); table; table = table->next) {
            sharing->game = game->string;
            walk_fields(sharing, held_by(table), visit);
        }
}

static SharedPart *part_of(Sharing *sharing, const cJSON *node) {
    char *text = cJSON_PrintUnformatted(json_member(node, "properties"));
    Hash hash = {0};
    hash_text(&hash, text);
    cJSON_free(text);
    SharedPart *part = map_get(&sharing->parts, hash.value);
    if (!part) map_put(&sharing->parts, hash.value, part = ARENA_NEW(&sharing->arena, SharedPart));
    return part;
}

static cJSON *count_use(Sharing *sharing, cJSON *node, const char *field) {
    (void)field;
    return part_of(sharing, node)->uses++ ? NULL : node;
}

/* Different parts may be held by fields with one name, such as the triggers of each game. */
static ShortString unused_name(const Sharing *sharing, const char *field) {
    ShortString name = short_string("%s", field);
    if (json_member(sharing->definitions, name.text))
        name = short_string("%s-%s", sharing->game, field);
    for (int nth = 2; json_member(sharing->definitions, name.text); nth++)
        name = short_string("%s-%s-%d", sharing->game, field, nth);
    return name;
}

/* A validator ignores the keywords beside a "$ref", so the definition takes all that count.
 * `definition` is NULL if the part has one already. */
static void move_keywords(cJSON *node, cJSON *definition) {
    static const char *const KEYWORDS[] = {"type", "additionalProperties", "properties"};
    for (int i = 0; i < COUNT_OF(KEYWORDS); i++) {
        cJSON *value = cJSON_DetachItemFromObjectCaseSensitive(node, KEYWORDS[i]);
        if (definition)
            cJSON_AddItemToObject(definition, KEYWORDS[i], value);
        else
            cJSON_Delete(value);
    }
}

static cJSON *share(Sharing *sharing, cJSON *node, const char *field) {
    SharedPart *part = part_of(sharing, node);
    if (part->uses == 1) return node;
    cJSON *definition = NULL;
    if (!*part->name.text) {
        part->name = unused_name(sharing, field);
        definition = cJSON_AddObjectToObject(sharing->definitions, part->name.text);
    }
    move_keywords(node, definition);
    cJSON_AddStringToObject(node, "$ref",
                            short_string("#/definitions/%.200s", part->name.text).text);
    return definition;
}

void share_repeated_parts(cJSON *schema) {
    Sharing sharing = {.definitions = json_member(schema, "definitions")};
    walk_tables(&sharing, schema, count_use);
    walk_tables(&sharing, schema, share);
    map_release(&sharing.parts);
    arena_release(&sharing.arena);
}

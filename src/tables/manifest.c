#include "tables/manifest.h"

#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "tables/value.h"
#include "tables/version_range.h"

typedef enum KeyType { KEY_TEXT, KEY_TEXTS, KEY_VERSION, KEY_NAMES } KeyType;

static const struct {
    const char *name;
    KeyType type;
    const char *help;
} KEYS[] = {
    [RELATION_REQUIRES] = {"requires", KEY_NAMES,
                           "Mods that must be there, as in \"core >= 2.0\"."},
    [RELATION_AFTER] = {"after", KEY_NAMES, "Mods that load before this one, if they are there."},
    [RELATION_CONFLICTS] = {"conflicts", KEY_NAMES, "Mods that cannot be loaded with this one."},
    {"replaces", KEY_NAMES, "Tables to empty first, as in \"tide.foes\"."},
    {"version", KEY_VERSION, "This mod's version, as in \"1.10\"."},
    {"game_version", KEY_VERSION, "The oldest version of Tidestorm that it needs, or a range."},
    {"id", KEY_TEXT, "What other mods call this one. By default it is the file's name."},
    {"name", KEY_TEXT, "What players see."},
    {"author", KEY_TEXTS, "Who made it."},
    {"authors", KEY_TEXTS, "Another name for \"author\"."},
    {"description", KEY_TEXT, "What it does."},
    {"url", KEY_TEXT, "Where to find it."},
    {"homepage", KEY_TEXT, "Another name for \"url\"."},
    {"license", KEY_TEXT, "The terms on which it may be used."},
    {"$schema", KEY_TEXT, "The JSON Schema, for editors."},
};

const char *relation_key(RelationKind kind) {
    return KEYS[kind].name;
}

static char *text_of(const cJSON *value, Arena *arena) {
    if (cJSON_IsNumber(value))
        return arena_copy_text(arena, format_exact(value->valuedouble, false).text);
    return printable_copy(arena, cJSON_IsString(value) ? value->valuestring : "");
}

ShortString manifest_version_text(const JsonReader *reader, const cJSON *value) {
    if (!cJSON_IsNumber(value))
        return short_string("%s", cJSON_IsString(value) ? value->valuestring : "");
    const ShortString shortest = format_exact(value->valuedouble, false);
    const char *point = strchr(shortest.text, '.');
    const int zeros = json_spot(reader, value).decimals - (point ? (int)strlen(point + 1) : 0);
    if (zeros <= 0 || strchr(shortest.text, 'e')) return shortest;
    return short_string("%.100s%s%0*d", shortest.text, point ? "" : ".", zeros, 0);
}

static char *version_of(const JsonReader *reader, const cJSON *value, Arena *arena) {
    return printable_copy(arena, manifest_version_text(reader, value).text);
}

/* Joins the texts under a key and under its other name, each of which may be a list. */
static char *joined(const cJSON *root, const char *key, const char *other_key, Arena *arena) {
    const cJSON *const lists[] = {json_member(root, key), json_member(root, other_key)};
    Bytes text = {0};
    for (int i = 0; i < COUNT_OF(lists); i++)
        for (const cJSON *item = NULL; (item = json_next_item(lists[i], item));)
            if (cJSON_IsString(item))
                bytes_print(&text, "%s%s", text.size ? ", " : "", item->valuestring);
    char *copy = printable_copy(arena, bytes_as_text(&text));
    bytes_release(&text);
    return copy;
}

static char *id_of(const cJSON *value, Arena *arena) {
    char *id = text_of(value, arena);
    text_lower(id);
    return id;
}

static Place place_of(const JsonReader *reader, const cJSON *value, const char *file) {
    Place place = value ? json_spot(reader, value).value : (Place){0};
    place.file = file;
    return place;
}

static Relation read_relation(RelationKind kind, const cJSON *item, Place place, Arena *arena) {
    const char *text = id_of(item, arena), *range = text + strcspn(text, VERSION_OPERATOR_SIGNS);
    char *id = arena_copy_text(arena, text);
    size_t length = (size_t)(range - text);
    while (length > 0 && id[length - 1] == ' ') length--;
    id[length] = '\0';
    return (Relation){kind, text, id, range, place};
}

static void read_relations(Manifest *manifest, const JsonReader *reader, const cJSON *root,
                           const char *file, Arena *arena) {
    int most = 0;
    for (RelationKind kind = 0; kind < RELATION_KIND_COUNT; kind++)
        most += 1 + cJSON_GetArraySize(json_member(root, relation_key(kind)));
    manifest->relations = ARENA_ARRAY(arena, Relation, most);
    for (RelationKind kind = 0; kind < RELATION_KIND_COUNT; kind++) {
        const cJSON *list = json_member(root, relation_key(kind));
        for (const cJSON *item = NULL; (item = json_next_item(list, item));)
            if (cJSON_IsString(item))
                manifest->relations[manifest->relation_count++] =
                    read_relation(kind, item, place_of(reader, item, file), arena);
    }
}

Manifest manifest_read(const Source *source, Arena *arena) {
    JsonReader reader = {.problems = NEW(Problems)};
    cJSON *root = json_read(&reader, source);
    const cJSON *replaces = json_member(root, "replaces"),
                *game_version = json_member(root, "game_version");
    const char *file = arena_copy_text(arena, source->name);
    Manifest manifest = {
        .id = id_of(json_member(root, "id"), arena),
        .name = text_of(json_member(root, "name"), arena),
        .version = version_of(&reader, json_member(root, "version"), arena),
        .author = joined(root, "author", "authors", arena),
        .description = text_of(json_member(root, "description"), arena),
        .url = text_of(json_member(root, json_member(root, "url") ? "url" : "homepage"), arena),
        .license = text_of(json_member(root, "license"), arena),
        .game_version = version_of(&reader, game_version, arena),
        .game_version_place = place_of(&reader, game_version, file),
        .converts = replaces && (cJSON_IsString(replaces) || replaces->child),
    };
    read_relations(&manifest, &reader, root, file, arena);
    cJSON_Delete(root);
    problems_destroy(reader.problems);
    json_reader_release(&reader);
    return manifest;
}

static void check_value(const JsonPath *member, KeyType type) {
    const cJSON *value = member->value;
    if (type == KEY_NAMES) {
        for (const cJSON *item = NULL; (item = json_next_item(value, item));)
            value_text(&(JsonPath){member->up, member->key, item, member->reader},
                       &(Field){.type = FIELD_REF, .required = true});
    } else if (type == KEY_TEXTS) {
        for (const cJSON *item = NULL; (item = json_next_item(value, item));)
            check_value(&(JsonPath){member->up, member->key, item, member->reader}, KEY_TEXT);
    } else if (type == KEY_TEXT && !cJSON_IsString(value)) {
        report_value(member, "expected text, but found %s", json_kind(value));
    } else if (!cJSON_IsString(value) && !cJSON_IsNumber(value)) {
        report_warning(member, "this is ignored; write a version in quotes, as in \"1.10\"");
    }
}

bool manifest_check_key(const JsonPath *member, Suggestion *suggestion) {
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        suggestion_consider(suggestion, KEYS[i].name);
        if (strcmp(member->key, KEYS[i].name) != 0) continue;
        if (json_path_is_set(member)) check_value(member, KEYS[i].type);
        return true;
    }
    return false;
}

void manifest_describe(cJSON *properties) {
    static const char *const SCHEMAS[] = {
        [KEY_TEXT] = "{\"type\": \"string\"}",
        [KEY_TEXTS] = "{\"type\": [\"array\", \"string\"], \"items\": {\"type\": \"string\"}}",
        [KEY_VERSION] = "{\"type\": [\"string\", \"number\"]}",
        [KEY_NAMES] = "{\"type\": [\"array\", \"string\"], \"items\": {\"type\": \"string\"}}",
    };
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        cJSON *node = cJSON_Parse(SCHEMAS[KEYS[i].type]);
        cJSON_AddStringToObject(node, "description", KEYS[i].help);
        cJSON_AddItemToObject(properties, KEYS[i].name, node);
    }
}

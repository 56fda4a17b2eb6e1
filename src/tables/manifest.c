#include "tables/manifest.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/short_string.h"
#include "tables/json.h"

static char *text_of(const cJSON *value, Arena *arena) {
    if (cJSON_IsNumber(value))
        return arena_copy_text(arena, format_exact(value->valuedouble, false).text);
    return printable_copy(arena, cJSON_IsString(value) ? value->valuestring : "");
}

static const char *id_of(const cJSON *value, Arena *arena) {
    char *id = text_of(value, arena);
    text_lower(id);
    return id;
}

static void read_requirements(Manifest *manifest, const JsonReader *reader, const cJSON *list,
                              const char *file, Arena *arena) {
    const bool single = !cJSON_IsArray(list);
    manifest->requirements = ARENA_ARRAY(arena, Requirement, single ? 1 : cJSON_GetArraySize(list));
    for (const cJSON *item = single ? list : list->child; item; item = single ? NULL : item->next) {
        if (!cJSON_IsString(item)) continue;
        Place place = json_spot(reader, item).value;
        place.file = file;
        manifest->requirements[manifest->requirement_count++] =
            (Requirement){id_of(item, arena), place};
    }
}

Manifest manifest_read(const Source *source, Arena *arena) {
    JsonReader reader = {.problems = NEW(Problems)};
    cJSON *root = json_read(&reader, source);
    const cJSON *replaces = json_member(root, "replaces");
    Manifest manifest = {
        .id = id_of(json_member(root, "id"), arena),
        .name = text_of(json_member(root, "name"), arena),
        .version = text_of(json_member(root, "version"), arena),
        .author = text_of(json_member(root, "author"), arena),
        .description = text_of(json_member(root, "description"), arena),
        .converts = replaces && (cJSON_IsString(replaces) || replaces->child),
    };
    read_requirements(&manifest, &reader, json_member(root, "requires"),
                      arena_copy_text(arena, source->name), arena);
    cJSON_Delete(root);
    problems_destroy(reader.problems);
    json_reader_release(&reader);
    return manifest;
}

#include "tables/json.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/short_string.h"
#include "base/sort.h"
#include "base/utf8.h"

Spot json_spot(const JsonReader *reader, const cJSON *value) {
    return reader->spots.items[json_spot_index(value)];
}

void json_insert(cJSON *object, cJSON *next, cJSON *item) {
    if (!next) {
        cJSON_AddItemToArray(object, item);
        return;
    }
    /* Link the item by hand, since cJSON inserts only by index, which walks the list. In cJSON, the
     * first member's `prev` points to the last member. */
    item->next = next;
    item->prev = next->prev;
    next->prev = item;
    if (object->child == next)
        object->child = item;
    else
        item->prev->next = item;
}

typedef struct Member {
    cJSON *value;
} Member;

static int compare_keys(const void *left, const void *right) {
    return strcmp(((const Member *)left)->value->string, ((const Member *)right)->value->string);
}

static void sort_members(JsonReader *reader, cJSON *object) {
    const int count = cJSON_GetArraySize(object);
    Member *members = memory_alloc((size_t)count, sizeof(Member));
    for (int i = 0; i < count; i++) {
        members[i].value = cJSON_DetachItemViaPointer(object, object->child);
        text_lower(members[i].value->string);
    }
    sort_stable(members, count, sizeof(Member), compare_keys);
    for (int i = 0; i < count; i++) {
        json_insert(object, NULL, members[i].value);
        if (i == 0 || compare_keys(&members[i - 1], &members[i]) != 0) continue;
        problems_error(reader->problems, json_spot(reader, members[i].value).key,
                       "duplicate key: \"%.60s\" is set twice, first on line %d",
                       members[i].value->string, json_spot(reader, members[i - 1].value).key.line);
    }
    free(members);
}

static void assign_spots_and_sort(JsonReader *reader, cJSON *value, int *next_spot) {
    value->valueint = (*next_spot)++;
    for (cJSON *child = value->child; child; child = child->next)
        assign_spots_and_sort(reader, child, next_spot);
    if (cJSON_IsObject(value) && value->child) sort_members(reader, value);
}

cJSON *json_read(JsonReader *reader, const Source *source) {
    const char *file = arena_copy_text(&reader->file_names, source->name);
    const int errors = reader->problems->errors;
    int next_spot = reader->spots.count;
    Bytes text = {0};
    bytes_extend(&text, 0);
    cJSON *root = NULL;
    if (source_decode(source, &text, reader->problems) &&
        scan_json(file, (char *)text.data,
                  reader->any_member_count ? SCAN_MAX_VALUES : SCAN_MAX_MEMBERS, &reader->spots,
                  reader->problems)) {
        root = cJSON_ParseWithOpts(bytes_as_text(&text), NULL, true);
        if (root)
            assign_spots_and_sort(reader, root, &next_spot);
        else
            problems_error(reader->problems, (Place){file, 1, 1}, "out of memory while reading");
    }
    bytes_release(&text);
    if (reader->problems->errors == errors) return root;
    cJSON_Delete(root);
    return NULL;
}

/* `text` is the string at that spot, and `end` points into it. */
static Place place_in_text(const Spots *spots, int spot, const char *text, const char *end) {
    Place place = spots->items[spot].value;
    for (place.column++; text < end; place.column++) utf8_next(&text);
    for (int i = 0; i < spots->escape_count; i++)
        if (spots->escapes[i].spot == spot && spots->escapes[i].column < place.column)
            place.column += spots->escapes[i].width - 1;
    return place;
}

Place json_place_in_string(const JsonReader *reader, const cJSON *value, int offset) {
    const Spots *spots = &reader->spots;
    const char *text = value->valuestring;
    const int length = (int)strlen(text);
    const Splice *within = NULL;
    bool is_made = false;
    for (int i = 0; i < spots->splice_count; i++) {
        const Splice *splice = &spots->splices[i];
        if (splice->spot != json_spot_index(value)) continue;
        is_made = true;
        if (splice->tail >= length - offset && (!within || splice->tail < within->tail))
            within = splice;
    }
    if (within)
        return place_in_text(spots, within->source, text + length - within->tail, text + offset);
    return is_made ? json_spot(reader, value).value
                   : place_in_text(spots, json_spot_index(value), text, text + offset);
}

void json_reader_release(JsonReader *reader) {
    free(reader->spots.splices);
    free(reader->spots.escapes);
    free(reader->spots.items);
    arena_release(&reader->file_names);
}

cJSON *json_wrap(const char *key, cJSON *value) {
    cJSON *object = cJSON_CreateObject();
    json_copy_spot(object, value);
    cJSON_AddItemToObject(object, key, value);
    return object;
}

cJSON *json_member(const cJSON *object, const char *key) {
    cJSON *member = cJSON_IsObject(object) ? object->child : NULL;
    while (member && !text_equal(member->string, key)) member = member->next;
    return member;
}

const cJSON *json_next_item(const cJSON *list, const cJSON *item) {
    if (cJSON_IsArray(list)) return item ? item->next : list->child;
    return item || cJSON_IsNull(list) ? NULL : list;
}

const char *json_kind(const cJSON *value) {
    if (cJSON_IsObject(value)) return "an object";
    if (cJSON_IsArray(value)) return "a list";
    if (cJSON_IsString(value)) return "text";
    if (cJSON_IsNumber(value)) return "a number";
    return cJSON_IsNull(value) ? "null" : cJSON_IsTrue(value) ? "true" : "false";
}

void json_put_string(Bytes *out, const char *text) {
    bytes_put(out, "\"", 1);
    while (*text) {
        const uint32_t character = utf8_next(&text);
        if (character == '"' || character == '\\') bytes_put(out, "\\", 1);
        if (is_control(character))
            bytes_print(out, "\\u%04x", (unsigned)character);
        else
            utf8_put(out, character == UTF8_INVALID ? 0xFFFD : character);
    }
    bytes_put(out, "\"", 1);
}

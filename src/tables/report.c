#include "tables/report.h"

JsonPath json_path_root(const JsonReader *reader, const cJSON *root) {
    return (JsonPath){.value = root, .reader = reader};
}

JsonPath json_path_to(const JsonPath *up, const cJSON *member) {
    return (JsonPath){up, member->string, member, up->reader};
}

JsonPath json_path_to_key(const JsonPath *up, const char *key) {
    return (JsonPath){up, key, json_member(up->value, key), up->reader};
}

bool json_path_is_set(const JsonPath *path) {
    return path->value && !cJSON_IsNull(path->value);
}

bool json_path_expect_object(const JsonPath *path, const char *example) {
    if (cJSON_IsObject(path->value)) return true;
    if (json_path_is_set(path))
        report_value(path, "expected an object such as %s, but found %s", example,
                     json_kind(path->value));
    return false;
}

static void put_path(Bytes *text, const JsonPath *path) {
    if (!path->up) return;
    put_path(text, path->up);
    bytes_print(text, "%s%.60s", text->size ? "." : "", path->key);
}

PRINTF_LIKE(4, 0)
static void report(const JsonPath *path, Severity severity, bool at_key, const char *format,
                   va_list arguments) {
    const JsonPath *placed = path;
    while (!placed->value) placed = placed->up;
    const Spot spot = json_spot(path->reader, placed->value);
    Bytes text = {0};
    put_path(&text, path);
    problems_add(path->reader->problems, severity, at_key || placed != path ? spot.key : spot.value,
                 bytes_as_text(&text), format, arguments);
    bytes_release(&text);
}

void report_in_string(const JsonPath *path, Severity severity, int offset, const char *format,
                      ...) {
    const bool is_exact = problems_want_detail(path->reader->problems);
    Bytes text = {0};
    put_path(&text, path);
    va_list arguments;
    va_start(arguments, format);
    problems_add(path->reader->problems, severity,
                 is_exact ? json_place_in_string(path->reader, path->value, offset)
                          : json_spot(path->reader, path->value).value,
                 bytes_as_text(&text), format, arguments);
    va_end(arguments);
    bytes_release(&text);
}

#define REPORT(path, severity, at_key, format)                                                     \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        report(path, severity, at_key, format, arguments);                                         \
        va_end(arguments);                                                                         \
    } while (0)

void report_value(const JsonPath *path, const char *format, ...) {
    REPORT(path, SEVERITY_ERROR, false, format);
}

void report_key(const JsonPath *path, const char *format, ...) {
    REPORT(path, SEVERITY_ERROR, true, format);
}

void report_warning(const JsonPath *path, const char *format, ...) {
    REPORT(path, SEVERITY_WARNING, true, format);
}

void report_note(const JsonPath *path, const char *format, ...) {
    REPORT(path, SEVERITY_NOTE, true, format);
}

/* Builds the path table.id.field in `steps`, and returns its last step. */
static const JsonPath *json_path_to_field(JsonPath steps[3], const JsonPath *game,
                                          const char *table, const char *id, const char *field) {
    steps[0] = json_path_to_key(game, table);
    steps[1] = id ? json_path_to_key(&steps[0], id) : steps[0];
    steps[2] = field ? json_path_to_key(&steps[1], field) : steps[1];
    return &steps[2];
}

void report_field(const JsonPath *game, const char *table, const char *id, const char *field,
                  const char *format, ...) {
    JsonPath steps[3];
    REPORT(json_path_to_field(steps, game, table, id, field), SEVERITY_ERROR, false, format);
}

void report_advice(const JsonPath *game, const char *table, const char *id, const char *field,
                   const char *format, ...) {
    JsonPath steps[3];
    if (problems_want_detail(game->reader->problems))
        REPORT(json_path_to_field(steps, game, table, id, field), SEVERITY_WARNING, false, format);
    else
        game->reader->problems->left_out++;
}

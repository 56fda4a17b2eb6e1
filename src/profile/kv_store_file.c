#include "profile/kv_store_file.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/short_string.h"
#include "platform/files.h"
#include "tables/report.h"

/* Integers are saved as strings, since a JSON number holds only 53 bits. Both forms are read. */
static bool read_integer(const JsonPath *path, int64_t *integer) {
    const cJSON *value = path->value;
    const ShortString text =
        cJSON_IsNumber(value) ? format_exact(value->valuedouble, false)
                              : short_string("%s", cJSON_IsString(value) ? value->valuestring : "");
    uint64_t number;
    const bool valid = text_to_uint(text.text, &number) && number <= INT64_MAX;
    if (!valid) report_value(path, "expected a whole number, 0 or more");
    *integer = valid ? (int64_t)number : 0;
    return valid;
}

static void read_texts(KeyValueStore *store, const JsonPath *texts) {
    if (!json_path_expect_object(texts, "{\"language\": \"en\"}")) return;
    for (const cJSON *text = texts->value->child; text; text = text->next) {
        const JsonPath entry = json_path_to(texts, text);
        if (cJSON_IsString(text))
            kv_store_set_text(store, entry.key, text->valuestring);
        else
            report_value(&entry, "expected text");
    }
}

static void read_values(KeyValueStore *store, const JsonPath *values) {
    if (!cJSON_IsObject(values->value)) {
        report_value(values, "expected an object of names and numbers");
        return;
    }
    for (const cJSON *value = values->value->child; value; value = value->next) {
        const JsonPath entry = json_path_to(values, value);
        int64_t number;
        if (read_integer(&entry, &number)) kv_store_set(store, entry.key, number);
    }
}

/* Returns the file's version, or 0 if it has no valid one. */
static int64_t read_entries(KeyValueStore *store, const JsonPath *root, KeyValueFormat format) {
    const JsonPath version = json_path_to_key(root, "version"),
                   values = json_path_to_key(root, "values"),
                   texts = json_path_to_key(root, "texts");
    int64_t number;
    if (!read_integer(&version, &number)) return 0;
    if (number == 0) {
        report_value(&version, "versions count from 1");
    } else if (number > format.version) {
        report_value(&version, "this file comes from a newer version of Tidestorm");
    } else {
        read_values(store, &values);
        read_texts(store, &texts);
    }
    return number;
}

Reading kv_store_parse(KeyValueStore *store, const Source *source, KeyValueFormat format,
                       Error *error) {
    /* Progress has several entries per table row, so the usual limit on members is too low. */
    JsonReader reader = {.problems = NEW(Problems), .any_member_count = true};
    cJSON *document = json_read(&reader, source);
    const JsonPath root = json_path_root(&reader, document);
    const int64_t version = document ? read_entries(store, &root, format) : 0;
    const Problem *first = reader.problems->kept;
    const bool ok =
        !reader.problems->errors || fail(error, "%s:%d:%d: %s", source->name, first->place.line,
                                         first->place.column, first->message);
    cJSON_Delete(document);
    problems_destroy(reader.problems);
    json_reader_release(&reader);
    if (!ok) kv_store_release(store);
    for (int64_t from = version; ok && from < format.version; from++) format.steps[from - 1](store);
    store->version = format.version;
    return ok ? READ_OK : version > format.version ? READ_UNSUPPORTED : READ_DAMAGED;
}

/* Renames a damaged file to the first unused FILE.damaged-N, and appends that to the error. */
static bool set_aside(const char *path, Error *error) {
    Path aside;
    int nth = 0;
    do aside = path_format("%s.damaged-%d", path, ++nth);
    while (file_exists(aside.text) || folder_exists(aside.text));
    Error cause;
    const bool moved = path_rename(path, aside.text, &cause);
    if (moved)
        fail(error, "%s; it is set aside as %s", error->message, path_file_name(aside.text).text);
    return moved;
}

static Reading read_file(KeyValueStore *store, const char *path, KeyValueFormat format,
                         Worker *worker, Error *error) {
    Bytes text = {0};
    const bool owed = worker && worker_read_owed(worker, path, &text);
    if (!owed && !file_exists(path)) return READ_ABSENT;
    const Path name = path_file_name(path);
    Reading reading = READ_UNSUPPORTED;
    if (owed || file_read(path, SOURCE_MAX_BYTES, &text, error))
        reading = kv_store_parse(store, &(Source){name.text, text.data, text.size}, format, error);
    else
        fail(error, "%s: %s", name.text, error->message);
    bytes_release(&text);
    return reading;
}

static bool may_be_replaced(const char *path, Reading reading, const Worker *worker, Error *error) {
    return reading == READ_DAMAGED ? worker && set_aside(path, error) : reading != READ_UNSUPPORTED;
}

bool kv_store_open(KeyValueStore *store, const char *path, KeyValueFormat format, Worker *worker,
                   Error *error) {
    const Path backup_path = backup_of(path);
    Error problem, ignored = {{0}};
    fail(&problem, "%s is missing", path_file_name(path).text);
    const Reading first = read_file(store, path, format, worker, &problem),
                  backup = first == READ_ABSENT || first == READ_DAMAGED
                               ? read_file(store, backup_path.text, format, worker, &ignored)
                               : READ_ABSENT;
    const bool writable = may_be_replaced(path, first, worker, &problem) &&
                          may_be_replaced(backup_path.text, backup, worker, &ignored);
    store->version = format.version;
    if (writable) store->path = path_format("%s", path);
    if (first == READ_OK || (first == READ_ABSENT && backup == READ_ABSENT)) return true;
    if (backup == READ_OK) kv_store_save(store, worker);
    return fail(error, "%s%s%s", problem.message,
                first == READ_UNSUPPORTED ? ""
                : backup == READ_OK       ? "; the backup was loaded"
                                          : "; there is no sound backup, so it starts afresh",
                writable ? "" : "; it is left as it is, and nothing is saved to it");
}

static void put_entries(const KeyValueStore *store, bool texts, Bytes *out) {
    bytes_print(out, ",\n  \"%s\": {", texts ? "texts" : "values");
    for (int i = 0, count = 0; i < store->count; i++) {
        const KeyValueEntry *entry = &store->entries[i];
        if ((entry->text != NULL) != texts) continue;
        bytes_print(out, "%s\n    ", count++ ? "," : "");
        json_put_string(out, entry->name);
        bytes_print(out, ": ");
        json_put_string(out, texts ? entry->text : short_string("%" PRId64, entry->value).text);
    }
    bytes_print(out, "\n  }");
}

void kv_store_print(const KeyValueStore *store, Bytes *text) {
    bytes_print(text, "{\n  \"version\": %d", store->version);
    put_entries(store, false, text);
    put_entries(store, true, text);
    bytes_print(text, "\n}\n");
}

void kv_store_save(const KeyValueStore *store, Worker *worker) {
    if (!*store->path.text || !worker) return;
    Bytes text = {0};
    kv_store_print(store, &text);
    worker_write_with_backup(worker, store->path.text, &text);
}

#include "profile/ledger_file.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/words.h"
#include "platform/files.h"
#include "tables/report.h"

/* Values are written as text, since a JSON number holds only 53 bits. Either is read. */
static bool read_whole(const Trail *trail, int64_t *whole) {
    const cJSON *value = trail->value;
    const Words text = cJSON_IsNumber(value)
                           ? words_exact(value->valuedouble, false)
                           : words("%s", cJSON_IsString(value) ? value->valuestring : "");
    uint64_t number;
    const bool valid = text_to_uint(text.text, &number) && number <= INT64_MAX;
    if (!valid) report_value(trail, "expected a whole number, 0 or more");
    *whole = valid ? (int64_t)number : 0;
    return valid;
}

static void read_texts(Ledger *ledger, const Trail *texts) {
    if (!trail_expect_object(texts, "{\"language\": \"en\"}")) return;
    for (const cJSON *text = texts->value->child; text; text = text->next) {
        const Trail entry = trail_to(texts, text);
        if (cJSON_IsString(text))
            ledger_set_text(ledger, entry.key, text->valuestring);
        else
            report_value(&entry, "expected text");
    }
}

static void read_values(Ledger *ledger, const Trail *values) {
    if (!cJSON_IsObject(values->value)) {
        report_value(values, "expected an object of names and numbers");
        return;
    }
    for (const cJSON *value = values->value->child; value; value = value->next) {
        const Trail entry = trail_to(values, value);
        int64_t number;
        if (read_whole(&entry, &number)) ledger_set(ledger, entry.key, number);
    }
}

/* Returns the file's version, or 0. */
static int64_t read_entries(Ledger *ledger, const Trail *root, LedgerFormat format) {
    const Trail version = trail_to_key(root, "version"), values = trail_to_key(root, "values"),
                texts = trail_to_key(root, "texts");
    int64_t number;
    if (!read_whole(&version, &number)) return 0;
    if (number == 0) {
        report_value(&version, "versions count from 1");
    } else if (number > format.version) {
        report_value(&version, "this file comes from a newer version of Tidestorm");
    } else {
        read_values(ledger, &values);
        read_texts(ledger, &texts);
    }
    return number;
}

Reading ledger_parse(Ledger *ledger, const Source *source, LedgerFormat format, Error *error) {
    /* Progress has several entries for each row, so it may have more than a table has rows. */
    JsonReader reader = {.problems = NEW(Problems), .any_member_count = true};
    cJSON *document = json_read(&reader, source);
    const Trail root = trail_root(&reader, document);
    const int64_t version = document ? read_entries(ledger, &root, format) : 0;
    const Problem *first = &reader.problems->kept[0];
    const bool sound =
        !reader.problems->errors || fail(error, "%s:%d:%d: %s", source->name, first->place.line,
                                         first->place.column, first->message);
    cJSON_Delete(document);
    problems_destroy(reader.problems);
    json_reader_release(&reader);
    if (!sound) ledger_release(ledger);
    for (int64_t from = version; sound && from < format.version; from++)
        format.steps[from - 1](ledger);
    ledger->version = format.version;
    return sound ? READ_WELL : version > format.version ? READ_NOT_OURS : READ_DAMAGED;
}

/* The first name of the form FILE.damaged-N that is free. */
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

static Reading read_file(Ledger *ledger, const char *path, LedgerFormat format, Error *error) {
    if (!file_exists(path)) return READ_ABSENT;
    const Path name = path_file_name(path);
    Bytes text = {0};
    Reading reading = READ_NOT_OURS;
    if (file_read(path, SOURCE_MAX_BYTES, &text, error))
        reading = ledger_parse(ledger, &(Source){name.text, text.data, text.size}, format, error);
    else
        fail(error, "%s: %s", name.text, error->message);
    bytes_release(&text);
    return reading;
}

static bool may_be_replaced(const char *path, Reading reading, const Worker *worker, Error *error) {
    return reading == READ_DAMAGED ? worker && set_aside(path, error) : reading != READ_NOT_OURS;
}

bool ledger_open(Ledger *ledger, const char *path, LedgerFormat format, Worker *worker,
                 Error *error) {
    const Path backup_path = backup_of(path);
    Error news, ignored = {{0}};
    fail(&news, "%s is missing", path_file_name(path).text);
    const Reading first = read_file(ledger, path, format, &news),
                  backup = first == READ_ABSENT || first == READ_DAMAGED
                               ? read_file(ledger, backup_path.text, format, &ignored)
                               : READ_ABSENT;
    const bool writable = may_be_replaced(path, first, worker, &news) &&
                          may_be_replaced(backup_path.text, backup, worker, &ignored);
    ledger->version = format.version;
    if (writable) ledger->path = path_format("%s", path);
    if (first == READ_WELL || (first == READ_ABSENT && backup == READ_ABSENT)) return true;
    if (backup == READ_WELL) ledger_save(ledger, worker);
    return fail(error, "%s%s%s", news.message,
                first == READ_NOT_OURS ? ""
                : backup == READ_WELL  ? "; the backup was loaded"
                                       : "; there is no sound backup, so it starts afresh",
                writable ? "" : "; it is left as it is, and nothing is saved to it");
}

static void put_entries(const Ledger *ledger, bool texts, Bytes *out) {
    bytes_print(out, ",\n  \"%s\": {", texts ? "texts" : "values");
    for (int i = 0, count = 0; i < ledger->count; i++) {
        const LedgerEntry *entry = &ledger->entries[i];
        if ((entry->text != NULL) != texts) continue;
        bytes_print(out, "%s\n    ", count++ ? "," : "");
        json_put_string(out, entry->name);
        bytes_print(out, ": ");
        json_put_string(out, texts ? entry->text : words("%" PRId64, entry->value).text);
    }
    bytes_print(out, "\n  }");
}

void ledger_print(const Ledger *ledger, Bytes *text) {
    bytes_print(text, "{\n  \"version\": %d", ledger->version);
    put_entries(ledger, false, text);
    put_entries(ledger, true, text);
    bytes_print(text, "\n}\n");
}

void ledger_save(const Ledger *ledger, Worker *worker) {
    if (!*ledger->path.text || !worker) return;
    Bytes text = {0};
    ledger_print(ledger, &text);
    worker_write_twice(worker, ledger->path.text, &text);
}

#include "profile/ledger.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/words.h"
#include "platform/files.h"
#include "tables/report.h"

enum { LEDGER_VERSION = 1 };

typedef struct LedgerEntry {
    const char *name;
    int64_t value;
    const char *text; /* NULL for a number */
} LedgerEntry;

static LedgerEntry *find(const Ledger *ledger, const char *name, bool is_text) {
    for (int i = 0; i < ledger->count; i++)
        if (strcmp(ledger->entries[i].name, name) == 0 &&
            (ledger->entries[i].text != NULL) == is_text)
            return &ledger->entries[i];
    return NULL;
}

static LedgerEntry *find_or_add(Ledger *ledger, const char *name, bool is_text) {
    LedgerEntry *entry = find(ledger, name, is_text);
    if (entry) return entry;
    ledger->entries =
        memory_grow(ledger->entries, &ledger->capacity, ledger->count + 1, sizeof(LedgerEntry));
    ledger->entries[ledger->count] = (LedgerEntry){.name = arena_copy_text(&ledger->names, name)};
    return &ledger->entries[ledger->count++];
}

int64_t ledger_get_or(const Ledger *ledger, const char *name, int64_t usual) {
    const LedgerEntry *entry = find(ledger, name, false);
    return entry ? entry->value : usual;
}

int64_t ledger_get(const Ledger *ledger, const char *name) {
    return ledger_get_or(ledger, name, 0);
}

void ledger_set(Ledger *ledger, const char *name, int64_t value) {
    find_or_add(ledger, name, false)->value = value;
}

const char *ledger_text(const Ledger *ledger, const char *name) {
    const LedgerEntry *entry = find(ledger, name, true);
    return entry ? entry->text : "";
}

void ledger_set_text(Ledger *ledger, const char *name, const char *text) {
    find_or_add(ledger, name, true)->text = arena_copy_text(&ledger->names, text);
}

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

static void read_entries(Ledger *ledger, const Trail *root) {
    const Trail version = trail_to_key(root, "version"), values = trail_to_key(root, "values"),
                texts = trail_to_key(root, "texts");
    int64_t number;
    if (!read_whole(&version, &number)) return;
    if (number > LEDGER_VERSION) {
        report_value(&version, "this file comes from a newer version of Tidestorm");
    } else if (!cJSON_IsObject(values.value)) {
        report_value(&values, "expected an object of names and numbers");
    } else {
        for (const cJSON *value = values.value->child; value; value = value->next) {
            const Trail entry = trail_to(&values, value);
            if (read_whole(&entry, &number)) ledger_set(ledger, entry.key, number);
        }
        read_texts(ledger, &texts);
    }
}

static bool read_text(Ledger *ledger, const Source *source, Error *error) {
    JsonReader reader = {.problems = NEW(Problems)};
    cJSON *document = json_read(&reader, source);
    const Trail root = trail_root(&reader, document);
    if (document) read_entries(ledger, &root);
    const Problem *first = &reader.problems->kept[0];
    const bool sound =
        !reader.problems->errors || fail(error, "%s:%d:%d: %s", source->name, first->place.line,
                                         first->place.column, first->message);
    cJSON_Delete(document);
    problems_destroy(reader.problems);
    json_reader_release(&reader);
    return sound;
}

bool ledger_open(Ledger *ledger, const char *path, Error *error) {
    Bytes text = {0};
    bool sound = true;
    if (file_exists(path))
        sound = file_read(path, SOURCE_MAX_BYTES, &text, error)
                    ? read_text(ledger, &(Source){path, text.data, text.size}, error)
                    : fail(error, "%s: %s", path, error->message);
    bytes_release(&text);
    if (sound) ledger->path = path_format("%s", path);
    return sound ||
           fail(error, "%s; it is left as it is, and nothing is saved to it", error->message);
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

void ledger_save(const Ledger *ledger, Worker *worker) {
    if (!*ledger->path.text) return;
    Bytes text = {0};
    bytes_print(&text, "{\n  \"version\": %d", LEDGER_VERSION);
    put_entries(ledger, false, &text);
    put_entries(ledger, true, &text);
    bytes_print(&text, "\n}\n");
    worker_write(worker, ledger->path.text, &text);
}

void ledger_release(Ledger *ledger) {
    free(ledger->entries);
    arena_release(&ledger->names);
    *ledger = (Ledger){0};
}

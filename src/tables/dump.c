#include "tables/dump.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/sort.h"
#include "tables/json.h"

/* One member of an object: a field of a struct, or one of a field's rows or weights. */
typedef struct Entry {
    const char *name; /* NULL if its key is `number`. */
    const Field *field;
    const void *owner;
    int index; /* The index of the row or weight, or NO_ROW for the field itself. */
    char number[12];
} Entry;

typedef enum Coverage { EVERY_FIELD, CHANGED_FIELDS, HASHED_FIELDS } Coverage;

typedef struct Writer {
    Tables tables;
    Bytes *out;
    DumpStyle style;
    Coverage coverage;
} Writer;

static void write_entry(const Writer *writer, const Entry *entry, int depth, bool *is_default);

static const char *key_of(const Entry *entry) {
    return entry->name ? entry->name : entry->number;
}

static int compare_keys(const void *left, const void *right) {
    return strcmp(key_of(left), key_of(right));
}

static void put(Bytes *out, const char *text) {
    bytes_put(out, text, strlen(text));
}

static void break_line(const Writer *writer, int depth) {
    if (writer->style != DUMP_INDENTED) return;
    put(writer->out, "\n");
    memset(bytes_extend(writer->out, 2 * (size_t)depth), ' ', 2 * (size_t)depth);
}

static void begin_member(const Writer *writer, const char *key, bool first, int depth) {
    if (!first) put(writer->out, ",");
    break_line(writer, depth);
    put(writer->out, "\"");
    put(writer->out, key);
    put(writer->out, writer->style == DUMP_INDENTED ? "\": " : "\":");
}

static void end_object(const Writer *writer, bool empty, int depth) {
    if (!empty) break_line(writer, depth);
    bytes_put(writer->out, "}", 1);
}

static bool is_left_out(const Writer *writer, const Field *field, bool is_default) {
    switch (writer->coverage) {
    case EVERY_FIELD: break;
    case CHANGED_FIELDS: return is_default && !field->required;
    case HASHED_FIELDS: return is_default || field->presentation;
    }
    return false;
}

/* Writes the entries as an object, and frees them. Returns whether the object is empty. */
static bool write_object(const Writer *writer, Entry *entries, int count, int depth) {
    sort_stable(entries, count, sizeof(Entry), compare_keys);
    bytes_put(writer->out, "{", 1);
    bool empty = true;
    for (int i = 0; i < count; i++) {
        const size_t start = writer->out->size;
        bool is_default = false;
        begin_member(writer, key_of(&entries[i]), empty, depth + 1);
        write_entry(writer, &entries[i], depth + 1, &is_default);
        if (is_left_out(writer, entries[i].field, is_default))
            bytes_truncate(writer->out, start);
        else
            empty = false;
    }
    end_object(writer, empty, depth);
    free(entries);
    return empty;
}

/* Whether the field is known to be left out before it is written. Most fields hold their default,
 * so this saves much time. It covers the types up to FIELD_REF, which are stored as one number. */
static bool is_plainly_left_out(const Writer *writer, const Field *field, const void *owner) {
    return writer->coverage != EVERY_FIELD && field->type <= FIELD_REF &&
           is_left_out(writer, field, field_is_default(field, owner));
}

static bool write_struct(const Writer *writer, const StructDesc *desc, const void *owner,
                         int depth) {
    Entry *entries = memory_alloc((size_t)desc->count, sizeof(Entry));
    int count = 0;
    for (const Field *field = desc->fields; field < desc->fields + desc->count; field++)
        if (!is_plainly_left_out(writer, field, owner))
            entries[count++] = (Entry){field->name, field, owner, .index = NO_ROW};
    return write_object(writer, entries, count, depth);
}

static const char *referenced_id(const Writer *writer, const Field *field, int row) {
    return reference_id(writer->tables.schema->desc, writer->tables.rows, field, row);
}

static const Weight *weight_at(const Field *field, const void *owner, int index) {
    return (const Weight *)field_rows(field, owner).rows + index;
}

static bool write_rows(const Writer *writer, const Field *field, const void *owner, int depth) {
    const int count = field_rows(field, owner).count;
    Entry *entries = memory_alloc((size_t)count, sizeof(Entry));
    for (int i = 0; i < count; i++) {
        Entry *entry = &entries[i];
        *entry = (Entry){.field = field, .owner = owner, .index = i};
        if (field->type == FIELD_LEVELS && !field->named)
            snprintf(entry->number, sizeof entry->number, "%d", (int)field->min + i);
        else if (field->type == FIELD_WEIGHTS)
            entry->name = referenced_id(writer, field, weight_at(field, owner, i)->row);
        else
            entry->name = row_id(field_row(field, owner, i));
    }
    return write_object(writer, entries, count, depth);
}

static void write_number(const Writer *writer, const Field *field, double value) {
    Bytes *out = writer->out;
    switch (field->type) {
    case FIELD_FLAG: put(out, value != 0 ? "true" : "false"); break;
    case FIELD_CHOICE: json_put_string(out, field->choices[(int)value]); break;
    case FIELD_COLOUR: bytes_print(out, "\"#%06X\"", (unsigned)value); break;
    case FIELD_REF: json_put_string(out, referenced_id(writer, field, (int)value)); break;
    case FIELD_FLOAT: put(out, value == UNSET ? "null" : format_exact(value, true).text); break;
    default: put(out, format_exact(value, false).text); break;
    }
}

static void write_tags(Bytes *out, const Tags *tags) {
    bytes_put(out, "[", 1);
    for (int i = 0; i < tags->count; i++)
        bytes_print(out, "%s\"%s\"", i ? ", " : "", tags->rows[i].name);
    bytes_put(out, "]", 1);
}

static void write_entry(const Writer *writer, const Entry *entry, int depth, bool *is_default) {
    const Field *field = entry->field;
    const void *owner = entry->owner;
    if (entry->index != NO_ROW) {
        if (field->type == FIELD_WEIGHTS)
            put(writer->out, format_exact(weight_at(field, owner, entry->index)->value, true).text);
        else
            write_struct(writer, field->desc, field_row(field, owner, entry->index), depth);
        return;
    }
    switch (field->type) {
    case FIELD_GROUP:
        *is_default = write_struct(writer, field->desc, field_address(field, owner), depth);
        break;
    case FIELD_TABLE:
    case FIELD_LEVELS:
    case FIELD_WEIGHTS: *is_default = write_rows(writer, field, owner, depth); break;
    case FIELD_TEXT:
    case FIELD_NAME:
        json_put_string(writer->out, field_text(field, owner));
        /* The hash counts even an empty text, and released hashes depend on that. */
        *is_default = writer->coverage == CHANGED_FIELDS && !*field_text(field, owner);
        break;
    default:
        if (field->type == FIELD_TAGS)
            write_tags(writer->out, field_address(field, owner));
        else if (field->type == FIELD_SYMBOL)
            json_put_string(writer->out, field_text(field, owner));
        else if (field_formula(field, owner))
            json_put_string(writer->out, field_formula(field, owner)->text);
        else
            write_number(writer, field, field_number(field, owner));
        *is_default = field_is_default(field, owner);
        break;
    }
}

static int compare_games(const void *left, const void *right) {
    return strcmp(((const Tables *)left)->schema->id, ((const Tables *)right)->schema->id);
}

void tables_dump(const Tables *games, int count, DumpStyle style, Bytes *out) {
    Tables *sorted = memory_alloc((size_t)count, sizeof(Tables));
    memcpy(sorted, games, (size_t)count * sizeof(Tables));
    sort_stable(sorted, count, sizeof(Tables), compare_games);
    Writer writer = {.out = out, .style = style};
    bytes_put(out, "{", 1);
    for (int i = 0; i < count; i++) {
        writer.tables = sorted[i];
        begin_member(&writer, sorted[i].schema->id, i == 0, 1);
        write_struct(&writer, sorted[i].schema->desc, sorted[i].rows, 1);
    }
    end_object(&writer, count == 0, 0);
    bytes_put(out, "\n", 1);
    free(sorted);
}

void tables_dump_compact(Tables tables, Bytes *out) {
    bytes_print(out, "{\"%s\":", tables.schema->id);
    write_struct(&(Writer){tables, out, DUMP_ONE_LINE, CHANGED_FIELDS}, tables.schema->desc,
                 tables.rows, 0);
    bytes_print(out, "}\n");
}

/* Whether the dump that begins at `start` is within the reader's limits. Every value but the root
 * follows a colon, or is a tag as write_tags writes it. The same signs may stand in a text, so the
 * count may be too high, but never too low. */
static bool can_be_read(const Bytes *out, size_t start) {
    int values = 1;
    for (const char *at = bytes_as_text(out) + start; *at; at++) {
        const bool begins_tag =
            (at[0] == '[' && at[1] == '"') || (at[0] == ',' && at[1] == ' ' && at[2] == '"');
        values += *at == ':' || begins_tag;
    }
    return out->size <= SOURCE_MAX_BYTES && values <= SCAN_MAX_VALUES;
}

bool tables_dump_for_reading(Tables tables, DumpStyle style, Bytes *out) {
    const size_t start = out->size;
    tables_dump(&tables, 1, style, out);
    if (can_be_read(out, start)) return true;
    bytes_truncate(out, start);
    tables_dump_compact(tables, out);
    return can_be_read(out, start);
}

uint64_t tables_hash(Tables tables) {
    if (tables.hash) return tables.hash;
    Bytes text = {0};
    write_struct(&(Writer){tables, &text, DUMP_ONE_LINE, HASHED_FIELDS}, tables.schema->desc,
                 tables.rows, 0);
    Hash hash = {0};
    hash_text(&hash, bytes_as_text(&text));
    bytes_release(&text);
    return hash.value;
}

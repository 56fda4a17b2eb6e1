#include "tables/bind.h"

#include <string.h>

#include "base/memory.h"
#include "base/sort.h"
#include "tables/formula_parser.h"
#include "tables/relative.h"
#include "tables/unknown_keys.h"
#include "tables/value.h"

/* Each field is bound with its own copy, since `site.knows` grows as the binding goes deeper. */
typedef struct Binder {
    FormulaSite site;
    Arena *arena;
} Binder;

static void bind_struct(const Binder *binder, const StructDesc *desc, const JsonPath *path,
                        void *out);

static void put(const Field *field, void *owner, const void *value, size_t size) {
    memcpy((char *)owner + field->offset, value, size);
}

/* Allocates one zeroed row for each non-null member and stores the array in the field. Returns the
 * array, or NULL if it is empty. */
static char *make_rows(const Binder *binder, const Field *field, const JsonPath *path, void *owner,
                       size_t row_size) {
    int count = 0;
    if (cJSON_IsObject(path->value))
        for (const cJSON *member = path->value->child; member; member = member->next)
            count += !cJSON_IsNull(member);
    if (count > TABLE_MAX_ROWS) {
        report_key(path, "%d rows are more than the limit of %d", count, TABLE_MAX_ROWS);
        count = 0;
    }
    char *rows = count ? arena_alloc(binder->arena, count, row_size) : NULL;
    put(field, owner, &(AnyRows){rows, count}, sizeof(AnyRows));
    return rows;
}

/* Allocates a table's rows and sets their ids. This is done for every table before any is bound, so
 * that a row can refer to a table that comes later. */
static void assign_row_ids(const Binder *binder, const Field *field, const JsonPath *path,
                           void *tables) {
    char *row = make_rows(binder, field, path, tables, field->desc->size);
    for (const cJSON *member = row ? path->value->child : NULL; member; member = member->next) {
        if (cJSON_IsNull(member)) continue;
        const char *id = arena_copy_text(binder->arena, member->string);
        memcpy(row, &id, sizeof id);
        row += field->desc->size;
    }
}

static void bind_table(const Binder *binder, const Field *field, const JsonPath *path,
                       void *tables) {
    const bool is_object = json_path_expect_object(path, "{\"row_id\": {...}}");
    if (field->required && (is_object ? !path->value->child : !json_path_is_set(path)))
        report_key(path, "this table needs at least one row");
    if (!is_object) return;
    const int count = field_rows(field, tables).count;
    int index = 0;
    for (const cJSON *member = path->value->child; member; member = member->next) {
        const JsonPath row = json_path_to(path, member);
        if (cJSON_IsNull(member)) {
            if (problems_want_detail(row.reader->problems))
                report_warning(
                    &row, "nothing to delete: %s",
                    table_explain_missing(binder->site.desc, tables, field->name, row.key).text);
            if (field->required && !count) report_key(path, "this table needs at least one row");
        } else if (index < count) {
            if (!is_valid_id(row.key))
                report_key(&row, "an id is 1 to %d ASCII letters, digits, _ or -", ID_MAX_LENGTH);
            bind_struct(binder, field->desc, &row, (void *)field_row(field, tables, index++));
        }
    }
}

static void bind_levels(const Binder *binder, const Field *field, const JsonPath *path,
                        void *owner) {
    const int first = (int)field->min, last = (int)field->max;
    char *rows = make_rows(binder, field, path, owner, field->desc->size);
    const bool is_object =
        json_path_expect_object(path, short_string("{\"%d\": {...}}", first).text);
    if (field->required && is_object && !rows)
        report_value(path, "this needs at least \"%d\"", first);
    if (!rows) return;
    const int count = field_rows(field, owner).count;
    for (const cJSON *member = path->value->child; member; member = member->next) {
        const JsonPath level = json_path_to(path, member);
        uint64_t number;
        if (cJSON_IsNull(member)) continue;
        if (!text_to_uint(level.key, &number) || level.key[0] == '0' || number < (uint64_t)first ||
            number > (uint64_t)last)
            report_key(&level, "expected a whole number from %d to %d as the key", first, last);
        else if ((int)number >= first + count)
            report_key(&level, "a number below this one is missing; count up from %d with no gap",
                       first);
        else
            bind_struct(binder, field->desc, &level,
                        rows + (size_t)((int)number - first) * field->desc->size);
    }
}

static bool is_numbered(const char *key) {
    return key[0] != '0' && !key[strspn(key, "0123456789")];
}

static int compare_entries(const void *left, const void *right) {
    const char *a = (*(const cJSON *const *)left)->string,
               *b = (*(const cJSON *const *)right)->string;
    if (is_numbered(a) != is_numbered(b)) return is_numbered(a) ? -1 : 1;
    if (is_numbered(a) && strlen(a) != strlen(b)) return strlen(a) < strlen(b) ? -1 : 1;
    return strcmp(a, b);
}

static void bind_named(const Binder *binder, const Field *field, const JsonPath *path,
                       void *owner) {
    char *row = make_rows(binder, field, path, owner, field->desc->size);
    if (!json_path_expect_object(path, "{\"name\": {...}, \"other\": {...}}") || !row) return;
    const int count = field_rows(field, owner).count;
    if (count > (int)field->max)
        report_key(path, "%d entries are more than the limit of %d", count, (int)field->max);
    const cJSON **members = ARENA_ARRAY(binder->arena, const cJSON *, count), **next = members;
    for (const cJSON *member = path->value->child; member; member = member->next)
        if (!cJSON_IsNull(member)) *next++ = member;
    sort_stable(members, count, sizeof(const cJSON *), compare_entries);
    for (int i = 0; i < count; i++, row += field->desc->size) {
        const JsonPath entry = json_path_to(path, members[i]);
        const char *id = arena_copy_text(binder->arena, entry.key);
        memcpy(row, &id, sizeof id);
        if (!is_valid_id(id))
            report_key(&entry, "a name is 1 to %d ASCII letters, digits, _ or -", ID_MAX_LENGTH);
        bind_struct(binder, field->desc, &entry, row);
    }
}

static Symbol bind_symbol(const Binder *binder, const Field *field, const JsonPath *path) {
    const char *name = value_text(path, field);
    return (Symbol){*name ? arena_copy_text(binder->arena, name) : "", symbol_key(name)};
}

/* A single tag needs no list. The tags are sorted, so that their order does not change the hash. */
static void bind_tags(const Binder *binder, const Field *field, const JsonPath *path, void *owner) {
    const int count =
        cJSON_IsArray(path->value) ? cJSON_GetArraySize(path->value) : json_path_is_set(path);
    if (count == 0) return;
    if (count > MAX_TAGS) {
        report_value(path, "%d tags are more than the limit of %d", count, MAX_TAGS);
        return;
    }
    Symbol *tags = ARENA_ARRAY(binder->arena, Symbol, count);
    int kept = 0;
    for (const cJSON *item = NULL; (item = json_next_item(path->value, item));) {
        const Symbol tag = bind_symbol(binder, &(Field){.type = FIELD_SYMBOL, .required = true},
                                       &(JsonPath){path->up, path->key, item, path->reader});
        if (!tag.key || tags_have((Tags){tags, kept}, tag.key)) continue;
        int at = kept++;
        for (; at > 0 && strcmp(tags[at - 1].name, tag.name) > 0; at--) tags[at] = tags[at - 1];
        tags[at] = tag;
    }
    put(field, owner, &(Tags){tags, kept}, sizeof(Tags));
}

static void bind_formula(const Binder *binder, const Field *field, const JsonPath *path,
                         void *owner) {
    const Compiled compiled =
        formula_compile(path->value->valuestring, &binder->site, binder->arena);
    const FormulaProblem *missing = &compiled.missing_row;
    if (*missing->error.message && json_is_being_checked(path->reader, path->value))
        report_in_string(path, SEVERITY_ERROR, missing->offset, "%s", missing->error.message);
    else if (*missing->error.message)
        report_in_string(path, SEVERITY_WARNING, missing->offset, "this counts as 0, since %s",
                         missing->error.message);
    if (!compiled.formula) {
        report_in_string(path, SEVERITY_ERROR, compiled.error.offset, "%s",
                         compiled.error.error.message);
        return;
    }
    compiled.formula->min = field->min;
    compiled.formula->max = field->max;
    memcpy((char *)owner + field->formula_offset, &compiled.formula, sizeof(const Formula *));
}

static void bind_number(const Binder *binder, const Field *field, const JsonPath *path,
                        void *owner) {
    const bool is_formula = field->formula_offset && value_is_formula(path->value);
    if (is_formula) bind_formula(binder, field, path, owner);
    field_set_number(field, owner,
                     json_path_is_set(path) && !is_formula ? value_number(path, field)
                                                           : field_default(field, owner));
}

static int find_reference(const Binder *binder, const Field *field, const JsonPath *path,
                          const char *id) {
    const int row = reference_find(binder->site.desc, binder->site.tables, field, id);
    if (row != NO_ROW) return row;
    /* Finding a suggestion scans the whole table, so skip it once there are many problems. */
    const ShortString cause =
        problems_want_detail(path->reader->problems)
            ? table_explain_missing(binder->site.desc, binder->site.tables, field->table, id)
            : short_string("unknown id");
    (field->type == FIELD_WEIGHTS ? report_key : report_value)(path, "%s", cause.text);
    return NO_ROW;
}

static void bind_weights(const Binder *binder, const Field *field, const JsonPath *path,
                         void *owner) {
    Weight *weight = (Weight *)(void *)make_rows(binder, field, path, owner, sizeof(Weight));
    const bool is_object = json_path_expect_object(path, "{\"row_id\": 1}");
    if (field->required && is_object && !weight) report_value(path, "name at least one row here");
    if (!weight) return;
    for (const cJSON *member = path->value->child; member; member = member->next) {
        const JsonPath entry = json_path_to(path, member);
        if (cJSON_IsNull(member)) continue;
        if (is_relative_key(entry.key) &&
            reference_find(binder->site.desc, binder->site.tables, field, entry.key) == NO_ROW)
            report_key(&entry, "name a row or \"*\" first, as in {\"*\": {\"%s\": 2}}", entry.key);
        else
            weight->row = find_reference(binder, field, &entry, entry.key);
        weight->value = (float)value_number(&entry, field);
        weight++;
    }
}

static void bind_field(const Binder *binder, const Field *field, const JsonPath *path,
                       void *owner) {
    const char *text;
    switch (field->type) {
    case FIELD_GROUP: bind_struct(binder, field->desc, path, (char *)owner + field->offset); break;
    case FIELD_TABLE: bind_table(binder, field, path, owner); break;
    case FIELD_LEVELS:
        if (!report_entries_without_keys(field, path))
            (field->named ? bind_named : bind_levels)(binder, field, path, owner);
        break;
    case FIELD_TAGS: bind_tags(binder, field, path, owner); break;
    case FIELD_SYMBOL: {
        const Symbol symbol = bind_symbol(binder, field, path);
        put(field, owner, &symbol, sizeof symbol);
        break;
    }
    case FIELD_WEIGHTS: bind_weights(binder, field, path, owner); break;
    case FIELD_TEXT:
    case FIELD_NAME:
        text = value_text(path, field);
        text = *text ? arena_copy_text(binder->arena, text) : "";
        put(field, owner, &text, sizeof text);
        break;
    case FIELD_REF:
        text = value_text(path, field);
        field_set_number(field, owner, *text ? find_reference(binder, field, path, text) : NO_ROW);
        break;
    default: bind_number(binder, field, path, owner); break;
    }
}

static void report_unknown_keys(const StructDesc *desc, const JsonPath *path) {
    for (const cJSON *member = path->value->child; member; member = member->next) {
        const JsonPath key = json_path_to(path, member);
        if (!desc_field(desc, key.key)) report_unknown_key(desc, &key);
    }
}

static void bind_struct(const Binder *binder, const StructDesc *desc, const JsonPath *path,
                        void *out) {
    if (json_path_expect_object(path, "{\"field\": value}"))
        report_unknown_keys(desc, path);
    else if (json_path_is_set(path))
        return;
    unsigned knows = binder->site.knows;
    for (int i = 0; i < desc->count; i++) {
        const Field *field = &desc->fields[i];
        Binder inner = *binder;
        inner.site.knows = knows | field->knows;
        const JsonPath member = json_path_to_key(path, field->name);
        if (field->required && field->type != FIELD_TABLE && !json_path_is_set(&member))
            report_key(&member, "this field is required. %s", field->help);
        bind_field(&inner, field, &member, out);
        if (field->choice_knows) knows |= field->choice_knows[(int)field_number(field, out)];
    }
}

const void *bind_tables(const Schema *schema, const JsonPath *game, Arena *arena) {
    const StructDesc *desc = schema->desc;
    void *tables = arena_alloc(arena, 1, desc->size);
    const Binder binder = {{schema->vocabulary, desc, tables, 0}, arena};
    for (int i = 0; i < desc->count; i++) {
        const JsonPath table = json_path_to_key(game, desc->fields[i].name);
        if (desc->fields[i].type == FIELD_TABLE)
            assign_row_ids(&binder, &desc->fields[i], &table, tables);
    }
    bind_struct(&binder, desc, game, tables);
    return tables;
}

const void *bind_settings(const StructDesc *desc, const JsonPath *path, Arena *arena) {
    return bind_tables(&(Schema){.desc = desc}, path, arena);
}

const void *bind_alone(const Schema *schema, const StructDesc *desc, const JsonPath *path,
                       Arena *arena) {
    const void *no_tables = arena_alloc(arena, 1, schema->desc->size);
    const Binder binder = {{schema->vocabulary, schema->desc, no_tables, 0}, arena};
    JsonReader silent = *path->reader;
    silent.problems = NEW(Problems);
    const JsonPath root = json_path_root(&silent, path->value);
    void *out = arena_alloc(arena, 1, desc->size);
    bind_struct(&binder, desc, &root, out);
    problems_destroy(silent.problems);
    return out;
}

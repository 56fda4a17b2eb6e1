#include "tables/unknown_keys.h"

#include <string.h>

#include "tables/synonyms.h"

/* Returns where the key goes if it is a field of one of the groups, or else "". */
static ShortString find_in_groups(const StructDesc *desc, const char *key) {
    for (const Field *group = desc->fields; group < desc->fields + desc->count; group++)
        if (group->type == FIELD_GROUP && desc_field(group->desc, key))
            return short_string("; it goes in \"%s\"%s%s", group->name,
                                group->when ? ", which applies when " : "",
                                group->when ? group->when[0] : "");
    return (ShortString){{0}};
}

/* Returns what to write if the key is a value of a choice that is not yet made, or else "". */
static ShortString find_in_choices(const StructDesc *desc, const JsonPath *key) {
    const bool is_amount = cJSON_IsNumber(key->value) && desc_field(desc, "amount");
    for (const Field *field = desc->fields; field < desc->fields + desc->count; field++) {
        if (!field->choices || json_member(key->up->value, field->name)) continue;
        for (const char *const *choice = field->choices; *choice; choice++)
            if (strcmp(*choice, key->key) == 0)
                return short_string("; write \"%s\": \"%s\"%s", field->name, *choice,
                                    is_amount ? ", and the number as \"amount\"" : "");
    }
    return (ShortString){{0}};
}

static ShortString guess_at_key(const StructDesc *desc, const JsonPath *key) {
    Guess guess = {.closest.word = key->key,
                   .effect = cJSON_GetStringValue(json_member(key->up->value, "effect"))};
    for (int i = 0; i < desc->count; i++) guess_consider(&guess, desc->fields[i].name);
    if (guess.synonym) return format_guess(&guess);
    ShortString mend = find_in_groups(desc, key->key);
    if (!*mend.text) mend = find_in_choices(desc, key);
    return *mend.text ? mend : format_guess(&guess);
}

static void list_fields(const StructDesc *desc, const char *noun, Bytes *text) {
    enum { MOST_LISTED = 50 };
    if (desc->count > MOST_LISTED) {
        bytes_print(text, "; docs/tables.md lists the %ss", noun);
        return;
    }
    bytes_print(text, "; the %ss here are ", noun);
    for (int i = 0; i < desc->count; i++)
        bytes_print(text, "%s%s", i ? ", " : "", desc->fields[i].name);
}

void report_unknown_key(const StructDesc *desc, const JsonPath *key) {
    const char *noun = desc->fields[desc->count - 1].type == FIELD_TABLE ? "table" : "field";
    Bytes mend = {0};
    if (problems_want_detail(key->reader->problems)) {
        bytes_print(&mend, "%s", guess_at_key(desc, key).text);
        if (!mend.size) list_fields(desc, noun, &mend);
    }
    report_key(key, "unknown %s%s", noun, bytes_as_text(&mend));
    bytes_release(&mend);
}

/* An entry is always an object, so any other value under a field's name is that field. */
static bool has_field_of_entry(const Field *field, const cJSON *list) {
    for (const cJSON *member = list->child; member; member = member->next)
        if (!cJSON_IsObject(member) && !cJSON_IsNull(member) &&
            desc_field(field->desc, member->string))
            return true;
    return false;
}

bool report_entries_without_keys(const Field *field, const JsonPath *list) {
    const int first = (int)field->min;
    if (cJSON_IsArray(list->value)) {
        report_value(list,
                     "expected an object, but found a list; give each entry a key, as in "
                     "{\"%d\": {...}, \"%d\": {...}}",
                     first, first + 1);
        return true;
    }
    if (!cJSON_IsObject(list->value) || !has_field_of_entry(field, list->value)) return false;
    report_value(list,
                 "these are the fields of one entry, which needs a key; wrap them, as in "
                 "\"%s\": {\"%d\": {...}}",
                 field->name, first);
    return true;
}

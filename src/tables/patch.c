#include "tables/patch.h"

#include "tables/bind.h"
#include "tables/cursor.h"
#include "tables/relative.h"
#include "tables/tag_patch.h"
#include "tables/unknown_keys.h"
#include "tables/value.h"
#include "tables/version_range.h"

static bool is_wildcard(const cJSON *patch) {
    return strcmp(patch->string, WILDCARD) == 0;
}

bool patch_is_optional(const JsonPath *patch) {
    const JsonPath flag = json_path_to_key(patch, ONLY_IF_PRESENT);
    return value_number(&flag, &(Field){.type = FIELD_FLAG}) != 0;
}

static bool is_directive(const char *key) {
    return strcmp(key, ONLY_IF_PRESENT) == 0 || strcmp(key, SINCE) == 0 ||
           strcmp(key, WILDCARD) == 0 || strcmp(key, "like") == 0;
}

void patch_check_skipped(const StructDesc *desc, const JsonPath *patch) {
    if (!cJSON_IsObject(patch->value)) return;
    for (const cJSON *member = patch->value->child; member; member = member->next) {
        const JsonPath path = json_path_to(patch, member);
        const Field *field = desc_field(desc, path.key);
        if (!field && !is_directive(path.key)) report_unknown_key(desc, &path);
        if (field && field->type == FIELD_GROUP) patch_check_skipped(field->desc, &path);
        if (!field || field->type != FIELD_LEVELS || report_entries_without_keys(field, &path))
            continue;
        for (const cJSON *entry = member->child; entry; entry = entry->next) {
            const JsonPath inner = json_path_to(&path, entry);
            patch_check_skipped(field->desc, &inner);
        }
    }
}

/* Text that is longer than any field allows counts as several values. */
static int count_values(const cJSON *value) {
    int count = 1;
    if (cJSON_IsString(value)) count += (int)(strlen(value->valuestring) / (TEXT_MAX_BYTES + 1));
    for (const cJSON *child = value->child; child; child = child->next)
        count += count_values(child);
    return count;
}

bool patcher_may_copy(const Patcher *patcher, const cJSON *value, const JsonPath *cause) {
    int *copies_left = &patcher->log->copies_left;
    if (*copies_left < 0) return false;
    *copies_left -= count_values(value);
    if (*copies_left < 0)
        report_key(cause,
                   "with the rows that it copies, this mod has more values than the limit of %d",
                   SCAN_MAX_VALUES);
    return *copies_left >= 0;
}

/* Records that the wildcard has a match, and returns whether it may be applied once more. */
static bool use_wildcard(const Patcher *patcher, const JsonPath *wildcard) {
    Map *used = &patcher->log->used_wildcards;
    const uint64_t spot = (uint64_t)json_spot_index(wildcard->value);
    if (!map_get(used, spot)) map_put(used, spot, used);
    return patcher_may_copy(patcher, wildcard->value, wildcard);
}

void patch_log_check(const PatchLog *log, const JsonPath *patch) {
    if (!cJSON_IsObject(patch->value)) return;
    for (const cJSON *member = patch->value->child; member; member = member->next) {
        const JsonPath path = json_path_to(patch, member);
        if (!cJSON_IsObject(member) || json_member(member, ONLY_IF_PRESENT)) continue;
        if (is_wildcard(member) &&
            !map_get(&log->used_wildcards, (uint64_t)json_spot_index(member)))
            report_warning(&path, "this has no effect, since there is nothing here to match");
        else
            patch_log_check(log, &path);
    }
}

void patch_log_release(PatchLog *log) {
    map_release(&log->used_wildcards);
}

/* Returns the number that a relative patch starts from if the field is not set in `owner`. */
static double starting_number(const Patcher *patcher, const StructDesc *desc, const Field *field,
                              const JsonPath *owner) {
    if (!field->default_of) return field->default_value;
    Arena arena = {0};
    const double number = field_default(field, bind_alone(patcher->schema, desc, owner, &arena));
    arena_release(&arena);
    return number;
}

/* Adds the keys that lead from the row to `path`. */
static void add_keys(NumberSite *site, const JsonPath *path) {
    /* Above a row are only its table, its game and the root. */
    const bool is_row = !path->up->up->up->up;
    if (is_row) return;
    add_keys(site, path->up);
    if (site->depth < MAX_SITE_DEPTH) site->keys[site->depth++] = path->key;
}

static ShortString multiplier_at(const Patcher *patcher, const cJSON *owner,
                                 const JsonPath *patch) {
    if (!patcher->schema->multiplier || !patcher->row) return (ShortString){{0}};
    NumberSite site = {.table = patcher->table, .row = patcher->row, .owner = owner};
    add_keys(&site, patch);
    return patcher->schema->multiplier(&site);
}

static cJSON *changed_number(const Patcher *patcher, const Field *field, const cJSON *owner,
                             const cJSON *old, const JsonPath *patch) {
    cJSON *operations = cJSON_Duplicate(patch->value, true);
    if (!cJSON_IsObject(operations)) return operations;
    cJSON_DeleteItemFromObjectCaseSensitive(operations, ONLY_IF_PRESENT);
    cJSON *number =
        relative_apply(&(JsonPath){patch->up, patch->key, operations, patch->reader}, field, old,
                       multiplier_at(patcher, owner, patch).text, patcher->spots);
    cJSON_Delete(operations);
    return number;
}

/* A time whose default is the top of its range means "never" by that value. */
static bool is_never(const Field *field, const cJSON *number) {
    return field->unit && strcmp(field->unit, "seconds") == 0 &&
           field->default_value == field->max && cJSON_IsNumber(number) &&
           number->valuedouble == field->max;
}

/* Patches the number under `key`, which starts from `initial` if it is not set. */
static void patch_number(const Patcher *patcher, const Field *field, Cursor *cursor,
                         const char *key, double initial, const JsonPath *patch) {
    const cJSON *old = cursor_find(cursor, key);
    cJSON unset = {.type = cJSON_Number, .valuedouble = initial};
    json_copy_spot(&unset, patch->value);
    if (!old || cJSON_IsNull(old)) old = &unset;
    if (patch_is_optional(patch) && old == &unset) return;
    if (old == &unset && initial == UNSET) {
        if (!patcher->in_wildcard)
            report_value(patch,
                         "this field is not set and has no default to change; give a number");
        return;
    }
    cJSON *number = changed_number(patcher, field, cursor->object, old, patch);
    if (number && cJSON_IsObject(patch->value) && is_never(field, old)) {
        if (!patcher->in_wildcard)
            report_warning(patch, "this has no effect, since the time that it would change means "
                                  "\"never\"; give a number");
        cJSON_Delete(number);
    } else if (number) {
        cursor_put(cursor, key, patch->value, number);
    }
}

static void match_weight(const Patcher *patcher, const Field *field, Cursor *weights,
                         const char *id, const JsonPath *wildcard) {
    if (use_wildcard(patcher, wildcard)) patch_number(patcher, field, weights, id, 0, wildcard);
}

/* A wildcard that is null empties the list. */
static void match_entries(const Patcher *patcher, const Field *field, cJSON *list,
                          const JsonPath *wildcard) {
    Cursor cursor = cursor_on(list);
    for (cJSON *entry = list->child, *next; entry; entry = next) {
        next = entry->next;
        if (cJSON_IsNull(wildcard->value))
            cJSON_Delete(cJSON_DetachItemViaPointer(list, entry));
        else if (field->type == FIELD_WEIGHTS && !cJSON_IsNull(entry))
            match_weight(patcher, field, &cursor, entry->string, wildcard);
        else if (cJSON_IsObject(entry))
            patch_by_wildcard(patcher, field->desc, entry, wildcard);
    }
}

/* `patch` is an object. If its entry is new, that gets the wildcard first, as the old ones did. */
static void patch_entry(const Patcher *patcher, const Field *field, Cursor *list,
                        const JsonPath *patch, const JsonPath *wildcard) {
    const cJSON *old = cursor_find(list, patch->key);
    const bool is_new = !old || cJSON_IsNull(old),
               needs_wildcard = is_new && json_path_is_set(wildcard);
    if (field->type == FIELD_WEIGHTS) {
        if (is_new && patch_is_optional(patch)) return;
        if (needs_wildcard) match_weight(patcher, field, list, patch->key, wildcard);
        patch_number(patcher, field, list, patch->key, 0, patch);
    } else if (!patch_is_optional(patch) || !is_new) {
        cJSON *entry = cursor_open(list, patch->value);
        if (needs_wildcard) patch_by_wildcard(patcher, field->desc, entry, wildcard);
        patch_fields(patcher, field->desc, entry, patch);
    } else {
        patch_check_skipped(field->desc, patch);
    }
}

/* Patches a FIELD_LEVELS or FIELD_WEIGHTS field. */
static void patch_list(const Patcher *patcher, const Field *field, cJSON *list,
                       const JsonPath *patch) {
    const JsonPath wildcard = json_path_to_key(patch, WILDCARD);
    if (field->type == FIELD_LEVELS && json_path_is_set(&wildcard) &&
        !json_path_expect_object(&wildcard, "{\"field\": value}"))
        return;
    if (wildcard.value) match_entries(patcher, field, list, &wildcard);
    Cursor cursor = cursor_on(list);
    for (const cJSON *member = patch->value->child; member; member = member->next) {
        const JsonPath entry = json_path_to(patch, member);
        if (is_wildcard(member)) continue;
        if (cJSON_IsObject(member))
            patch_entry(patcher, field, &cursor, &entry, &wildcard);
        else
            cursor_set(&cursor, member);
    }
}

/* Applies a group's wildcard to each number that is set in it. One that is null empties it. */
static void match_numbers(const Patcher *patcher, const StructDesc *desc, cJSON *group,
                          const JsonPath *wildcard) {
    Patcher inner = *patcher;
    inner.in_wildcard = true;
    Cursor cursor = cursor_on(group);
    for (cJSON *member = group->child, *next; member; member = next) {
        next = member->next;
        const Field *field = desc_field(desc, member->string);
        if (cJSON_IsNull(wildcard->value))
            cJSON_Delete(cJSON_DetachItemViaPointer(group, member));
        else if (field && field_is_numeric(field) && !cJSON_IsNull(member) &&
                 use_wildcard(patcher, wildcard))
            patch_number(&inner, field, &cursor, field->name, 0, wildcard);
    }
}

/* Patches a FIELD_GROUP within a row. */
static void patch_inner_group(const Patcher *patcher, const StructDesc *desc, cJSON *group,
                              const JsonPath *patch) {
    const JsonPath wildcard = json_path_to_key(patch, WILDCARD);
    if (!wildcard.value) {
        patch_group(patcher, desc, group, patch);
        return;
    }
    match_numbers(patcher, desc, group, &wildcard);
    cJSON *named = cJSON_Duplicate(patch->value, true);
    cJSON_DeleteItemFromObjectCaseSensitive(named, WILDCARD);
    patch_group(patcher, desc, group, &(JsonPath){patch->up, patch->key, named, patch->reader});
    cJSON_Delete(named);
}

/* Whether the patch is a relative one, and cannot be read as one on the fields of `desc`. */
static bool is_misplaced_in_struct(const StructDesc *desc, const cJSON *patch) {
    return is_relative_patch(patch) && !desc_field(desc, patch->child->string);
}

static void report_not_a_number(const JsonPath *patch, const char *advice) {
    report_value(patch, "\"add\" and \"times\" change a number, and this is not one; %s", advice);
}

static void patch_field(const Patcher *patcher, const StructDesc *desc, const Field *field,
                        Cursor *cursor, const JsonPath *patch) {
    const cJSON *value = patch->value;
    if (!cJSON_IsObject(value)) {
        cursor_set(cursor, value);
        return;
    }
    if (field_is_numeric(field)) {
        const JsonPath owner = json_path_root(patch->reader, cursor->object);
        patch_number(patcher, field, cursor, patch->key,
                     starting_number(patcher, desc, field, &owner), patch);
    } else if (field->type == FIELD_TAGS) {
        cursor_put(cursor, patch->key, value, tags_patched(cursor_find(cursor, patch->key), patch));
    } else if (field->type == FIELD_GROUP) {
        patch_inner_group(patcher, field->desc, cursor_open(cursor, value), patch);
    } else if (field->type == FIELD_LEVELS && is_relative_patch(value) &&
               cJSON_IsNumber(value->child)) {
        report_not_a_number(patch, "name an entry or \"*\", and then a field");
    } else if (field->type == FIELD_LEVELS || field->type == FIELD_WEIGHTS) {
        patch_list(patcher, field, cursor_open(cursor, value), patch);
    } else if (is_relative_patch(value)) {
        report_not_a_number(patch, "write the new value itself");
    } else {
        cursor_set(cursor, value);
    }
}

static void check_since(const JsonPath *since) {
    const bool is_by_field = cJSON_IsObject(since->value);
    for (const cJSON *release = is_by_field ? since->value->child : since->value; release;
         release = is_by_field ? release->next : NULL)
        if (!cJSON_IsString(release) || !version_is_comparable(release->valuestring))
            report_value(since, "expected a release of the game in quotes, such as \"1.1\"");
}

static void patch_unknown_key(const Patcher *patcher, const StructDesc *desc, Cursor *cursor,
                              const JsonPath *patch) {
    /* Binding would report a wildcard's key once for every match. */
    if (patcher->in_wildcard)
        report_unknown_key(desc, patch);
    else
        cursor_set(cursor, patch->value);
}

void patch_fields(const Patcher *patcher, const StructDesc *desc, cJSON *target,
                  const JsonPath *patch) {
    if (is_misplaced_in_struct(desc, patch->value)) {
        report_not_a_number(patch, "name one of its fields");
        return;
    }
    /* The fields whose defaults depend on others wait for the second pass. */
    for (int pass = 0; pass < 2; pass++) {
        Cursor cursor = cursor_on(target);
        for (const cJSON *member = patch->value->child; member; member = member->next) {
            const JsonPath path = json_path_to(patch, member);
            const Field *field = desc_field(desc, path.key);
            const int own_pass = field && field->default_of ? 1 : 0;
            if (pass != own_pass) continue;
            if (field)
                patch_field(patcher, desc, field, &cursor, &path);
            else if (strcmp(path.key, SINCE) == 0)
                check_since(&path);
            else if (strcmp(path.key, ONLY_IF_PRESENT) != 0)
                patch_unknown_key(patcher, desc, &cursor, &path);
        }
    }
}

void patch_by_wildcard(const Patcher *patcher, const StructDesc *desc, cJSON *target,
                       const JsonPath *wildcard) {
    Patcher inner = *patcher;
    inner.in_wildcard = true;
    if (use_wildcard(patcher, wildcard)) patch_fields(&inner, desc, target, wildcard);
}

void patch_group(const Patcher *patcher, const StructDesc *desc, cJSON *target,
                 const JsonPath *patch) {
    const JsonPath flag = json_path_to_key(patch, ONLY_IF_PRESENT);
    if (flag.value) report_key(&flag, "this belongs in a row, or in an entry of a list");
    patch_fields(patcher, desc, target, patch);
}

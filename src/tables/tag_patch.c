#include "tables/tag_patch.h"

#include "tables/patch.h"
#include "tables/value.h"

static bool is_named(const cJSON *tag, const JsonPath *patch) {
    if (json_member(patch->value, WILDCARD)) return true;
    /* A tag that is not text is kept, for binding to report. */
    return cJSON_IsString(tag) &&
           json_member(patch->value,
                       value_text(&(JsonPath){patch->up, patch->key, tag, patch->reader},
                                  &(Field){.type = FIELD_SYMBOL}));
}

static bool is_added(const JsonPath *edit) {
    if (cJSON_IsNull(edit->value) || cJSON_IsFalse(edit->value)) return false;
    if (!cJSON_IsTrue(edit->value))
        report_value(edit, "expected true to add this tag or null to remove it, but found %s",
                     json_kind(edit->value));
    else if (!is_valid_id(edit->key))
        report_key(edit, "a tag is 1 to %d ASCII letters, digits, _ or -", ID_MAX_LENGTH);
    else
        return true;
    return false;
}

cJSON *tags_patched(const cJSON *old, const JsonPath *patch) {
    /* Binding will reject a list this long, so do not spend time on it. */
    if (cJSON_GetArraySize(old) > MAX_TAGS) return cJSON_Duplicate(old, true);
    cJSON *tags = cJSON_CreateArray();
    for (const cJSON *tag = NULL; (tag = json_next_item(old, tag));)
        if (!is_named(tag, patch)) cJSON_AddItemToArray(tags, cJSON_Duplicate(tag, true));
    for (const cJSON *member = patch->value->child; member; member = member->next) {
        const JsonPath edit = json_path_to(patch, member);
        if (!is_added(&edit)) continue;
        cJSON *tag = cJSON_CreateString(edit.key);
        json_copy_spot(tag, member);
        cJSON_AddItemToArray(tags, tag);
    }
    return tags;
}

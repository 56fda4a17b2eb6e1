#include "tables/cursor.h"

#include <string.h>

cJSON *cursor_find(Cursor *cursor, const char *key) {
    while (cursor->at && strcmp(cursor->at->string, key) < 0) cursor->at = cursor->at->next;
    return cursor->at && strcmp(cursor->at->string, key) == 0 ? cursor->at : NULL;
}

/* Returns whether there was such a member. */
static bool delete_member(Cursor *cursor, const char *key) {
    cJSON *member = cursor_find(cursor, key);
    if (!member) return false;
    cursor->at = member->next;
    cJSON_Delete(cJSON_DetachItemViaPointer(cursor->object, member));
    return true;
}

cJSON *cursor_put(Cursor *cursor, const char *key, const cJSON *patch, cJSON *value) {
    /* cJSON can give a value its key only by adding it to an object. */
    cJSON holder = {.type = cJSON_Object};
    cJSON_AddItemToObject(&holder, key, value);
    cJSON_DetachItemViaPointer(&holder, value);
    json_copy_spot(value, patch);
    delete_member(cursor, value->string);
    json_insert(cursor->object, cursor->at, value);
    return cursor->at = value;
}

void cursor_set(Cursor *cursor, const cJSON *patch) {
    if (!cJSON_IsNull(patch) || !delete_member(cursor, patch->string))
        cursor_put(cursor, patch->string, patch, cJSON_Duplicate(patch, true));
}

cJSON *cursor_open(Cursor *cursor, const cJSON *patch) {
    cJSON *object = cursor_find(cursor, patch->string);
    if (!cJSON_IsObject(object))
        return cursor_put(cursor, patch->string, patch, cJSON_CreateObject());
    json_copy_spot(object, patch);
    return object;
}

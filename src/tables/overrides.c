#include "tables/overrides.h"

#include "tables/cursor.h"
#include "tables/patch.h"

void note_overrides(const cJSON *old, const JsonPath *patch, int first_spot) {
    if (!old) return;
    if (!cJSON_IsObject(patch->value)) {
        const Place overridden = json_spot(patch->reader, old).key;
        if (json_spot_index(old) >= first_spot && !json_is_from_this_mod(patch->reader, old))
            report_note(patch, "this wins, and overrides %s:%d:%d", overridden.file,
                        overridden.line, overridden.column);
        return;
    }
    /* An object in place of a number or of tags builds on the old value, so it gets no note. */
    Cursor cursor = cursor_on((cJSON *)old);
    for (const cJSON *new = patch->value->child; new; new = new->next) {
        const JsonPath path = json_path_to(patch, new);
        note_overrides(cursor_find(&cursor, path.key), &path, first_spot);
    }
}

void note_shared_ids(const cJSON *rows, const JsonPath *patch, const cJSON *shipped,
                     int first_spot) {
    Cursor old_rows = cursor_on((cJSON *)rows);
    for (const cJSON *new = patch->value->child; new; new = new->next) {
        const cJSON *old = cursor_find(&old_rows, new->string);
        if (!old || !cJSON_IsObject(new) || json_spot_index(old) < first_spot ||
            json_is_from_this_mod(patch->reader, old) || json_member(shipped, old->string) ||
            json_member(new, ONLY_IF_PRESENT))
            continue;
        const JsonPath path = json_path_to(patch, new);
        const Place first = json_spot(patch->reader, old).key;
        report_note(&path,
                    "another mod has a row with this id, at %s:%d:%d, and %s; if they are meant "
                    "to be two rows, rename one",
                    first.file, first.line, first.column,
                    json_member(new, "like") ? "this replaces it" : "the two are merged");
    }
}

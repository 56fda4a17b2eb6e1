#include "tables/dump_tree.h"

#include "base/suggestion.h"
#include "tables/cursor.h"

static cJSON *parse_and_release(Bytes *text) {
    cJSON *tree = cJSON_Parse(bytes_as_text(text));
    bytes_release(text);
    return tree;
}

cJSON *dump_tree(const Tables *games, int count) {
    Bytes text = {0};
    tables_dump(games, count, DUMP_ONE_LINE, &text);
    return parse_and_release(&text);
}

/* cJSON_Compare takes numbers that are merely close for equal. */
static bool are_equal(const cJSON *a, const cJSON *b) {
    return cJSON_Compare(a, b, true) && a->valuedouble == b->valuedouble;
}

/* Adds to `patch` what turns the object `before` into `after`. `compact` is `after` without its
 * defaults, and is NULL if that leaves nothing. */
static void add_changes(cJSON *patch, cJSON *before, cJSON *after, cJSON *compact) {
    Cursor old_members = cursor_on(before), compact_members = cursor_on(compact);
    for (cJSON *new = after->child; new; new = new->next) {
        cJSON *old = cursor_find(&old_members, new->string),
              *brief = cursor_find(&compact_members, new->string);
        if (cJSON_IsObject(old)) {
            cJSON *inner = cJSON_AddObjectToObject(patch, new->string);
            add_changes(inner, old, new, brief);
            if (!inner->child) cJSON_Delete(cJSON_DetachItemViaPointer(patch, inner));
        } else if (!old || !are_equal(old, new)) {
            json_insert(patch, NULL, cJSON_Duplicate(old ? new : brief, true));
        }
    }
    Cursor new_members = cursor_on(after), changes = cursor_on(patch);
    for (const cJSON *old = before->child; old; old = old->next)
        if (!cursor_find(&new_members, old->string))
            cursor_put(&changes, old->string, old, cJSON_CreateNull());
}

void dump_tree_add_changes(cJSON *mod, Tables before, Tables after) {
    Bytes text = {0};
    tables_dump_compact(after, &text);
    cJSON *old = dump_tree(&before, 1), *new = dump_tree(&after, 1),
          *compact = parse_and_release(&text);
    add_changes(mod, old, new, compact);
    cJSON_Delete(old);
    cJSON_Delete(new);
    cJSON_Delete(compact);
}

/* Returns what to try in place of a key that `owner` lacks. */
static ShortString advise_on_key(const cJSON *owner, const char *key) {
    enum { MOST_LISTED = 200 };
    if (!cJSON_IsObject(owner) || !owner->child) return short_string(", which has no parts");
    Suggestion suggestion = {.word = key};
    for (const cJSON *member = owner->child; member; member = member->next)
        suggestion_consider(&suggestion, member->string);
    if (*suggestion.best) return format_suggestion(&suggestion);
    ShortString keys = short_string("; it has %s", owner->child->string);
    for (const cJSON *member = owner->child->next; member; member = member->next) {
        if (strlen(keys.text) >= MOST_LISTED) return short_string("%.240s, ...", keys.text);
        keys = short_string("%.200s, %.48s", keys.text, member->string);
    }
    return keys;
}

static const cJSON *member_at(const cJSON *tree, const char *path) {
    for (size_t length; tree && *path; path += length + (path[length] == '.')) {
        length = strcspn(path, ".");
        tree = json_member(tree, short_string("%.*s", (int)length, path).text);
    }
    return tree;
}

static void offer(ShortString *offers, ShortString path) {
    *offers =
        short_string("%.150s%s\"%.90s\"", offers->text, *offers->text ? " or " : "", path.text);
}

/* Returns the whole paths that a path without its game, or its game and table, may stand for. */
static ShortString complete_path(const cJSON *games, const char *path) {
    enum { MOST_OFFERED = 100 };
    const ShortString rest = ascii_lower(path);
    ShortString offers = {{0}};
    for (const cJSON *game = games->child; *path && game; game = game->next)
        if (member_at(game, rest.text))
            offer(&offers, short_string("%s.%.100s", game->string, rest.text));
    if (*offers.text || !*path) return offers;
    for (const cJSON *game = games->child; game; game = game->next)
        for (const cJSON *table = game->child; table; table = table->next)
            if (member_at(table, rest.text) && strlen(offers.text) < MOST_OFFERED)
                offer(&offers,
                      short_string("%s.%s.%.100s", game->string, table->string, rest.text));
    return offers;
}

const cJSON *dump_tree_find(const cJSON *tree, const char *path, Error *error) {
    for (const char *next = path;; next++) {
        const size_t length = strcspn(next, ".");
        ShortString key = short_string("%.*s", (int)length, next);
        text_lower(key.text);
        const cJSON *member = json_member(tree, key.text);
        if (!member) {
            const ShortString offers =
                next == path ? complete_path(tree, path) : (ShortString){{0}};
            fail(error, "there is no \"%.60s\" in %s%s", key.text,
                 next == path ? "the dump"
                              : short_string("%.*s", (int)(next - path - 1), path).text,
                 (*offers.text ? short_string("; did you mean %.230s?", offers.text)
                               : advise_on_key(tree, key.text))
                     .text);
            return NULL;
        }
        tree = member;
        next += length;
        if (!*next) return tree;
    }
}

static void print_value(const cJSON *value, DumpStyle style, int depth, Bytes *out);

static void print_object(const cJSON *object, DumpStyle style, int depth, Bytes *out) {
    const bool is_indented = style == DUMP_INDENTED && object->child;
    bytes_print(out, "{");
    for (const cJSON *member = object->child; member; member = member->next) {
        if (is_indented) bytes_print(out, "\n%*s", 2 * (depth + 1), "");
        bytes_print(out, "\"%s\":%s", member->string, is_indented ? " " : "");
        print_value(member, style, depth + 1, out);
        if (member->next) bytes_print(out, ",");
    }
    if (is_indented) bytes_print(out, "\n%*s", 2 * depth, "");
    bytes_print(out, "}");
}

static void print_value(const cJSON *value, DumpStyle style, int depth, Bytes *out) {
    if (cJSON_IsObject(value)) {
        print_object(value, style, depth, out);
    } else if (cJSON_IsArray(value)) {
        bytes_print(out, "[");
        for (const cJSON *item = value->child; item; item = item->next) {
            print_value(item, style, depth, out);
            if (item->next) bytes_print(out, ", ");
        }
        bytes_print(out, "]");
    } else if (cJSON_IsString(value)) {
        json_put_string(out, value->valuestring);
    } else {
        bytes_print(out, "%s",
                    cJSON_IsNumber(value) ? format_exact(value->valuedouble, false).text
                                          : json_kind(value));
    }
}

void dump_tree_print(const cJSON *value, DumpStyle style, Bytes *out) {
    print_value(value, style, 0, out);
    bytes_print(out, "\n");
}

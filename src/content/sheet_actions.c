#include "content/sheet_actions.h"

#include <string.h>

#include "base/maths.h"
#include "base/suggestion.h"
#include "tables/bind.h"

static const char *const NAMES[CLIP_KINDS] = {"walk",   "idle",    "windup", "strike",
                                              "charge", "ability", "enter",  "death"};
static const float SLOWEST_RATE = 0.1f;

/* One action as it is written. A rate of 0 means that it has none of its own. */
typedef struct FrameRange {
    int from, to;
    float rate;
    bool backwards, bounces; /* Aseprite's directions. One that bounces plays there and back. */
} FrameRange;

static const Field FIELDS[] = {
    {INTEGER(FrameRange, from, 0, SHEET_MAX_FRAMES - 1, 0), .required = true,
     .help = "It is the action's first frame, counted from 0."},
    {INTEGER(FrameRange, to, 0, SHEET_MAX_FRAMES - 1, -1)},
    {NUMBER(FrameRange, rate, 0.1, 120, 0), .unit = "frames a second"},
};
static const StructDesc DESC = STRUCT_DESC(FrameRange, FIELDS);

/* Returns CLIP_KINDS if there is no such action, and then the suggestion may hold a similar one. */
static ClipKind kind_named(Suggestion *name) {
    ClipKind kind = 0;
    for (; kind < CLIP_KINDS && strcmp(name->word, NAMES[kind]) != 0; kind++)
        suggestion_consider(name, NAMES[kind]);
    return kind;
}

/* Returns why the sheet cannot play those frames, or "". */
static ShortString fault_of(FrameRange range, const SpriteSheet *sheet) {
    if (range.to < range.from)
        return short_string("this ends at frame %d, before it begins at frame %d", range.to,
                            range.from);
    if (range.from < 0 || range.to >= sheet->frames)
        return short_string("there is no frame %d; this sheet's frames are numbered from 0 to %d",
                            range.from < 0 ? range.from : range.to, sheet->frames - 1);
    return (ShortString){0};
}

static Clip make_clip(FrameRange range, const SpriteSheet *sheet, Arena *arena) {
    const int length = range.to - range.from + 1,
              count = range.bounces ? max_i(2 * length - 2, 1) : length;
    const float rate = range.rate > 0 ? range.rate : max_f(sheet->rate, SLOWEST_RATE);
    ClipStep *steps = ARENA_ARRAY(arena, ClipStep, count);
    Clip clip = {steps, count, .is_timed = range.rate > 0 || sheet->has_rate};
    float end = 0;
    for (int i = 0; i < count; i++) {
        const int along = i < length ? i : count - i,
                  frame = range.backwards ? range.to - along : range.from + along;
        const float own = sheet->listed && range.rate == 0 ? sheet->listed[frame].seconds : 0;
        clip.is_timed |= own > 0;
        end += own > 0 ? max_f(own, 0.001f) : 1 / rate;
        steps[i] = (ClipStep){frame, end};
    }
    return clip;
}

static void read_action(const JsonPath *path, SpriteSheet *sheet, Arena *arena) {
    Suggestion name = {.word = path->key};
    const ClipKind kind = kind_named(&name);
    if (kind == CLIP_KINDS) {
        report_key(path, "this is not an action%s",
                   *name.best
                       ? format_suggestion(&name).text
                       : "; use walk, idle, windup, strike, charge, ability, enter or death");
        return;
    }
    if (!json_path_expect_object(path, "{\"from\": 0, \"to\": 3}")) return;
    const int errors = path->reader->problems->errors;
    FrameRange range = *(const FrameRange *)bind_settings(&DESC, path, arena);
    if (path->reader->problems->errors > errors) return;
    if (range.to < 0) range.to = range.from;
    const ShortString fault = fault_of(range, sheet);
    if (*fault.text)
        report_value(path, "%s", fault.text);
    else
        sheet->clips[kind] = make_clip(range, sheet, arena);
}

static ShortString word_at(const cJSON *tag, const char *key) {
    const char *text = cJSON_GetStringValue(json_member(tag, key));
    return ascii_lower(text ? text : "");
}

static int frame_at(const cJSON *tag, const char *key) {
    const cJSON *number = json_member(tag, key);
    return cJSON_IsNumber(number) && fabs(number->valuedouble) < 1e6 ? (int)number->valuedouble : 0;
}

/* Tags may be the artist's own notes, so a fault in one is never an error. */
static void read_tag(const JsonPath *path, SpriteSheet *sheet, Arena *arena) {
    const ShortString word = word_at(path->value, "name"),
                      direction = word_at(path->value, "direction");
    Suggestion name = {.word = word.text};
    const ClipKind kind = kind_named(&name);
    if (kind == CLIP_KINDS) {
        if (*name.best)
            report_warning(path, "the tag \"%s\" is not an action, so it is ignored%s", word.text,
                           format_suggestion(&name).text);
        return;
    }
    const FrameRange range = {frame_at(path->value, "from"), frame_at(path->value, "to"),
                              .backwards = strstr(direction.text, "reverse") != NULL,
                              .bounces = strstr(direction.text, "pingpong") != NULL};
    const ShortString fault = fault_of(range, sheet);
    if (*fault.text)
        report_warning(path, "the tag \"%s\" is ignored: %s", word.text, fault.text);
    else if (!sheet->clips[kind].count)
        sheet->clips[kind] = make_clip(range, sheet, arena);
}

static void read_tags(const JsonPath *root, SpriteSheet *sheet, Arena *arena) {
    const JsonPath meta = json_path_to_key(root, "meta"),
                   tags = json_path_to_key(&meta, "frametags");
    int number = 0;
    for (const cJSON *tag = cJSON_IsArray(tags.value) ? tags.value->child : NULL; tag;
         tag = tag->next) {
        const ShortString index = short_string("%d", number++);
        JsonPath path = json_path_to(&tags, tag);
        path.key = index.text;
        read_tag(&path, sheet, arena);
    }
}

/* Returns the first run of frames that are in no action, or else the first frame. */
static FrameRange spare_frames(const SpriteSheet *sheet) {
    bool used[SHEET_MAX_FRAMES] = {0};
    for (const Clip *clip = sheet->clips; clip < sheet->clips + CLIP_KINDS; clip++)
        for (int i = 0; i < clip->count; i++) used[clip->steps[i].frame] = true;
    FrameRange range = {0};
    while (range.from < sheet->frames && used[range.from]) range.from++;
    if (range.from == sheet->frames) return (FrameRange){0};
    range.to = range.from;
    while (range.to + 1 < sheet->frames && !used[range.to + 1]) range.to++;
    return range;
}

/* Every other action can fall back on walking, so a sheet with any action needs that one. */
static void supply_walk(SpriteSheet *sheet, Arena *arena) {
    int steps = 0;
    for (ClipKind kind = 0; kind < CLIP_KINDS; kind++) steps += sheet->clips[kind].count;
    if (steps == 0 || sheet->clips[CLIP_WALK].count) return;
    sheet->clips[CLIP_WALK] = sheet->clips[CLIP_IDLE].count
                                  ? sheet->clips[CLIP_IDLE]
                                  : make_clip(spare_frames(sheet), sheet, arena);
}

void sheet_read_actions(const JsonPath *root, SpriteSheet *sheet, Arena *arena) {
    read_tags(root, sheet, arena);
    const JsonPath actions = json_path_to_key(root, "actions");
    if (json_path_expect_object(&actions, "{\"walk\": {\"from\": 0, \"to\": 3}}"))
        for (const cJSON *action = actions.value->child; action; action = action->next) {
            const JsonPath path = json_path_to(&actions, action);
            read_action(&path, sheet, arena);
        }
    supply_walk(sheet, arena);
}

#include "content/sheet.h"

#include <string.h>

#include "base/maths.h"
#include "base/suggestion.h"
#include "content/sheet_actions.h"
#include "content/sheet_export.h"
#include "tables/bind.h"

/* The file's own fields, as they are written. A count of 0 means that it is not set. */
typedef struct Settings {
    int frames, columns, rows, margin, spacing;
    float rate, scale, pivot_x, pivot_y;
    bool sharp;
} Settings;

static const Field FIELDS[] = {
    {INTEGER(Settings, frames, 1, SHEET_MAX_FRAMES, 0)},
    {INTEGER(Settings, columns, 1, SHEET_MAX_FRAMES, 0)},
    {INTEGER(Settings, rows, 1, SHEET_MAX_FRAMES, 0)},
    {INTEGER(Settings, margin, 0, 256, 0), .unit = "pixels"},
    {INTEGER(Settings, spacing, 0, 256, 0), .unit = "pixels"},
    {NUMBER(Settings, rate, 0, 120, 8), .unit = "frames a second"},
    {NUMBER(Settings, scale, 0.05, 20, 1)},
    {NUMBER(Settings, pivot_x, 0, 1, -1)},
    {NUMBER(Settings, pivot_y, 0, 1, -1)},
    {FIELD(Settings, sharp, FLAG)},
};
static const StructDesc DESC = STRUCT_DESC(Settings, FIELDS);

/* Whether tools or people write this key for their own use, or sheet_actions.c reads it. */
static bool is_known_elsewhere(const char *key) {
    return text_is_among(key, "actions meta animations name description author license licence "
                              "comment version date") ||
           *key == '$' || *key == '_' || *key == '/';
}

/* Leaves only the fields, and keys that look like misspelt fields, for binding to report. */
static void remove_foreign_keys(const JsonPath *root, cJSON *document) {
    for (cJSON *member = document->child, *next; member; member = next) {
        next = member->next;
        if (!is_known_elsewhere(member->string)) {
            Suggestion suggestion = {.word = member->string};
            for (int i = 0; i < DESC.count; i++) suggestion_consider(&suggestion, FIELDS[i].name);
            if (*suggestion.best || desc_field(&DESC, member->string)) continue;
            suggestion_consider(&suggestion, "actions");
            const JsonPath path = json_path_to(root, member);
            report_warning(&path, "this is not a field of a sprite, so it is ignored%s",
                           format_suggestion(&suggestion).text);
        }
        cJSON_Delete(cJSON_DetachItemViaPointer(document, member));
    }
}

static int divide_up(int count, int by) {
    return (count + by - 1) / by;
}

/* Works out whichever of `frames`, `columns` and `rows` the file leaves out. */
static void complete_grid(SpriteSheet *sheet, const Settings *set, const JsonPath *root) {
    sheet->frames = set->frames ? set->frames : max_i(set->columns, 1) * max_i(set->rows, 1);
    sheet->columns = set->columns ? set->columns : divide_up(sheet->frames, max_i(set->rows, 1));
    sheet->rows = set->rows ? set->rows : divide_up(sheet->frames, sheet->columns);
    if (sheet->frames > SHEET_MAX_FRAMES)
        report_value(root, "%d frames are more than the limit of %d", sheet->frames,
                     SHEET_MAX_FRAMES);
    if (sheet->frames > sheet->columns * sheet->rows)
        report_value(root, "%d frames do not fit in %d columns and %d rows", sheet->frames,
                     sheet->columns, sheet->rows);
}

static SpriteSheet bind_sheet(const JsonReader *reader, cJSON *document, Arena *arena) {
    const JsonPath root = json_path_root(reader, document),
                   frames = json_path_to_key(&root, "frames"),
                   sharp = json_path_to_key(&root, "sharp"), rate = json_path_to_key(&root, "rate");
    SpriteSheet sheet = {0};
    const bool exported = cJSON_IsArray(frames.value) || cJSON_IsObject(frames.value);
    if (exported) {
        sheet_read_export(&frames, &sheet, arena);
        cJSON_DeleteItemFromObjectCaseSensitive(document, "frames");
    }
    if (document && cJSON_IsObject(document)) remove_foreign_keys(&root, document);
    const Settings *set = bind_settings(&DESC, &root, arena);
    if (!exported) complete_grid(&sheet, set, &root);
    if (exported && (set->columns || set->rows || set->margin || set->spacing))
        report_warning(&root, "columns, rows, margin and spacing have no effect on listed frames");
    sheet.margin = set->margin, sheet.spacing = set->spacing;
    sheet.rate = set->rate, sheet.scale = set->scale;
    sheet.has_rate = json_path_is_set(&rate);
    sheet.pivot_x = set->pivot_x, sheet.pivot_y = set->pivot_y;
    if (json_path_is_set(&sharp)) sheet.sharpness = set->sharp ? SHARP_ALWAYS : SHARP_NEVER;
    return sheet;
}

SpriteSheet sheet_read(const Source *source, Arena *arena, Problems *problems) {
    const int errors = problems->errors;
    JsonReader reader = {.problems = problems};
    cJSON *document = source ? json_read(&reader, source) : NULL,
          *settings = cJSON_Duplicate(document, true); /* Binding removes keys. */
    SpriteSheet sheet = bind_sheet(&reader, settings, arena);
    const JsonPath root = json_path_root(&reader, document);
    if (problems->errors == errors) sheet_read_actions(&root, &sheet, arena);
    if (problems->errors > errors) sheet = bind_sheet(&reader, NULL, arena);
    cJSON_Delete(settings);
    cJSON_Delete(document);
    json_reader_release(&reader);
    return sheet;
}

/* Returns what is left of an image's side for `count` frames, without the gaps around them. */
static int room_for(const SpriteSheet *sheet, int side, int count) {
    return side - 2 * sheet->margin - (count - 1) * sheet->spacing;
}

ImageSize sheet_frame_size(const SpriteSheet *sheet, ImageSize image) {
    if (sheet->listed) return sheet->listed_size;
    return (ImageSize){max_i(room_for(sheet, image.width, sheet->columns) / sheet->columns, 1),
                       max_i(room_for(sheet, image.height, sheet->rows) / sheet->rows, 1)};
}

SheetFrame sheet_frame(const SpriteSheet *sheet, ImageSize image, int nth) {
    if (sheet->listed) return sheet->listed[nth];
    const ImageSize size = sheet_frame_size(sheet, image);
    return (SheetFrame){.x = sheet->margin + nth % sheet->columns * (size.width + sheet->spacing),
                        .y = sheet->margin + nth / sheet->columns * (size.height + sheet->spacing),
                        .width = size.width,
                        .height = size.height};
}

SpriteSheet sheet_abridged(const SpriteSheet *sheet, ImageSize image, Arena *arena) {
    SheetFrame *first = ARENA_NEW(arena, SheetFrame);
    *first = sheet_frame(sheet, image, sheet_resting_clip(sheet)->steps[0].frame);
    SpriteSheet abridged = *sheet;
    abridged.frames = 1;
    abridged.listed = first;
    abridged.listed_size = sheet_frame_size(sheet, image);
    memset(abridged.clips, 0, sizeof abridged.clips);
    return abridged;
}

static void check_side(const SpriteSheet *sheet, int side, bool across, Place place,
                       Problems *problems) {
    const int count = across ? sheet->columns : sheet->rows, room = room_for(sheet, side, count);
    if (side == 0 || (room >= count && room % count == 0)) return;
    problems_error(problems, place, "%d pixels %s do not divide into %d %s%s", side,
                   across ? "across" : "down", count,
                   !across           ? "rows"
                   : sheet->rows > 1 ? "columns"
                                     : "frames",
                   room == side ? "" : " with that margin and spacing");
}

void sheet_check_fit(const SpriteSheet *sheet, ImageSize image, Place place, Problems *problems) {
    if (!sheet->listed) {
        check_side(sheet, image.width, true, place, problems);
        check_side(sheet, image.height, false, place, problems);
        return;
    }
    for (int i = 0; i < sheet->frames; i++) {
        const SheetFrame *frame = &sheet->listed[i];
        if (frame->x + (frame->rotated ? frame->height : frame->width) <= image.width &&
            frame->y + (frame->rotated ? frame->width : frame->height) <= image.height)
            continue;
        problems_warn(problems, place,
                      "frame %d of %d lies outside this image of %d x %d pixels, and is cut off; "
                      "export the image and its JSON together",
                      i + 1, sheet->frames, image.width, image.height);
        return;
    }
}

#include "screens/tide/parts/changes.h"

#include <string.h>

#include "ui/widgets.h"

static const float PITCH = 34, LEAST_PITCH = 20, REMARK_HEIGHT = 17;

void changes_add(Changes *changes, const Figure *before, Figure after, ShortString remark) {
    if (changes->count == COUNT_OF(changes->list)) {
        changes->left_out++;
        return;
    }
    Change change = {after.label, .after = after.value, .remark = remark};
    if (!before)
        change.trend = after.worth == 0 ? TREND_NONE : TREND_BETTER;
    else if (strcmp(before->value.text, after.value.text) == 0)
        change.trend = TREND_NONE;
    else {
        change.before = before->value;
        change.trend = after.worth < before->worth ? TREND_WORSE : TREND_BETTER;
    }
    changes->list[changes->count++] = change;
}

/* Returns the end of the group of lines that begins at `first` and shares its remark. */
static int group_end(const Changes *changes, int first, int count) {
    const char *remark = changes->list[first].remark.text;
    int end = first + 1;
    while (*remark && end < count && strcmp(changes->list[end].remark.text, remark) == 0) end++;
    return end;
}

float changes_least_height(const Changes *changes, int count) {
    count = min_i(count, changes->count);
    int remarks = count < changes->count + changes->left_out;
    for (int first = 0; first < count; first = group_end(changes, first, count))
        remarks += *changes->list[first].remark.text != 0;
    return LEAST_PITCH * (float)count + REMARK_HEIGHT * (float)remarks;
}

static void draw_change(Canvas *canvas, const Change *change, Box box) {
    static const uint32_t COLOURS[] = {
        [TREND_BETTER] = LIME, [TREND_NONE] = 0xDCE4EE, [TREND_WORSE] = 0xFF9CB0};
    const float size = box.height < 24 ? 13.5f : 15;
    Vec2 at = {box.x + box.width - 12, box_centre(box).y};
    at.x -= 6 + draw_text(canvas, at, change->after.text,
                          (TextStyle){.size = size + 2,
                                      .colour = rgb(COLOURS[change->trend]),
                                      .face = FACE_BLACK,
                                      .align = ALIGN_RIGHT,
                                      .room = 72});
    if (*change->before.text) {
        at.x -=
            6 +
            draw_text(canvas, at, "→",
                      (TextStyle){.size = size - 1, .colour = rgb(0x8E9CB6), .align = ALIGN_RIGHT});
        at.x -=
            6 +
            draw_text(canvas, at, change->before.text,
                      (TextStyle){
                          .size = size, .colour = rgb(0xDCE4EE), .align = ALIGN_RIGHT, .room = 62});
    }
    draw_text(
        canvas, vec2(box.x + 12, at.y), change->label.text,
        (TextStyle){
            .size = size, .colour = rgb(0xDCE4EE), .face = FACE_MEDIUM, .room = at.x - box.x - 12});
}

void changes_draw(const Ui *ui, const Changes *changes, Box box) {
    int count = changes->count;
    while (count > 0 && changes_least_height(changes, count) > box.height) count--;
    const float pitch =
                    min_f(PITCH, LEAST_PITCH + (box.height - changes_least_height(changes, count)) /
                                                   (float)max_i(count, 1)),
                gap = pitch < 28 ? 2 : 4;
    TextStyle style = {
        .size = 12.5f, .colour = rgb(GOLD), .face = FACE_MEDIUM, .room = box.width - 24};
    float y = box.y;
    for (int first = 0, end; first < count; first = end) {
        const char *remark = changes->list[first].remark.text;
        end = group_end(changes, first, count);
        const float height = pitch * (float)(end - first) + (*remark ? REMARK_HEIGHT : 0);
        draw_pill(ui->canvas, (Box){box.x, y, box.width, height - gap}, 6, rgba(0x080B18, 0.6f));
        for (int i = first; i < end; i++)
            draw_change(ui->canvas, &changes->list[i],
                        (Box){box.x, y + pitch * (float)(i - first), box.width, pitch - gap});
        y += height;
        if (*remark) draw_text(ui->canvas, vec2(box.x + 12, y - 2 * gap - 8), remark, style);
    }
    const int rest = changes->count + changes->left_out - count;
    style.colour = rgb(MIST);
    style.align = ALIGN_CENTRE;
    if (rest > 0)
        draw_text(ui->canvas, vec2(box_centre(box).x, y + 8),
                  say(ui, "{count} more", NUMBER_TEXT(rest)).text, style);
}

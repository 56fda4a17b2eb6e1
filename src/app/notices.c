#include "app/notices.h"

#include <string.h>

#include "ui/widgets.h"

static const float SHOWN_SECONDS = 9, FADE_SECONDS = 0.5f;

static void remove_notice(Notices *notices, int index) {
    Notice *notice = &notices->shown[index];
    memmove(notice, notice + 1, (size_t)(--notices->count - index) * sizeof(Notice));
}

void notice_post(Notices *notices, NoticeKind kind, const char *message) {
    if (!*message) return;
    Notice notice = {kind, .seconds_left = SHOWN_SECONDS};
    fail(&notice.text, "%s", message);
    if (kind == NOTICE_FAILURE) notices->failure = notice.text;
    notices->failure_unseen |= kind == NOTICE_FAILURE;
    if (notices->log) fprintf(notices->log, "tidestorm: %s\n", message);
    for (int i = notices->count - 1; i >= 0; i--)
        if (strcmp(notices->shown[i].text.message, notice.text.message) == 0)
            remove_notice(notices, i);
    if (notices->count == MAX_NOTICES) remove_notice(notices, 0);
    notices->shown[notices->count++] = notice;
}

void notices_update(Notices *notices, float seconds) {
    for (int i = notices->count - 1; i >= 0; i--) {
        notices->shown[i].seconds_left -= seconds;
        if (notices->shown[i].seconds_left <= 0) remove_notice(notices, i);
    }
}

static void draw_notice(const Ui *ui, const Notice *notice, Box box) {
    const bool news = notice->kind == NOTICE_NEWS;
    canvas_flush(ui->canvas);
    const PoolPosition position = pool_position(&ui->canvas->pool);
    draw_panel(ui->canvas, box,
               (Panel){.corner = 12,
                       .cut = true,
                       .top = rgb(news ? 0x163436 : 0x3A1830),
                       .bottom = rgb(news ? 0x0C1C24 : 0x200E20),
                       .edge = rgb(news ? MINT : 0xFF9CC4),
                       .edge_width = 1.5f});
    widget_name(ui, vec2(box.x + 30, box_centre(box).y), news ? "i" : "!", 32, 30);
    widget_prose(ui, vec2(box_centre(box).x + 18, box_centre(box).y), notice->text.message,
                 news ? PAPER : 0xFFE3F0, box.width - 80, 3);
    pool_fade_since(&ui->canvas->pool, position, notice->seconds_left / FADE_SECONDS);
}

void notices_draw(const Notices *notices, const Ui *ui, bool below_hud) {
    const float hud_scale = max_f(ui->canvas->display.interface_scale, 1),
                width = below_hud ? 640 : PAGE_WIDTH - 340,
                top = canvas_visible(ui->canvas).y + (below_hud ? 96 * hud_scale : 8);
    for (int i = 0; i < notices->count; i++)
        draw_notice(ui, &notices->shown[i],
                    (Box){(PAGE_WIDTH - width) / 2, top + 72 * (float)i, width, 66});
}

/* A path may be longer than `say` allows, so it is added afterwards. */
void notice_saved(Notices *notices, const Ui *ui, const char *path) {
    Error news;
    fail(&news, "%s %s", canvas_translate(ui->canvas, "Saved as"), path);
    notice_post(notices, NOTICE_NEWS, news.message);
}

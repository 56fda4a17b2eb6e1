#include "screens/parts/feat_news.h"

#include "ui/widgets.h"

static const float ANNOUNCEMENT_SECONDS = 4;

void feat_news_update(FeatNews *news, const Ui *ui, int earned) {
    if (news->since > 0 && ui->time > news->since + ANNOUNCEMENT_SECONDS)
        *news = (FeatNews){news->told + 1, 0};
    if (news->since > 0 || news->told == earned) return;
    news->since = ui->time;
    ui_sound(ui, "feat");
}

bool feat_news_draw_plate(const FeatNews *news, const Ui *ui, Box *contents) {
    if (news->since == 0) return false;
    const Box window = canvas_visible(ui->canvas);
    const float age = ui->time - news->since,
                out = ease_out(min_f(age, ANNOUNCEMENT_SECONDS - age), 0.35f);
    const Box box = {window.x + window.width - 352 * out, window.y + window.height - 150, 340, 70};
    widget_tile(ui, box, false, true, GOLD);
    *contents = box_grown(box, -7);
    return true;
}

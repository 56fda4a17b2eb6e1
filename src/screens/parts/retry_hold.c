#include "screens/parts/retry_hold.h"

#include "screens/navigation.h"
#include "ui/widgets.h"

/* The retry key is next to the movement keys, so a brief touch must not end the run. */
static const float HOLD_SECONDS = 0.35f;

void retry_hold_act(RetryHold *hold, const Session *session, Action action) {
    const Devices *devices = &session->app->devices;
    if (action == ACTION_EXTRA && session->launch.game_ui->retries_quickly &&
        session->mode != SESSION_ONLINE &&
        !bindings_shared_with_play(&devices->bindings, CONTROL_EXTRA))
        *hold = (RetryHold){true, devices->acted, 0};
}

bool retry_hold_advance(RetryHold *hold, Session *session, int64_t nanoseconds) {
    hold->is_held =
        hold->is_held && devices_held(&session->app->devices, hold->device, CONTROL_EXTRA);
    hold->seconds = hold->is_held ? hold->seconds + (float)nanoseconds / 1e9f : 0;
    if (hold->seconds < HOLD_SECONDS) return false;
    *hold = (RetryHold){0};
    open_run_again(session);
    return true;
}

void retry_hold_draw(const RetryHold *hold, const Ui *ui) {
    if (!hold->is_held) return;
    const Box plate = box_around(vec2(PAGE_WIDTH / 2.0f, 250), 260, 54);
    canvas_flush(ui->canvas);
    draw_pill(ui->canvas, plate, 10, rgba(INK, 0.85f));
    widget_name(ui, vec2(box_centre(plate).x, plate.y + 20), "Hold to start again", 16, 236);
    widget_bar(ui, (Box){plate.x + 14, plate.y + 38, plate.width - 28, 7},
               hold->seconds / HOLD_SECONDS, CREAM, GOLD);
}

#include "screens/parts/career.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ui/widgets.h"

static const float ANNOUNCEMENT_SECONDS = 4;

Career *career_create(const Session *session, const CareerHooks *hooks) {
    Career *career = NEW(Career);
    career->session = session;
    career->hooks = hooks;
    return career;
}

void career_destroy(void *career) {
    arena_release(&((Career *)career)->arena);
    free(career);
}

static void advance_announcement(Career *career) {
    const Ui *ui = &career->session->app->ui;
    if (career->announced_at > 0 && ui->time > career->announced_at + ANNOUNCEMENT_SECONDS) {
        career->announced++;
        career->announced_at = 0;
    }
    if (career->announced_at > 0 || career->announced == career->feats.count) return;
    career->announced_at = ui->time;
    ui_sound(ui, "feat");
}

static void collect_if_due(Career *career) {
    const Session *session = career->session;
    const CareerHooks *hooks = career->hooks;
    const RunStatus status = session_status(session);
    const CareerWatch last = career->collected_at,
                      now = {status.clock.now / SECOND,
                             hooks->coins ? hooks->coins(session_snapshot(session)) : 0,
                             session_events(session)->journal_count, status.outcome};
    if (!session->ended && now.second == last.second && now.coins == last.coins &&
        now.journal_count == last.journal_count && now.outcome == last.outcome)
        return;
    career->collected_at = now;
    career->feats = hooks->collect(career->earnings, session);
}

void career_follow(void *career) {
    advance_announcement(career);
    collect_if_due(career);
}

/* The plate lies over the field, so it fades where the view says that it would hide a danger. */
void career_draw_announcement(const void *career) {
    const Career *own = career;
    if (own->announced_at == 0) return;
    const Session *session = own->session;
    const Ui *ui = &session->app->ui;
    const Box window = canvas_visible(ui->canvas);
    const float age = ui->time - own->announced_at,
                slid_in = ease_out(min_f(age, ANNOUNCEMENT_SECONDS - age), 0.35f);
    const Box plate = {window.x + window.width - 352 * slid_in, window.y + window.height - 150, 340,
                       70},
              contents = box_grown(plate, -7);
    const PoolPosition start = pool_position(&ui->canvas->pool);
    widget_tile(ui, plate, false, true, GOLD);
    own->hooks->draw_feat(ui, session_tables(session).rows, own->feats.rows[own->announced],
                          contents);
    pool_fade_since(&ui->canvas->pool, start, session_plate_opacity(session, contents));
}

EarnedFeats career_earned_feats(const Session *session) {
    return session->career ? ((const Career *)session->career)->feats : (EarnedFeats){0};
}

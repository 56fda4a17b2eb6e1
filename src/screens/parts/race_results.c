/* The results of a race: who won, a chart of both scores, and the splits. */
#include "screens/parts/race_draw.h"

#include "ui/widgets.h"

enum { CHART_POINTS = 240, MAX_SPLITS_SHOWN = 8 };

/* One side of the race, as far as it has got. */
typedef struct Runner {
    const char *name;
    uint32_t colour;
    int64_t score;
    GameTime time;
    Outcome outcome;
    bool is_ghost;
} Runner;

static int64_t score_at(const Race *race, const Runner *runner, GameTime time) {
    GhostSample ghost;
    if (time >= runner->time) return runner->score;
    if (!runner->is_ghost) return race->scores[time / SECOND];
    return ghost_at(race->ghost, time / SECOND * SECOND, &ghost) ? ghost.score : runner->score;
}

static void draw_runner(const Ui *ui, const Runner *runner, Box box) {
    const char *phrase = runner->outcome == OUTCOME_WON    ? "Won at {time}"
                         : runner->outcome == OUTCOME_DEAD ? "Lost at {time}"
                                                           : "Played to {time}";
    draw_pill(ui->canvas, box, 8, rgba(WHITE, 0.05f));
    draw_pill(ui->canvas, (Box){box.x + 10, box.y + 12, 4, box.height - 24}, 2,
              rgb(runner->colour));
    TextStyle style = {.size = 15, .colour = rgb(runner->colour), .room = box.width - 40};
    draw_text(ui->canvas, vec2(box.x + 26, box.y + 20), runner->name, style);
    style.size = 13, style.colour = rgb(MIST), style.face = FACE_MEDIUM;
    draw_text(ui->canvas, vec2(box.x + 26, box.y + 72),
              say(ui, phrase, format_clock(time_to_seconds(runner->time)).text).text, style);
    style.size = 24, style.colour = rgb(WHITE), style.face = FACE_BLACK;
    draw_text(ui->canvas, vec2(box.x + 26, box.y + 46), NUMBER_TEXT(runner->score), style);
}

static void draw_verdict(const Ui *ui, const Race *race, const Runner runners[2], Box box) {
    const int64_t lead = runners[0].score - runners[1].score;
    widget_sheet(ui, box);
    widget_caption(ui, vec2(box.x + 24, box.y + 28),
                   !ghost_progress(race->ghost)->is_done ? "WHEN YOU STOPPED"
                   : lead > 0                            ? "YOU BEAT THE GHOST"
                   : lead < 0                            ? "THE GHOST WINS"
                                                         : "A DEAD HEAT",
                   lead_colour(lead));
    draw_text(ui->canvas, vec2(box.x + 24, box.y + 78), format_lead(lead).text,
              (TextStyle){.size = 40,
                          .colour = rgb(lead_colour(lead)),
                          .face = FACE_BLACK,
                          .room = box.width - 48});
    for (int i = 0; i < 2; i++)
        draw_runner(ui, &runners[i],
                    (Box){box.x + 18, box.y + 128 + 100 * (float)i, box.width - 36, 90});
}

static void draw_curve(const Ui *ui, const Race *race, const Runner *runner, Box plot,
                       GameTime length, double top) {
    Vec2 last = {plot.x, plot.y + plot.height};
    for (int i = 1; i <= CHART_POINTS; i++) {
        const GameTime time = runner->time * i / CHART_POINTS;
        const Vec2 next = {
            plot.x + plot.width * (float)time / (float)length,
            plot.y +
                plot.height * (1 - saturate((float)((double)score_at(race, runner, time) / top)))};
        draw_line(ui->canvas, LAYER_PAINT, last, next, runner->is_ghost ? 2 : 3,
                  rgb(runner->colour));
        last = next;
    }
    draw_mask(ui->canvas, LAYER_PAINT, MASK_DISC, last, 6, 1, rgb(runner->colour));
}

/* Returns the least of 1, 2, 5, 10, 20 and so on that covers `whole` in that many steps. */
static int64_t round_step(int64_t whole, int steps) {
    int64_t step = 1;
    for (int nth = 0; step <= (whole - 1) / steps; nth++)
        step = nth % 3 == 1 ? step / 2 * 5 : step * 2;
    return step;
}

static void draw_chart(const Session *session, const Runner runners[2], Box box) {
    enum { MOST_STEPS = 6 };
    const Ui *ui = &session->app->ui;
    const Box plot = {box.x + 130, box.y + 34, box.width - 166, box.height - 72};
    const GameTime length =
                       1 + (runners[0].time > runners[1].time ? runners[0].time : runners[1].time),
                   split = (GameTime)session->launch.game_ui->split_seconds * SECOND,
                   period = length < 2 * split
                                ? round_step(length / SECOND + 1, MOST_STEPS) * SECOND
                                : round_step(length / split + 1, MOST_STEPS) * split;
    const int64_t best = runners[0].score > runners[1].score ? runners[0].score : runners[1].score,
                  step = round_step(best, MOST_STEPS),
                  steps = best / step + (best % step != 0 || best == 0);
    TextStyle style = {.size = 12, .colour = rgb(MIST), .align = ALIGN_RIGHT, .room = 104};
    widget_sheet(ui, box);
    for (int64_t i = 0; i <= steps; i++) {
        const float y = plot.y + plot.height * (1 - (float)i / (float)steps);
        draw_fill(ui->canvas, LAYER_PAINT, (Box){plot.x, y, plot.width, 1}, rgba(SLATE, 0.5f),
                  rgba(SLATE, 0.5f));
        draw_text(ui->canvas, vec2(plot.x - 12, y),
                  NUMBER_TEXT(truncate_i64((double)i * (double)step)), style);
    }
    style.align = ALIGN_CENTRE;
    for (GameTime time = 0; time < length; time += period)
        draw_text(
            ui->canvas,
            vec2(plot.x + plot.width * (float)time / (float)length, plot.y + plot.height + 18),
            format_clock(time_to_seconds(time)).text, style);
    for (int i = 1; i >= 0; i--)
        draw_curve(ui, session->race, &runners[i], plot, length, (double)steps * (double)step);
}

/* A long run shows only every so many of its splits. */
static void draw_splits(const Session *session, Box box) {
    const Ui *ui = &session->app->ui;
    const int period = session->launch.game_ui->split_seconds,
              count = (int)(session_status(session).clock.now / SECOND) / period,
              stride = (count + MAX_SPLITS_SHOWN - 1) / MAX_SPLITS_SHOWN;
    const float pitch = (box.width - 48) / MAX_SPLITS_SHOWN;
    widget_sheet(ui, box);
    widget_caption(ui, vec2(box.x + 24, box.y + 26), "SPLITS", GHOST);
    if (count == 0)
        widget_prose(ui, box_centre(box),
                     say(ui, "The first split comes at {time}.", format_clock(period).text).text,
                     MIST, box.width - 48, 1);
    int64_t lead;
    for (int nth = 1; count > 0 && nth * stride <= count; nth++) {
        const int second = nth * stride * period;
        const Box cell = {box.x + 24 + pitch * (float)(nth - 1), box.y + 44, pitch - 8, 58};
        if (!race_lead_at(session->race, second, &lead)) break;
        draw_pill(ui->canvas, cell, 8, rgba(lead_colour(lead), 0.1f));
        TextStyle style = {
            .size = 13, .colour = rgb(MIST), .align = ALIGN_CENTRE, .room = cell.width - 12};
        draw_text(ui->canvas, vec2(box_centre(cell).x, cell.y + 16), format_clock(second).text,
                  style);
        style.size = 17, style.colour = rgb(lead_colour(lead));
        draw_text(ui->canvas, vec2(box_centre(cell).x, cell.y + 40), format_lead(lead).text, style);
    }
}

void race_draw_results(const Session *session, Box box) {
    const Ui *ui = &session->app->ui;
    const Race *race = session->race;
    const RunStatus own = session_status(session);
    RunStatus ghost = ghost_progress(race->ghost)->status;
    GhostSample level;
    /* Until the ghost has reached its end, the two are compared where the player stopped. */
    if (!ghost_progress(race->ghost)->is_done && ghost_at(race->ghost, own.clock.now, &level)) {
        ghost.score = level.score;
        ghost.clock = own.clock;
    }
    const Runner runners[] = {
        {"You", session->launch.game_ui->accent, own.score, own.clock.now, own.outcome, false},
        {race->rival.text, GHOST, ghost.score, ghost.clock.now, ghost.outcome, true}};
    const float upper = box.height - 132, left = 340;
    draw_verdict(ui, race, runners, (Box){box.x, box.y, left, upper});
    draw_chart(session, runners, (Box){box.x + left + 12, box.y, box.width - left - 12, upper});
    draw_splits(session, (Box){box.x, box.y + upper + 12, box.width, 120});
}

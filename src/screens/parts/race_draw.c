#include "screens/parts/race_draw.h"

#include "ui/widgets.h"

enum { SPLIT_SHOWN_SECONDS = 4 };

ShortString format_lead(int64_t lead) {
    return short_string("%s%s",
                        lead < 0   ? "−"
                        : lead > 0 ? "+"
                                   : "",
                        format_grouped(lead < 0 ? -lead : lead).text);
}

uint32_t lead_colour(int64_t lead) {
    return lead > 0 ? MINT : lead < 0 ? 0xFF9A6A : PAPER;
}

/* A ghost that is out of sight is pointed to from the window's edge. */
static void draw_pointer(Canvas *canvas, Vec2 ghost) {
    const Box edge = box_grown(canvas_visible(canvas), -30);
    if (box_holds(box_grown(edge, 50), ghost)) return;
    const Vec2 offset = vec2_sub(ghost, box_centre(edge)), way = vec2_unit_or(offset, vec2(1, 0));
    const float reach = max_f(fabsf(offset.x) / edge.width, fabsf(offset.y) / edge.height) * 2;
    const Vec2 at = vec2_along(box_centre(edge), offset, 1 / reach), tip = vec2_along(at, way, 20),
               base = vec2_along(at, way, 9);
    draw_quad(canvas, LAYER_PAINT,
              (Corners){{vec2_along(base, vec2_left(way), 8), vec2_along(base, vec2_left(way), -8),
                         tip, tip}},
              rgba(GHOST, 0.85f), rgba(GHOST, 0.85f));
    draw_mask(canvas, LAYER_PAINT, MASK_DISC, at, 11, 1, rgba(GHOST, 0.85f));
    for (int side = -1; side <= 1; side += 2)
        draw_mask(canvas, LAYER_PAINT, MASK_DISC, vec2(at.x + 4 * (float)side, at.y - 1), 2.2f,
                  1.5f, rgb(INK));
}

void race_draw_ghosts(const Session *session, ViewTransform world, float blend) {
    Canvas *canvas = session->app->ui.canvas;
    const Clock clock = session_status(session).clock;
    const GameTime shown = clock.now - time_from_seconds((1 - (double)blend) / clock.hz);
    GhostSample ghost;
    if (!ghost_at(session->race->ghost, shown, &ghost)) return;
    for (const GhostBody *body = ghost.bodies; body < ghost.bodies + MAX_PLAYERS; body++) {
        if (!body->is_present) continue;
        canvas->transform = world;
        session->launch.game_ui->view->draw_ghost(session->view, *body);
        canvas->transform = canvas_page_transform(canvas);
        draw_pointer(canvas, transform_from_pixels(&canvas->transform,
                                                   transform_to_pixels(&world, body->place)));
    }
    canvas_flush(canvas);
}

/* For a few seconds a split covers the rival's name, so that it hides no part of the field. */
static void draw_split(const Session *session, Box plate) {
    const Ui *ui = &session->app->ui;
    const GameUi *game_ui = session->launch.game_ui;
    const double now = time_to_seconds(session_status(session).clock.now);
    const int second = (int)now / game_ui->split_seconds * game_ui->split_seconds;
    const float age = (float)(now - second);
    int64_t lead;
    if (second == 0 || age > SPLIT_SHOWN_SECONDS || !race_lead_at(session->race, second, &lead))
        return;
    const Box box = {plate.x, plate.y, plate.width, 24};
    canvas_flush(ui->canvas);
    const PoolPosition start = pool_position(&ui->canvas->pool);
    draw_pill(ui->canvas, box, 8, rgb(lead_colour(lead)));
    TextStyle style = {.size = 15, .colour = rgb(INK), .face = FACE_BLACK, .room = 60};
    draw_text(ui->canvas, vec2(box.x + 12, box_centre(box).y), format_clock(second).text, style);
    style.align = ALIGN_RIGHT;
    style.room = box.width - 84;
    draw_text(ui->canvas, vec2(box.x + box.width - 12, box_centre(box).y), format_lead(lead).text,
              style);
    pool_fade_since(&ui->canvas->pool, start, saturate(6 * min_f(age, SPLIT_SHOWN_SECONDS - age)));
}

void race_draw_standing(const Session *session) {
    const Ui *ui = &session->app->ui;
    const Race *race = session->race;
    const RunStatus status = session_status(session);
    const GhostProgress *progress = ghost_progress(race->ghost);
    const Box window = canvas_visible(ui->canvas);
    /* A party's panels take the window's right side. */
    const float inset = session_setup(session)->players > 1 ? 300 : 12;
    const Box plate = {window.x + window.width - inset - 210,
                       window.y + session->launch.game_ui->view->race_plate_top, 210, 54};
    const float right = plate.x + plate.width - 12;
    GhostSample ghost;
    const bool is_known = ghost_at(race->ghost, status.clock.now, &ghost),
               has_finished = progress->is_done && status.clock.now >= progress->status.clock.now;
    canvas_flush(ui->canvas);
    draw_pill(ui->canvas, plate, 10, rgba(INK, 0.72f));
    draw_text(ui->canvas, vec2(right, plate.y + 14),
              has_finished ? say(ui, "{rival}, to {time}", race->rival.text,
                                 format_clock(time_to_seconds(progress->status.clock.now)).text)
                                 .text
                           : race->rival.text,
              (TextStyle){.size = 13, .colour = rgb(GHOST), .align = ALIGN_RIGHT, .room = 186});
    draw_text(ui->canvas, vec2(right, plate.y + 39),
              is_known ? format_lead(status.score - ghost.score).text : "Catching up",
              (TextStyle){.size = is_known ? 22 : 15,
                          .colour = rgb(is_known ? lead_colour(status.score - ghost.score) : MIST),
                          .face = FACE_BLACK,
                          .align = ALIGN_RIGHT,
                          .room = 186});
    draw_split(session, plate);
}

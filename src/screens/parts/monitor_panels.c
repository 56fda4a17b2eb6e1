#include "screens/parts/monitor_panels.h"

#include "screens/parts/row_look.h"
#include "ui/widgets.h"

enum { SHOWN_SOURCES = 6, SHOWN_TRIGGERS = 7 };
static const float WIDTH = MONITOR_PANEL_WIDTH, HEADER = 34, ROW = 26, FOOT = 8,
                   FLASH_SECONDS = 0.5f;
static const TextStyle NAME_STYLE = {.size = 13, .face = FACE_MEDIUM};

static float draw_label(const Ui *ui, Vec2 left, const char *text, uint32_t colour, float room) {
    TextStyle style = NAME_STYLE;
    style.colour = rgb(colour);
    style.room = room;
    return draw_text(ui->canvas, left, text, style);
}

static void draw_figure(const Ui *ui, Vec2 right, const char *text, uint32_t colour) {
    draw_text(ui->canvas, right, text,
              (TextStyle){.size = 13, .colour = rgb(colour), .align = ALIGN_RIGHT, .room = 64});
}

/* Draws a panel for that many rows at `corner`, moves the corner below it, and returns the box of
 * its first row. */
static Box draw_frame(const Ui *ui, Vec2 *corner, const char *caption, uint32_t colour, int rows) {
    const Box box = {corner->x, corner->y, WIDTH, HEADER + ROW * (float)rows + FOOT};
    draw_panel(ui->canvas, box,
               (Panel){.corner = 10,
                       .top = rgba(INK, 0.74f),
                       .bottom = rgba(INK, 0.74f),
                       .edge = rgb(0x27324A),
                       .edge_width = 1});
    widget_caption(ui, vec2(box.x + 14, box.y + 19), caption, colour);
    corner->y += box.height + 8;
    return (Box){box.x + 8, box.y + HEADER, WIDTH - 16, ROW};
}

static void draw_amounts(const Ui *ui, Box line, double rate, double total, uint32_t colour) {
    const float y = box_centre(line).y, right = line.x + line.width - 6;
    draw_figure(ui, vec2(right - 68, y), format_rounded(rate < 0.1 ? 0 : rate).text, colour);
    draw_figure(ui, vec2(right, y), NUMBER_TEXT(truncate_i64(total + 0.5)), MIST);
}

/* The sources that have no row of their own are added up in the last but one. */
static void draw_damage(const Session *session, Vec2 *corner) {
    const Ui *ui = &session->app->ui;
    const Monitor *monitor = &session->monitor;
    const GameTime now = session_status(session).clock.now;
    const int count = monitor->source_count,
              shown = count > SHOWN_SOURCES ? SHOWN_SOURCES - 1 : count;
    Box line = draw_frame(ui, corner, "DAMAGE", GOLD,
                          count == 0 ? 1 : min_i(count, SHOWN_SOURCES) + (count > 1));
    const TextStyle heading = {
        .size = 11, .colour = rgb(MIST), .face = FACE_MEDIUM, .align = ALIGN_RIGHT, .room = 62};
    draw_text(ui->canvas, vec2(line.x + line.width - 74, line.y - 15), "A second", heading);
    draw_text(ui->canvas, vec2(line.x + line.width - 6, line.y - 15), "Total", heading);
    if (count == 0)
        draw_label(ui, vec2(line.x + 6, box_centre(line).y), "No foe has been hurt yet", MIST,
                   line.width - 12);
    double rate = 0, total = 0, rest_rate = 0, rest_total = 0;
    for (int i = 0; i < count; i++) {
        const MeteredSource *source = &monitor->sources[i];
        const double own_rate = monitor_rate(monitor, source, now);
        rate += own_rate;
        total += source->total;
        if (i >= shown) {
            rest_rate += own_rate;
            rest_total += source->total;
            continue;
        }
        const RowLook look = row_look_of_id(session_tables(session), source->table, source->row);
        const float share = (float)(source->total / monitor->sources[0].total),
                    y = box_centre(line).y;
        draw_pill(ui->canvas, (Box){line.x, line.y + 1, max_f(line.width * share, 10), ROW - 2}, 5,
                  rgba(EMBER, 0.2f));
        row_look_draw(ui, look, vec2(line.x + 14, y), 22);
        draw_label(ui, vec2(line.x + 30, y), look.name, PAPER, 120);
        draw_amounts(ui, line, own_rate, source->total, WHITE);
        line.y += ROW;
    }
    if (count > shown) {
        draw_label(ui, vec2(line.x + 30, box_centre(line).y),
                   say(ui, "{count} more", NUMBER_TEXT(count - shown)).text, MIST, 120);
        draw_amounts(ui, line, rest_rate, rest_total, WHITE);
        line.y += ROW;
    }
    if (count <= 1) return;
    draw_label(ui, vec2(line.x + 30, box_centre(line).y), "In all", GOLD, 120);
    draw_amounts(ui, line, rate, total, GOLD);
}

static int count_more_recent(const Monitor *monitor, int trigger) {
    const GameTime time = monitor->triggers[trigger].last.time;
    int count = 0;
    for (int i = 0; i < monitor->trigger_count; i++)
        count += monitor->triggers[i].last.time > time ||
                 (monitor->triggers[i].last.time == time && i < trigger);
    return count;
}

static void draw_trigger(const Session *session, const WatchedTrigger *watched, Box line) {
    const Ui *ui = &session->app->ui;
    const TriggerNote *last = &watched->last;
    const float y = box_centre(line).y,
                age = (float)time_to_seconds(session_status(session).clock.now - last->time),
                flash =
                    ui->canvas->display.reduced_flashing ? 0 : saturate(1 - age / FLASH_SECONDS);
    draw_pill(ui->canvas, (Box){line.x, line.y + 1, line.width, ROW - 2}, 5,
              rgba(last->waits ? DANGER : MINT, 0.06f + 0.26f * flash));
    row_look_draw(ui, row_look_of_id(session_tables(session), last->table, last->row),
                  vec2(line.x + 14, y), 22);
    const float used = draw_label(ui, vec2(line.x + 30, y),
                                  short_string("%s.%s", last->row, last->trigger).text, PAPER, 140);
    draw_label(ui, vec2(line.x + 38 + used, y), last->waits ? "Waiting" : last->on,
               last->waits ? GOLD : 0x8E9CB6, 188 - used);
    draw_figure(ui, vec2(line.x + line.width - 6, y), NUMBER_TEXT(watched->count), WHITE);
}

/* Those that went off last are shown, in a fixed order so that the rows do not jump about. */
static void draw_triggers(const Session *session, Vec2 *corner) {
    const Ui *ui = &session->app->ui;
    const Monitor *monitor = &session->monitor;
    const int count = monitor->trigger_count;
    Box line = draw_frame(ui, corner, "TRIGGERS", MINT, clamp_i(count, 1, SHOWN_TRIGGERS));
    if (count == 0)
        draw_label(ui, vec2(line.x + 6, box_centre(line).y), "None has gone off yet", MIST,
                   line.width - 12);
    if (count > SHOWN_TRIGGERS)
        draw_figure(ui, vec2(line.x + line.width - 6, line.y - 15),
                    say(ui, "{count} more", NUMBER_TEXT(count - SHOWN_TRIGGERS)).text, MIST);
    for (int i = 0; i < count; i++) {
        if (count_more_recent(monitor, i) >= SHOWN_TRIGGERS) continue;
        draw_trigger(session, &monitor->triggers[i], line);
        line.y += ROW;
    }
}

void monitor_panels_draw(const Session *session, Vec2 top_right, bool even_if_empty) {
    const Monitor *monitor = &session->monitor;
    Canvas *canvas = session->app->ui.canvas;
    Vec2 corner = {top_right.x - WIDTH, top_right.y};
    if (session->reload_error.size > 0) return; /* The report of the error needs the room. */
    canvas_flush(canvas);
    if (!monitor->hides_damage && (monitor->source_count || even_if_empty))
        draw_damage(session, &corner);
    if (!monitor->hides_triggers && (monitor->trigger_count || even_if_empty))
        draw_triggers(session, &corner);
}

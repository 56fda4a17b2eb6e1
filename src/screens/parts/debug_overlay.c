#include "screens/parts/debug_overlay.h"

#include "platform/wall_clock.h"
#include "profile/settings.h"
#include "ui/widgets.h"

static const int RATES[] = {5, 10, 15, 20, 30, 45, 60, 90, 120};
static const float SYSTEM_HEIGHT = 15;

static void change_rate(Session *session, int way) {
    const int now = session_status(session).clock.hz;
    int rate = now;
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        const int other = RATES[way > 0 ? i : COUNT_OF(RATES) - 1 - i];
        if (rate == now && (other - now) * way > 0) rate = other;
    }
    if (rate == now || session->mode == SESSION_REPLAY) return;
    session_make_practice(session);
    session_queue_command(session, 0, (Command){COMMAND_TICK_RATE, (uint16_t)rate});
}

void debug_overlay_act(Session *session, Action action) {
    App *app = session->app;
    if (action == ACTION_DEBUG_OVERLAY)
        app->debug_level = (DebugLevel)((app->debug_level + 1) % DEBUG_LEVEL_COUNT);
    if (app->debug_level == DEBUG_OFF || session->over || session->mode == SESSION_ONLINE) return;
    if (action == ACTION_FEWER_TICKS || action == ACTION_MORE_TICKS)
        change_rate(session, action == ACTION_MORE_TICKS ? 1 : -1);
    if (action != ACTION_SLOWER && action != ACTION_FASTER) return;
    session_make_practice(session);
    session_scale_time(session, action == ACTION_FASTER ? 1 : -1);
}

void debug_overlay_measure(DebugOverlay *overlay, const Session *session, int64_t nanoseconds) {
    Meter *meter = session_meter(session);
    const Pool *pool = &session->app->ui.canvas->pool;
    const int64_t ticks = session_status(session).clock.ticks, since = ticks - overlay->ticks;
    overlay->newest = (overlay->newest + 1) % GRAPHED_FRAMES;
    overlay->frame_ms[overlay->newest] = (float)nanoseconds / 1e6f;
    overlay->draw_calls = pool->draw_calls;
    overlay->quads = pool->quads_drawn;
    overlay->ticks = ticks;
    for (int i = 0; since != 0 && i < MAX_SYSTEMS; i++) {
        if (since > 0)
            overlay->system_ms[i] =
                mix_f(overlay->system_ms[i], (float)meter->spent[i] / 1e6f / (float)since, 0.05f);
        meter->spent[i] = 0;
    }
    meter->now = session->app->debug_level == DEBUG_OFF ? NULL : wall_nanoseconds;
}

static void draw_reading(const Ui *ui, Box *line, const char *label, const char *value) {
    const TextStyle style = {.size = 12, .colour = rgb(MIST), .face = FACE_MEDIUM, .room = 120};
    draw_text(ui->canvas, vec2(line->x, box_centre(*line).y), label, style);
    draw_text(ui->canvas, vec2(line->x + line->width, box_centre(*line).y), value,
              (TextStyle){.size = 12, .colour = rgb(PAPER), .align = ALIGN_RIGHT});
    line->y += line->height;
}

/* Draws a bar for each recent frame. The white line marks a sixtieth of a second. */
static void draw_graph(const DebugOverlay *overlay, const Ui *ui, Box box) {
    static const float TOP_MS = 50;
    const float pitch = box.width / GRAPHED_FRAMES, floor = box.y + box.height;
    float worst = 0, total = 0;
    draw_pill(ui->canvas, box, 3, rgb(0x080B18));
    for (int i = 0; i < GRAPHED_FRAMES; i++) {
        const float ms = overlay->frame_ms[(overlay->newest + 1 + i) % GRAPHED_FRAMES],
                    height = box.height * saturate(ms / TOP_MS);
        const Colour colour = rgb(ms > 18 ? GOLD : MINT);
        draw_fill(ui->canvas, LAYER_PAINT,
                  (Box){box.x + pitch * (float)i, floor - height, pitch, height}, colour,
                  faded(colour, 0.5f));
        worst = max_f(worst, ms);
        total += ms;
    }
    draw_fill(ui->canvas, LAYER_PAINT,
              (Box){box.x, floor - box.height * 16.7f / TOP_MS, box.width, 1}, rgb(WHITE),
              rgb(WHITE));
    Box line = {box.x, floor + 3, box.width, 15};
    draw_reading(ui, &line, "Frame, ms", short_string("%.1f", (double)total / GRAPHED_FRAMES).text);
    draw_reading(ui, &line, "Worst frame, ms", short_string("%.1f", (double)worst).text);
}

static void draw_knob(const Ui *ui, Box *line, const char *value, Action less, Action more) {
    widget_key(ui, vec2(line->x, line->y + 14), less);
    widget_key(ui, vec2(line->x + line->width - 30, line->y + 14), more);
    widget_prose(ui, vec2(box_centre(*line).x, line->y + 13), value, PAPER, line->width - 70, 1);
    line->y += 29;
}

/* The systems go down two columns, each over a bar for its share of the tick. */
static void draw_systems(const DebugOverlay *overlay, const Session *session, Box *line, int count,
                         float tick_ms) {
    const Ui *ui = &session->app->ui;
    const int rows = (count + 1) / 2;
    const float width = (line->width - 12) / 2;
    for (int i = 0; i < count; i++) {
        const float share = overlay->system_ms[i] / max_f(tick_ms, 1e-6f);
        Box cell = {line->x + (i < rows ? 0 : width + 12),
                    line->y + SYSTEM_HEIGHT * (float)(i % rows), width, SYSTEM_HEIGHT};
        draw_pill(ui->canvas, (Box){cell.x - 3, cell.y + 1, width + 6, cell.height - 2}, 3,
                  rgba(WHITE, 0.04f));
        if (share > 0.01f)
            draw_pill(ui->canvas,
                      (Box){cell.x - 3, cell.y + 1, (width + 6) * share, cell.height - 2}, 1,
                      rgba(0x1F7FE0, 0.8f));
        draw_reading(ui, &cell, session_meter(session)->names[i],
                     short_string("%.3f", (double)overlay->system_ms[i]).text);
    }
    line->y += SYSTEM_HEIGHT * (float)rows + 6;
}

static void draw_waiting_triggers(const Session *session, Box *line) {
    const Ui *ui = &session->app->ui;
    const int count = session->launch.game_ui->waiting_triggers(session_snapshot(session));
    if (count > 0)
        draw_pill(ui->canvas, (Box){line->x - 3, line->y, line->width + 6, line->height}, 3,
                  rgba(DANGER, 0.45f));
    draw_reading(ui, line, "Triggers waiting", NUMBER_TEXT(count));
}

/* Shows what is being drawn now, which under `auto` changes with the load. */
static void draw_quality(const App *app, Box *line) {
    const DisplayOptions *display = &app->ui.canvas->display;
    const bool is_auto = setting_get(&app->profile, SETTING_QUALITY) == QUALITY_AUTO;
    draw_reading(&app->ui, line, is_auto ? "Quality, auto" : "Quality",
                 SETTINGS[SETTING_QUALITY].choices[display->quality]);
    draw_reading(&app->ui, line, "Resolution",
                 short_string("%d%%", round_i(100 * display->resolution)).text);
}

void debug_overlay_draw(const DebugOverlay *overlay, const Session *session) {
    const Meter *meter = session_meter(session);
    const Ui *ui = &session->app->ui;
    if (session->app->debug_level == DEBUG_OFF) return;
    int systems = 0;
    float tick_ms = 0;
    for (; systems < MAX_SYSTEMS && meter->names[systems]; systems++)
        tick_ms += overlay->system_ms[systems];
    const int rows = (systems + 1) / 2;
    const Box window = canvas_visible(ui->canvas),
              sheet = {window.x + window.width - 272, window.y + 140, 260,
                       287 + SYSTEM_HEIGHT * (float)rows};
    canvas_flush(ui->canvas);
    widget_sheet(ui, sheet);
    draw_graph(overlay, ui, (Box){sheet.x + 15, sheet.y + 14, 230, 54});
    Box line = {sheet.x + 15, sheet.y + 101, 230, 15};
    draw_reading(ui, &line, "Foes", NUMBER_TEXT(session_status(session).foes));
    draw_reading(ui, &line, "Sprites", NUMBER_TEXT(overlay->quads));
    draw_reading(ui, &line, "Draw calls", NUMBER_TEXT(overlay->draw_calls));
    draw_quality(session->app, &line);
    draw_waiting_triggers(session, &line);
    draw_reading(ui, &line, "Tick, ms", short_string("%.3f", (double)tick_ms).text);
    line.y += 4;
    draw_systems(overlay, session, &line, systems, tick_ms);
    if (session->mode == SESSION_ONLINE) {
        const Match *match = session->launch.match;
        draw_reading(ui, &line, "Input delay, ticks", NUMBER_TEXT(match->rollback->delay));
        draw_reading(ui, &line, "Lag, ticks", NUMBER_TEXT(round_i(match->rollback->lag)));
        draw_reading(ui, &line, "Rollbacks", NUMBER_TEXT(match->rollback->misses));
        draw_reading(ui, &line, "Stalled frames", NUMBER_TEXT(match->stalls));
        return;
    }
    draw_knob(ui, &line,
              say(ui, "{count} ticks a second", NUMBER_TEXT(session_status(session).clock.hz)).text,
              ACTION_FEWER_TICKS, ACTION_MORE_TICKS);
    draw_knob(ui, &line,
              say(ui, "Time × {scale}", format_exact(session->time_scale / 100.0, false).text).text,
              ACTION_SLOWER, ACTION_FASTER);
}

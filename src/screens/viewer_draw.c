#include "screens/viewer.h"

#include <inttypes.h>

#include "platform/browser.h"
#include "render/offscreen.h"
#include "screens/parts/session_draw.h"
#include "ui/widgets.h"

enum { BAR_HEIGHT = 104 };

static const uint32_t SKY = 0x7FE6FF, ALARM = 0xFF9CC4;

static const Ui *ui_of(const Viewer *viewer) {
    return &((const Session *)viewer->scene.context)->app->ui;
}

static Box bar_of(const Viewer *viewer) {
    const Box window = canvas_visible(ui_of(viewer)->canvas);
    return (Box){8, window.y + window.height - BAR_HEIGHT - 4, PAGE_WIDTH - 16, BAR_HEIGHT};
}

/* Returns the largest box of pixels above the bar that has the window's aspect ratio. */
static Box picture_of(const Viewer *viewer) {
    const Canvas *canvas = ui_of(viewer)->canvas;
    const float height = max_f(
                    floorf(
                        transform_to_pixels(&canvas->transform, vec2(0, bar_of(viewer).y - 4)).y),
                    1),
                width = floorf(height * canvas->size.x / canvas->size.y);
    return (Box){floorf((canvas->size.x - width) / 2), 0, width, height};
}

Box viewer_track(const Viewer *viewer) {
    const Box bar = bar_of(viewer);
    return (Box){bar.x + 196, bar.y + 34, bar.width - 272, 12};
}

static float timeline_x(const Viewer *viewer, GameTime time) {
    const Box track = viewer_track(viewer);
    return track.x + track.width * saturate((float)time / (float)(viewer->length + 1));
}

static void draw_milestones(const Viewer *viewer, const Event *journal, int count) {
    const Session *session = viewer->scene.context;
    const Ui *ui = ui_of(viewer);
    const float y = viewer_track(viewer).y;
    for (const Event *event = journal; event < journal + count; event++) {
        const Milestone milestone =
            session->launch.game_ui->milestone(session_tables(session), event);
        const float x = timeline_x(viewer, event->time);
        if (milestone.sprite)
            draw_sprite(ui->canvas, LAYER_PAINT, ui_sprite(ui, milestone.sprite),
                        (SpritePlacement){.at = {x, y - 17}, .width = 24, .centred = true},
                        rgb(milestone.tint));
        if (milestone.shown)
            draw_fill(ui->canvas, LAYER_PAINT,
                      (Box){x - 0.75f, y - 5, 1.5f, milestone.sprite ? 17 : 5}, rgb(GOLD),
                      rgb(GOLD));
    }
}

static void draw_marks(const Viewer *viewer) {
    if (!viewer->has_start_mark && !viewer->has_end_mark) return;
    Canvas *canvas = ui_of(viewer)->canvas;
    const Box track = box_grown(viewer_track(viewer), 5);
    const float from = timeline_x(viewer, viewer_loop_start(viewer)),
                to = timeline_x(viewer, viewer_loop_end(viewer));
    draw_fill(canvas, LAYER_PAINT, (Box){from, track.y, to - from, track.height}, rgba(LIME, 0.3f),
              rgba(LIME, 0.3f));
    draw_pill(canvas, (Box){from - 3, track.y, 3, track.height}, 1, rgb(LIME));
    draw_pill(canvas, (Box){to, track.y, 3, track.height}, 1, rgb(LIME));
}

/* Returns the fault that building the seek index ran into, or an empty message. */
static Error draw_timeline(const Viewer *viewer) {
    const Session *session = viewer->scene.context;
    const Ui *ui = ui_of(viewer);
    const Box track = viewer_track(viewer);
    const GameTime now = session_status(session).clock.now,
                   shown =
                       viewer->seeking && viewer->goal.time != INT64_MAX ? viewer->goal.time : now;
    const SeekIndex *index = seek_thread_lock(viewer->seek_thread);
    const Error fault = index->fault;
    draw_pill(ui->canvas, track, 4, rgb(0x080B18));
    widget_bar(ui, track, (timeline_x(viewer, index->reached.now) - track.x) / track.width,
               0x3A4A70, 0x2A3654);
    widget_bar(ui, track, (timeline_x(viewer, now) - track.x) / track.width, SKY, 0x1F7FE0);
    if (index->reached.now > now)
        draw_milestones(viewer, index->journal, index->journal_count);
    else
        draw_milestones(viewer, session_events(session)->journal,
                        session_events(session)->journal_count);
    seek_thread_unlock(viewer->seek_thread);
    draw_marks(viewer);
    const Vec2 knob = {timeline_x(viewer, shown), box_centre(track).y};
    draw_mask(ui->canvas, LAYER_PAINT, MASK_DISC, knob, 11, 1, rgb(INK));
    draw_mask(ui->canvas, LAYER_PAINT, MASK_DISC, knob, 8.5f, 1, rgb(WHITE));
    const TextStyle style = {.size = 16, .colour = rgb(PAPER), .align = ALIGN_CENTRE, .room = 60};
    draw_text(ui->canvas, vec2(track.x - 42, knob.y), format_clock(time_to_seconds(shown)).text,
              style);
    draw_text(ui->canvas, vec2(track.x + track.width + 40, knob.y),
              format_clock(time_to_seconds(viewer->length)).text, style);
    return fault;
}

/* Formats an option as name=value. A long list of values is replaced by its number of items. */
static ShortString option_line(const SetupOption *option) {
    enum { MAX_VALUE_LENGTH = 40 };
    if (strlen(option->value) <= MAX_VALUE_LENGTH)
        return short_string("%s=%s", option->name, option->value);
    int count = 1;
    for (const char *letter = option->value; *letter; letter++) count += *letter == ',';
    return short_string("%s=(%d)", option->name, count);
}

static ShortString setup_line(const Setup *setup) {
    ShortString line = short_string("rules=%d  ·  seed=%" PRIu64 "  ·  players=%d",
                                    setup->rules_version, setup->seed, setup->players);
    for (int i = 0; i < setup->option_count; i++)
        line = short_string("%s  ·  %s", line.text, option_line(&setup->options[i]).text);
    return line;
}

/* The line under the timeline says whose replay it is and how it was played, and then gives its
 * setup, or why it does not verify. */
static void draw_facts(const Viewer *viewer, Box bar, const Error *fault) {
    const Session *session = viewer->scene.context;
    const Ui *ui = ui_of(viewer);
    const float y = bar.y + 63,
                taken = draw_text(ui->canvas, vec2(bar.x + 18, y), viewer->caption.text,
                                  (TextStyle){.size = 14, .colour = rgb(GOLD), .room = 620});
    draw_text(ui->canvas, vec2(bar.x + bar.width - 18, y),
              *fault->message ? fault->message : setup_line(session_setup(session)).text,
              (TextStyle){.size = 13,
                          .colour = rgb(*fault->message ? ALARM : MIST),
                          .face = FACE_MEDIUM,
                          .align = ALIGN_RIGHT,
                          .room = bar.width - taken - 60});
}

static void draw_bar(const Viewer *viewer) {
    const Session *session = viewer->scene.context;
    const Ui *ui = ui_of(viewer);
    const Box bar = bar_of(viewer);
    widget_sheet(ui, bar);
    widget_stepper(ui, (Box){bar.x + 14, bar.y + 25, 104, 28},
                   short_string("%s×", format_exact(session->time_scale / 100.0, false).text).text,
                   true, ACTION_DOWN, ACTION_UP);
    if (viewer->paused)
        widget_caption(
            ui, vec2(bar.x + 18, bar.y + 14),
            say(ui, "TICK {count}", NUMBER_TEXT(session_status(session).clock.ticks)).text, GOLD);
    const Error fault = draw_timeline(viewer);
    draw_facts(viewer, bar, *fault.message ? &fault : watching_fault(session));
    WIDGET_PROMPTS(
        ui, vec2(box_centre(bar).x, bar.y + 87),
        {ACTION_CONFIRM, session->over    ? "Results"
                         : viewer->paused ? "Play"
                                          : "Pause"},
        {ACTION_LEFT, viewer->paused ? "Step back" : "−5 s"},
        {ACTION_RIGHT, viewer->paused ? "Step" : "+5 s"}, {ACTION_PREVIOUS, "−1 min"},
        {ACTION_NEXT, "+1 min"}, {ACTION_UP, "Faster"}, {ACTION_DOWN, "Slower"},
        {ACTION_EXTRA, session_status(session).outcome == OUTCOME_ALIVE ? "Take over" : NULL},
        {ACTION_PANEL, IN_BROWSER ? "Tools" : "Clips and more"}, {ACTION_BACK, "Back"});
}

static void draw_stick(Canvas *canvas, Vec2 centre, Stick stick, bool pressed, uint32_t colour) {
    const Vec2 lean = stick_to_vec2(stick), knob = {centre.x + 14 * lean.x, centre.y - 14 * lean.y};
    draw_mask(canvas, LAYER_PAINT, MASK_DISC, centre, 23, 1, rgba(INK, 0.8f));
    draw_ring(canvas, LAYER_PAINT, centre, 23, pressed ? 4 : 1.5f, rgb(pressed ? colour : SLATE));
    draw_mask(canvas, LAYER_PAINT, MASK_DISC, knob, 8, 1, rgb(colour));
}

/* Draws each player's sticks. The first button (fire) thickens the aim stick's ring, and any other
 * button thickens the move stick's. */
static void draw_inputs(const Viewer *viewer, Vec2 at) {
    const Session *session = viewer->scene.context;
    for (int player = session_setup(session)->players - 1; player >= 0; player--) {
        const Input input = watching_input(session, player);
        if (session->launch.game_ui->aims) {
            draw_stick(ui_of(viewer)->canvas, at, input.aim, input.buttons & 1,
                       player_colour(player));
            at.y -= 52;
        }
        draw_stick(ui_of(viewer)->canvas, at, input.move, input.buttons > 1, player_colour(player));
        at.y -= 64;
    }
}

/* Draws the run as its player saw it, with as much of the HUD as is switched on. */
static void draw_picture(const Viewer *viewer) {
    const Session *session = viewer->scene.context;
    session_draw_world(session);
    if (viewer->interface == SHOW_NOTHING) return;
    session_draw_hud(session);
    if (session_status(session).waiting && !viewer->dragging && !session_holds_choice(session))
        session->launch.game_ui->draw_choice(ui_of(viewer), session_snapshot(session),
                                             viewer->answer.command);
}

void viewer_render(Scene *scene) {
    static const float REMINDER_SECONDS = 1.5f;
    const Viewer *viewer = (Viewer *)scene;
    const Session *session = scene->context;
    const Ui *ui = ui_of(viewer);
    const Box bar = bar_of(viewer), picture = picture_of(viewer);
    if (scene->covered) {
        session_draw_world(session);
    } else if (viewer->interface == SHOW_ALL) {
        const CanvasSpace window = inset_begin(ui->canvas, picture);
        draw_picture(viewer);
        inset_end(ui->canvas, window, picture);
        draw_inputs(viewer, vec2(bar.x + bar.width - 38, bar.y - 34));
        draw_bar(viewer);
        debug_overlay_draw(&viewer->overlay, session);
    } else {
        draw_picture(viewer);
        canvas_flush(ui->canvas);
        if (viewer->hidden_seconds < REMINDER_SECONDS)
            WIDGET_PROMPTS(ui, vec2(PAGE_WIDTH / 2.0f, bar.y + 64),
                           {ACTION_BACK, "Show the controls"});
    }
}

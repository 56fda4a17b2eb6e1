#include "views/storm/view.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/bloom.h"
#include "views/storm/backdrop.h"
#include "views/storm/effects.h"
#include "views/storm/hud.h"

/* Sounds that belong to a row are not listed. */
static const CueName CUES[STORM_WON + 1] = {
    [STORM_HIT] = {"storm-hit", URGENCY_BACKGROUND},
    [STORM_KILLED] = {"storm-kill", URGENCY_BACKGROUND},
    [STORM_GEOM] = {"storm-geom", URGENCY_BACKGROUND},
    [STORM_WOKE] = {"storm-wake", URGENCY_WARNING},
    [STORM_ABSORBED] = {"storm-absorb", URGENCY_NOTICE},
    [STORM_BURST] = {"storm-burst", URGENCY_WARNING},
    [STORM_GATE] = {"storm-gate", URGENCY_NOTICE},
    [STORM_ZONE] = {"storm-zone", URGENCY_NOTICE},
    [STORM_STARTED] = {"storm-start", URGENCY_NOTICE},
    [STORM_DIED] = {"storm-death", URGENCY_WARNING},
    [STORM_RESPAWNED] = {"storm-respawn", URGENCY_WARNING},
    [STORM_BOMBED] = {"storm-bomb", URGENCY_WARNING},
    [STORM_LIFE_UP] = {"storm-life", URGENCY_NOTICE},
    [STORM_BOMB_UP] = {"storm-bomb-up", URGENCY_NOTICE},
    [STORM_GUN_GREW] = {"storm-weapon", URGENCY_NOTICE},
    [STORM_WAVE] = {"storm-wave", URGENCY_NOTICE},
    [STORM_OVER] = {"storm-over", URGENCY_WARNING},
    [STORM_WON] = {"storm-won", URGENCY_WARNING},
};

typedef struct StormView {
    const Ui *ui;
    const StormTables *tables;
    StormArt art;
    StormEffects effects;
    Banner banner;
    Cue *cues[COUNT_OF(CUES)], *big_kill;
    Arena arena;
} StormView;

static void *create(const Ui *ui, const void *snapshot) {
    StormView *view = NEW(StormView);
    view->ui = ui;
    view->tables = ((const StormSnapshot *)snapshot)->tables;
    view->art = storm_art_load(ui, view->tables, &view->arena);
    storm_effects_init(&view->effects, &view->tables->rules, &view->arena);
    audio_cues(ui->audio, CUES, COUNT_OF(CUES), view->cues);
    view->big_kill = audio_cue(ui->audio, "storm-big-kill");
    return view;
}

static void destroy(void *state) {
    StormView *view = state;
    arena_release(&view->arena);
    free(view);
}

static void play(const StormView *view, const Event *event) {
    Audio *audio = view->ui->audio;
    if (event->kind == STORM_FIRED)
        audio_play(audio, view->art.guns[event->row].sound, URGENCY_BACKGROUND);
    else if (event->kind == STORM_SPAWNED)
        audio_play(audio, view->art.foes[event->row].sound, URGENCY_NOTICE);
    else if (event->kind == STORM_KILLED && event->strong)
        audio_play(audio, view->big_kill, URGENCY_NOTICE);
    else
        (event->kind == STORM_GEOM ? audio_play_climbing : audio_play)(
            audio, view->cues[event->kind], CUES[event->kind].urgency);
}

static void feed(void *state, const Event *events, int count, bool audible) {
    StormView *view = state;
    for (int i = 0; i < count; i++) {
        storm_effects_feed(&view->effects, view->tables, &events[i]);
        banner_feed(&view->banner, view->ui, view->tables, &events[i]);
        if (audible) play(view, &events[i]);
    }
}

static float advance(void *state, const void *snapshot, float seconds) {
    StormView *view = state;
    storm_effects_advance(&view->effects, snapshot, seconds);
    view->banner.seconds_left -= seconds;
    return view->effects.camera.unrest;
}

Lens storm_arena_lens(const Canvas *canvas, const StormRules *rules) {
    const Lens page = canvas_lens_at(canvas, 1);
    const float top = STORM_HUD_HEIGHT * canvas->look.interface_scale;
    const Box room = {40, top, 1200, 700 - top};
    const float fit = min_f(room.width / rules->half_width, room.height / rules->half_height) / 2;
    return lens_on(vec2(0, 0), lens_to_pixels(&page, box_centre(room)), fit * page.scale);
}

void storm_view_draw(void *state, const StormSnapshot *seen, float blend, Lens lens, float clear_at,
                     float solid_at) {
    StormView *view = state;
    Canvas *canvas = view->ui->canvas;
    const StormFrame frame = {canvas, seen, &view->art, blend,
                              status_frame_seconds(&seen->status, blend)};
    lattice_unfold(&view->effects.lattice);
    bloom_begin(canvas, rgb(0x010106));
    canvas->lens = camera_shake(&view->effects.camera, canvas, lens);
    backdrop_draw(canvas, &view->effects.lattice, frame.time);
    canvas_flush(canvas);

    storm_effects_draw(&view->effects, canvas);
    actors_draw_glowing(&frame);
    const Vec2 arena = vec2_scale(storm_half_arena(&view->tables->rules), 2);
    canvas_flush_within(canvas, box_around(vec2(0, 0), arena.x, arena.y));
    camera_draw_flash(&view->effects.camera, canvas);
    /* The eye adapts: with the field full of sparks there is less bloom, and foes still stand out.
     */
    bloom_spread(canvas, 0.52f - 0.3f * saturate((float)view->effects.sparks.count / 16000));

    if (canvas->look.numbers) storm_effects_draw_popups(&view->effects, canvas);
    actors_draw_sharp(&frame);
    bloom_end(canvas, clear_at, solid_at);
    canvas->lens = canvas_page_lens(canvas);
}

static void draw_world(void *state, const void *snapshot, float blend) {
    const StormView *view = state;
    storm_view_draw(state, snapshot, blend,
                    storm_arena_lens(view->ui->canvas, &view->tables->rules), 0, 0);
}

static void draw_hud(void *state, const void *snapshot, HudNotes notes) {
    const StormView *view = state;
    storm_hud_draw(view->ui, snapshot, &view->art, &view->banner, notes);
}

const ViewType STORM_VIEW = {create, destroy, feed, advance, draw_world, draw_hud};

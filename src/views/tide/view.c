#include "views/tide/view.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/offscreen.h"
#include "views/shared/announcement.h"
#include "views/shared/outline.h"
#include "views/tide/ability_hud.h"
#include "views/tide/after_images.h"
#include "views/tide/arrows.h"
#include "views/tide/attacks.h"
#include "views/tide/banner.h"
#include "views/tide/blow_count.h"
#include "views/tide/daylight.h"
#include "views/tide/effects.h"
#include "views/tide/foes.h"
#include "views/tide/foremost.h"
#include "views/tide/geometry.h"
#include "views/tide/horde.h"
#include "views/tide/hud.h"
#include "views/tide/landmarks.h"
#include "views/tide/moments.h"
#include "views/tide/party.h"
#include "views/tide/pickups.h"
#include "views/tide/sounds.h"
#include "views/tide/sunrise.h"
#include "views/tide/surges.h"
#include "views/tide/telegraphs.h"
#include "views/tide/weather.h"

typedef struct TideView {
    const Ui *ui;
    const TideTables *tables;
    TideArt art;
    Scenery scenery;
    FoesView foes;
    Horde horde;
    LightGrid night; /* Built only in frames that have tiny foes. */
    Effects effects;
    BossMoments boss_moments;
    Moments moments;
    HeroPoses hero_poses;
    Sunrise sunrise;
    AfterImages after_images;
    Sounds sounds;
    TideBanner banner;
    BlowCount blow_count;
    MechanicsHud mechanics;
    float hero_scale; /* In the last frame. */
    Arena arena;
} TideView;

/* An evolution's emblem rises to where the banners stand, so they wait for it. */
static bool is_showing_an_emblem(const TideView *view) {
    return view->moments.staging.moment.kind == MOMENT_EVOLUTION;
}

static void *create(const Ui *ui, const void *snapshot) {
    const TideSnapshot *seen = snapshot;
    TideView *view = NEW(TideView);
    view->ui = ui;
    view->tables = seen->tables;
    view->art = art_load(ui, seen->tables, &view->arena);
    art_preload_stage(&view->art, seen->stage);
    hero_poses_init(&view->hero_poses, seen);
    scenery_init(&view->scenery, ui, seen->tables, seen->stage, &view->arena);
    foes_view_init(&view->foes, seen->tables, tide_max_alive(seen->tables, seen->stage),
                   &view->arena);
    horde_init(&view->horde, seen->tables, view->scenery.ground_luma, &view->arena);
    effects_init(&view->effects, &view->arena);
    view->moments.staging = staging_create(&seen->mechanics, &view->arena);
    after_images_init(&view->after_images, &view->arena);
    sounds_init(&view->sounds, ui->audio, seen, &view->arena);
    view->mechanics = (MechanicsHud){.counters = seen->tables->counters.rows,
                                     .counter_count = seen->tables->counters.count,
                                     .accent = GOLD};
    return view;
}

static void destroy(void *state) {
    TideView *view = state;
    arena_release(&view->arena);
    free(view);
}

static void feed(void *state, const Event *events, int count, bool audible) {
    TideView *view = state;
    for (int i = 0; i < count; i++) {
        tide_banner_feed(&view->banner, view->tables, &events[i]);
        boss_moments_feed(&view->boss_moments, &events[i]);
        moments_feed(&view->moments, view->ui, view->tables, &events[i]);
        hero_poses_feed(&view->hero_poses, &events[i]);
    }
    const EventSample *shown = crowd_effects_feed(&view->effects.crowd, events, count);
    for (int i = 0; i < shown->count; i++)
        effects_feed(&view->effects, &view->art, shown->events[i]);
    sounds_feed(&view->sounds, view->tables, &view->art, shown, audible);
}

static float advance(void *state, const void *snapshot, float seconds) {
    TideView *view = state;
    const TideSnapshot *seen = snapshot;
    effects_advance(&view->effects, seen, seconds);
    boss_moments_advance(&view->boss_moments, &view->effects, seen, seconds);
    hero_poses_advance(&view->hero_poses, seen, seconds);
    sunrise_advance(&view->sunrise, seen, seconds, &view->arena);
    after_images_advance(&view->after_images, seen, seconds);
    mechanics_hud_advance(&view->mechanics, &seen->mechanics, seen->players, seconds);
    sounds_advance(&view->sounds, seen, seconds);
    moments_advance(&view->moments, &view->sounds, &view->effects.camera, seen, seconds);
    blow_count_advance(&view->blow_count, seen, seconds);
    if (!is_showing_an_emblem(view)) view->banner.seconds_left -= seconds;
    return view->effects.camera.shake;
}

/* Tiny foes come after the light map, so that they can outshine it. Whatever stands among them must
 * come later still, and so takes its light from the grid. */
static void draw_bodies_in_the_night(TideView *view, const Frame *frame) {
    Canvas *canvas = frame->canvas;
    Lights night = daylight_lights(frame);
    sunrise_add_light(&view->sunrise, frame, &night);
    if (!view->foes.survey.has_tiny) {
        foes_view_draw_bodies(&view->foes, frame);
        lighting_draw(canvas, &night);
        return;
    }
    lighting_draw(canvas, &night);
    light_grid_build(&view->night, canvas, &night);
    horde_draw(&view->horde, frame, &view->night, &view->foes.survey);
    foes_view_draw_bodies(&view->foes, frame);
    light_grid_apply(&view->night, &canvas->pool);
    canvas_flush(canvas);
}

/* Draws the part of the world that may have a lower resolution than the window. */
static void draw_scene(TideView *view, const Frame *frame) {
    Canvas *canvas = frame->canvas;
    foes_view_pose(&view->foes, &view->scenery, frame);

    scenery_draw_ground(&view->scenery, canvas, frame->visible, rgb(WHITE));
    if (canvas->display.quality > QUALITY_LOW)
        daylight_draw_pools(frame, view->scenery.ground_luma, 1 - sunrise_progress(&view->sunrise));
    tide_geometry_draw_ground(frame, &view->scenery);
    foes_view_draw_shadows(&view->foes, frame);
    party_draw_shadows(frame);
    const PoolPosition fields = pool_position(&canvas->pool);
    attacks_draw_fields(frame);
    pool_fade_since(&canvas->pool, fields, canvas->display.effect_opacity);
    attacks_draw_hostile_floors(frame);
    canvas_flush(canvas);

    draw_bodies_in_the_night(view, frame);

    foes_view_draw_glows(&view->foes, frame);
    crowd_effects_draw(&view->effects.crowd, canvas, &frame->seen->mechanics);
    canvas_flush(canvas);
    tide_geometry_draw_unlit(frame);
    surges_draw_lees(frame);
    landmarks_draw_rings(frame);
    effects_draw_corpses(&view->effects, frame);
    foes_view_draw_unlit(&view->foes, frame);
    canvas_flush(canvas);

    pickups_draw(frame);
    const PoolPosition effects = pool_position(&canvas->pool);
    attacks_draw(frame);
    after_images_draw(&view->after_images, frame);
    effects_draw_hits(&view->effects, frame);
    pool_fade_since(&canvas->pool, effects, canvas->display.effect_opacity);
    pulses_draw(&view->effects.pulses, canvas, &frame->seen->mechanics, frame->zoom);
    canvas_flush(canvas);

    telegraphs_draw_fills(frame);
    foremost_draw(&view->foes, &view->boss_moments, frame);
    boss_moments_draw_deaths(&view->boss_moments, frame);
    weather_draw(frame);
    sunrise_draw(&view->sunrise, frame);
    canvas_flush(canvas);
}

static ViewTransform draw_world(void *state, const void *snapshot, float blend) {
    TideView *view = state;
    const TideSnapshot *seen = snapshot;
    Canvas *canvas = view->ui->canvas;
    const ViewTransform world = camera_shake(
        &view->effects.camera, canvas,
        staging_zoom(&view->moments.staging, canvas,
                     transform_filling(
                         canvas, vec2_add(pose_at(seen->centre, blend), view->effects.camera.lag),
                         seen->half_view),
                     1));
    canvas->transform = world;
    Frame frame = {canvas,
                   seen,
                   seen->tables,
                   &view->art,
                   blend,
                   status_frame_seconds(&seen->status, blend),
                   canvas_visible(canvas),
                   tide_zoom(seen)};
    frame.seen = sunrise_burn(&view->sunrise, &frame);
    view->hero_scale = frame_hero_scale(&frame);
    canvas->min_stroke = 1.3f * frame_page_unit(&frame) * frame_remoteness(&frame);
    const bool is_scaled = canvas->display.resolution < 1;
    if (is_scaled) {
        const CanvasSpace window = offscreen_begin(canvas, rgb(0));
        draw_scene(view, &frame);
        /* A flash covers every pixel, so it is drawn where there are fewer. */
        camera_draw_flash(&view->effects.camera, canvas);
        offscreen_end(canvas, window);
    } else {
        draw_scene(view, &frame);
    }

    staging_draw(&view->moments.staging, canvas);
    if (canvas->display.numbers) effects_draw_numbers(&view->effects, &frame);
    surges_draw_warning(&frame);
    canvas_flush(canvas);
    landmarks_draw_labels(&frame, view->ui);
    attacks_draw_hostile_edges(&frame);
    telegraphs_draw_edges(&frame);
    party_draw(&view->hero_poses, &frame);
    ability_draw_cues(&frame, &view->mechanics);
    canvas_flush(canvas);

    attacks_draw_hostile(&frame);
    arrows_draw(&frame);
    surges_draw_countdowns(&frame);
    if (!is_scaled) camera_draw_flash(&view->effects.camera, canvas);
    canvas_flush(canvas);
    canvas->min_stroke = 0;
    canvas->transform = canvas_page_transform(canvas);
    return world;
}

static void draw_hud(void *state, const void *snapshot, HudNotes notes) {
    const TideView *view = state;
    const TideSnapshot *seen = snapshot;
    hud_draw(view->ui, seen, &view->mechanics, notes);
    blow_count_draw(&view->blow_count, view->ui);
    if (is_showing_an_emblem(view)) return;
    tide_banner_draw(&view->banner, view->ui, seen);
    /* An announcement takes the banner's place, or goes under a banner that is showing. */
    const float down = 164 + 76 * saturate(view->banner.seconds_left * 4);
    announcement_draw(&view->mechanics, view->ui, &seen->mechanics,
                      seen->status.clock.now + time_from_seconds(view->sunrise.seconds),
                      vec2(PAGE_WIDTH / 2.0f, canvas_visible(view->ui->canvas).y + down));
}

static void draw_shape_hitboxes(Canvas *canvas, const void *snapshot) {
    outline_draw_hitboxes(canvas, &((const TideSnapshot *)snapshot)->mechanics);
}

static float speed(const void *state) {
    const TideView *view = state;
    return staging_speed(&view->moments.staging, &view->ui->canvas->display);
}

static bool needs_the_window(const void *state) {
    return staging_is_unfolding(&((const TideView *)state)->moments.staging);
}

static GhostBody ghost_of(const void *snapshot, int player) {
    const HeroSnapshot *hero = &((const TideSnapshot *)snapshot)->heroes[player];
    return (GhostBody){hero->pose.now, hero->facing, hero->hand.hero, hero->standing,
                       hero_is_moving(hero)};
}

static void draw_ghost(void *state, GhostBody ghost) {
    const TideView *view = state;
    party_draw_ghost(view->ui->canvas, &view->art, ghost, view->hero_scale);
}

const ViewType TIDE_VIEW = {create,
                            destroy,
                            feed,
                            advance,
                            draw_world,
                            draw_hud,
                            draw_shape_hitboxes,
                            speed,
                            ghost_of,
                            draw_ghost,
                            .race_plate_top = 108,
                            .victory_seconds = SUNRISE_SECONDS,
                            .needs_the_window = needs_the_window};

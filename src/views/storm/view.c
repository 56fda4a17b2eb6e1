#include "views/storm/view.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/bloom.h"
#include "render/offscreen.h"
#include "views/shared/outline.h"
#include "views/shared/staging.h"
#include "views/storm/actors.h"
#include "views/storm/backdrop.h"
#include "views/storm/death_freeze.h"
#include "views/storm/effects.h"
#include "views/storm/foes.h"
#include "views/storm/geometry.h"
#include "views/storm/hud.h"
#include "views/storm/medals.h"
#include "views/storm/motes.h"
#include "views/storm/sounds.h"

typedef struct StormView {
    const Ui *ui;
    const StormTables *tables;
    StormRules rules; /* The run's, which depend on its mode. */
    StormArt art;
    StormEffects effects;
    DeathFreeze freeze;
    CrowdLights lights;
    Triangles motes;
    StormBanner banner;
    MechanicsHud mechanics;
    StormSounds sounds;
    Staging staging;
    Medal medal_in_reach; /* What the score would earn, if the run were won now. */
    Arena arena;
} StormView;

static void *create(const Ui *ui, const void *snapshot) {
    const StormSnapshot *seen = snapshot;
    StormView *view = NEW(StormView);
    view->ui = ui;
    view->tables = seen->tables;
    view->rules = *seen->rules;
    view->banner = storm_banner_opening(ui, seen);
    view->art = storm_art_load(ui, view->tables, &view->arena);
    storm_effects_init(&view->effects, &view->rules, &view->arena);
    death_freeze_init(&view->freeze, &view->rules, &view->arena);
    storm_sounds_init(&view->sounds, ui->audio, seen, &view->arena);
    view->staging = staging_create(&seen->mechanics, &view->arena);
    view->mechanics = (MechanicsHud){.counters = view->tables->counters.rows,
                                     .counter_count = view->tables->counters.count,
                                     .accent = 0x2FD8FF,
                                     .is_neon = true};
    return view;
}

static void destroy(void *state) {
    StormView *view = state;
    arena_release(&view->arena);
    free(view);
}

/* It is given every event, since a sample of them could miss a boss among a swarm's deaths. */
static void stage(StormView *view, const Event *event) {
    if (event->kind == STORM_KILLED && view->tables->foes.rows[event->row].boss) {
        staging_begin(&view->staging,
                      (StagedMoment){MOMENT_BOSS_DEATH, event->place,
                                     .colour = view->tables->foes.rows[event->row].colour});
        if (view->sounds.audible)
            audio_play(view->ui->audio, view->sounds.boss_fall, URGENCY_WARNING);
    } else if (event->kind == STORM_CHAIN && event->amount >= 5 * NOTABLE_CHAIN) {
        staging_begin(&view->staging,
                      (StagedMoment){MOMENT_HUGE_BLOW, event->place, .colour = GOLD});
    } else if (event->kind == STORM_PULSE) {
        staging_begin(&view->staging, staging_moment_of_pulse(&view->staging, event));
    } else if (event->kind == STORM_WON) {
        /* A boss whose death wins the run stays in the middle of the light. */
        const bool by_boss = view->staging.moment.kind == MOMENT_BOSS_DEATH;
        staging_begin(&view->staging,
                      (StagedMoment){MOMENT_VICTORY,
                                     by_boss ? view->staging.moment.place : event->place,
                                     .is_prismatic = true});
    }
}

static void feed(void *state, const Event *events, int count, bool audible) {
    StormView *view = state;
    for (int i = 0; i < count; i++)
        storm_banner_feed(&view->banner, view->ui, view->tables, &events[i]);
    view->sounds.audible = audible;
    for (int i = 0; i < count; i++) stage(view, &events[i]);
    death_freeze_feed(&view->freeze, events, count);
    const EventSample *shown = crowd_effects_feed(&view->effects.crowd, events, count);
    for (int i = 0; i < shown->count; i++)
        if (!death_freeze_hold(&view->freeze, shown->events[i]))
            storm_effects_feed(&view->effects, view->tables, shown->events[i]);
    storm_sounds_feed(&view->sounds, &view->art, shown);
}

/* A score that passes a medal's mark is greeted once, unless that medal asks for none. */
static void watch_medals(StormView *view, const StormSnapshot *seen) {
    const Medal medal = medal_for_score(seen->mode, seen->status.score);
    if (seen->mode->goal == GOAL_NONE || medal <= view->medal_in_reach) return;
    view->medal_in_reach = medal;
    if (!view->sounds.audible || medal_score(seen->mode, medal) <= 0) return;
    audio_play(view->ui->audio, view->sounds.medal, URGENCY_NOTICE);
    staging_begin(&view->staging, (StagedMoment){MOMENT_MEDAL, seen->ships[0].pose.now,
                                                 .colour = storm_medal_colour(medal),
                                                 .emblem = storm_medal_art(view->ui, medal).tube});
}

static float advance(void *state, const void *snapshot, float seconds) {
    StormView *view = state;
    const StormSnapshot *seen = snapshot;
    DeathFreeze *freeze = &view->freeze;
    freeze->seconds_left = max_f(freeze->seconds_left - seconds, 0);
    if (freeze->seconds_left == 0) {
        for (int i = 0; i < freeze->held_count; i++)
            storm_effects_feed(&view->effects, view->tables, &freeze->held[i]);
        freeze->held_count = 0;
        death_freeze_remember(freeze, seen);
        storm_effects_advance(&view->effects, seen, seconds);
    }
    mechanics_hud_advance(&view->mechanics, &seen->mechanics, seen->players, seconds);
    staging_advance(&view->staging, seconds);
    storm_sounds_advance(&view->sounds, seen);
    watch_medals(view, seen);
    storm_banner_advance(&view->banner, seen, seconds);
    return view->effects.camera.shake;
}

ViewTransform storm_arena_transform(const Canvas *canvas, const StormRules *rules) {
    const ViewTransform page = canvas_transform_at(canvas, 1);
    const float top = STORM_HUD_HEIGHT * canvas->display.interface_scale;
    const Box room = {40, top, 1200, 700 - top};
    const float fit = min_f(room.width / rules->half_width, room.height / rules->half_height) / 2;
    return transform_anchored(vec2(0, 0), transform_to_pixels(&page, box_centre(room)),
                              fit * page.scale);
}

void storm_view_draw(void *state, const StormSnapshot *seen, float blend, ViewTransform transform,
                     float clear_at, float solid_at) {
    StormView *view = state;
    Canvas *canvas = view->ui->canvas;
    const StormSnapshot shown = death_freeze_shown(&view->freeze, seen);
    if (view->freeze.seconds_left > 0) blend = 1;
    const StormFrame frame = {canvas,
                              &shown,
                              &view->art,
                              blend,
                              status_frame_seconds(&shown.status, blend),
                              &view->lights,
                              &view->mechanics};
    storm_foes_build_lights(&view->lights, &frame);
    lattice_unfold(&view->effects.lattice);
    canvas->transform = camera_shake(&view->effects.camera, canvas, transform);
    const CanvasSpace window = offscreen_begin(canvas, rgb(SPACE));
    const Box arena = storm_arena_box(&view->rules);
    backdrop_draw(canvas, &view->effects.lattice, !seen->wraps);
    canvas_flush(canvas);
    storm_geometry_draw_floor(&frame, arena);
    storm_effects_draw(&view->effects, canvas);
    pulses_draw(&view->effects.pulses, canvas, &seen->mechanics, 1);
    actors_draw_blasts(&frame);
    canvas_flush_within(canvas, arena);
    storm_geometry_draw_bounds(&frame, arena);
    backdrop_draw_stars(canvas, storm_half_arena(&view->rules), frame.time);
    canvas_flush(canvas);

    actors_draw_glowing(&frame);
    canvas_flush_within(canvas, arena);
    camera_draw_flash(&view->effects.camera, canvas);
    /* The eye adapts: with the field full of sparks there is less bloom, and foes still stand out.
     */
    bloom_spread(canvas, 0.52f - 0.3f * saturate((float)view->effects.sparks.count / 16000));

    /* Text and outlines go straight to the window, unless they must fade with the rest. */
    const bool fades = solid_at > 0;
    if (!fades) offscreen_end(canvas, window);
    motes_draw(&frame, &view->motes);
    popups_draw(&view->effects.popups, view->tables, canvas);
    actors_draw_sharp(&frame);
    canvas_flush(canvas);
    crowd_effects_draw(&view->effects.crowd, canvas, &seen->mechanics);
    canvas_flush_within(canvas, arena);
    if (!fades) staging_draw(&view->staging, canvas);
    death_freeze_draw_ring(&view->freeze, canvas);
    actors_draw_foremost(&frame);
    if (fades) offscreen_end_faded(canvas, window, clear_at, solid_at);
    canvas_flush(canvas);
    canvas->transform = canvas_page_transform(canvas);
}

static ViewTransform draw_world(void *state, const void *snapshot, float blend) {
    const StormView *view = state;
    const Canvas *canvas = view->ui->canvas;
    /* While the ship still flies, the arena's edges must stay in sight. */
    const ViewTransform arena =
        staging_zoom(&view->staging, canvas, storm_arena_transform(canvas, &view->rules),
                     view->staging.moment.kind == MOMENT_VICTORY ? 1 : 0.25f);
    storm_view_draw(state, snapshot, blend, arena, 0, 0);
    return camera_shake(&view->effects.camera, view->ui->canvas, arena);
}

static void draw_hud(void *state, const void *snapshot, HudNotes notes) {
    const StormView *view = state;
    const Playfield field = {snapshot, storm_arena_transform(view->ui->canvas, &view->rules)};
    storm_hud_draw(view->ui, &field, &view->art, &view->banner, &view->mechanics, notes);
}

static float plate_opacity(const void *state, const void *snapshot, Box box) {
    const StormView *view = state;
    const Playfield field = {snapshot, storm_arena_transform(view->ui->canvas, &view->rules)};
    return playfield_plate_opacity(&field, view->ui->canvas, box);
}

static void draw_shape_hitboxes(Canvas *canvas, const void *snapshot) {
    outline_draw_hitboxes(canvas, &((const StormSnapshot *)snapshot)->mechanics);
}

static float speed(const void *state) {
    const StormView *view = state;
    return staging_speed(&view->staging, &view->ui->canvas->display);
}

static GhostBody ghost_of(const void *snapshot, int player) {
    const ShipSnapshot *ship = &((const StormSnapshot *)snapshot)->ships[player];
    return (GhostBody){ship->pose.now, ship->facing, ship->row, ship->flying, true};
}

/* It has no bloom and no dark backing, so it is never taken for the ship, and hides nothing. */
static void draw_ghost(void *state, GhostBody ghost) {
    const StormView *view = state;
    const float size = view->rules.ship_size;
    draw_sprite(view->ui->canvas, LAYER_LIGHT,
                storm_ship_art(&view->art, &(ShipSnapshot){.row = ghost.row}).tube,
                (SpritePlacement){.at = ghost.place, .width = 5.6f * size, .facing = ghost.facing},
                rgba(GHOST, 0.6f));
    draw_mask(view->ui->canvas, LAYER_LIGHT, MASK_RIM, ghost.place, 3.6f * size, 1,
              rgba(GHOST, 0.22f));
}

const ViewType STORM_VIEW = {create,
                             destroy,
                             feed,
                             advance,
                             draw_world,
                             draw_hud,
                             draw_shape_hitboxes,
                             speed,
                             ghost_of,
                             draw_ghost,
                             .race_plate_top = 6,
                             .victory_seconds = 2.2f,
                             .plate_opacity = plate_opacity};

#include "views/storm/view.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/bloom.h"
#include "render/offscreen.h"
#include "views/shared/effect_sounds.h"
#include "views/shared/outline.h"
#include "views/shared/soundscape.h"
#include "views/shared/staging.h"
#include "views/storm/backdrop.h"
#include "views/storm/death_freeze.h"
#include "views/storm/effects.h"
#include "views/storm/geometry.h"
#include "views/storm/hud.h"
#include "views/storm/medals.h"
#include "views/storm/mood.h"
#include "views/storm/motes.h"

/* Sounds that belong to a row are not listed. */
static CueName cue_for(int kind) {
    switch ((StormEventKind)kind) {
    case STORM_HIT: return (CueName){"storm-hit", URGENCY_BACKGROUND};
    case STORM_KILLED: return (CueName){"storm-kill", URGENCY_BACKGROUND};
    case STORM_GEOM: return (CueName){"storm-geom", URGENCY_BACKGROUND};
    case STORM_WOKE: return (CueName){"storm-wake", URGENCY_WARNING};
    case STORM_ABSORBED: return (CueName){"storm-absorb", URGENCY_NOTICE};
    case STORM_BURST: return (CueName){"storm-burst", URGENCY_WARNING};
    case STORM_GATE: return (CueName){"storm-gate", URGENCY_NOTICE};
    case STORM_ZONE: return (CueName){"storm-zone", URGENCY_NOTICE};
    case STORM_HURT: return (CueName){"storm-hurt", URGENCY_WARNING};
    case STORM_MENDED: return (CueName){"storm-mend", URGENCY_BACKGROUND};
    case STORM_BLINKED: return (CueName){"storm-blink", URGENCY_NOTICE};
    case STORM_CHANGED: return (CueName){"storm-change", URGENCY_WARNING};
    case STORM_GLANCED: return (CueName){"storm-guard", URGENCY_BACKGROUND};
    case STORM_STARTED: return (CueName){"storm-start", URGENCY_NOTICE};
    case STORM_DIED: return (CueName){"storm-death", URGENCY_WARNING};
    case STORM_RESPAWNED: return (CueName){"storm-respawn", URGENCY_WARNING};
    case STORM_BOMBED: return (CueName){"storm-bomb", URGENCY_WARNING};
    case STORM_LIFE_UP: return (CueName){"storm-life", URGENCY_NOTICE};
    case STORM_BOMB_UP: return (CueName){"storm-bomb-up", URGENCY_NOTICE};
    case STORM_GUN_GREW: return (CueName){"storm-weapon", URGENCY_NOTICE};
    case STORM_WAVE: return (CueName){"storm-wave", URGENCY_NOTICE};
    case STORM_OVER: return (CueName){"storm-over", URGENCY_WARNING};
    case STORM_WON:
        return (CueName){"storm-won", URGENCY_WARNING};
        /* These are silent, or take their sound from a row. */
    case STORM_FIRED:
    case STORM_SPENT:
    case STORM_SPAWNED:
    case STORM_SHED:
    case STORM_POPUP:
    case STORM_TOOK:
    case STORM_PULSE:
    case STORM_SPREAD:
    case STORM_CHAIN:
    case STORM_EVENT_KINDS: break;
    }
    return (CueName){0};
}

typedef struct StormView {
    const Ui *ui;
    const StormTables *tables;
    StormRules rules; /* The run's, which depend on its mode. */
    StormArt art;
    StormEffects effects;
    DeathFreeze freeze;
    CrowdLights lights;
    Triangles motes;
    Banner banner;
    MechanicsHud mechanics;
    Cue *cues[STORM_EVENT_KINDS], *big_kill, *block, *chain, *medal, *boss_fall, *roar;
    Staging staging;
    Medal medal_in_reach; /* What the score would earn, if the run were won now. */
    EffectSounds effect_sounds;
    bool audible; /* False in the title's demo, and while a run is fast-forwarded. */
    Arena arena;
} StormView;

static void *create(const Ui *ui, const void *snapshot) {
    StormView *view = NEW(StormView);
    view->ui = ui;
    view->tables = ((const StormSnapshot *)snapshot)->tables;
    view->rules = *((const StormSnapshot *)snapshot)->rules;
    view->banner = banner_opening(ui, snapshot);
    view->art = storm_art_load(ui, view->tables, &view->arena);
    storm_effects_init(&view->effects, &view->rules, &view->arena);
    death_freeze_init(&view->freeze, &view->rules, &view->arena);
    audio_cues(ui->audio, cue_for, STORM_EVENT_KINDS, view->cues);
    view->big_kill = audio_cue(ui->audio, "storm-big-kill");
    view->block = audio_cue(ui->audio, "storm-block");
    view->chain = audio_cue(ui->audio, "storm-chain");
    view->medal = audio_cue(ui->audio, "storm-medal");
    view->boss_fall = audio_cue(ui->audio, "storm-boss-fall");
    view->roar = audio_cue(ui->audio, "swarm-roar");
    view->staging = staging_create(&((const StormSnapshot *)snapshot)->mechanics, &view->arena);
    view->effect_sounds =
        effect_sounds_load(ui->audio, &((const StormSnapshot *)snapshot)->mechanics, &view->arena);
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

static Earshot earshot_of(const StormView *view) {
    return (Earshot){{0, 0}, storm_half_arena(&view->rules)};
}

static void play(const StormView *view, const Event *event) {
    Audio *audio = view->ui->audio;
    const float pan = earshot_pan(earshot_of(view), event->place);
    if (event->kind == STORM_FIRED)
        audio_play_panned(audio, view->art.guns[event->row].sound,
                          event->player == NO_PLAYER ? URGENCY_NOTICE : URGENCY_BACKGROUND, pan);
    else if (event->kind == STORM_PULSE)
        effect_sounds_play(&view->effect_sounds, event, pan);
    else if (event->kind == STORM_TOOK)
        audio_play_panned(audio, view->art.pickups[event->row].sound, URGENCY_NOTICE, pan);
    else if (event->kind == STORM_HURT && event->amount <= 0)
        audio_play_panned(audio, view->block, URGENCY_NOTICE, pan);
    else if (event->kind == STORM_CHAIN && event->amount >= NOTABLE_CHAIN)
        audio_play_panned(audio, view->chain, URGENCY_NOTICE, pan);
    else if (event->kind == STORM_SPAWNED)
        audio_play_panned(audio, view->art.foes[event->row].sound, URGENCY_NOTICE, pan);
    else if (event->kind == STORM_KILLED && event->strong)
        audio_play_panned(audio, view->big_kill, URGENCY_NOTICE, pan);
    else if (event->kind == STORM_GEOM)
        audio_play_climbing(audio, view->cues[event->kind], cue_for(event->kind).urgency);
    else
        audio_play_panned(audio, view->cues[event->kind], cue_for(event->kind).urgency, pan);
}

/* It is given every event, since a sample of them could miss a boss among a swarm's deaths. */
static void stage(StormView *view, const Event *event) {
    if (event->kind == STORM_KILLED && view->tables->foes.rows[event->row].boss) {
        staging_begin(&view->staging,
                      (StagedMoment){MOMENT_BOSS_DEATH, event->place,
                                     .colour = view->tables->foes.rows[event->row].colour});
        if (view->audible) audio_play(view->ui->audio, view->boss_fall, URGENCY_WARNING);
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
    for (int i = 0; i < count; i++) banner_feed(&view->banner, view->ui, view->tables, &events[i]);
    view->audible = audible;
    for (int i = 0; i < count; i++) stage(view, &events[i]);
    death_freeze_feed(&view->freeze, events, count);
    const EventSample *shown = crowd_effects_feed(&view->effects.crowd, events, count);
    for (int i = 0; i < shown->count; i++) {
        if (!death_freeze_hold(&view->freeze, shown->events[i]))
            storm_effects_feed(&view->effects, view->tables, shown->events[i]);
        if (audible) play(view, shown->events[i]);
    }
}

/* A score that passes a medal's mark is greeted once, unless that medal asks for none. */
static void watch_medals(StormView *view, const StormSnapshot *seen) {
    const Medal medal = medal_for_score(seen->mode, seen->status.score);
    if (seen->mode->goal == GOAL_NONE || medal <= view->medal_in_reach) return;
    view->medal_in_reach = medal;
    if (!view->audible || medal_score(seen->mode, medal) <= 0) return;
    audio_play(view->ui->audio, view->medal, URGENCY_NOTICE);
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
    if (view->audible) audio_set_mood(view->ui->audio, storm_mood(seen));
    if (view->audible && seen->status.outcome == OUTCOME_ALIVE) {
        const Roar roar = roar_of_crowd(earshot_of(view), seen, seen->foes.count,
                                        view->effects.crowd.source.read_foe);
        audio_hold_ambience(view->ui->audio, view->roar, roar.gain, roar.pan);
    }
    watch_medals(view, seen);
    banner_advance(&view->banner, seen, seconds);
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
    actors_build_lights(&view->lights, &frame);
    lattice_unfold(&view->effects.lattice);
    canvas->transform = camera_shake(&view->effects.camera, canvas, transform);
    const CanvasSpace window = offscreen_begin(canvas, rgb(SPACE));
    const Vec2 half = storm_half_arena(&view->rules);
    const Box arena = box_around(vec2(0, 0), 2 * half.x, 2 * half.y);
    backdrop_draw(canvas, &view->effects.lattice, !seen->wraps);
    canvas_flush(canvas);
    storm_geometry_draw_floor(&frame, arena);
    storm_effects_draw(&view->effects, canvas);
    pulses_draw(&view->effects.pulses, canvas, &seen->mechanics, 1);
    actors_draw_blasts(&frame);
    canvas_flush_within(canvas, arena);
    storm_geometry_draw_bounds(&frame, arena);
    backdrop_draw_stars(canvas, half, frame.time);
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
    if (canvas->display.numbers) storm_effects_draw_popups(&view->effects, canvas);
    storm_effects_draw_names(&view->effects, view->tables, canvas);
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

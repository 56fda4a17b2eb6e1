#include "app/app.h"

#include <stdlib.h>

#include "app/preferences.h"
#include "app/typing.h"
#include "base/memory.h"
#include "platform/browser.h"
#include "platform/wall_clock.h"

static void set_icon(App *app) {
    Image image;
    if (!sprites_read_image(&app->content->assets, "app-icon", &image)) return;
    SDL_Surface *surface = image_as_surface(&image);
    SDL_SetWindowIcon(app->desktop.window, surface);
    SDL_FreeSurface(surface);
    image_release(&image);
}

App *app_create(Content *content, Placement placement, bool shown, Error *error) {
    App *app = NEW(App);
    app->content = content;
    app->options.bind = (Address){.port = DEFAULT_PORT};
    app->seeds = (Random){wall_seed()};
    devices_init(&app->devices);
    app->ui.devices = &app->devices;
    app->ui.hotspots = &app->hotspots;
    app->ui.text_entry = &app->text_entry;
    if (desktop_open(&app->desktop, placement, shown, error))
        app->ui.canvas = canvas_create(app->desktop.renderer, &app->content->assets, error);
    if (!app->ui.canvas) {
        app_destroy(app);
        return NULL;
    }
    app->ui.audio = audio_create(&app->content->assets, shown);
    set_icon(app);
    preferences_apply(app);
    return app;
}

void app_take_profile(App *app, Profile profile) {
    Error problem;
    app->profile = profile;
    if (*app->content->conversion &&
        !profile_choose_progress(&app->profile, app->content->conversion, &problem))
        notice_post(&app->notices, NOTICE_PROBLEM, problem.message);
    preferences_apply(app);
}

void app_close_screens(App *app) {
    scenes_clear(&app->scenes);
    scenes_apply_changes(&app->scenes);
}

void app_destroy(App *app) {
    app_close_screens(app);
    screenshots_finish(&app->screenshots);
    audio_destroy(app->ui.audio);
    canvas_destroy(app->ui.canvas);
    phrasebook_release(&app->phrasebook);
    profile_release(&app->profile);
    devices_release(&app->devices);
    desktop_close(&app->desktop);
    content_destroy(app->content);
    port_mapping_finish(&app->port_mapping);
    free(app);
}

void app_preload(App *app) {
    app->preloads = true;
    sprites_preload(&app->ui.canvas->sprites);
    audio_preload(app->ui.audio);
}

bool app_is_preloading(const App *app) {
    return sprites_are_preloading(&app->ui.canvas->sprites) || audio_is_preloading(app->ui.audio);
}

Content *app_swap_content(App *app, Content *content) {
    Content *old = app->content;
    app->content = content;
    sprites_release(&app->ui.canvas->sprites);
    sprites_init(&app->ui.canvas->sprites, &content->assets);
    audio_set_assets(app->ui.audio, &content->assets);
    if (app->preloads) app_preload(app);
    Error error;
    if (strcmp(old->conversion, content->conversion) != 0 &&
        !profile_choose_progress(&app->profile, content->conversion, &error))
        notice_post(&app->notices, NOTICE_PROBLEM, error.message);
    preferences_apply(app);
    return old;
}

static void handle_drop(App *app, char *path) {
    if (app->open_file) app->open_file(app, path);
    scenes_apply_changes(&app->scenes);
    SDL_free(path);
}

/* A page is always as large as the browser's window, which has its own key for full screen. */
static bool asks_for_fullscreen(const SDL_Event *event) {
    const SDL_Keysym *key = &event->key.keysym;
    const bool enter =
        key->scancode == SDL_SCANCODE_RETURN || key->scancode == SDL_SCANCODE_KP_ENTER;
    return !IN_BROWSER && event->type == SDL_KEYDOWN && !event->key.repeat &&
           (key->scancode == SDL_SCANCODE_F11 || (enter && key->mod & KMOD_ALT));
}

static void update_pointer_position(App *app) {
    const ViewTransform page = canvas_page_transform(app->ui.canvas);
    app->ui.pointer_pixel = vec2_scale(app->devices.pointer, desktop_density(&app->desktop));
    app->ui.pointer = transform_from_pixels(&page, app->ui.pointer_pixel);
}

/* Resets input when the top screen changes, so that the old screen's clickable prompts and a
 * repeating key do not act on the new one. A screen may also open its text field at any time. */
static void check_for_new_screen(App *app) {
    typing_follow(&app->text_entry, scenes_top(&app->scenes));
    if (app->scene_changes_seen == app->scenes.changes) return;
    app->scene_changes_seen = app->scenes.changes;
    app->hotspots.count = 0;
    app->devices.repeating = NO_INPUT;
    app->idle_seconds = 0;
    app->text_entry.composition = (ShortString){{0}};
}

/* Reports failed writes at most once a minute, since on a full disk one fails every second. */
static void report_failed_writes(App *app) {
    static const float DISK_QUIET_SECONDS = 60;
    Error error;
    if (app->ui.time < app->disk_quiet_until || profile_check(&app->profile, false, &error)) return;
    app->disk_quiet_until = app->ui.time + DISK_QUIET_SECONDS;
    notice_post(&app->notices, NOTICE_PROBLEM, error.message);
}

void app_finish_writes(App *app) {
    Error error;
    if (!profile_check(&app->profile, true, &error))
        notice_post(&app->notices, NOTICE_PROBLEM, error.message);
}

static void act(App *app, Action action) {
    if (action == ACTION_NONE) return;
    app->idle_seconds = 0;
    app->screenshots.is_wanted |= action == ACTION_SCREENSHOT;
    if (action == ACTION_SCREENSHOT) return;
    update_pointer_position(app);
    scenes_act(&app->scenes, action == ACTION_CLICK ? ui_clicked(&app->ui) : action);
    check_for_new_screen(app);
}

/* SDL sends the same event for a signal as for a closed window. After a signal there may be nobody
 * to ask about unsaved files, so the program ends regardless. On macOS the Quit menu sends it too.
 */
static void handle_quit(App *app, const SDL_Event *event) {
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE)
        app->closing = true;
    if (event->type != SDL_QUIT) return;
#ifndef __APPLE__
    app->must_quit |= !app->closing;
#endif
    app->closing = false;
    app_close_screens(app);
}

/* A window that is being maximised reports its new size before its new state, and a dragged one
 * reports every step. So the placement is read only once the window has come to rest. */
static void handle_window_change(App *app, const SDL_Event *event) {
    static const float REST_SECONDS = 0.5f;
    if (event->type != SDL_WINDOWEVENT || !app->options.keeps_placement) return;
    const int change = event->window.event;
    if (change == SDL_WINDOWEVENT_MOVED || change == SDL_WINDOWEVENT_SIZE_CHANGED ||
        change == SDL_WINDOWEVENT_MAXIMIZED || change == SDL_WINDOWEVENT_RESTORED) {
        app->placement_save_delay = REST_SECONDS;
        app->idle_seconds = 0;
    }
}

/* Saves the placement once the window is at rest, or at once if the program is ending. */
static void save_placement_when_due(App *app, float seconds) {
    if (app->placement_save_delay <= 0) return;
    app->placement_save_delay =
        app->scenes.count ? max_f(app->placement_save_delay - seconds, 0) : 0;
    if (app->placement_save_delay > 0) return;
    app->desktop.placement = placement_read(app->desktop.window, app->desktop.placement);
    settings_set_placement(&app->profile, app->desktop.placement);
}

void app_handle_event(App *app, const SDL_Event *event) {
    if (asks_for_fullscreen(event)) {
        preferences_step(app, SETTING_FULLSCREEN, 1);
        return;
    }
    if (app->text_entry.active && (event->type == SDL_KEYDOWN || event->type == SDL_TEXTEDITING ||
                                   event->type == SDL_TEXTINPUT))
        app->idle_seconds = 0;
    if (typing_handle(&app->text_entry, scenes_top(&app->scenes), event)) return;
    if (event->type == SDL_DROPFILE) handle_drop(app, event->drop.file);
    handle_quit(app, event);
    handle_window_change(app, event);
    Error error;
    if ((event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) &&
        !canvas_recover(app->ui.canvas, &error))
        notice_post(&app->notices, NOTICE_PROBLEM, error.message);
    const Action action = devices_handle(&app->devices, event);
    Scene *top = scenes_top(&app->scenes);
    if (app->devices.pressed && top && top->type->capture &&
        top->type->capture(top, app->devices.pressed))
        app->devices.repeating = NO_INPUT;
    else
        act(app, action);
}

bool app_update(App *app, int64_t nanoseconds) {
    const float seconds = (float)nanoseconds / 1e9f;
    scenes_apply_changes(&app->scenes);
    check_for_new_screen(app);
    act(app, devices_repeat(&app->devices, min_f(seconds, 0.1f)));
    for (SDL_Event event; SDL_PollEvent(&event);) app_handle_event(app, &event);
    app->frame_nanoseconds = nanoseconds;
    app->connected = false;
    app->ui.time += seconds;
    app->idle_seconds += seconds;
    notices_update(&app->notices, min_f(seconds, 0.25f));
    scenes_update(&app->scenes, nanoseconds);
    check_for_new_screen(app);
    audio_update(app->ui.audio);
    port_mapping_advance(&app->port_mapping, nanoseconds);
    save_placement_when_due(app, min_f(seconds, 0.25f));
    report_failed_writes(app);
    const Scene *top = scenes_top(&app->scenes);
    desktop_confine_pointer(&app->desktop, top && top->confines_pointer);
    return top != NULL;
}

void app_render(App *app) {
    app->ui.canvas->time = app->ui.time;
    app->hotspots.count = 0;
    canvas_begin(app->ui.canvas);
    update_pointer_position(app);
    scenes_render(&app->scenes);
    screenshots_update(&app->screenshots, &app->ui, app->profile.folder.text, &app->notices);
    typing_place_candidates(&app->text_entry, desktop_density(&app->desktop));
    const Scene *top = scenes_top(&app->scenes);
    notices_draw(&app->notices, &app->ui, top && top->type->shows_hud);
    canvas_flush(app->ui.canvas);
}

Activity app_activity(const App *app) {
    static const float IDLE_AFTER = 3;
    return desktop_is_minimised(&app->desktop)                ? ACTIVITY_HIDDEN
           : scenes_top(&app->scenes)->wants_full_rate        ? ACTIVITY_PLAY
           : app->idle_seconds < IDLE_AFTER || app->connected ? ACTIVITY_MENU
                                                              : ACTIVITY_IDLE;
}

static float milliseconds(int64_t from, int64_t to) {
    return (float)(to - from) / 1e6f;
}

/* Draws and shows a frame whose update began at `start`. Only frames of play steer the quality,
 * since a menu's frames say nothing of what a run costs. */
static void show_frame(App *app, Activity activity, int64_t start) {
    const int64_t updated = wall_nanoseconds();
    app_render(app);
    const int64_t rendered = wall_nanoseconds();
    SDL_RenderPresent(app->desktop.renderer);
    app->notices.failure_unseen = false;
    if (activity != ACTIVITY_PLAY) return;
    const bool vsync = app->desktop.vsync;
    preferences_adapt_quality(
        app, (FrameCost){.update_ms = milliseconds(start, updated),
                         .render_ms = milliseconds(updated, rendered),
                         .present_ms = milliseconds(rendered, wall_nanoseconds()),
                         .budget_ms =
                             auto_quality_budget(setting_get(&app->profile, SETTING_FRAME_CAP),
                                                 vsync ? desktop_refresh_rate(&app->desktop) : 0),
                         .sprites = app->ui.canvas->pool.quads_drawn,
                         .vsync = vsync});
}

bool app_frame(App *app, int64_t nanoseconds) {
    const int64_t start = wall_nanoseconds();
    if (!app_update(app, nanoseconds)) return false;
    const Activity activity = app_activity(app);
    /* Hide the mouse cursor while the player uses a pad, or plays a run with keys. */
    SDL_ShowCursor(app->devices.mouse_aims ||
                   (activity != ACTIVITY_PLAY && !app->devices.active_pad));
    if (activity != ACTIVITY_HIDDEN) show_frame(app, activity, start);
    return true;
}

void app_loop(App *app) {
    FrameLimiter limiter = {0};
    for (int64_t last = wall_nanoseconds(), now = last; app_frame(app, now - last);
         last = now, now = wall_nanoseconds())
        frame_limiter_wait(&limiter, app_activity(app),
                           setting_get(&app->profile, SETTING_FRAME_CAP));
}

bool app_screenshot(App *app, const char *path, Error *error) {
    enum { FADED_IN_SECONDS = 2 };
    scenes_apply_changes(&app->scenes);
    scenes_update(&app->scenes, 0);
    scenes_top(&app->scenes)->age = FADED_IN_SECONDS;
    app_render(app);
    Image frame = canvas_capture(app->ui.canvas);
    const bool saved = image_save_png(&frame, path, error);
    image_release(&frame);
    return saved;
}

#include "screens/app.h"

#include <stdlib.h>

#include "base/memory.h"
#include "platform/wall_clock.h"
#include "screens/screens.h"

static void set_icon(App *app) {
    Image image;
    if (!sprites_read_image(&app->content->assets, "app-icon", &image)) return;
    SDL_Surface *surface = image_as_surface(&image);
    SDL_SetWindowIcon(app->desktop.window, surface);
    SDL_FreeSurface(surface);
    image_release(&image);
}

App *app_create(Content *content, int width, int height, bool shown, Error *error) {
    App *app = NEW(App);
    app->content = content;

    app->ui.devices = &app->devices;
    if (desktop_open(&app->desktop, width, height, shown, error))
        app->ui.canvas = canvas_create(app->desktop.renderer, &app->content->assets, error);
    if (!app->ui.canvas) {
        app_destroy(app);
        return NULL;
    }
    app->ui.audio = audio_create(&app->content->assets, shown);
    set_icon(app);
    return app;
}

void app_close_screens(App *app) {
    scenes_clear(&app->scenes);
    scenes_settle(&app->scenes);
}

void app_destroy(App *app) {
    app_close_screens(app);
    audio_destroy(app->ui.audio);
    canvas_destroy(app->ui.canvas);
    profile_release(&app->profile);
    devices_release(&app->devices);
    desktop_close(&app->desktop);
    content_destroy(app->content);
    free(app);
}

Content *app_swap_content(App *app, Content *content) {
    Content *old = app->content;
    app->content = content;
    sprites_release(&app->ui.canvas->sprites);
    sprites_init(&app->ui.canvas->sprites, &content->assets);
    audio_turn_to(app->ui.audio, &content->assets);
    if (strcmp(old->conversion, content->conversion) != 0)
        profile_choose_progress(&app->profile, content->conversion, &app->trouble);
    return old;
}

/* A file dropped in the middle of a run must not end it. */
static void handle_drop(App *app, char *path) {
    if (app->scenes.count > 0 && app->scenes.stack[0]->type != &RUN_SCREEN) install_mod(app, path);
    SDL_free(path);
}

/* Returns whether the event was taken as typing. */
static bool handle_typing(App *app, const SDL_Event *event) {
    Scene *top = scenes_top(&app->scenes);
    if (!top || !top->type->type) return false;
    if (event->type == SDL_TEXTINPUT) top->type->type(top, event->text.text);
    if (event->type != SDL_KEYDOWN) return false;
    const SDL_Keysym key = event->key.keysym;
    if (key.scancode == SDL_SCANCODE_BACKSPACE) top->type->type(top, "\b");
    if (key.sym == SDLK_v && key.mod & (KMOD_CTRL | KMOD_GUI))
        top->type->type(top, desktop_paste().text);
    return (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_0) ||
           key.scancode == SDL_SCANCODE_SPACE;
}

static void handle(App *app, const SDL_Event *event) {
    if (handle_typing(app, event)) return;
    if (event->type == SDL_DROPFILE) handle_drop(app, event->drop.file);
    if (event->type == SDL_QUIT) app_close_screens(app);
    if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET)
        canvas_recover(app->ui.canvas, &app->trouble);
    const Action action = devices_handle(&app->devices, event);
    if (action == ACTION_NONE) return;
    const Lens page = canvas_page_lens(app->ui.canvas);
    app->ui.pointer =
        lens_from_pixels(&page, vec2_scale(app->devices.pointer, desktop_density(&app->desktop)));
    scenes_act(&app->scenes, action);
}

bool app_update(App *app, int64_t nanoseconds) {
    scenes_settle(&app->scenes);
    for (SDL_Event event; SDL_PollEvent(&event);) handle(app, &event);
    profile_check(&app->profile, false, &app->trouble);
    app->ui.time += (float)nanoseconds / 1e9f;
    scenes_update(&app->scenes, nanoseconds);
    return app->scenes.count > 0;
}

void app_render(App *app) {
    app->ui.canvas->time = app->ui.time;
    canvas_begin(app->ui.canvas);
    scenes_render(&app->scenes);
    canvas_flush(app->ui.canvas);
}

void app_loop(App *app) {
    for (int64_t last = wall_nanoseconds();;) {
        const int64_t now = wall_nanoseconds();
        if (!app_update(app, now - last)) return;
        last = now;
        app_render(app);
        desktop_present(&app->desktop, now);
    }
}

bool app_screenshot(App *app, const char *path, Error *error) {
    enum { FADED_IN_SECONDS = 2 };
    scenes_settle(&app->scenes);
    scenes_update(&app->scenes, 0);
    scenes_top(&app->scenes)->age = FADED_IN_SECONDS;
    app_render(app);
    Image frame = canvas_capture(app->ui.canvas);
    const bool saved = image_save_png(&frame, path, error);
    image_release(&frame);
    return saved;
}

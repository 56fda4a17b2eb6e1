#include "support/window.h"

#include "app/preferences.h"
#include "screens/registry.h"

static bool keeps_first_relic;

void keep_first_relic_drafts(void) {
    keeps_first_relic = true;
}

/* Most tests are about something else, and want the run to be under way. */
static void refuse_first_relic(App *app) {
    if (keeps_first_relic || !app->scenes.count || app->scenes.stack[0]->type != &RUN_SCREEN)
        return;
    Session *session = app->scenes.stack[0]->context;
    const Command skip = {COMMAND_SKIP, 0};
    while (session->mode != SESSION_ONLINE && !drive_replay(session->drive) &&
           session_status(session).waiting && session_status(session).clock.now == 0)
        drive_step(session->drive,
                   (Input[MAX_PLAYERS]){
                       {.command = skip}, {.command = skip}, {.command = skip}, {.command = skip}});
    if (strcmp(top_screen(app), "draft") != 0 || app->scenes.keep != app->scenes.count ||
        app->scenes.arriving_count || session_status(session).waiting ||
        session_status(session).clock.now != 0)
        return;
    scenes_pop(&app->scenes);
    scenes_apply_changes(&app->scenes);
}

static void release_app(void *app) {
    app_destroy(app);
}

App *open_app(const char *mod) {
    keeps_first_relic = false;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Error error = {{0}};
    const Recipe recipe = recipe_of(&(Mod){.path = "mod.json", .text = json("%s", mod)}, 1);
    App *app = app_create(content_load(&recipe), placement_of_size(320, 180), true, &error);
    assert_string_equal(error.message, "");
    assert_string_equal(app->content->report, "");
    test_defer(release_app, app);
    app->seeds = (Random){1};
    app->open_file = open_dropped_file;
    open_title(app);
    app_update(app, 0);
    return app;
}

App *open_app_despite_warnings(const char *mod) {
    const Content *content =
        load_mods(&(Mod){.path = test_file("warned.json", json("%s", mod))}, 1);
    assert_true(content->usable);
    App *app = open_app("{}");
    app_close_screens(app);
    content_destroy(app_swap_content(app, content_load(&content->recipe)));
    return app;
}

App *open_app_with_profile(const char *mod) {
    App *app = open_app(mod);
    restart(app);
    return app;
}

App *open_stored_profile(const char *version) {
    static const char *const FOLDERS[] = {"user", "user/replays", "user/mods"};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++)
        test_copy_files(corpus_path(short_string("%s/%s", version, FOLDERS[i]).text),
                        test_path(FOLDERS[i]));
    App *app = open_app_with_profile("{}");
    assert_string_equal(notice_of(app), "");
    return app;
}

void restart(App *app) {
    app_close_screens(app);
    profile_release(&app->profile);
    assert_true(profile_open(&app->profile, test_path("user"), ANY_ERROR));
    preferences_apply(app);
    open_title(app);
    app_update(app, 0);
}

void pass_seconds(App *app, double seconds) {
    for (long frame = lround(seconds * 60); frame > 0; frame--) {
        refuse_first_relic(app);
        app_update(app, 16666667);
        refuse_first_relic(app);
    }
}

void await_screen(App *app, const char *name, double seconds) {
    for (long frame = lround(seconds * 60); frame > 0 && strcmp(top_screen(app), name) != 0;
         frame--)
        pass_seconds(app, 1.0 / 60);
    assert_string_equal(top_screen(app), name);
}

void await_countdown(App *app) {
    assert_true(session_of(app)->countdown > 0);
    for (int frame = 0; frame < 120 && session_of(app)->countdown > 0; frame++)
        pass_seconds(app, 1.0 / 60);
    assert_true(session_of(app)->countdown == 0);
}

void send_key(SDL_Scancode key, bool down) {
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym.scancode = key}});
}

void tap_key(App *app, SDL_Scancode key) {
    send_key(key, true);
    send_key(key, false);
    pass_seconds(app, 1.0 / 60);
}

void press(App *app, SDL_Joystick *pad, const char *presses) {
#define ON(key, button)                                                                            \
    { SDL_SCANCODE_##key, SDL_CONTROLLER_BUTTON_##button }
    static const struct {
        SDL_Scancode key;
        SDL_GameControllerButton button;
    } MEANINGS[128] = {['<'] = ON(LEFT, DPAD_LEFT),  ['>'] = ON(RIGHT, DPAD_RIGHT),
                       ['^'] = ON(UP, DPAD_UP),      ['v'] = ON(DOWN, DPAD_DOWN),
                       ['.'] = ON(RETURN, A),        ['x'] = ON(ESCAPE, B),
                       ['p'] = ON(P, START),         ['r'] = ON(R, Y),
                       ['t'] = ON(TAB, X),           ['['] = ON(Q, LEFTSHOULDER),
                       [']'] = ON(E, RIGHTSHOULDER), ['b'] = ON(SPACE, INVALID),
                       ['1'] = ON(1, INVALID)};
    for (; *presses; presses++)
        if (pad)
            tap_button(app, pad, MEANINGS[(int)*presses].button);
        else
            tap_key(app, MEANINGS[(int)*presses].key);
}

void send_mouse(App *app, Vec2 place, SDL_EventType type) {
    const ViewTransform page = canvas_page_transform(app->ui.canvas);
    const Vec2 pixel = transform_to_pixels(&page, place);
    const int x = round_i(pixel.x), y = round_i(pixel.y);
    SDL_PushEvent(
        type == SDL_MOUSEMOTION
            ? &(SDL_Event){.motion = {.type = type, .x = x, .y = y, .xrel = 1}}
            : &(SDL_Event){.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
    pass_seconds(app, 1.0 / 60);
}

void click_at(App *app, Vec2 place) {
    send_mouse(app, place, SDL_MOUSEBUTTONDOWN);
    send_mouse(app, place, SDL_MOUSEBUTTONUP);
}

void click_prompt(App *app, Action action) {
    app_render(app);
    const ViewTransform page = canvas_page_transform(app->ui.canvas);
    int i = 0;
    while (i < app->hotspots.count && app->hotspots.items[i].action != action) i++;
    assert_true(i < app->hotspots.count);
    click_at(app, transform_from_pixels(&page, box_centre(app->hotspots.items[i].pixels)));
}

/* sdl2-compat cannot queue an event that holds text, so this hands it to the app directly, after
 * the events that are waiting. */
static void deliver(App *app, const SDL_Event *event) {
    for (SDL_Event waiting; SDL_PollEvent(&waiting);) app_handle_event(app, &waiting);
    app_handle_event(app, event);
}

void send_text(App *app, const char *text) {
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    deliver(app, &event);
}

void send_composition(App *app, const char *text) {
    SDL_Event event = {.edit.type = SDL_TEXTEDITING};
    SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
    deliver(app, &event);
}

void drop(App *app, const char *path) {
    SDL_Event event = {.drop = {.type = SDL_DROPFILE}};
    event.drop.file = SDL_strdup(path); /* The game frees it. */
    deliver(app, &event);
    app_update(app, 0);
    app_render(app);
}

uint64_t canvas_hash(Canvas *canvas) {
    Image frame = canvas_capture(canvas);
    Hash hash = {0};
    for (const Colour *pixel = frame.pixels;
         pixel < frame.pixels + (ptrdiff_t)frame.width * frame.height; pixel++)
        hash_int(&hash, pixel->r << 16 | pixel->g << 8 | pixel->b);
    image_release(&frame);
    return hash.value;
}

uint64_t frame_hash(App *app) {
    app_render(app);
    return canvas_hash(app->ui.canvas);
}

const char *top_screen(const App *app) {
    return app->scenes.count ? scenes_top(&app->scenes)->type->name : "";
}

Session *session_of(const App *app) {
    assert_true(app->scenes.stack[0]->type == &RUN_SCREEN ||
                app->scenes.stack[0]->type == &VIEWER_SCREEN);
    return app->scenes.stack[0]->context;
}

RunStatus status_of(const App *app) {
    return run_status(session_of(app)->drive->run);
}

RunScreen *run_screen_of(const App *app) {
    assert_true(app->scenes.stack[0]->type == &RUN_SCREEN);
    return (RunScreen *)app->scenes.stack[0];
}

const char *notice_of(const App *app) {
    return app->notices.count ? app->notices.shown[app->notices.count - 1].text.message : "";
}

SDL_Joystick *plug_in_pad(App *app) {
    const int device =
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                  SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    assert_non_null(pad);
    pass_seconds(app, 1.0 / 60);
    return pad;
}

void unplug_pad(App *app, SDL_Joystick *pad) {
    for (int device = 0; device < SDL_NumJoysticks(); device++)
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad))
            SDL_JoystickDetachVirtual(device);
    SDL_JoystickClose(pad);
    pass_seconds(app, 1.0 / 60);
}

void tap_button(App *app, SDL_Joystick *pad, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        pass_seconds(app, 1.0 / 60);
    }
}

typedef struct TextLog {
    Translator translator;
    Bytes *texts;
} TextLog;

static const char *log_text(const void *context, const char *phrase) {
    const TextLog *log = context;
    const char *shown =
        log->translator.find ? log->translator.find(log->translator.context, phrase) : phrase;
    bytes_print(log->texts, "%s\n", shown);
    return shown;
}

static const char *log_verbatim(const void *log, const char *text) {
    bytes_print(((const TextLog *)log)->texts, "%s\n", text);
    return text;
}

const char *frame_texts(App *app) {
    Bytes texts = {0};
    const TextLog log = {app->ui.canvas->translator, &texts};
    app->ui.canvas->translator = (Translator){log_text, &log, .pass_over = log_verbatim};
    app_render(app);
    app->ui.canvas->translator = log.translator;
    const char *kept = arena_copy_text(test_arena(), bytes_as_text(&texts));
    bytes_release(&texts);
    return kept;
}

App *start_playing(App *app, const GameUi *game_ui, int players) {
    assert_true(open_run(app,
                         &(Launch){.game_ui = game_ui,
                                   .setup = {.seed = 1, .players = players},
                                   .first_seat = SEAT_PLAYER},
                         ANY_ERROR));
    pass_seconds(app, 0.2);
    return app;
}

#include "support/window.h"

#include "base/memory.h"
#include "screens/gallery.h"
#include "screens/registry.h"

static Session *watch_pilot(App *app, const GameUi *game_ui) {
    Error error;
    Session *session = open_run(
        app,
        &(Launch){.game_ui = game_ui, .setup = {.seed = 2, .players = 1}, .first_seat = SEAT_PILOT},
        &error);
    app_update(app, 0);
    return session;
}

/* What a screen must show when the gallery opens it: a text from each of its areas, and sprites. */
typedef struct Contents {
    const char *screen, *texts[7], *sprites[4];
} Contents;

static const Contents CONTENTS[] = {
    {"title",
     {"EMBER TIDE", "PRISM STORM", "Replays", "Quit"},
     {"logo", "hero-warden", "storm-ship"}},
    {"mods", {"MODS", "From the command line", "NO PROBLEMS", "Load later"}},
    {"code", {"SETUP CODE", "7", "Z", "Paste"}},
    {"join", {"JOIN A GAME", "Two to four play together", "Enter an address"}, {"storm-ship"}},
    {"scores", {"HIGH SCORES", "No scores yet", "Back"}, {"icon-trophy"}},
    {"replays", {"REPLAYS", "No replays yet", "Open the folder"}},
    {"rename", {"RENAME", "7", "Space", "Save"}},
    {"player-name", {"YOUR NAME", "7", "Space", "Save"}},
    {"options", {"OPTIONS", "Comfort", "Frame cap", "100%", "English", "Back"}},
    {"controls", {"CONTROLS", "GAMEPAD", "Move up", "Right click", "Restore all"}},
    {"question", {"Not everything is saved", "Try again", "Quit without saving"}},
    {"tide-camp",
     {"Health", "The Warden", "The Deluge", "Maelstrom", "Endless", "Codex"},
     {"hero-warden", "icon-marsh", "icon-lock"}},
    {"tide-shop", {"THE CHANDLER", "Lifebuoy", "Might", "Refund all"}, {"icon-shop-luck", "coin"}},
    {"tide-feats", {"FEATS", "First Watch", "REWARD", "Back"}, {"icon-medal", "hero-reedcutter"}},
    {"tide-wins", {"WINS", "The Warden", "The Lock-Keeper", "Back"}, {"hero-warden", "icon-marsh"}},
    {"tide-codex", {"CODEX", "Not found yet.", "RECIPE {number} OF {count}", "Pickups"}},
    {"tide-lobby", {"CO-OP", "The Warden", "PLAYER 4", "Host online"}, {"hero-warden"}},
    {"tide-run",
     {"LV {level}", "0:20"},
     {"ground-marsh", "hero-warden", "foe-sodden", "icon-bolt"}},
    {"tide-pause",
     {"PAUSED", "Regeneration", "THE BUILD", "Ember Bolt", "End the run"},
     {"hero-warden", "icon-bolt"}},
    {"tide-results",
     {"THE WATCH ENDS", "Foes slain", "Ember Bolt", "UNLOCKED", "0:10", "Try again"},
     {"icon-bolt"}},
    {"tide-sandbox", {"SANDBOX", "Charms", "anchor", "Close"}, {"hero-warden"}},
    {"tide-draft", {"LEVEL UP", "Regeneration", "CHARM", "NEW"}, {"hero-warden", "icon-reroll"}},
    {"tide-chest", {"STRANDED CHEST", "{count} coins", "LEVEL {level}", "Take it all"}, {"coin"}},
    {"tide-replay",
     {"LV {level}", "Replay  ·  Standard tables  ·  Pilot", "0:30", "Take over"},
     {"hero-warden"}},
    {"tide-resuming", {"CONTINUING", "0:20", "Back"}},
    {"tide-replay-tools", {"REPLAY", "Save a clip", "Hit circles", "Back"}},
    {"tide-clip", {"CLIP", "Save the clip", "Back"}},
    {"tide-rivals", {"RACE A GHOST", "This run", "Expert pilot", "Has no limits"}},
    {"storm-modes",
     {"PRISM STORM", "CAMPAIGN", "EVOLVED", "BEST", "Co-op", "Daily run"},
     {"storm-mode-waves"}},
    {"storm-campaign",
     {"CAMPAIGN", "First Light", "The Eye", "Bronze", "Best score"},
     {"storm-lock", "storm-medal-3", "storm-aegis"}},
    {"storm-ships", {"SHIPS", "Dart", "Wraith", "Skewer", "Your ship"}, {"storm-ship-manta"}},
    {"storm-feats", {"FEATS", "Casting Off", "Back"}, {"storm-ship-lance"}},
    {"storm-lobby", {"CO-OP", "Dart", "PLAYER 4", "Host online"}, {"storm-ship"}},
    {"storm-run",
     {"SCORE", "MULTI", "LIVES", "BEST"},
     {"storm-shot", "storm-drifter", "storm-bomb"}},
    {"storm-pause", {"PAUSED", "EVOLVED", "Multiplier", "End the run"}, {"storm-mode-evolved"}},
    {"storm-results",
     {"FLIGHT ENDED", "Ships lost", "HIGH SCORES", "THE FLIGHT", "Try again"},
     {"storm-mode-evolved"}},
    {"storm-sandbox", {"SANDBOX", "Guns", "beam", "Close"}, {"storm-shot"}},
    {"storm-replay",
     {"SCORE", "Replay  ·  Standard tables  ·  Pilot", "0:30", "Take over"},
     {"storm-shot"}},
    {"storm-resuming", {"CONTINUING", "0:20", "Back"}},
    {"storm-replay-tools", {"REPLAY", "Save a clip", "Hit circles", "Back"}},
    {"storm-clip", {"CLIP", "Save the clip", "Back"}},
    {"storm-rivals", {"RACE A GHOST", "This run", "Expert pilot", "Has no limits"}},
};

static const Contents *contents_of(const char *screen) {
    int i = 0;
    while (i + 1 < COUNT_OF(CONTENTS) && strcmp(CONTENTS[i].screen, screen) != 0) i++;
    assert_string_equal(CONTENTS[i].screen, screen); /* Every screen needs an entry. */
    return &CONTENTS[i];
}

static const char *blank_out(const void *text, const char *phrase) {
    return strcmp(phrase, text) == 0 ? "" : phrase;
}

/* A text or sprite is visible if the frame's pixels change without it. That is false for one that
 * is never drawn, and also for one that is transparent, covered or off the screen. */
static uint64_t frame_without_text(App *app, const char *text) {
    Canvas *canvas = app->ui.canvas;
    const Translator translator = canvas->translator;
    canvas->translator = (Translator){blank_out, text, .pass_over = blank_out};
    const uint64_t hash = frame_hash(app);
    canvas->translator = translator;
    return hash;
}

static uint64_t frame_without_sprite(App *app, const char *name) {
    Sprites *sprites = &app->ui.canvas->sprites;
    Sprite *sprite = (Sprite *)sprites_get(sprites, name);
    /* Only the pictures change, since a view keeps pointers to a sheet's actions and stills. */
    const int count = sprite->sheet.frames * sprite->level_count;
    Picture *originals = memory_alloc((size_t)count, sizeof *originals);
    for (int i = 0; i < count; i++) {
        originals[i] = sprite->levels[i];
        sprite->levels[i] = *sprites->masks[MASK_SOLID].levels;
    }
    const uint64_t hash = frame_hash(app);
    memcpy(sprite->levels, originals, (size_t)count * sizeof *originals);
    free(originals);
    return hash;
}

/* Appends a line to `missing` for each text or sprite that cannot be seen. */
static void look_for(App *app, const Contents *contents, Bytes *missing) {
    const uint64_t whole = frame_hash(app);
    for (int i = 0; i < COUNT_OF(contents->texts) && contents->texts[i]; i++)
        if (frame_without_text(app, contents->texts[i]) == whole)
            bytes_print(missing, "%s lacks \"%s\"\n", contents->screen, contents->texts[i]);
    for (int i = 0; i < COUNT_OF(contents->sprites) && contents->sprites[i]; i++)
        if (frame_without_sprite(app, contents->sprites[i]) == whole)
            bytes_print(missing, "%s lacks the sprite %s\n", contents->screen,
                        contents->sprites[i]);
    /* If frames differed by themselves, the comparisons above would prove nothing. */
    assert_true(frame_without_text(app, "No screen says this.") == whole);
}

static void a_run_is_the_same_headless_and_however_often_it_is_drawn(void **state) {
    App *app = open_app("{}");
    for (int game = 0; game < GAME_COUNT; game++)
        for (int every = 1; every <= 7; every += 6) {
            Session *session = watch_pilot(app, GAME_UIS[game]);
            fast_forward_to(session, 60, NULL);
            for (int frame = 0; frame < 42; frame++) {
                pass_seconds(app, 1.0 / 60);
                if (frame % every == 0) app_render(app);
            }
            const Run *drawn = session->drive->run;
            Drive *headless = start_drive(GAMES[game], drawn->tables, drawn->setup, SEAT_PILOT);
            while (run_status(headless->run).clock.ticks < run_status(drawn).clock.ticks)
                drive_tick(headless);
            assert_true(run_hash(headless->run) == run_hash(drawn));
        }
}

static void every_screen_shows_its_contents_in_a_few_draw_calls(void **state) {
    App *app = open_app("{}");
    Bytes names = {0}, missing = {0};
    gallery_list(&names);
    for (char *name = strtok((char *)names.data, "\n"); name; name = strtok(NULL, "\n")) {
        /* At 20 seconds, the storm's pilot has just cleared the field. */
        assert_true(gallery_open(app, name, strcmp(name, "storm-run") == 0 ? 19.6 : 20, ANY_ERROR));
        assert_true(app_screenshot(app, test_path("frame.png"), ANY_ERROR));
        assert_contains(name, top_screen(app));
        look_for(app, contents_of(name), &missing);
        assert_in_range(app->ui.canvas->pool.draw_calls, 1,
                        strcmp(top_screen(app), "run") == 0 ? 24 : 32);
    }
    bytes_release(&names);
    assert_string_equal(bytes_as_text(&missing), "");
}

static void frames_between_two_ticks_differ(void **state) {
    App *app = open_app("{'tide': {'rules': {'tick_hz': 5}}}");
    Session *session = watch_pilot(app, GAME_UIS[0]);
    fast_forward_to(session, 15, NULL);
    session->accumulator = (TickAccumulator){0};
    const uint64_t early = frame_hash(app);
    assert_true(frame_hash(app) == early);
    session->accumulator = accumulator_at_tick();
    assert_true(frame_hash(app) != early);
}

static void the_picture_survives_a_reset_of_the_graphics_device(void **state) {
    App *app = open_app("{}");
    watch_pilot(app, GAME_UIS[0]);
    const uint64_t before = frame_hash(app);
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_TARGETS_RESET});
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    app_update(app, 0);
    assert_true(frame_hash(app) == before);
}

RUN_TESTS(TEST(a_run_is_the_same_headless_and_however_often_it_is_drawn),
          TEST(every_screen_shows_its_contents_in_a_few_draw_calls),
          TEST(frames_between_two_ticks_differ),
          TEST(the_picture_survives_a_reset_of_the_graphics_device))

#include "app/preferences.h"

#include <assert.h>

#include "content/language.h"

/* profile/settings.c writes these two defaults as plain numbers, since it may not include the
 * renderer's headers. */
static_assert(QUALITY_AUTO == 3 && PALETTE_NORMAL == 0, "the defaults in SETTINGS must match");

void preferences_set(App *app, Setting setting, int value) {
    if (setting_set(&app->profile, setting, value)) preferences_apply(app);
}

void preferences_step(App *app, Setting setting, int way) {
    preferences_set(app, setting, setting_stepped(&app->profile, setting, way));
}

void preferences_bind(App *app, const Bindings *bindings) {
    settings_set_bindings(&app->profile, bindings);
    preferences_apply(app);
}

/* Returns the code of the language to use. Until the player chooses one, it is the first of the
 * system's preferred languages that the game or a mod provides. */
static ShortString current_language(const App *app) {
    const char *chosen = app->options.language ? app->options.language
                                               : kv_store_text(&app->profile.settings, "language");
    if (*chosen) return language_code(chosen);
    for (int nth = 0;; nth++) {
        const ShortString code = desktop_language(nth);
        if (!*code.text) return short_string("en");
        if (language_is_provided(&app->content->assets, code.text)) return code;
    }
}

/* Returns the index of a language among those provided, and counts them. "de-at" has the index of
 * "de", unless it has a file of its own. */
static int language_index(const Assets *assets, const char *current, int *count) {
    int place = 0;
    *count = 0;
    for (ShortString code = language_after(assets, ""); *code.text;
         code = language_after(assets, code.text)) {
        if (strcmp(code.text, current) <= 0) place = *count;
        ++*count;
    }
    return place;
}

void preferences_step_language(App *app, int way) {
    const Assets *assets = &app->content->assets;
    int count;
    const int place = language_index(assets, current_language(app).text, &count);
    ShortString code = language_after(assets, "");
    for (int i = 0; count > 0 && i < (place + count + way) % count; i++)
        code = language_after(assets, code.text);
    app->options.language = NULL;
    kv_store_set_text(&app->profile.settings, "language", code.text);
    kv_store_save(&app->profile.settings, app->profile.worker);
    preferences_apply(app);
}

const char *preferences_player_name(const App *app) {
    return app->options.name ? app->options.name : settings_player_name(&app->profile);
}

static float setting_fraction(const App *app, Setting setting) {
    return (float)setting_get(&app->profile, setting) / 100;
}

static bool is_quality_auto(const App *app) {
    return setting_get(&app->profile, SETTING_QUALITY) == QUALITY_AUTO;
}

static AutoLevel current_level(const App *app) {
    return is_quality_auto(app)
               ? AUTO_LEVELS[app->auto_quality.level]
               : (AutoLevel){(Quality)setting_get(&app->profile, SETTING_QUALITY), 1};
}

void preferences_adapt_quality(App *app, FrameCost frame) {
    if (!is_quality_auto(app) || !auto_quality_observe(&app->auto_quality, frame)) return;
    DisplayOptions display = app->ui.canvas->display;
    display.quality = current_level(app).quality;
    display.resolution = current_level(app).resolution;
    canvas_set_display(app->ui.canvas, display);
}

void preferences_apply(App *app) {
    app->preference_changes++;
    if (!is_quality_auto(app)) app->auto_quality = (AutoQuality){0};
    desktop_set_mode(&app->desktop, setting_get(&app->profile, SETTING_FULLSCREEN),
                     setting_get(&app->profile, SETTING_VSYNC));
    canvas_set_display(
        app->ui.canvas,
        (DisplayOptions){.quality = current_level(app).quality,
                         .resolution = current_level(app).resolution,
                         .palette = (Palette)setting_get(&app->profile, SETTING_PALETTE),
                         .interface_scale = setting_fraction(app, SETTING_INTERFACE_SCALE),
                         .shake = setting_fraction(app, SETTING_SHAKE),
                         .effect_opacity = setting_fraction(app, SETTING_EFFECT_OPACITY),
                         .slow_motion = setting_get(&app->profile, SETTING_SLOW_MOTION),
                         .numbers = setting_get(&app->profile, SETTING_NUMBERS),
                         .reduced_flashing = setting_get(&app->profile, SETTING_REDUCED_FLASHING)});
    /* The master volume is squared so that its steps sound roughly even. */
    const float master = setting_fraction(app, SETTING_MASTER_VOLUME);
    audio_set_volumes(app->ui.audio,
                      (Volumes){master * master, setting_fraction(app, SETTING_MUSIC_VOLUME),
                                setting_fraction(app, SETTING_EFFECTS_VOLUME)});
    app->devices.bindings = settings_bindings(&app->profile);
    app->devices.dead_zone = setting_fraction(app, SETTING_DEAD_ZONE);
    app->devices.rumble = setting_fraction(app, SETTING_RUMBLE);
    devices_allow_bluetooth_rumble(setting_get(&app->profile, SETTING_BLUETOOTH_RUMBLE));
    phrasebook_open(&app->phrasebook, &app->content->assets, current_language(app).text);
    app->ui.canvas->translator = translator_of(&app->phrasebook);
}

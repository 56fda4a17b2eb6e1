#include "app/preferences.h"

/* profile/settings.c gives these two defaults as numbers, since it cannot see the renderer. */
_Static_assert(QUALITY_HIGH == 2 && PALETTE_NORMAL == 0, "display.quality,comfort.palette");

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

/* Until the player chooses, it is the first of the system's that a mod brings. */
static ShortString language_of(const App *app) {
    const char *chosen = app->options.language ? app->options.language
                                               : kv_store_text(&app->profile.settings, "language");
    if (*chosen) return short_string("%s", chosen);
    for (int nth = 0;; nth++) {
        const ShortString code = desktop_language(nth);
        if (!*code.text || strcmp(code.text, "en") == 0) return short_string("en");
        if (phrasebook_place(&app->content->assets, code.text) >= 0) return code;
    }
}

void preferences_step_language(App *app, int way) {
    const Assets *assets = &app->content->assets;
    int count = 0;
    while (*phrasebook_language(assets, count).text) count++;
    const int place =
        (phrasebook_place(&app->content->assets, language_of(app).text) + count + 1 + way) %
        (count + 1);
    app->options.language = NULL;
    kv_store_set_text(&app->profile.settings, "language",
                      place == count ? "en" : phrasebook_language(assets, place).text);
    kv_store_save(&app->profile.settings, app->profile.worker);
    preferences_apply(app);
}

static float share_of(const App *app, Setting setting) {
    return (float)setting_get(&app->profile, setting) / 100;
}

void preferences_apply(App *app) {
    desktop_set_mode(&app->desktop, setting_get(&app->profile, SETTING_FULLSCREEN),
                     setting_get(&app->profile, SETTING_VSYNC));
    canvas_set_display(
        app->ui.canvas,
        (DisplayOptions){.quality = (Quality)setting_get(&app->profile, SETTING_QUALITY),
                         .palette = (Palette)setting_get(&app->profile, SETTING_PALETTE),
                         .interface_scale = share_of(app, SETTING_INTERFACE_SCALE),
                         .shake = share_of(app, SETTING_SHAKE),
                         .effect_opacity = share_of(app, SETTING_EFFECT_OPACITY),
                         .numbers = setting_get(&app->profile, SETTING_NUMBERS),
                         .calm = setting_get(&app->profile, SETTING_CALM)});
    /* Squared, the master's steps sound about even. */
    const float master = share_of(app, SETTING_MASTER_VOLUME);
    audio_set_volumes(app->ui.audio, (Volumes){master * master, share_of(app, SETTING_MUSIC_VOLUME),
                                               share_of(app, SETTING_EFFECTS_VOLUME)});
    app->devices.bindings = settings_bindings(&app->profile);
    app->devices.dead_zone = share_of(app, SETTING_DEAD_ZONE);
    app->devices.rumble = share_of(app, SETTING_RUMBLE);
    phrasebook_open(&app->phrasebook, &app->content->assets, language_of(app).text);
}

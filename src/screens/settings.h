/* The player's options: what each is, its value in the profile, and bringing them into force. */
#pragma once

#include "screens/app.h"

typedef enum Setting {
    SETTING_FULLSCREEN,
    SETTING_VSYNC,
    SETTING_FRAME_CAP,
    SETTING_QUALITY,
    SETTING_INTERFACE_SCALE,
    SETTING_MASTER_VOLUME,
    SETTING_MUSIC_VOLUME,
    SETTING_EFFECTS_VOLUME,
    SETTING_SHAKE,
    SETTING_EFFECT_OPACITY,
    SETTING_NUMBERS,
    SETTING_CALM,
    SETTING_PALETTE,
    SETTING_SPEED,
    SETTING_DEAD_ZONE,
    SETTING_RUMBLE,
    SETTING_MOUSE_ALWAYS_FIRES,
    SETTING_COUNT
} Setting;

typedef struct SettingType {
    const char *name; /* in settings.json */
    const char *label, *help;
    int usual, least, most, step;
    const char *const *choices; /* A name for each value from 0. Without, it is a percentage. */
} SettingType;

extern const SettingType SETTINGS[SETTING_COUNT];

/* Always within its range, whatever the file says. */
int setting_get(const App *app, Setting setting);
/* These save and apply. Stepping stops at the ends of a number, and wraps round a choice. */
void setting_set(App *app, Setting setting, int value);
void setting_step(App *app, Setting setting, int way);
Words setting_words(const App *app, Setting setting);

void settings_bind(App *app, const Bindings *bindings);
/* Turns to the next or the previous of English and the mods' languages. */
void settings_step_language(App *app, int way);

/* Brings all of them into force, after the profile or the mods have changed. */
void settings_apply(App *app);

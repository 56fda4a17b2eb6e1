/* The player's options: what each one is, and its value in the profile. */
#pragma once

#include "platform/bindings.h"
#include "profile/profile.h"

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
    int default_value, min, max, step;
    const char *const *choices; /* A name for each value from 0. Without, it is a percentage. */
} SettingType;

extern const SettingType SETTINGS[SETTING_COUNT];

/* Always within its range, whatever the file says. */
int setting_get(const Profile *profile, Setting setting);
/* Saves the nearest value in range. Returns whether that changed the setting. */
bool setting_set(Profile *profile, Setting setting, int value);
/* The value one step up or down. A number stops at its ends, and a choice wraps around. */
int setting_stepped(const Profile *profile, Setting setting, int way);
ShortString format_setting(const Profile *profile, Setting setting);

Bindings settings_bindings(const Profile *profile);
void settings_set_bindings(Profile *profile, const Bindings *bindings);

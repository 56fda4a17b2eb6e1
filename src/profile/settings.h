/* The player's settings: a descriptor for each one, and access to its value in the profile. */
#pragma once

#include "platform/bindings.h"
#include "platform/placement.h"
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
    SETTING_REDUCED_FLASHING,
    SETTING_PALETTE,
    SETTING_SPEED,
    SETTING_DEAD_ZONE,
    SETTING_RUMBLE,
    SETTING_BLUETOOTH_RUMBLE,
    SETTING_MOUSE_ALWAYS_FIRES,
    SETTING_AUTO_ABILITY,
    SETTING_SLOW_MOTION,
    SETTING_COUNT
} Setting;

typedef struct SettingType {
    const char *name; /* The key in settings.json. */
    const char *label, *help;
    int default_value, min, max, step;
    /* The name of each value, counting from 0. NULL for a numeric setting, which is a percentage
     * except for the frame cap. */
    const char *const *choices;
} SettingType;

extern const SettingType SETTINGS[SETTING_COUNT];

/* Returns the value clamped to its range, whatever the file holds. */
int setting_get(const Profile *profile, Setting setting);
/* Clamps the value to its range and saves it. Returns whether the setting changed. */
bool setting_set(Profile *profile, Setting setting, int value);
/* Returns the value one step up (`way` is 1) or down (-1). Choices and the frame cap wrap around. A
 * percentage may go out of range, and setting_set clamps it. */
int setting_stepped(const Profile *profile, Setting setting, int way);
ShortString format_setting(const Profile *profile, Setting setting);

/* The name that the player's replays carry, or "". */
const char *settings_player_name(const Profile *profile);
void settings_set_player_name(Profile *profile, const char *name);

Bindings settings_bindings(const Profile *profile);
void settings_set_bindings(Profile *profile, const Bindings *bindings);

/* Returns a zeroed Placement if none is stored, or if what is stored makes no sense. */
Placement settings_placement(const Profile *profile);
/* Saves the placement, if it differs from the stored one. */
void settings_set_placement(Profile *profile, Placement placement);

#include "profile/settings.h"

#include "base/maths.h"

#define CHOICES(...)                                                                               \
    .max = COUNT_OF(((const char *[]){__VA_ARGS__})) - 1, .step = 1,                               \
    .choices = (const char *const[]) {                                                             \
        __VA_ARGS__                                                                                \
    }
#define ON_OFF CHOICES("Off", "On")
#define PERCENT(low, high, by) .min = (low), .max = (high), .step = (by)

const SettingType SETTINGS[SETTING_COUNT] = {
    [SETTING_FULLSCREEN] = {"display.fullscreen", "Display",
                            "F11 or Alt+Enter switches at any time.", 0,
                            CHOICES("Window", "Full screen")},
    [SETTING_VSYNC] = {"display.vsync", "Vertical sync",
                       "Waits for the display, so that the picture never tears.", 1, ON_OFF},
    [SETTING_FRAME_CAP] = {"display.frame_cap", "Frame cap",
                           "The most frames a second. The game runs at the same speed with any.", 0,
                           0, 360, 1, NULL},
    [SETTING_QUALITY] = {"display.quality", "Quality",
                         "Lower it for a weak graphics card: fewer glows, shadows and sparks.", 3,
                         CHOICES("Low", "Medium", "High", "Auto")},
    [SETTING_INTERFACE_SCALE] = {"display.interface_scale", "Interface scale",
                                 "The size of what is shown during a run. Menus only shrink.", 100,
                                 PERCENT(70, 130, 10)},
    [SETTING_MASTER_VOLUME] = {"sound.master", "Volume", "Everything that you hear.", 100,
                               PERCENT(0, 100, 10)},
    [SETTING_MUSIC_VOLUME] = {"sound.music", "Music", "The music alone.", 60, PERCENT(0, 100, 10)},
    [SETTING_EFFECTS_VOLUME] = {"sound.effects", "Effects", "Weapons, foes, warnings and menus.",
                                70, PERCENT(0, 100, 10)},
    [SETTING_SHAKE] = {"comfort.shake", "Screen shake", "How far a hit moves the picture.", 100,
                       PERCENT(0, 100, 10)},
    [SETTING_EFFECT_OPACITY] =
        {"comfort.effect_opacity", "Effect opacity",
         "Fades your own attacks and the sparks. What can hurt you stays solid.", 100,
         PERCENT(20, 100, 10)},
    [SETTING_NUMBERS] = {"comfort.numbers", "Damage numbers",
                         "The figures that rise from hits, and from kills in Prism Storm.", 1,
                         ON_OFF},
    [SETTING_REDUCED_FLASHING] =
        {"comfort.reduced_flashing", "Reduced flashing",
         "No flashes over the whole screen, no lightning, and nothing blinks.", 0, ON_OFF},
    [SETTING_PALETTE] = {"comfort.palette", "Colour-blind palette",
                         "Shifts every colour, to part those that are easily confused.", 0,
                         CHOICES("Off", "Red and green", "Blue and yellow")},
    [SETTING_SPEED] = {"comfort.speed", "Game speed",
                       "Slows the whole game. A score made at less than full speed says so.", 100,
                       PERCENT(50, 100, 5)},
    [SETTING_SLOW_MOTION] = {"comfort.slow_motion", "Slow motion",
                             "Time slows for an instant at a great moment, except online.", 1,
                             ON_OFF},
    [SETTING_DEAD_ZONE] = {"controls.dead_zone", "Stick dead zone",
                           "Raise it if you drift while the stick is at rest.", 20,
                           PERCENT(0, 60, 5)},
    [SETTING_RUMBLE] = {"controls.rumble", "Rumble", "How hard the pad shakes.", 70,
                        PERCENT(0, 100, 10)},
    [SETTING_BLUETOOTH_RUMBLE] =
        {"controls.bluetooth_rumble", "PS4 and PS5 Bluetooth rumble",
         "Once this is on, other programs may misread the pad until you switch the pad off and on.",
         0, ON_OFF},
    [SETTING_MOUSE_ALWAYS_FIRES] = {"storm.mouse_always_fires", "Mouse fire",
                                    "In Prism Storm, whether a button must be held to fire.", 0,
                                    CHOICES("While held", "Always")},
    [SETTING_AUTO_ABILITY] =
        {"controls.auto_ability", "Cast ability automatically",
         "In Ember Tide, uses your ability when a crowd, a boss or a surge is upon you.", 0,
         ON_OFF},
};

static const int FRAME_CAPS[] = {0, 30, 60, 90, 120, 144, 165, 240, 360};

int setting_get(const Profile *profile, Setting setting) {
    const SettingType *type = &SETTINGS[setting];
    const int64_t value = kv_store_get_or(&profile->settings, type->name, type->default_value);
    if (setting == SETTING_FRAME_CAP && value > 0 && value < FRAME_CAPS[1]) return FRAME_CAPS[1];
    return value > type->max ? type->max : max_i((int)value, type->min);
}

bool setting_set(Profile *profile, Setting setting, int value) {
    const SettingType *type = &SETTINGS[setting];
    value = clamp_i(value, type->min, type->max);
    if (value == setting_get(profile, setting)) return false;
    kv_store_set(&profile->settings, type->name, value);
    kv_store_save(&profile->settings, profile->worker);
    return true;
}

int setting_stepped(const Profile *profile, Setting setting, int way) {
    const SettingType *type = &SETTINGS[setting];
    int value = setting_get(profile, setting) + way * type->step;
    if (type->choices) value = (value + type->max + 1) % (type->max + 1);
    if (setting == SETTING_FRAME_CAP) {
        int stop = 0;
        while (FRAME_CAPS[stop] < setting_get(profile, setting)) stop++;
        /* A cap between two stops, from an edited file, steps up to the next stop. */
        if (way > 0 && FRAME_CAPS[stop] > setting_get(profile, setting)) stop--;
        value = FRAME_CAPS[(stop + way + COUNT_OF(FRAME_CAPS)) % COUNT_OF(FRAME_CAPS)];
    }
    return value;
}

ShortString format_setting(const Profile *profile, Setting setting) {
    const int value = setting_get(profile, setting);
    if (setting == SETTING_FRAME_CAP)
        return value ? short_string("%d", value) : short_string("Off");
    return SETTINGS[setting].choices ? short_string("%s", SETTINGS[setting].choices[value])
                                     : short_string("%d%%", value);
}

static ShortString binding_name(Control control, int slot) {
    return short_string("controls.%s.%s%d", control_id(control),
                        slot < FIRST_PAD_SLOT ? "key" : "pad", slot % FIRST_PAD_SLOT + 1);
}

void settings_set_bindings(Profile *profile, const Bindings *bindings) {
    for (Control control = 0; control < CONTROL_COUNT; control++)
        for (int slot = 0; slot < SLOT_COUNT; slot++)
            kv_store_set(&profile->settings, binding_name(control, slot).text,
                         bindings->of[control][slot]);
    kv_store_save(&profile->settings, profile->worker);
}

Bindings settings_bindings(const Profile *profile) {
    Bindings bindings = bindings_default();
    memset(bindings.of[CONTROL_ABILITY], 0, sizeof bindings.of[CONTROL_ABILITY]);
    for (Control control = 0; control < CONTROL_COUNT; control++)
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            const int64_t stored =
                kv_store_get_or(&profile->settings, binding_name(control, slot).text, -1);
            if (stored <= INT16_MAX && input_suits_slot((InputCode)stored, slot))
                bindings.of[control][slot] = (InputCode)stored;
        }
    /* Version 1.0 had no ability control, so its settings may use those defaults for others. */
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (kv_store_get_or(&profile->settings, binding_name(CONTROL_ABILITY, slot).text, -1) < 0)
            bindings_give_free_default(&bindings, CONTROL_ABILITY, slot);
    return bindings;
}

/* The window's area is stored as texts, since a stored number cannot be negative. */
static const char *const AREA_NAMES[] = {"window.x", "window.y", "window.width", "window.height"};
static const char MAXIMISED_NAME[] = "window.maximised";

Placement settings_placement(const Profile *profile) {
    enum { MIN_SIDE = 160, MAX_COORDINATE = 1000000 };
    int values[COUNT_OF(AREA_NAMES)];
    for (int i = 0; i < COUNT_OF(AREA_NAMES); i++) {
        double value;
        if (!text_to_number(kv_store_text(&profile->settings, AREA_NAMES[i]), &value) ||
            fabs(value) > MAX_COORDINATE)
            return (Placement){0};
        values[i] = (int)value;
    }
    const SDL_Rect area = {values[0], values[1], values[2], values[3]};
    if (min_i(area.w, area.h) < MIN_SIDE) return (Placement){0};
    return (Placement){area, .positioned = true,
                       .maximised = kv_store_get(&profile->settings, MAXIMISED_NAME) != 0};
}

void settings_set_placement(Profile *profile, Placement placement) {
    const Placement stored = settings_placement(profile);
    if (SDL_RectEquals(&stored.area, &placement.area) && stored.maximised == placement.maximised)
        return;
    const int values[] = {placement.area.x, placement.area.y, placement.area.w, placement.area.h};
    for (int i = 0; i < COUNT_OF(AREA_NAMES); i++)
        kv_store_set_text(&profile->settings, AREA_NAMES[i], short_string("%d", values[i]).text);
    kv_store_set(&profile->settings, MAXIMISED_NAME, placement.maximised);
    kv_store_save(&profile->settings, profile->worker);
}

const char *settings_player_name(const Profile *profile) {
    return kv_store_text(&profile->settings, "player.name");
}

void settings_set_player_name(Profile *profile, const char *name) {
    kv_store_set_text(&profile->settings, "player.name", name);
    kv_store_save(&profile->settings, profile->worker);
}

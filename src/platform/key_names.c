#include "platform/key_names.h"

static const char *const ARROWS[] = {"↑", "↓", "←", "→"};

typedef struct PadLabels {
    const char *faces[4], *back, *start, *shoulders[2], *triggers[2];
} PadLabels;

/* SDL reports a Nintendo pad's face buttons by label and not by position, so they need no swap. */
static const PadLabels XBOX = {{"A", "B", "X", "Y"}, "View", "Menu", {"LB", "RB"}, {"LT", "RT"}},
                       SONY = {{"×", "○", "□", "△"},
                               "Share",
                               "Options",
                               {"L1", "R1"},
                               {"L2", "R2"}},
                       NINTENDO = {{"A", "B", "X", "Y"}, "−", "+", {"L", "R"}, {"ZL", "ZR"}};

static const PadLabels *active_pad_labels(const Devices *devices) {
    const Pad *pad = devices->active_pad ? devices->active_pad : devices->pads;
    switch (SDL_GameControllerGetType(pad->controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return &SONY;
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return &NINTENDO;
    default: return &XBOX;
    }
}

static const char *key_label(const Devices *devices, SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_RETURN: return "Enter";
    case SDL_SCANCODE_ESCAPE: return "Esc";
    case SDL_SCANCODE_SPACE: return "Space";
    case SDL_SCANCODE_TAB: return "Tab";
    case SDL_SCANCODE_LSHIFT: return "Left Shift";
    case SDL_SCANCODE_UP: return ARROWS[0];
    case SDL_SCANCODE_DOWN: return ARROWS[1];
    case SDL_SCANCODE_LEFT: return ARROWS[2];
    case SDL_SCANCODE_RIGHT: return ARROWS[3];
    default: break;
    }
    const char *printed = SDL_GetKeyName(devices->layout(key));
    return *printed ? printed : SDL_GetScancodeName(key);
}

static const char *button_label(const PadLabels *labels, int button) {
    if (button <= SDL_CONTROLLER_BUTTON_Y) return labels->faces[button];
    if (button >= SDL_CONTROLLER_BUTTON_DPAD_UP && button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
        return ARROWS[button - SDL_CONTROLLER_BUTTON_DPAD_UP];
    switch (button) {
    case SDL_CONTROLLER_BUTTON_BACK: return labels->back;
    case SDL_CONTROLLER_BUTTON_START: return labels->start;
    case SDL_CONTROLLER_BUTTON_LEFTSTICK: return "L3";
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return "R3";
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return labels->shoulders[0];
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return labels->shoulders[1];
    default: return SDL_GameControllerGetStringForButton((SDL_GameControllerButton)button);
    }
}

ShortString key_name_of_input(const Devices *devices, InputCode input) {
    static const char *const CLICKS[MOUSE_BUTTONS] = {
        "", "Left click", "Middle click", "Right click", "Mouse 4", "Mouse 5"};
    if (input == NO_INPUT) return (ShortString){{0}};
    if (input < FIRST_MOUSE_INPUT)
        return short_string("%s", key_label(devices, (SDL_Scancode)input));
    if (input < FIRST_BUTTON_INPUT) return short_string("%s", CLICKS[input - FIRST_MOUSE_INPUT]);
    const PadLabels *labels = active_pad_labels(devices);
    if (input < FIRST_AXIS_INPUT)
        return short_string("%s", button_label(labels, input - FIRST_BUTTON_INPUT));
    const int axis = (input - FIRST_AXIS_INPUT) / 2;
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        return short_string("%s", labels->triggers[axis % 2]);
    /* Odd axes are vertical, and odd inputs are the positive direction: down or right. */
    return short_string("%s %s", axis < SDL_CONTROLLER_AXIS_RIGHTX ? "LS" : "RS",
                        ARROWS[(axis % 2 ? 0 : 2) + input % 2]);
}

ShortString key_name_of_action(const Devices *devices, Action action) {
    return key_name_of_input(devices,
                             bindings_input_for(&devices->bindings, action, devices->active_pad));
}

static InputCode first_bound(const Devices *devices, Control control) {
    const InputCode *slots =
        &devices->bindings.of[control][devices->active_pad ? FIRST_PAD_SLOT : 0];
    return slots[0] ? slots[0] : slots[1];
}

ShortString key_name_of_control(const Devices *devices, Control control) {
    const InputCode first = first_bound(devices, control);
    if (control != CONTROL_MOVE && control != CONTROL_AIM) return key_name_of_input(devices, first);
    if (first >= FIRST_AXIS_INPUT && first < AXIS_INPUT(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0))
        return short_string(
            "%s", first < AXIS_INPUT(SDL_CONTROLLER_AXIS_RIGHTX, 0) ? "Left stick" : "Right stick");
    static const unsigned WASD_ORDER[] = {0, 2, 1, 3};
    ShortString all = {{0}};
    for (int i = 0; i < COUNT_OF(WASD_ORDER); i++)
        all = short_string(
            "%s%s%s", all.text, i ? " " : "",
            key_name_of_input(devices, first_bound(devices, control + WASD_ORDER[i])).text);
    return all;
}

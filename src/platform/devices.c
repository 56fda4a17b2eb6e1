#include "platform/devices.h"

#include <string.h>

/* Hysteresis: an axis counts as pressed once it passes PRESSED, until it falls below RELEASED. */
static const float PRESSED = 0.6f, RELEASED = 0.35f;
static const float FULL_TRAVEL = 0.95f, FIRST_REPEAT_SECONDS = 0.55f, REPEAT_SECONDS = 0.09f;

void devices_init(Devices *devices) {
    *devices = (Devices){
        .bindings = bindings_default(), .layout = SDL_GetKeyFromScancode, .acted = KEYBOARD_DEVICE};
}

/* In device_of and matches_device, a NULL pad means the keyboard and mouse. */
static Device device_of(const Pad *pad) {
    return pad ? FIRST_PAD_DEVICE + pad->id : KEYBOARD_DEVICE;
}

static bool matches_device(const Pad *pad, Device device) {
    return (!pad || pad->controller) && (device == ANY_DEVICE || device == device_of(pad));
}

/* Returns NULL if the device is not a pad or has been unplugged. */
static const Pad *pad_of(const Devices *devices, Device device) {
    for (const Pad *pad = devices->pads; pad < devices->pads + MAX_PADS; pad++)
        if (device != ANY_DEVICE && matches_device(pad, device)) return pad;
    return NULL;
}

bool devices_has(const Devices *devices, Device device) {
    return device == KEYBOARD_DEVICE || pad_of(devices, device);
}

void devices_set_active(Devices *devices, Device device) {
    if (device != ANY_DEVICE) devices->active_pad = pad_of(devices, device);
}

static void handle_key(Devices *devices, const SDL_KeyboardEvent *event) {
    /* Keys go by their position, except Escape, which people move to keys such as Caps Lock. */
    const SDL_Scancode key =
        event->keysym.sym == SDLK_ESCAPE ? SDL_SCANCODE_ESCAPE : event->keysym.scancode;
    const bool down = event->type == SDL_KEYDOWN;
    if (down && !event->repeat && !devices->keys[key]) {
        devices->pressed = (InputCode)key;
        devices->active_pad = NULL;
    }
    devices->keys[key] = down && key != SDL_SCANCODE_UNKNOWN;
}

static void handle_click(Devices *devices, const SDL_MouseButtonEvent *event) {
    if (event->button >= MOUSE_BUTTONS) return;
    devices->pointer = vec2((float)event->x, (float)event->y);
    devices->mouse[event->button] = event->type == SDL_MOUSEBUTTONDOWN;
    if (event->type != SDL_MOUSEBUTTONDOWN) return;
    devices->pressed = MOUSE_INPUT(event->button);
    devices->active_pad = NULL;
    devices->mouse_aims = true;
}

static Pad *find_pad(Devices *devices, SDL_JoystickID id) {
    for (int i = 0; i < MAX_PADS; i++)
        if (devices->pads[i].controller && devices->pads[i].id == id) return &devices->pads[i];
    return NULL;
}

static void add_pad(Devices *devices, int device) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    for (int i = 0; i < MAX_PADS && !find_pad(devices, id); i++)
        if (!devices->pads[i].controller)
            devices->pads[i] = (Pad){.controller = SDL_GameControllerOpen(device), .id = id};
}

static Action remove_pad(Devices *devices, Pad *pad) {
    if (!pad || !pad->controller) return ACTION_NONE;
    if (devices->active_pad == pad) devices->active_pad = NULL;
    SDL_GameControllerClose(pad->controller);
    *pad = (Pad){0};
    return ACTION_AUTO_PAUSE;
}

void devices_release(Devices *devices) {
    for (int i = 0; i < MAX_PADS; i++) remove_pad(devices, &devices->pads[i]);
}

static void press_on_pad(Devices *devices, const Pad *pad, InputCode pressed) {
    devices->pressed = pressed;
    devices->active_pad = pad;
    devices->mouse_aims &= devices->shared;
}

static void handle_button(Devices *devices, const SDL_ControllerButtonEvent *event) {
    Pad *pad = find_pad(devices, event->which);
    if (!pad || event->button >= SDL_CONTROLLER_BUTTON_MAX) return;
    pad->buttons[event->button] = event->state == SDL_PRESSED;
    if (event->state == SDL_PRESSED) press_on_pad(devices, pad, BUTTON_INPUT(event->button));
}

/* A stick held diagonally counts as pressing only the direction that passed the threshold first. */
static void handle_axis(Devices *devices, const SDL_ControllerAxisEvent *event) {
    Pad *pad = find_pad(devices, event->which);
    const int axis = event->axis;
    if (!pad || axis >= SDL_CONTROLLER_AXIS_MAX) return;
    pad->axes[axis] = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    const float deflection = fabsf(pad->axes[axis]);
    const InputCode half = AXIS_INPUT(axis, event->value > 0);
    if (deflection < RELEASED || pad->pushed[axis] != half) pad->pushed[axis] = NO_INPUT;
    const bool other_axis_pressed = axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT && pad->pushed[axis ^ 1];
    if (deflection > PRESSED && !pad->pushed[axis] && !other_axis_pressed)
        press_on_pad(devices, pad, pad->pushed[axis] = half);
}

/* Updates the device state. A key or button press is stored in `devices->pressed`; for any other
 * event, such as mouse motion, this returns its action. */
static Action handle(Devices *devices, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: handle_key(devices, &event->key); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: handle_click(devices, &event->button); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: handle_button(devices, &event->cbutton); break;
    case SDL_CONTROLLERAXISMOTION: handle_axis(devices, &event->caxis); break;
    case SDL_CONTROLLERDEVICEADDED: add_pad(devices, event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        return remove_pad(devices, find_pad(devices, event->cdevice.which));
    case SDL_MOUSEMOTION:
        devices->pointer = vec2((float)event->motion.x, (float)event->motion.y);
        /* A window that opens under the pointer gets a motion event though the mouse did not
         * move. */
        if (event->motion.xrel == 0 && event->motion.yrel == 0) break;
        devices->mouse_aims = true;
        return ACTION_POINT;
    case SDL_MOUSEWHEEL:
        return event->wheel.y > 0 ? ACTION_UP : event->wheel.y < 0 ? ACTION_DOWN : ACTION_NONE;
    case SDL_WINDOWEVENT:
        if (event->window.event != SDL_WINDOWEVENT_FOCUS_LOST) break;
        /* The release events will go to the window that has the focus. */
        memset(devices->keys, 0, sizeof devices->keys);
        memset(devices->mouse, 0, sizeof devices->mouse);
        return ACTION_AUTO_PAUSE;
    default: break;
    }
    return ACTION_NONE;
}

Action devices_handle(Devices *devices, const SDL_Event *event) {
    devices->pressed = NO_INPUT;
    const Action other = handle(devices, event);
    if (!vec2_is_zero(
            devices_stick(devices, devices->shared ? KEYBOARD_DEVICE : ANY_DEVICE, CONTROL_AIM)))
        devices->mouse_aims = false;
    if (other != ACTION_NONE) devices->acted = KEYBOARD_DEVICE;
    if (devices->pressed == NO_INPUT) return other;
    devices->acted = devices->repeater = device_of(devices->active_pad);
    const Action action = bindings_action(&devices->bindings, devices->pressed);
    devices->repeating =
        action >= ACTION_UP && action <= ACTION_RIGHT ? devices->pressed : NO_INPUT;
    devices->repeats_in = FIRST_REPEAT_SECONDS;
    return action;
}

/* Returns how far the input is pressed, from 0 to 1. A NULL pad means the keyboard and mouse. */
static float input_value(const Devices *devices, const Pad *pad, InputCode input) {
    if ((input >= FIRST_BUTTON_INPUT) != (pad != NULL)) return 0;
    if (input < FIRST_MOUSE_INPUT) return devices->keys[input];
    if (!pad) return devices->mouse[input - FIRST_MOUSE_INPUT];
    if (input < FIRST_AXIS_INPUT) return pad->buttons[input - FIRST_BUTTON_INPUT];
    const float deflection = pad->axes[(input - FIRST_AXIS_INPUT) / 2];
    return max_f(input % 2 ? deflection : -deflection, 0);
}

static bool is_down(const Devices *devices, Device device, InputCode input) {
    if (input < FIRST_BUTTON_INPUT)
        return matches_device(NULL, device) && input_value(devices, NULL, input) > 0;
    for (const Pad *pad = devices->pads; pad < devices->pads + MAX_PADS; pad++)
        if (matches_device(pad, device) &&
            (input < FIRST_AXIS_INPUT ? input_value(devices, pad, input) > 0
                                      : pad->pushed[(input - FIRST_AXIS_INPUT) / 2] == input))
            return true;
    return false;
}

Action devices_repeat(Devices *devices, float seconds) {
    devices->repeats_in -= seconds;
    if (devices->repeats_in > 0 || !is_down(devices, devices->repeater, devices->repeating))
        return ACTION_NONE;
    devices->acted = devices->repeater;
    devices->repeats_in = REPEAT_SECONDS;
    return bindings_action(&devices->bindings, devices->repeating);
}

/* Applies a radial dead zone, and rescales the remaining range to run from 0 to 1. */
static Vec2 stick_of(const Devices *devices, const Pad *pad, Control first) {
    enum { UP, DOWN, LEFT, RIGHT, DIRECTIONS };
    float deflection[DIRECTIONS] = {0};
    for (unsigned direction = 0; direction < DIRECTIONS; direction++)
        for (int slot = 0; slot < SLOT_COUNT; slot++)
            deflection[direction] =
                max_f(deflection[direction],
                      input_value(devices, pad, devices->bindings.of[first + direction][slot]));
    const Vec2 raw = {deflection[RIGHT] - deflection[LEFT], deflection[UP] - deflection[DOWN]};
    return vec2_scale(vec2_unit_or(raw, raw), saturate((vec2_length(raw) - devices->dead_zone) /
                                                       (FULL_TRAVEL - devices->dead_zone)));
}

Vec2 devices_stick(const Devices *devices, Device device, Control first) {
    Vec2 deflection = matches_device(NULL, device) ? stick_of(devices, NULL, first) : vec2(0, 0);
    for (const Pad *pad = devices->pads; pad < devices->pads + MAX_PADS; pad++)
        if (matches_device(pad, device))
            deflection = vec2_add(deflection, stick_of(devices, pad, first));
    return vec2_limit(deflection, 1);
}

bool devices_held(const Devices *devices, Device device, Control control) {
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (is_down(devices, device, devices->bindings.of[control][slot])) return true;
    return false;
}

bool devices_aim_by_mouse(const Devices *devices, Device device) {
    return devices->mouse_aims && matches_device(NULL, device);
}

void devices_rumble(const Devices *devices, Device device, float strength) {
    const Pad *pad = device == ANY_DEVICE ? devices->active_pad : pad_of(devices, device);
    const float share = saturate(strength * devices->rumble);
    if (pad && share > 0)
        SDL_GameControllerRumble(pad->controller, (Uint16)(share * share * UINT16_MAX),
                                 (Uint16)(share * UINT16_MAX),
                                 (Uint32)(60 + 240 * saturate(strength)));
}

void devices_allow_bluetooth_rumble(bool allowed) {
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, allowed ? "1" : "0");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, allowed ? "1" : "0");
}

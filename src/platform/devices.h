/* Keyboard, mouse and gamepad state, built only from SDL events and never by polling. Pass every
 * event to devices_handle and call devices_repeat every frame; both return actions for the screens.
 * Gameplay reads the current state with devices_stick and devices_held. */
#pragma once

#include "base/vec2.h"
#include "platform/bindings.h"

enum { MAX_PADS = 8 };

/* Identifies one player's input device: a pad, or the keyboard and mouse together. A pad that is
 * unplugged and plugged in again gets a new number. */
typedef int Device;
enum { ANY_DEVICE, KEYBOARD_DEVICE, FIRST_PAD_DEVICE };

typedef struct Pad {
    SDL_GameController *controller; /* NULL in a free slot */
    SDL_JoystickID id;
    float axes[SDL_CONTROLLER_AXIS_MAX];
    /* The pressed direction of each axis, or NO_INPUT. */
    InputCode pushed[SDL_CONTROLLER_AXIS_MAX];
    bool buttons[SDL_CONTROLLER_BUTTON_MAX];
} Pad;

/* Owns the open game controllers until devices_release. */
typedef struct Devices {
    Bindings bindings;
    float dead_zone, rumble;             /* 0 to 1 */
    SDL_Keycode (*layout)(SDL_Scancode); /* Maps a key's position to its printed symbol. */

    bool keys[SDL_NUM_SCANCODES], mouse[MOUSE_BUTTONS];
    Pad pads[MAX_PADS];
    Vec2 pointer;          /* The mouse position, in window coordinates. */
    const Pad *active_pad; /* The last pad used, or NULL if the keyboard or mouse came later. */
    bool mouse_aims;       /* The mouse was used more recently than the aim keys or a pad. */

    bool shared; /* True in local co-op, where using a pad must not turn off mouse aiming. */

    Device acted;        /* The device that produced the last action. */
    InputCode pressed;   /* The input that the last event pressed, or NO_INPUT. */
    InputCode repeating; /* The held direction that is auto-repeating, or NO_INPUT. */
    Device repeater;     /* The device that holds it. */
    float repeats_in;    /* Seconds until the next repeat. */
} Devices;

void devices_init(Devices *devices);
void devices_release(Devices *devices);

Action devices_handle(Devices *devices, const SDL_Event *event);
/* Auto-repeat for menus. Returns a held direction's action at intervals, and otherwise ACTION_NONE,
 * until the direction is released or `repeating` is cleared. */
Action devices_repeat(Devices *devices, float seconds);

/* Returns whether the device is connected. False for ANY_DEVICE. */
bool devices_has(const Devices *devices, Device device);
/* Makes this the active device, so that prompts show its buttons. */
void devices_set_active(Devices *devices, Device device);

/* Returns the direction of CONTROL_MOVE or CONTROL_AIM, with a length of at most 1 and y up. */
Vec2 devices_stick(const Devices *devices, Device device, Control first);
bool devices_held(const Devices *devices, Device device, Control control);
bool devices_aim_by_mouse(const Devices *devices, Device device);

/* ANY_DEVICE means the active pad (`active_pad`). The strength is from 0 to 1. */
void devices_rumble(const Devices *devices, Device device, float strength);
/* Lets PS4 and PS5 pads rumble over Bluetooth, including those already open. It switches them to
 * extended reports, which DirectInput programs cannot read, and which last until the pad is
 * switched off. Call it before any pad is opened, since sdl2-compat allows this by default. */
void devices_allow_bluetooth_rumble(bool allowed);

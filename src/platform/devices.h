/* The keyboard, the mouse and the pads, read from SDL's events and from nothing else. */
#pragma once

#include "base/vec2.h"
#include "platform/bindings.h"

enum { MAX_PADS = 8 };

/* What one player holds: a pad, or the keyboard with the mouse. A pad that is plugged in again is
 * another device. */
typedef int Device;
enum { ANY_DEVICE, KEYBOARD_DEVICE, FIRST_PAD_DEVICE };

typedef struct Pad {
    SDL_GameController *controller; /* NULL in a free slot */
    SDL_JoystickID id;
    float axes[SDL_CONTROLLER_AXIS_MAX];
    InputCode pushed[SDL_CONTROLLER_AXIS_MAX]; /* The half of each axis that counts as pressed. */
    bool buttons[SDL_CONTROLLER_BUTTON_MAX];
} Pad;

/* It owns its pads until devices_release. */
typedef struct Devices {
    Bindings bindings;
    float dead_zone, rumble;             /* 0 to 1 */
    SDL_Keycode (*layout)(SDL_Scancode); /* What is printed on each key. */

    bool keys[SDL_NUM_SCANCODES], mouse[MOUSE_BUTTONS];
    Pad pads[MAX_PADS];
    Vec2 pointer;           /* in the window's units */
    const Pad *pad_in_hand; /* NULL if the keyboard or the mouse was used since. */
    bool mouse_aims;        /* It was used more lately than the aiming keys or a pad. */

    bool shared; /* Several people are playing, so a pad leaves the mouse its aim. */

    Device acted;      /* Where the last action came from. */
    InputCode pressed; /* by the last event, or NO_INPUT */
    InputCode repeating;
    Device repeater;
    float repeats_in; /* seconds */
} Devices;

void devices_init(Devices *devices);
void devices_release(Devices *devices);

Action devices_handle(Devices *devices, const SDL_Event *event);
/* A direction that is held asks again and again, until it is let go or `repeating` is cleared. */
Action devices_repeat(Devices *devices, float seconds);

/* Whether that one device is plugged in. */
bool devices_has(const Devices *devices, Device device);
/* Has prompts name that device's buttons. */
void devices_take_in_hand(Devices *devices, Device device);

/* For CONTROL_MOVE or CONTROL_AIM: at most 1 long, with y up. */
Vec2 devices_stick(const Devices *devices, Device device, Control first);
bool devices_held(const Devices *devices, Device device, Control control);
bool devices_aim_by_mouse(const Devices *devices, Device device);

/* ANY_DEVICE stands for the pad in hand. The strength is from 0 to 1. */
void devices_rumble(const Devices *devices, Device device, float strength);

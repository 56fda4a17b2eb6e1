/* The keyboard, the mouse and the pads, read from SDL's events and from nothing else. */
#pragma once

#include "base/vec2.h"
#include "platform/bindings.h"

enum { MAX_PADS = 8 };

typedef struct Pad {
    SDL_GameController *controller; /* NULL in a free slot */
    SDL_JoystickID id;
    float axes[SDL_CONTROLLER_AXIS_MAX];
    Switch pushed[SDL_CONTROLLER_AXIS_MAX]; /* The half of each axis that counts as pressed. */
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

    Switch pressed; /* by the last event, or NO_SWITCH */
    Switch repeating;
    float repeats_in; /* seconds */
} Devices;

void devices_init(Devices *devices);
void devices_release(Devices *devices);

Action devices_handle(Devices *devices, const SDL_Event *event);
/* A direction that is held asks again and again, until it is let go or `repeating` is cleared. */
Action devices_repeat(Devices *devices, float seconds);

/* For CONTROL_MOVE or CONTROL_AIM: at most 1 long, with y up. */
Vec2 devices_stick(const Devices *devices, Control first);
bool devices_held(const Devices *devices, Control control);

/* Shakes the pad in hand. The strength is from 0 to 1. */
void devices_rumble(const Devices *devices, float strength);

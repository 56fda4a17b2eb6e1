/* Which keys and buttons do what. Keys are bound by their position, so WASD lies under the same
 * fingers on every layout. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* What one event asks of a screen. */
typedef enum Action {
    ACTION_NONE,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_CONFIRM,
    ACTION_BACK,
    ACTION_PAUSE,
    ACTION_EXTRA,    /* Each screen has its own use for it. */
    ACTION_PANEL,    /* Likewise. */
    ACTION_PREVIOUS, /* A page or a tab. */
    ACTION_NEXT,
    ACTION_FIRST, /* The number keys. */
    ACTION_SECOND,
    ACTION_THIRD,
    ACTION_DEBUG_OVERLAY, /* The F3 panel, and its four keys. */
    ACTION_FEWER_TICKS,
    ACTION_MORE_TICKS,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_POINT,
    ACTION_CLICK,
    ACTION_TRIGGER,    /* Whatever fires or bombs, and the right mouse button. */
    ACTION_LEFT_ALONE, /* The window lost the focus, or a pad was unplugged. */
} Action;

/* What the player can bind. Each four directions are in the order of the actions. */
typedef enum Control {
    CONTROL_MOVE,
    CONTROL_AIM = CONTROL_MOVE + 4,
    CONTROL_FIRE = CONTROL_AIM + 4,
    CONTROL_BOMB,
    CONTROL_PAUSE,
    CONTROL_CONFIRM,
    CONTROL_BACK,
    CONTROL_EXTRA,
    CONTROL_PANEL,
    CONTROL_COUNT
} Control;

/* Anything that can be pressed: a scancode, a mouse button, a pad's button, or one half of a pad's
 * axis. The settings store these numbers. */
typedef int InputCode;
enum { NO_INPUT, FIRST_MOUSE_INPUT = 1000, FIRST_BUTTON_INPUT = 2000, FIRST_AXIS_INPUT = 3000 };
enum { MOUSE_BUTTONS = SDL_BUTTON_X2 + 1 };
#define MOUSE_INPUT(button) (FIRST_MOUSE_INPUT + (button))
#define BUTTON_INPUT(button) (FIRST_BUTTON_INPUT + (button))
#define AXIS_INPUT(axis, positive) (FIRST_AXIS_INPUT + 2 * (axis) + (positive))

/* A control has two slots for the keyboard and mouse, and then two for pads. */
enum { FIRST_PAD_SLOT = 2, SLOT_COUNT = 4 };

typedef struct Bindings {
    InputCode of[CONTROL_COUNT][SLOT_COUNT];
} Bindings;

Bindings bindings_default(void);
/* Whether that is a switch, and of the slot's device. NO_INPUT suits any. */
bool input_suits_slot(InputCode pressed, int slot);
/* Whatever had the switch, and is used at the same time as this control, gets the slot's old one,
 * unless that would clash in its turn. */
void bindings_bind(Bindings *bindings, Control control, int slot, InputCode pressed);

/* The arrows, Enter, Esc, the d-pad, A and B work the menus unless they are bound to something else
 * there, so that clearing a slot locks nobody out. */
Action bindings_action(const Bindings *bindings, InputCode pressed);
/* The first switch that gives the action on a pad, or else on the keyboard; or NO_INPUT. */
InputCode bindings_input_for(const Bindings *bindings, Action action, bool on_pad);

/* Its name in the settings, and for the player. */
const char *control_id(Control control);
const char *control_name(Control control);

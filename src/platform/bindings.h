/* Input bindings. The player binds physical inputs (InputCode) to controls (Control), and screens
 * receive the result as actions (Action). Keys are bound by scancode, so WASD is in the same
 * physical position on every keyboard layout. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* The meaning of one input event to a screen, independent of the device that produced it. */
typedef enum Action {
    ACTION_NONE,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_CONFIRM,
    ACTION_BACK,
    ACTION_PAUSE,
    ACTION_EXTRA,    /* Screen-specific, such as reroll, retry or refund. */
    ACTION_PANEL,    /* Screen-specific, such as banish or show more. */
    ACTION_PREVIOUS, /* The previous page or tab. */
    ACTION_NEXT,
    ACTION_FIRST, /* The number keys 1, 2 and 3. */
    ACTION_SECOND,
    ACTION_THIRD,
    ACTION_DEBUG_OVERLAY, /* F3. The next four (F5 to F8) adjust the tick rate and speed. */
    ACTION_FEWER_TICKS,
    ACTION_MORE_TICKS,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_SCREENSHOT, /* F12 */
    ACTION_MARK_START, /* The replay viewer's keys: I, O, U, H, C, V and G. */
    ACTION_MARK_END,
    ACTION_CLEAR_MARKS,
    ACTION_HIDE,
    ACTION_HIT_CIRCLES,
    ACTION_CLIP,
    ACTION_RACE,
    ACTION_POINT, /* The mouse moved. */
    ACTION_CLICK,
    ACTION_TRIGGER,    /* An input bound to fire or bomb, or the right mouse button. */
    ACTION_ABILITY,    /* An input bound to the ability. Menus ignore it. */
    ACTION_AUTO_PAUSE, /* The window lost the focus, or a pad was unplugged. */
} Action;

/* The controls that the player can rebind. CONTROL_MOVE and CONTROL_AIM each begin a group of four:
 * up, down, left and right. */
typedef enum Control {
    CONTROL_MOVE,
    CONTROL_AIM = CONTROL_MOVE + 4,
    CONTROL_FIRE = CONTROL_AIM + 4,
    CONTROL_BOMB,
    CONTROL_ABILITY,
    CONTROL_PAUSE,
    CONTROL_CONFIRM,
    CONTROL_BACK,
    CONTROL_EXTRA,
    CONTROL_PANEL,
    CONTROL_COUNT
} Control;

/* Identifies a physical input: a scancode, a mouse button, a pad button, or one direction of a pad
 * axis. These numbers are saved in the settings file. */
typedef int InputCode;
enum { NO_INPUT, FIRST_MOUSE_INPUT = 1000, FIRST_BUTTON_INPUT = 2000, FIRST_AXIS_INPUT = 3000 };
enum { MOUSE_BUTTONS = SDL_BUTTON_X2 + 1 };
#define MOUSE_INPUT(button) (FIRST_MOUSE_INPUT + (button))
#define BUTTON_INPUT(button) (FIRST_BUTTON_INPUT + (button))
#define AXIS_INPUT(axis, positive) (FIRST_AXIS_INPUT + 2 * (axis) + (positive))

/* Each control has four binding slots: two for the keyboard and mouse, then two for pads. */
enum { FIRST_PAD_SLOT = 2, SLOT_COUNT = 4 };

typedef struct Bindings {
    InputCode of[CONTROL_COUNT][SLOT_COUNT];
} Bindings;

Bindings bindings_default(void);
/* Returns whether `input` is a valid input code for the slot's kind of device. NO_INPUT is valid
 * in any slot. */
bool input_suits_slot(InputCode input, int slot);
/* Binds the input to the slot. If a control that is active in the same context (play or menus)
 * already has that input, it gets this slot's old input in exchange, or NO_INPUT if that would
 * conflict too. */
void bindings_bind(Bindings *bindings, Control control, int slot, InputCode input);

/* Gives the slot its default input, unless a control has that already. It then gets a spare input
 * that none has, if there is one. This is for a control that is newer than the saved bindings. */
void bindings_give_free_default(Bindings *bindings, Control control, int slot);

/* Whether one of this menu control's inputs also does something in play. */
bool bindings_shared_with_play(const Bindings *bindings, Control control);

/* Returns the action for an input, or ACTION_NONE. The arrows, Enter, Esc, the d-pad, A and B
 * always work in menus unless they are bound to another menu control, so clearing a slot cannot
 * lock the player out. */
Action bindings_action(const Bindings *bindings, InputCode input);
/* Returns the first input that produces the action, for button prompts, or NO_INPUT. It looks at
 * pad inputs if `on_pad` is true, and at the keyboard and mouse otherwise. */
InputCode bindings_input_for(const Bindings *bindings, Action action, bool on_pad);

/* control_id is the control's key in the settings file; control_name is shown to the player. */
const char *control_id(Control control);
const char *control_name(Control control);

/* An on-screen keyboard: a text field, a grid of letters and a row of buttons. */
#pragma once

#include "ui/menu.h"

/* Set the letters and buttons, then call keypad_lay_out. It fills the menu with the letters and
 * then the buttons, and focuses the first button. */
typedef struct Keypad {
    const char *letters;
    const Button *buttons;
    int button_count;
    Menu menu;
} Keypad;

void keypad_lay_out(Keypad *keypad, int letters_a_row);
void keypad_focus_first_button(Keypad *keypad);
/* Handles an action. A chosen button is pressed. Returns the chosen letter, or "" if none. */
ShortString keypad_act(Keypad *keypad, Scene *scene, const Ui *ui, Action action);
/* Appends typed text to the field while it is shorter than `longest` bytes, so a multi-byte
 * character may overrun that a little. "\b" deletes the last character. Leading spaces are
 * dropped. */
void keypad_edit(ShortString *field, const char *text, int longest);
void keypad_draw(const Keypad *keypad, const Scene *scene, const Ui *ui, const char *text);

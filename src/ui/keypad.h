/* Entering text with no keyboard: letters on the screen, a row of buttons, and the field above. */
#pragma once

#include "ui/menu.h"

/* The menu's items are the letters, and then the buttons. The first button has the focus. */
typedef struct Keypad {
    const char *letters;
    const Button *buttons;
    int button_count;
    Menu menu;
} Keypad;

void keypad_lay_out(Keypad *keypad, int letters_a_row);
void keypad_focus_first_button(Keypad *keypad);
/* Presses the button that the action chooses. Returns the letter that it chooses instead, or "". */
ShortString keypad_act(Keypad *keypad, Scene *scene, const Ui *ui, Action action);
/* Adds what was typed to a field of about `longest` bytes at most. "\b" rubs a character out, and
 * no field begins with a space. */
void keypad_edit(ShortString *field, const char *text, int longest);
void keypad_draw(const Keypad *keypad, const Scene *scene, const Ui *ui, const char *text);

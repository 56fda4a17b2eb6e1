/* Text entry for the top screen's text field: typed text, Backspace, pasting, and the input method
 * (IME) with which Chinese, Japanese and other scripts are composed. */
#pragma once

#include "ui/scenes.h"
#include "ui/ui.h"

/* Turns the system's text input on if the scene has an open text field, and otherwise off, so that
 * an IME cannot swallow the keys that play. `top` may be NULL. */
void typing_follow(TextEntry *entry, const Scene *top);

/* Passes the event to the scene's text field, if one is open. Returns true for a key press that
 * belongs to the text, and so must not also become a menu action. */
bool typing_handle(TextEntry *entry, Scene *top, const SDL_Event *event);

/* Tells the IME where the caret was drawn, so that its candidate list opens there. `density` is the
 * number of pixels per window unit. */
void typing_place_candidates(TextEntry *entry, float density);

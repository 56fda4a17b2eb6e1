/* Keeps the player from quitting unaware that something has not been saved. */
#pragma once

#include "screens/question.h"

/* Its context is the App. */
extern const Question QUIT_UNSAVED;

/* Call it once the last screen has closed. If a write still fails, it opens a question and returns
 * true. The caller then runs the frame loop again, and calls this again when that ends. */
bool ask_if_unsaved(App *app);

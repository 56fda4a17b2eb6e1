/* The few lines that explain a game in its first run. Each fades in and out, and is shown once. */
#pragma once

#include "session/session.h"

/* A zeroed Hints is at the start of a run. */
typedef struct Hints {
    ShortString text; /* Empty until the next one makes sense. */
    float age;
} Hints;

void hints_advance(Hints *hints, const Session *session, float seconds);
void hints_draw(const Hints *hints, Canvas *canvas, uint32_t accent);

void hints_start_again(App *app);
bool hints_are_fresh(const App *app);

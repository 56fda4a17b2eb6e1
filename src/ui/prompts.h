/* Tells the player what to press, on the device in hand. A click on a prompt does the same. */
#pragma once

#include "ui/ui.h"

/* Both return the width that they took. */
float widget_key(const Ui *ui, Vec2 left, Action action);
float widget_prompt(const Ui *ui, Vec2 left, Action action, const char *label);

typedef struct Prompt {
    Action action;
    const char *label; /* NULL leaves it out. */
} Prompt;

/* A row of prompts around a point. */
void widget_prompts(const Ui *ui, Vec2 centre, const Prompt *prompts, int count);
#define WIDGET_PROMPTS(ui, centre, ...)                                                            \
    widget_prompts(ui, centre, (Prompt[]){__VA_ARGS__}, COUNT_OF(((Prompt[]){__VA_ARGS__})))

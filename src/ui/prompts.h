/* Button prompts, which show what to press on the input device in use. Clicking a prompt triggers
 * its action. */
#pragma once

#include "ui/ui.h"

/* A key cap with any label, which cannot be clicked. */
float key_cap_width(const Ui *ui, const char *label);
void draw_key_cap(const Ui *ui, Vec2 left, const char *label);

/* widget_key draws the action's key cap, and widget_prompt adds a label. Both return the width
 * used, which for widget_prompt includes the gap to the next prompt. */
float widget_key(const Ui *ui, Vec2 left, Action action);
float widget_prompt(const Ui *ui, Vec2 left, Action action, const char *label);

typedef struct Prompt {
    Action action;
    const char *label; /* NULL hides this prompt. */
} Prompt;

/* Draws a row of prompts, centred on a point. */
void widget_prompts(const Ui *ui, Vec2 centre, const Prompt *prompts, int count);
#define WIDGET_PROMPTS(ui, centre, ...)                                                            \
    widget_prompts(ui, centre, (Prompt[]){__VA_ARGS__}, COUNT_OF(((Prompt[]){__VA_ARGS__})))

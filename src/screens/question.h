/* A dialogue that asks before something is done that cannot be undone. The safe answer has the
 * focus, so a repeated press does no harm. */
#pragma once

#include "app/app.h"

typedef struct Question {
    const char *title, *text;
    const char *refusal, *consent; /* The labels of the safe button and of the other. */
    /* Called with the context once the player has consented, and the dialogue has closed. */
    void (*proceed)(void *context);
} Question;

extern const SceneType QUESTION_SCREEN;

/* Opens the dialogue over the top screen. The question must outlive it. */
void ask(App *app, const Question *question, void *context);

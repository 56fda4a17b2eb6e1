/* The replay viewer. viewer.c is what it does, and viewer_picture.c how it looks. */
#pragma once

#include "screens/screens.h"
#include "screens/seeker.h"

/* The next command that answers a choice, and the tick that carries it. */
typedef struct Answer {
    int64_t tick; /* 0 until it has been looked up. */
    Command command;
} Answer;

/* Its context is the Session, which it owns. */
typedef struct Viewer {
    Scene scene;
    Seeker *seeker;
    GameTime length; /* A guess, until the survey is done. */
    bool standard;   /* tables */
    bool paused, dragging, travelling;
    Moment goal;
    Answer answer;
    float choice_shown; /* seconds */
    float bar_shown;    /* 0 to 1 */
} Viewer;

/* The timeline, on the page. */
Box viewer_track(const Viewer *viewer);
void viewer_render(Scene *scene);

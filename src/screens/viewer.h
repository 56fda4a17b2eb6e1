/* The replay viewer. viewer.c is what it does, and viewer_draw.c how it looks. */
#pragma once

#include "screens/parts/debug_overlay.h"
#include "screens/screens.h"
#include "session/watching.h"

/* Its context is the Session, which it owns. */
typedef struct Viewer {
    Scene scene;
    SeekThread *seek_thread;
    DebugOverlay overlay;
    GameTime length; /* A guess, until the survey is done. */
    bool standard;   /* tables */
    bool paused, dragging, seeking;
    Moment goal;
    Answer answer;
    float choice_shown; /* seconds */
    float bar_shown;    /* 0 to 1 */
} Viewer;

/* The timeline, on the page. */
Box viewer_track(const Viewer *viewer);
void viewer_render(Scene *scene);

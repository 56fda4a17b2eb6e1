/* The replay viewer. viewer.c handles input, playback and seeking, and viewer_draw.c draws it. */
#pragma once

#include "screens/parts/debug_overlay.h"
#include "screens/screens.h"
#include "session/watching.h"

/* The viewer's scene. Its context is the Session, which it owns. */
typedef struct Viewer {
    Scene scene;
    SeekThread *seek_thread;
    DebugOverlay overlay;
    GameTime length; /* The replay's length. It is an estimate until the seek index is complete. */
    bool standard;   /* The replay uses a release's unmodded tables. */
    bool paused, dragging, seeking;
    Moment goal;        /* The target of the current seek. */
    Answer answer;      /* The recorded answer to the choice on screen. */
    float choice_shown; /* Seconds for which the current choice has been shown. */
    float bar_shown;    /* How far the control bar has slid in, from 0 to 1. */
} Viewer;

/* Returns the timeline's box in page coordinates. */
Box viewer_track(const Viewer *viewer);
void viewer_render(Scene *scene);

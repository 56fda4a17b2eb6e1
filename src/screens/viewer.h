/* The replay viewer. viewer.c handles input, playback and seeking, viewer_draw.c draws it,
 * viewer_tools.c is its menu, and clip.c saves a clip. */
#pragma once

#include "screens/parts/debug_overlay.h"
#include "screens/screens.h"
#include "session/watching.h"

typedef enum ViewerInterface { SHOW_ALL, SHOW_HUD_ONLY, SHOW_NOTHING } ViewerInterface;

/* The viewer's scene. Its context is the Session, which it owns. */
typedef struct Viewer {
    Scene scene;
    SeekThread *seek_thread;
    DebugOverlay overlay;
    GameTime length; /* The replay's length. It is an estimate until the seek index is complete. */
    ShortString caption;
    bool paused, dragging, seeking;
    Moment goal;        /* The target of the current seek. */
    Answer answer;      /* The recorded answer to the choice on screen. */
    float choice_shown; /* Seconds for which the current choice has been shown. */
    ViewerInterface interface;
    float hidden_seconds; /* Since the interface was last changed. */
    /* While either mark is set, playback loops from the one to the other. */
    GameTime start_mark, end_mark;
    bool has_start_mark, has_end_mark;
} Viewer;

/* Returns the viewer that lies under a screen which was opened from it. */
static inline Viewer *viewer_under(const Scene *scene) {
    return (Viewer *)((const Session *)scene->context)->app->scenes.stack[0];
}

static inline GameTime viewer_loop_start(const Viewer *viewer) {
    return viewer->has_start_mark ? viewer->start_mark : 0;
}

static inline GameTime viewer_loop_end(const Viewer *viewer) {
    return viewer->has_end_mark ? viewer->end_mark : viewer->length;
}

/* Does what the action's key does in the viewer. */
void viewer_act(Scene *scene, Action action);
/* Returns the timeline's box in page coordinates. */
Box viewer_track(const Viewer *viewer);
void viewer_render(Scene *scene);

/* Prepares the screens that interrupt a run, so that none of them opens with a slow frame.
 *
 * A screen's first frame needs hundreds of glyphs, which depend on the language and the window's
 * size. So in the run's first seconds, each frame also draws one sample of those screens
 * (SceneType.rehearse) and throws it away. That makes a few of the sample's glyphs, and the sample
 * is repeated until it has them all. */
#pragma once

#include "session/session.h"

/* A zeroed Rehearsal is at its start. */
typedef struct Rehearsal {
    /* A hash of what the glyphs depend on. If it changes, the rehearsal starts again. */
    uint64_t conditions;
    int screen, sample;
} Rehearsal;

/* Does one frame's share, between two frames. It does nothing unless the app preloads. Returns
 * whether there was anything to do. */
bool rehearsal_advance(Rehearsal *rehearsal, Session *session);

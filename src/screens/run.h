/* The screen on which a run is played. Its context is the Session, which it owns. */
#pragma once

#include "screens/parts/debug_overlay.h"
#include "screens/parts/hints.h"
#include "screens/parts/rehearsal.h"
#include "screens/parts/retry_hold.h"

typedef struct RunScreen {
    Scene scene;
    Hints hints;
    RetryHold retry;
    DebugOverlay overlay;
    Rehearsal rehearsal;
} RunScreen;

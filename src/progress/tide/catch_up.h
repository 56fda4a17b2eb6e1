/* Credits feats with what a profile did before they existed, as after an update or a new mod. */
#pragma once

#include "progress/tide/progress.h"

/* For each feat that is new to the profile, raises its count to what the profile's other
 * counts prove, and earns it if that is enough. This happens once, because later the codex also
 * counts what challenges did. */
void progress_catch_up(Progress progress);

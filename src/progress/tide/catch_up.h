/* Credits feats with what a profile did before they existed, as after an update or a new mod. */
#pragma once

#include "progress/tide/progress.h"

/* Raises each feat's count to what the profile's other counts prove, earns those that are then met,
 * and saves if any was. */
void progress_catch_up(Progress progress);

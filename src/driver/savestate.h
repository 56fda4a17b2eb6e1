/* An image of a run's state, kept beside its replay so that going on with it needs no simulating.
 * It is raw memory, which only the build that made it reads; the replay alone is what lasts. */
#pragma once

#include "driver/drive.h"

/* Takes a run whose recording has no chunk open. */
void savestate_write(Run *run, Bytes *file);
/* Takes a fresh drive of a replay to where the image was made. Returns false, and leaves the drive
 * as it was, if the image is damaged, of another build, or of no moment in that replay. */
bool savestate_load(Drive *drive, const Bytes *file);

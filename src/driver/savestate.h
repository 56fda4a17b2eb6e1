/* A savestate is an image of a run's state, stored beside its replay so that resuming the run needs
 * no re-simulation. It is raw memory, which only the build that wrote it can read, so it is only a
 * cache: the replay is the lasting record. */
#pragma once

#include "driver/drive.h"

/* Appends a savestate to `file`. Call recorder_flush first, so that the replay has a hash for this
 * tick. */
void savestate_write(Run *run, Bytes *file);
/* Moves a new playback drive to the savestate's tick. Returns false, and leaves the drive
 * unchanged, if the savestate is damaged, comes from another build, or matches no tick of the
 * drive's replay. */
bool savestate_load(Drive *drive, const Bytes *file);

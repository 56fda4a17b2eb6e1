/* The ground that foes are about to strike, worked out for the snapshot. */
#pragma once

#include "tide/run.h"

/* Fills run->warnings, and returns how many there are. */
int telegraphs_publish(TideRun *run);

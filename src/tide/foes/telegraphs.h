/* Computes telegraphs for the snapshot: the areas that foes are about to strike. */
#pragma once

#include "tide/run.h"

/* Fills run->telegraphs, and returns how many there are. */
int telegraphs_publish(TideRun *run);

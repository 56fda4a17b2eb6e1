/* Simulates a run without a window. */
#pragma once

#include <stdio.h>

#include "driver/drive.h"

/* Runs at full speed until the run or replay ends, or game time reaches `until`. If `progress` is a
 * terminal, the game time is shown there as it advances. */
void headless_run(Drive *drive, GameTime until, FILE *progress);

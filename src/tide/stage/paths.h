/* Takes foes round a stage's obstacles. On an open stage none of this costs anything. */
#pragma once

#include "tide/run.h"

/* Before the crowd moves: turns those with a wall in their way. */
void paths_steer(TideRun *run);
/* After it has moved: pushes those who have walked into a wall out again. */
void paths_keep_out(TideRun *run);

/* A system. */
void paths_refresh(void *state);
int paths_period(const void *state);

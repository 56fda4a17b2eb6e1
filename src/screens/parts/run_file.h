/* Rewrites and exports a recorded run's replay. A failure is shown as a notice. */
#pragma once

#include "app/app.h"

/* Puts the run's name into its replay, as the title. */
void run_file_retitle(App *app, const RunInfo *run);
/* Saves a copy under a readable name, in the player's folder of exports. */
void run_file_export(App *app, const RunInfo *run);

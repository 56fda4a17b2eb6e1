/* Finds the surge that the party has to meet, and the lees that would shelter it. */
#pragma once

#include "tide/run.h"

/* Fills in the snapshot's `surge` and `lees`, from its `mechanics`. */
void lees_publish(TideRun *run);

/* Moves the foes that flow: those of a swarm that have nothing to do but chase. They are worked on
 * by the column, and their records are not touched, so tens of thousands cost little. */
#pragma once

#include "storm/run.h"

/* Steers every foe at the nearest ship. The others' own steering then replaces that. */
void flow_steer(StormRun *run);
/* Call this once the crowd has moved. It keeps them out of zones and inside the walls. */
void flow_confine(StormRun *run);

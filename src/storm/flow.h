/* Moves the foes that flow: those with the swarm behaviour that have nothing to do but chase. This
 * uses only the store's columns and never reads their records, so tens of thousands cost little. */
#pragma once

#include "storm/run.h"

/* Steers every foe at the nearest ship. A loner's own steering then replaces that. */
void flow_steer(StormRun *run);
/* Call this once the crowd has moved. It keeps the foes that flow out of zones and inside the
 * walls. */
void flow_confine(StormRun *run);

/* Bombs. A bomb sends a circular shock wave out from the ship. It strikes every foe that it reaches
 * for all of its health, but not those that spawn behind it. It removes hostile shots, and for no
 * reward a foe that is still warping in, unless that is a boss. */
#pragma once

/* A system, run from the schedule in storm.c. */
void bombs_spread(void *state);

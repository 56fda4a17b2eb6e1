/* Bombs. A bomb sends a circular shock wave out from the ship. It kills every foe that it reaches,
 * but not those that spawn behind it. A foe that is still warping in is removed for no reward. */
#pragma once

/* A system, run from the schedule in storm.c. */
void bombs_spread(void *state);

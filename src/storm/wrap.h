/* In an arena that wraps, brings whatever has left by one edge in at the other. */
#pragma once

/* A system, run from the schedule in storm.c. */
void wrap_edges(void *state);

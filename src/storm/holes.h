/* Black holes. Once a shot has woken one, it pulls in ships, shots and foes. It swallows the foes
 * that it touches, and bursts when it has swallowed `capacity` of them. */
#pragma once

/* A system, run from the schedule in storm.c. */
void holes_feed(void *state);

/* A fallen hero rises again if a friend stands by for long enough. */
#pragma once

/* A system. */
void rescue_fallen(void *state);

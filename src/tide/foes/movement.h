/* Moves the foes as one crowd: towards the heroes, around obstacles, and apart from each other. */
#pragma once

/* System: builds the spatial grid of foes, which stays valid until foes_move. */
void foes_build_grid(void *state);
/* System: steers and moves every foe. */
void foes_move(void *state);

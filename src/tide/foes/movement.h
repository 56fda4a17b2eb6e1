/* Moves the foes as one crowd: towards the heroes, around obstacles, and apart from each other. */
#pragma once

/* Systems. The first builds the grid, which holds until the second moves the foes. */
void foes_sort(void *state);
void foes_move(void *state);

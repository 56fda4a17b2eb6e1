/* Places a stage's shrines and items far from the party, as a reason to travel. */
#pragma once

/* A system. */
void sites_place(void *state);

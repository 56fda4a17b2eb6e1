/* Places a stage's shrines and items far from the party, as a reason to travel. */
#pragma once

/* System: drops a pickup for each site that is due. */
void sites_place(void *state);

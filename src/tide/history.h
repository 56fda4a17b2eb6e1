/* Records how the run went over time, for the results screen and for feats. No game rule reads
 * these records. */
#pragma once

/* System: updates the RunHistory samples and the longest time without damage. */
void history_update(void *state);

/* Clears the slain away, with all that their deaths set off: loot, prizes, splits and explosions.
 */
#pragma once

/* A system. */
void deaths_reap(void *state);

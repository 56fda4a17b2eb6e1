/* Removes dead foes, and handles what their deaths cause: loot, wave prizes, splits and
 * explosions. */
#pragma once

/* System: processes the foes listed in TideRun.slain, and empties the list. */
void deaths_reap(void *state);

/* Makes statuses and throws take effect over time. Each holder has an alarm, so a body whose status
 * has nothing to do in this step costs one comparison. */
#pragma once

#include "mechanics/mechanics.h"

/* Moves thrown bodies, deals the damage of statuses, and ends those that have run out. Call it in
 * each step before the grid is built, and before any hit. */
void statuses_update(Mechanics *mechanics);

/* Makes the next update look at every watched holder, as it must after the list has moved. */
void statuses_wake_all(Mechanics *mechanics);

/* What each player holds, the buffs on it, and the stats that come of them. A game adds up the
 * plain stats of a player's items itself, and asks here for the rest. */
#pragma once

#include "mechanics/scope.h"

/* Replaces the player's items, whose order is that of their triggers. An item that stays keeps its
 * cooldowns, timers and buffs. The game must work out the player's stats afterwards. */
void loadout_set(Mechanics *mechanics, int player, const Item *items, int count);

/* Gives a player the buff of an effect, or restarts it. Returns whether the stats have changed. */
bool loadout_buff(Mechanics *mechanics, const Situation *situation, int player, int effect,
                  GameTime until);
/* Ends the buffs whose time is up, and has the game refresh the player. */
void loadout_end_buffs(Mechanics *mechanics, int player);

/* Returns the sum of the player's buffs. */
Stats loadout_buff_stats(const Mechanics *mechanics, int player);
/* Returns what formulas and statuses add to the player's stats just now. */
Stats loadout_changing_stats(Mechanics *mechanics, int player);
/* Adds the stats that count only for a weapon with these tags. `work_left` is the budget to charge,
 * or NULL. */
void loadout_add_tagged_stats(const Mechanics *mechanics, int player, Tags tags, int64_t *work_left,
                              Stats *total);

/* Counts a hand's items by their tags, and works out the pairings that they earn. Only weapons,
 * charms and relics count. */
#pragma once

#include "tide/heroes/hand.h"

int hand_count_tagged(const TideTables *tables, const Hand *hand, SymbolKey tag);
int hand_count_tagged_weapons(const TideTables *tables, const Hand *hand, SymbolKey tag);
/* Counts the weapons that have any of these tags. */
int hand_count_related_weapons(const TideTables *tables, const Hand *hand, Tags tags);
/* Counts the items that have any of these tags. The hero counts too. */
int hand_count_kin(const TideTables *tables, const Hand *hand, Tags tags);

/* Returns how much of a pairing's needs the hand meets, from 0 to 1. */
float hand_share_of_needs(const TideTables *tables, const Hand *hand, Weights needs);
/* Sets `hand->pairings` to those whose needs the hand meets. Returns false if they did not all fit.
 */
bool hand_update_pairings(const TideTables *tables, Hand *hand);

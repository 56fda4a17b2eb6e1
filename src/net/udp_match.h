/* Opens matches on the real network. Each function opens a UDP link for the new match, and returns
 * NULL if it cannot. */
#pragma once

#include "net/match.h"

Match *udp_host_match(Address address, const Credentials *credentials, int seats, Error *error);
Match *udp_join_match(const Invite *invite, const Game *const *games, int game_count, Error *error);
/* Leaves a match, and opens the next with the same invite. The caller still owns the old one. */
Match *udp_reopen_match(Match *old, Error *error);

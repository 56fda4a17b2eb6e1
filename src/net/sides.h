/* What the parts of a match share. match.c calls the two sides of the lobby and the exchange, and
 * they all call connection.c. */
#pragma once

#include "net/match.h"

#define MILLISECONDS(count) ((int64_t)(count)*1000000)

/* How long a peer may be silent. One that is loading the run gets longer. */
#define PATIENCE MILLISECONDS(5000)
#define PATIENCE_FOR_LOADING MILLISECONDS(20000)

Match *match_create(Link *link, Code code);
void match_send(Match *match, Address to, const Packet *packet);
/* Ends the match, and tells those who are still there. */
void match_disconnect(Match *match, DisconnectReason disconnect);
/* Says so more than once, since nothing will be repeated afterwards. */
void match_send_disconnect(Match *match, const Peer *peer, DisconnectReason disconnect);
bool match_has_lost(const Match *match, const Peer *peer);
/* Reads `config_bytes`, with every check that a replay from a stranger gets. */
bool match_read_config(Match *match, const Game *const *games, int game_count, Error *error);

void host_hear(Match *match, Address from, const Packet *packet);
void host_update(Match *match);
void guest_hear(Match *match, const Packet *packet);
void guest_update(Match *match);

/* Takes inputs from the peer in that seat. */
void exchange_hear(Match *match, int from, const Packet *packet);
/* Runs the ticks that are due, and sends inputs. */
void exchange_advance(Match *match, int64_t nanoseconds);

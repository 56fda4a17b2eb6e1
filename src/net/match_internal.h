/* Internal declarations shared by the files that implement a match. match.c calls host.c, guest.c
 * and exchange.c, and they all call connection.c. */
#pragma once

#include "net/match.h"

#define MILLISECONDS(count) ((int64_t)(count)*1000000)

/* Timeouts for a silent peer. A peer that is loading the run gets longer. */
#define PEER_TIMEOUT MILLISECONDS(5000)
#define LOADING_TIMEOUT MILLISECONDS(20000)

Match *match_create(Link *link, Code code);
void match_send(Match *match, Address to, const Packet *packet);
/* Ends the match, and tells the peers that are still connected. */
void match_disconnect(Match *match, DisconnectReason disconnect);
/* Sends several copies of the packet, since it will never be retransmitted. */
void match_send_disconnect(Match *match, const Peer *peer, DisconnectReason disconnect);
/* Returns whether the peer has been silent for longer than its timeout. */
bool peer_has_timed_out(const Match *match, const Peer *peer);
/* Parses `config_bytes` into `config`, with every check that an untrusted replay gets. */
bool match_read_config(Match *match, const Game *const *games, int game_count, Error *error);

/* The `hear` functions handle one received packet. The `update` functions run every LOBBY_PERIOD,
 * to send lobby packets and check timeouts. */
void host_handle_packet(Match *match, Address from, const Packet *packet);
void host_update(Match *match);
void guest_handle_packet(Match *match, const Packet *packet);
void guest_update(Match *match);

/* Handles an inputs packet from the peer in seat `from`. */
void exchange_handle_packet(Match *match, int from, const Packet *packet);
/* Runs the ticks that are due, and sends inputs. */
void exchange_advance(Match *match, int64_t nanoseconds);

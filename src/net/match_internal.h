/* Internal declarations shared by the files that implement a match. match.c calls the others, and
 * they all call connection.c. */
#pragma once

#include "net/match.h"

/* After this long a guest that holds the others up loses its seat to the pilot, and one that is
 * silent may lose it to a newcomer. A guest that is loading the run gets longer. */
#define SEAT_TIMEOUT MILLISECONDS(5000)
#define LOADING_TIMEOUT MILLISECONDS(20000)
/* A guest gives up on a silent host after this long, so the host waits as long for a guest. */
#define CONNECTION_TIMEOUT MILLISECONDS(30000)
/* Every peer sends several packets in this time, so one that has not is in some trouble. */
#define FALTERING MILLISECONDS(250)

static inline int64_t peer_silence(const Match *match, const Peer *peer) {
    return match->now - peer->heard_at;
}

static inline int match_players(const Match *match) {
    return match->config->setup.players;
}

/* connection.c */
Match *match_create(Link *link);
void match_send_greeting(Match *match, Address to, const Greeting *greeting);
/* Stamps the packet with the clocks and pings, and seals it. */
void match_send(Match *match, Peer *peer, Packet *packet);
/* Opens and reads a datagram. If it is the peer's, this notes that it has been heard, and where. */
Opening match_open_datagram(Match *match, Peer *peer, const Datagram *datagram, Packet *packet);
/* Ends the match, and tells the peers that are still connected. */
void match_disconnect(Match *match, DisconnectReason disconnect);
/* Sends several copies of the packet, since it will never be retransmitted. */
void match_send_disconnect(Match *match, Peer *peer, DisconnectReason disconnect);
/* Parses `config_bytes` into `config`, with every check that an untrusted replay gets. */
bool match_read_config(Match *match, const Game *const *games, int game_count, Error *error);

/* The two sides of the handshake: admission.c and joining.c. */
void admission_handle(Match *match, Address from, const Greeting *greeting);
/* Returns whether one more reply may go to a sender who has no seat, and counts it. */
bool admission_may_reply(Match *match, Address to);
void joining_handle(Match *match, Address from, const Greeting *greeting);
void joining_update(Match *match);

/* The two sides of the lobby: host.c and guest.c. The `update` functions run twenty times a second,
 * to send lobby packets and check timeouts. */
void host_handle_packet(Match *match, int seat, const Packet *packet);
/* Answers a packet from a guest who no longer has a seat. */
void host_tell_dropped(Match *match, Peer *guest, const Packet *packet);
void host_update(Match *match);
void guest_handle_packet(Match *match, const Packet *packet);
void guest_update(Match *match);

/* exchange.c. It handles an inputs packet from the peer in seat `from`. */
void exchange_handle_packet(Match *match, int from, const Packet *packet, bool is_newest);
void exchange_send(Match *match, bool ticked);

/* handover.c */
/* On the host, gives seats to the pilot and back to their guests. Call it before every tick. */
void handover_update(Match *match);
/* Begins the pilot's term in a guest's seat. */
void handover_to_pilot(Peer *guest);
/* On a guest, takes note of a term that the host has begun. */
void handover_follow(Match *match, Term term);
/* On a guest that is catching up, plays as many ticks as a frame has time for. */
void handover_catch_up(Match *match);

/* pacing.c. It runs the ticks that are due, and ends the match after the last. */
void pacing_advance(Match *match, int64_t nanoseconds);

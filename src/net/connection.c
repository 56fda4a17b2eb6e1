/* Code shared by host and guest: sending and opening packets, parsing the match config, and
 * disconnecting. */
#include "net/match_internal.h"

#include "base/memory.h"
#include "platform/wall_clock.h"

enum { DISCONNECT_COPIES = 3 };

/* A longer round trip says that a machine stood still, and nothing about the network. */
enum { LONGEST_PING_SAMPLE_MS = 2000, NO_ECHO = 0 };

Match *match_create(Link *link) {
    Match *match = NEW(Match);
    match->link = link;
    match->address = link->own;
    match->choice = NO_CHOICE;
    match->until = INT64_MAX;
    match->stopwatch = wall_nanoseconds;
    return match;
}

void match_send_greeting(Match *match, Address to, const Greeting *greeting) {
    greeting_write(greeting, &match->datagram);
    match->link->send(match->link, to, &match->datagram);
}

static int wrapped_milliseconds(int64_t nanoseconds) {
    return (uint16_t)(nanoseconds / MILLISECONDS(1));
}

void match_send(Match *match, Peer *peer, Packet *packet) {
    packet->clock = wrapped_milliseconds(match->now);
    packet->echo =
        peer->heard
            ? wrapped_milliseconds(MILLISECONDS(peer->clock) + match->now - peer->clock_set_at)
            : NO_ECHO;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        packet->pings[seat] = match->hosts ? match->pings[seat] : 0;
    packet_write(packet, &match->outgoing);
    if (channel_seal(&peer->channel, &match->outgoing, &match->datagram))
        match->link->send(match->link, peer->address, &match->datagram);
}

static void measure_ping(const Match *match, Peer *peer, const Packet *packet) {
    const int sample = (uint16_t)(wrapped_milliseconds(match->now) - packet->echo);
    peer->clock = packet->clock;
    peer->clock_set_at = match->now;
    if (packet->echo == NO_ECHO || sample > LONGEST_PING_SAMPLE_MS) return;
    peer->ping = mix_f(peer->ping, (float)max_i(sample, 1), peer->ping > 0 ? 0.05f : 1);
}

/* A peer is known by its key, so its address may change at any time. Only its newest packet moves
 * it, or a copy of an old one could send its traffic elsewhere. */
Opening match_open_datagram(Match *match, Peer *peer, const Datagram *datagram, Packet *packet) {
    const Opening opening = peer->present || peer->heard
                                ? channel_open(&peer->channel, datagram, &match->incoming)
                                : OPENING_REJECTED;
    if (opening == OPENING_REJECTED ||
        !packet_read(match->incoming.data, match->incoming.size, packet))
        return OPENING_REJECTED;
    peer->heard = true;
    peer->heard_at = match->now;
    if (opening == OPENING_LATE) return opening;
    peer->address = datagram->from;
    measure_ping(match, peer, packet);
    if (!match->hosts && (packet->kind == PACKET_LOBBY || packet->kind == PACKET_INPUTS))
        memcpy(match->pings, packet->pings, sizeof match->pings);
    return opening;
}

void match_send_disconnect(Match *match, Peer *peer, DisconnectReason disconnect) {
    for (int copy = 0; copy < DISCONNECT_COPIES; copy++)
        match_send(match, peer, &(Packet){PACKET_DISCONNECT, .disconnect = disconnect});
}

void match_disconnect(Match *match, DisconnectReason disconnect) {
    if (match->disconnect) return;
    for (Peer *peer = match->peers; peer < match->peers + MAX_PLAYERS; peer++)
        if (peer->present)
            match_send_disconnect(match, peer,
                                  disconnect == DISCONNECT_DESYNC ? disconnect : DISCONNECT_LEFT);
    match->link->close(match->link);
    match->link = NULL;
    if (match->rollback && disconnect != DISCONNECT_DESYNC) rollback_drain(match->rollback);
    const bool finished = match->rollback && rollback_is_finished(match->rollback);
    match->disconnect =
        finished && disconnect != DISCONNECT_DESYNC ? DISCONNECT_FINISHED : disconnect;
    match->catching_up = false;
    fail(&match->why, "%s", disconnect_message(match->disconnect));
}

bool match_read_config(Match *match, const Game *const *games, int game_count, Error *error) {
    Replay *config = replay_read(&match->config_bytes, games, game_count, error);
    if (!config) return false;
    Setup resolved = config->setup;
    if (!game_resolve_setup(config->game, config->tables, &resolved, &config->arena, error)) {
        replay_destroy(config);
        return false;
    }
    replay_destroy(match->config);
    match->config = config;
    match->config_read = match->lobby.config;
    return true;
}

bool match_is_over(const Match *match) {
    return match->disconnect || (match->rollback && rollback_is_finished(match->rollback));
}

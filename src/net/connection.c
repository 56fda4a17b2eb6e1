/* Code shared by host and guest: sending packets, parsing the match config, and disconnecting. */
#include "net/match_internal.h"

#include "base/memory.h"
#include "platform/wall_clock.h"

enum { DISCONNECT_COPIES = 3 };

Match *match_create(Link *link, Code code) {
    Match *match = NEW(Match);
    match->link = link;
    match->code = code;
    match->choice = NO_CHOICE;
    match->until = INT64_MAX;
    match->stopwatch = wall_nanoseconds;
    return match;
}

void match_send(Match *match, Address to, const Packet *packet) {
    packet_write(packet, &match->datagram);
    match->link->send(match->link, to, &match->datagram);
}

void match_send_disconnect(Match *match, const Peer *peer, DisconnectReason disconnect) {
    for (int copy = 0; copy < DISCONNECT_COPIES; copy++)
        match_send(match, peer->address,
                   &(Packet){PACKET_DISCONNECT, .token = peer->token, .disconnect = disconnect});
}

void match_disconnect(Match *match, DisconnectReason disconnect) {
    if (match->disconnect) return;
    for (const Peer *peer = match->peers; peer < match->peers + MAX_PLAYERS; peer++)
        if (peer->present)
            match_send_disconnect(match, peer,
                                  disconnect == DISCONNECT_DESYNC ? disconnect : DISCONNECT_LEFT);
    match->link->close(match->link);
    match->link = NULL;
    if (match->rollback && disconnect != DISCONNECT_DESYNC) rollback_drain(match->rollback);
    const bool finished = match->rollback && rollback_is_finished(match->rollback);
    match->disconnect =
        finished && disconnect != DISCONNECT_DESYNC ? DISCONNECT_FINISHED : disconnect;
    fail(&match->why, "%s", disconnect_message(match->disconnect));
}

/* A host whose lobby is full may begin to load the run before it has said so. */
bool peer_has_timed_out(const Match *match, const Peer *peer) {
    const LobbyState *lobby = &match->lobby;
    const bool full = lobby->taken > 0 && lobby->taken == lobby->seats,
               loading = !peer->playing && (lobby->final || (full && !match->hosts));
    return match->now - peer->heard_at > (loading ? LOADING_TIMEOUT : PEER_TIMEOUT);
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

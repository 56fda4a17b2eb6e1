/* The host's side of the lobby: admitting guests, and sending them the match config. */
#include "net/match_internal.h"

#include "platform/secret.h"

enum { CONFIG_CHUNKS_AT_ONCE = 16, MAX_REPLIES_PER_UPDATE = 8 };

Match *match_host(Link *link, Code code, int seats) {
    Match *match = match_create(link, code);
    match->hosts = true;
    match->address = link->own;
    match->answers_left = MAX_REPLIES_PER_UPDATE;
    match->lobby = (LobbyState){.taken = 1, .seats = seats};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) match->lobby.choices[seat] = NO_CHOICE;
    return match;
}

bool match_configure(Match *match, const Game *game, Tables tables, const Setup *setup, bool final,
                     Error *error) {
    if (setup->players == 1 && (final || match->lobby.fixed))
        return fail(error, "an online run has 2 to %d players", MAX_PLAYERS);
    Setup resolved = *setup;
    Arena arena = {0};
    Bytes opening = {0};
    const bool valid = game_resolve_setup(game, tables, &resolved, &arena, error);
    const bool readable = valid && recorder_put_header(&opening, game, tables, &resolved);
    arena_release(&arena);
    if (!valid) return false;
    if (!readable || opening.size > (size_t)CONFIG_MAX_CHUNKS * CONFIG_CHUNK_BYTES) {
        bytes_release(&opening);
        return fail(error, "the tables are too large to send: over %d MB when packed",
                    CONFIG_MAX_CHUNKS * CONFIG_CHUNK_BYTES >> 20);
    }
    bytes_release(&match->config_bytes);
    match->config_bytes = opening;
    match->lobby.config++;
    match->lobby.bytes = (uint32_t)opening.size;
    if (!match_read_config(match, &game, 1, error)) return false;
    match->lobby.final = final;
    match->lobby.until = match->until;
    if (match->lobby.fixed) match->lobby.seats = resolved.players;
    /* The guests must hear that the run is loading before the host falls silent to load it. */
    if (final) host_update(match);
    return true;
}

bool match_is_full(const Match *match) {
    for (int seat = 1; seat < match->lobby.taken; seat++)
        if (!match->peers[seat].accepted) return false;
    return match->lobby.taken == match->lobby.seats;
}

/* Replies to a sender that is not a connected guest. These replies are rate limited. */
static void send_limited_reply(Match *match, Address to, const Packet *packet) {
    if (match->answers_left == 0) return;
    match->answers_left--;
    match_send(match, to, packet);
}

static Packet game_info_packet(const Match *match, PacketKind kind, uint64_t token) {
    const Game *game = match->config->game;
    Packet packet = {kind, .token = token, .rules_version = match->config->setup.rules_version,
                     .lobby = match->lobby};
    memcpy(packet.game, game->schema->id, strlen(game->schema->id));
    return packet;
}

static DisconnectReason admit(Match *match, Address from, const Packet *join_request) {
    LobbyState *lobby = &match->lobby;
    if (join_request->version != PROTOCOL_VERSION) return DISCONNECT_PROTOCOL;
    if (!join_limiter_allows(&match->limiter, from.host, match->now))
        return DISCONNECT_TOO_MANY_TRIES;
    if (!code_matches(&match->code, &join_request->code)) {
        join_limiter_count_failure(&match->limiter, from.host, match->now);
        return DISCONNECT_WRONG_CODE;
    }
    if (lobby->final) return DISCONNECT_BEGUN;
    if (lobby->taken == lobby->seats) return DISCONNECT_FULL;
    match->peers[lobby->taken++] = (Peer){.present = true,
                                          .address = from,
                                          .token = secret_bits(),
                                          .join_request = join_request->token,
                                          .heard_at = match->now,
                                          .wanted_chunk = NO_CONFIG_CHUNK};
    return DISCONNECT_NONE;
}

/* Returns the sender's seat, or 0 for an unknown sender. A join request is matched by the token
 * that the guest chose, and any other packet by the token that the host assigned. */
static int seat_of(const Match *match, Address from, const Packet *packet) {
    for (int seat = 1; seat < match->lobby.taken; seat++) {
        const Peer *peer = &match->peers[seat];
        if (address_equal(peer->address, from) &&
            packet->token ==
                (packet->kind == PACKET_JOIN_REQUEST ? peer->join_request : peer->token))
            return seat;
    }
    return 0;
}

static void handle_join_request(Match *match, Address from, const Packet *join_request) {
    const DisconnectReason refusal =
        seat_of(match, from, join_request) ? DISCONNECT_NONE : admit(match, from, join_request);
    if (refusal) {
        send_limited_reply(
            match, from,
            &(Packet){PACKET_DISCONNECT, .token = join_request->token, .disconnect = refusal});
        return;
    }
    Packet welcome = game_info_packet(match, PACKET_WELCOME, join_request->token);
    welcome.given_token = match->peers[seat_of(match, from, join_request)].token;
    match_send(match, from, &welcome);
}

/* In the lobby, the later guests move up a seat. Once the config is final, the seat is kept for the
 * pilot to take over. */
static void remove_guest(Match *match, int seat) {
    LobbyState *lobby = &match->lobby;
    match->peers[seat].present = false;
    if (lobby->final) return;
    for (lobby->taken--; seat < lobby->taken; seat++) {
        match->peers[seat] = match->peers[seat + 1];
        lobby->choices[seat] = lobby->choices[seat + 1];
    }
    match->peers[seat] = (Peer){0};
    lobby->choices[seat] = NO_CHOICE;
}

static void handle_guest_packet(Match *match, int seat, const Packet *packet) {
    Peer *peer = &match->peers[seat];
    if (!peer->present) {
        if (packet->kind != PACKET_DISCONNECT)
            send_limited_reply(match, peer->address,
                               &(Packet){PACKET_DISCONNECT, .token = peer->token,
                                         .disconnect = DISCONNECT_DROPPED});
        return;
    }
    peer->heard_at = match->now;
    if (packet->kind == PACKET_DISCONNECT && packet->disconnect == DISCONNECT_DESYNC &&
        match->rollback)
        match_disconnect(match, DISCONNECT_DESYNC);
    else if (packet->kind == PACKET_DISCONNECT)
        remove_guest(match, seat);
    else if (packet->kind == PACKET_INPUTS && match->rollback)
        exchange_handle_packet(match, seat, packet);
    if (packet->kind != PACKET_CHUNK_REQUEST) return;
    peer->accepted = true;
    peer->wanted_chunk = packet->config == match->lobby.config ? packet->chunk : 0;
    if (!match->lobby.final && !match->lobby.fixed) match->lobby.choices[seat] = packet->choice;
}

void host_handle_packet(Match *match, Address from, const Packet *packet) {
    if (!match->config) return;
    if (packet->kind == PACKET_JOIN_REQUEST) {
        handle_join_request(match, from, packet);
    } else if (packet->kind == PACKET_SEARCH) {
        const Packet beacon = game_info_packet(match, PACKET_BEACON, packet->token);
        if (!match->lobby.final) send_limited_reply(match, from, &beacon);
    } else if (seat_of(match, from, packet)) {
        handle_guest_packet(match, seat_of(match, from, packet), packet);
    }
}

static void send_lobby(Match *match, int seat) {
    Peer *peer = &match->peers[seat];
    const Bytes *config = &match->config_bytes;
    Packet packet = {PACKET_LOBBY, .token = peer->token, .lobby = match->lobby,
                     .config = match->lobby.config};
    packet.lobby.seat = seat;
    match_send(match, peer->address, &packet);
    packet.kind = PACKET_CHUNK;
    for (int i = 0; peer->wanted_chunk != NO_CONFIG_CHUNK && i < CONFIG_CHUNKS_AT_ONCE; i++) {
        packet.chunk = peer->wanted_chunk + i;
        const size_t start = (size_t)packet.chunk * CONFIG_CHUNK_BYTES;
        if (start >= config->size) break;
        packet.data = reader_of(config->data + start,
                                (size_t)min_i((int)(config->size - start), CONFIG_CHUNK_BYTES));
        match_send(match, peer->address, &packet);
    }
    peer->wanted_chunk = NO_CONFIG_CHUNK;
}

/* A guest also times out if it sends packets but no inputs, since it would otherwise stall the
 * others for ever. */
static bool has_timed_out(const Match *match, const Peer *peer) {
    return peer_has_timed_out(match, peer) ||
           (peer->stalling_since &&
            match->now - peer->stalling_since > (peer->playing ? PEER_TIMEOUT : LOADING_TIMEOUT));
}

void host_update(Match *match) {
    match->answers_left = MAX_REPLIES_PER_UPDATE;
    match->lobby.number++;
    for (int seat = match->lobby.taken - 1; seat > 0; seat--) {
        const Peer *peer = &match->peers[seat];
        if (peer->present && has_timed_out(match, peer)) {
            match_send_disconnect(match, peer, DISCONNECT_DROPPED);
            remove_guest(match, seat);
        } else if (peer->present && !peer->playing) {
            send_lobby(match, seat);
        }
    }
}

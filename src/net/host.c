/* The host's side of the lobby: keeping track of the guests, and sending them the match config. */
#include "net/match_internal.h"

#include <stdio.h>

#include "platform/secret.h"

enum { CONFIG_CHUNKS_AT_ONCE = 16, MAX_REPLIES_PER_UPDATE = 16 };

Match *match_host(Link *link, const Credentials *credentials, int seats) {
    Match *match = match_create(link);
    match->hosts = true;
    match->invite = (Invite){.addresses = {{link->own}, 1}, credentials->secret, credentials->code};
    match->admission =
        (Admission){.credentials = *credentials, .replies_left = MAX_REPLIES_PER_UPDATE};
    secret_fill(&match->admission.challenge, sizeof(Challenge));
    match->lobby = (LobbyState){.run_id = secret_bits(), .taken = 1, .seats = seats};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) match->lobby.choices[seat] = NO_CHOICE;
    return match;
}

static void close_lobby(Match *match) {
    LobbyState *lobby = &match->lobby;
    for (Peer *guest = match->peers + 1; guest < match->peers + lobby->taken; guest++)
        if (peer_silence(match, guest) > SEAT_TIMEOUT) handover_to_pilot(guest);
    lobby->final = true;
    match->saved_at_start = lobby->saved;
    lobby->taken += lobby->saved;
    lobby->saved = 0;
    /* The guests can then load the run while the host does. */
    host_update(match);
}

bool match_configure(Match *match, const Game *game, Tables tables, const Setup *setup, bool final,
                     Error *error) {
    if (setup->players == 1 && (final || match->lobby.fixed))
        return fail(error, "an online run has 2 to %d players", MAX_PLAYERS);
    Setup resolved = *setup;
    Arena arena = {0};
    Bytes header = {0};
    const bool valid = game_resolve_setup(game, tables, &resolved, &arena, error);
    const bool readable = valid && recorder_put_header(&header, game, tables, &resolved);
    arena_release(&arena);
    if (!valid) return false;
    if (!readable || header.size > (size_t)CONFIG_MAX_CHUNKS * CONFIG_CHUNK_BYTES) {
        bytes_release(&header);
        return fail(error, "the tables are too large to send: over %d MB when packed",
                    CONFIG_MAX_CHUNKS * CONFIG_CHUNK_BYTES >> 20);
    }
    bytes_release(&match->config_bytes);
    match->config_bytes = header;
    match->lobby.config++;
    match->lobby.bytes = (uint32_t)header.size;
    if (!match_read_config(match, &game, 1, error)) return false;
    snprintf(match->lobby.game, sizeof match->lobby.game, "%s", game->schema->id);
    match->lobby.rules_version = resolved.rules_version;
    match->lobby.until = match->until;
    if (match->lobby.fixed) match->lobby.seats = resolved.players;
    if (final) close_lobby(match);
    return true;
}

bool match_is_full(const Match *match) {
    for (const Peer *guest = match->peers + 1; guest < match->peers + match->lobby.taken; guest++)
        if (!guest->accepted || peer_silence(match, guest) > FALTERING) return false;
    return match->lobby.taken + match->lobby.saved == match->lobby.seats;
}

/* In the lobby, the later guests move up a seat. Once that has closed, the pilot takes the seat. */
static void remove_guest(Match *match, int seat) {
    LobbyState *lobby = &match->lobby;
    match->peers[seat].present = false;
    match->peers[seat].stalling_since = 0;
    if (lobby->final) return;
    for (lobby->taken--; seat < lobby->taken; seat++) {
        match->peers[seat] = match->peers[seat + 1];
        lobby->choices[seat] = lobby->choices[seat + 1];
    }
    match->peers[seat] = (Peer){0};
    lobby->choices[seat] = NO_CHOICE;
}

static void handle_chunk_request(Match *match, int seat, const Packet *packet) {
    Peer *guest = &match->peers[seat];
    guest->accepted |= packet->config != 0;
    guest->wanted_chunk = packet->config == match->lobby.config ? packet->chunk : 0;
    if (!match->lobby.final && !match->lobby.fixed) match->lobby.choices[seat] = packet->choice;
}

void host_tell_dropped(Match *match, Peer *guest, const Packet *packet) {
    if (packet->kind != PACKET_DISCONNECT && admission_may_reply(match, guest->address))
        match_send(match, guest, &(Packet){PACKET_DISCONNECT, .disconnect = DISCONNECT_DROPPED});
}

void host_handle_packet(Match *match, int seat, const Packet *packet) {
    Peer *guest = &match->peers[seat];
    if (!guest->present) {
        host_tell_dropped(match, guest, packet);
    } else if (packet->kind == PACKET_CHUNK_REQUEST) {
        handle_chunk_request(match, seat, packet);
    } else if (packet->kind == PACKET_DISCONNECT) {
        if (packet->disconnect == DISCONNECT_DESYNC && match->rollback)
            match_disconnect(match, DISCONNECT_DESYNC);
        else
            remove_guest(match, seat);
    }
}

static void send_lobby(Match *match, int seat) {
    Peer *peer = &match->peers[seat];
    const Bytes *config = &match->config_bytes;
    Packet packet = {PACKET_LOBBY, .lobby = match->lobby, .config = match->lobby.config};
    packet.lobby.seat = seat;
    packet.lobby.late = peer->term.number > 0;
    match_send(match, peer, &packet);
    packet.kind = PACKET_CHUNK;
    for (int i = 0; peer->wanted_chunk != NO_CONFIG_CHUNK && i < CONFIG_CHUNKS_AT_ONCE; i++) {
        packet.chunk = peer->wanted_chunk + i;
        const size_t start = (size_t)packet.chunk * CONFIG_CHUNK_BYTES;
        if (start >= config->size) break;
        packet.data = reader_of(config->data + start,
                                (size_t)min_i((int)(config->size - start), CONFIG_CHUNK_BYTES));
        match_send(match, peer, &packet);
    }
    peer->wanted_chunk = NO_CONFIG_CHUNK;
}

/* Once the run has begun, a silent guest keeps its connection, and may come back at any time. */
static bool has_timed_out(const Match *match, const Peer *guest) {
    return guest->heard ? !match->lobby.final && peer_silence(match, guest) > CONNECTION_TIMEOUT
                        : peer_silence(match, guest) > SEAT_TIMEOUT;
}

void host_update(Match *match) {
    match->admission.replies_left = MAX_REPLIES_PER_UPDATE;
    match->lobby.number++;
    for (int seat = match->lobby.taken - 1; seat > 0; seat--) {
        Peer *guest = &match->peers[seat];
        match->pings[seat] =
            guest->present && peer_silence(match, guest) < SEAT_TIMEOUT ? round_i(guest->ping) : 0;
        if (guest->present && has_timed_out(match, guest)) {
            match_send_disconnect(match, guest, DISCONNECT_DROPPED);
            remove_guest(match, seat);
        } else if (guest->present && guest->heard && !guest->playing &&
                   peer_silence(match, guest) < CONNECTION_TIMEOUT) {
            send_lobby(match, seat);
        }
    }
}

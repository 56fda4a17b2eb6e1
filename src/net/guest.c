/* The guest's side of the lobby: downloading the match config. */
#include "net/match_internal.h"

static bool can_play(const Match *match, const LobbyState *lobby) {
    for (int i = 0; i < match->game_count; i++)
        if (strcmp(match->games[i]->schema->id, lobby->game) == 0)
            return lobby->rules_version <= RULES_VERSION_LATEST;
    return false;
}

static void handle_lobby(Match *match, const LobbyState *lobby) {
    if (lobby->number <= match->lobby.number || match->lobby.final) return;
    if (lobby->config != match->lobby.config || lobby->bytes != match->lobby.bytes ||
        lobby->final) {
        memset(match->has_chunk, 0, sizeof match->has_chunk);
        bytes_truncate(&match->config_bytes, 0);
        bytes_extend(&match->config_bytes, lobby->bytes);
        match->config_read = lobby->config - 1;
    }
    match->lobby = *lobby;
    if (!can_play(match, lobby)) match_disconnect(match, DISCONNECT_RULES);
}

static int first_missing_chunk(const Match *match) {
    int chunk = 0;
    while (chunk < CONFIG_MAX_CHUNKS && match->has_chunk[chunk]) chunk++;
    return chunk;
}

static void read_config(Match *match) {
    Error error;
    if (match_read_config(match, match->games, match->game_count, &error) &&
        (!match->lobby.final || match->config->setup.players == match->lobby.taken ||
         fail(&error, "it is for another number of players")))
        return;
    match_disconnect(match, DISCONNECT_BAD_CONFIG);
    fail(&match->why, "%s (%s)", match->why.message, error.message);
}

static void handle_chunk(Match *match, const Packet *packet) {
    const int size = (int)match->config_bytes.size, start = packet->chunk * CONFIG_CHUNK_BYTES;
    if (packet->config != match->lobby.config || match->has_chunk[packet->chunk] || start >= size ||
        (int)packet->data.size != min_i(size - start, CONFIG_CHUNK_BYTES))
        return;
    memcpy(match->config_bytes.data + start, packet->data.data, packet->data.size);
    match->has_chunk[packet->chunk] = true;
    if (first_missing_chunk(match) * CONFIG_CHUNK_BYTES >= size) read_config(match);
}

static void handle_disconnect(Match *match, DisconnectReason reason) {
    match->peers[0].present = false;
    match_disconnect(match, reason == DISCONNECT_FINISHED ? DISCONNECT_LEFT : reason);
}

void guest_handle_packet(Match *match, const Packet *packet) {
    if (packet->kind == PACKET_DISCONNECT) handle_disconnect(match, packet->disconnect);
    if (packet->kind == PACKET_LOBBY) handle_lobby(match, &packet->lobby);
    if (packet->kind == PACKET_CHUNK) handle_chunk(match, packet);
}

void guest_update(Match *match) {
    Peer *host = &match->peers[0];
    if (!host->present)
        joining_update(match);
    else if (peer_silence(match, host) > CONNECTION_TIMEOUT)
        match_disconnect(match, DISCONNECT_SILENCE);
    else if (!match->rollback)
        match_send(match, host,
                   &(Packet){PACKET_CHUNK_REQUEST, .config = match->lobby.config,
                             .chunk = first_missing_chunk(match), .choice = match->choice});
}

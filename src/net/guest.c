/* The guest's side of the lobby: asking to join, and downloading the match config. */
#include "net/match_internal.h"

#include "platform/secret.h"

#define JOIN_REQUEST_PERIOD MILLISECONDS(250)
#define JOIN_TIMEOUT MILLISECONDS(10000)

Match *match_join(Link *link, Address host, Code code, const Game *const *games, int game_count) {
    Match *match = match_create(link, code);
    match->address = host;
    match->games = games;
    match->game_count = game_count;
    match->peers[0] = (Peer){.address = host, .token = secret_bits()};
    return match;
}

static void handle_welcome(Match *match, const Packet *welcome) {
    Peer *host = &match->peers[0];
    host->present = true;
    host->token = welcome->given_token;
    for (int i = 0; i < match->game_count; i++)
        if (strcmp(match->games[i]->schema->id, welcome->game) == 0 &&
            welcome->rules_version <= RULES_VERSION_LATEST)
            return;
    match_disconnect(match, DISCONNECT_RULES);
}

static void handle_disconnect(Match *match, DisconnectReason disconnect) {
    match->rate_limited = disconnect == DISCONNECT_TOO_MANY_TRIES && !match->peers[0].present;
    if (match->rate_limited) return;
    match->peers[0].present = false;
    match_disconnect(match, disconnect == DISCONNECT_FINISHED ? DISCONNECT_LEFT : disconnect);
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

/* The host's packets are identified by their token alone, because a host with several addresses may
 * reply from a different one. */
void guest_handle_packet(Match *match, const Packet *packet) {
    Peer *host = &match->peers[0];
    if (packet->token != host->token) return;
    host->heard_at = match->now;
    if (packet->kind == PACKET_DISCONNECT)
        handle_disconnect(match, packet->disconnect);
    else if (packet->kind == PACKET_WELCOME && !host->present)
        handle_welcome(match, packet);
    else if (packet->kind == PACKET_LOBBY && host->present)
        handle_lobby(match, &packet->lobby);
    else if (packet->kind == PACKET_CHUNK)
        handle_chunk(match, packet);
    else if (packet->kind == PACKET_INPUTS && match->rollback)
        exchange_handle_packet(match, 0, packet);
}

static void request_to_join(Match *match) {
    if (match->now > JOIN_TIMEOUT && !match->patient) {
        match_disconnect(match,
                         match->rate_limited ? DISCONNECT_TOO_MANY_TRIES : DISCONNECT_NO_ANSWER);
    } else if (match->now >= match->send_due) {
        match->send_due = match->now + JOIN_REQUEST_PERIOD;
        match_send(
            match, match->address,
            &(Packet){PACKET_JOIN_REQUEST, .token = match->peers[0].token, .code = match->code});
    }
}

void guest_update(Match *match) {
    const Peer *host = &match->peers[0];
    if (!host->present)
        request_to_join(match);
    else if (peer_has_timed_out(match, host))
        match_disconnect(match, DISCONNECT_SILENCE);
    else if (!match->rollback)
        match_send(match, match->address,
                   &(Packet){PACKET_CHUNK_REQUEST, .token = host->token,
                             .config = match->lobby.config, .chunk = first_missing_chunk(match),
                             .choice = match->choice});
}

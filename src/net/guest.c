/* A guest's side of the lobby: knocking, and fetching the offer. */
#include "net/sides.h"

#include "platform/secret.h"

#define KNOCK_PERIOD MILLISECONDS(250)
#define PATIENCE_FOR_AN_ANSWER MILLISECONDS(10000)

Match *match_join(Link *link, Address host, Code code, const Game *const *games, int game_count) {
    Match *match = match_create(link, code);
    match->address = host;
    match->games = games;
    match->game_count = game_count;
    match->peers[0] = (Peer){.address = host, .token = secret_bits()};
    return match;
}

static void hear_welcome(Match *match, const Packet *welcome) {
    Peer *host = &match->peers[0];
    host->present = true;
    host->token = welcome->given_token;
    for (int i = 0; i < match->game_count; i++)
        if (strcmp(match->games[i]->schema->id, welcome->game) == 0 &&
            welcome->rules_version <= RULES_VERSION_LATEST)
            return;
    match_part(match, PARTING_RULES);
}

static void hear_parting(Match *match, Parting parting) {
    match->turned_away = parting == PARTING_TOO_MANY_TRIES && !match->peers[0].present;
    if (match->turned_away) return;
    match->peers[0].present = false;
    match_part(match, parting == PARTING_FINISHED ? PARTING_LEFT : parting);
}

static void hear_lobby(Match *match, const LobbyState *lobby) {
    if (lobby->number <= match->lobby.number || match->lobby.final) return;
    if (lobby->offer != match->lobby.offer || lobby->bytes != match->lobby.bytes || lobby->final) {
        memset(match->has_piece, 0, sizeof match->has_piece);
        bytes_truncate(&match->offer_bytes, 0);
        bytes_extend(&match->offer_bytes, lobby->bytes);
        match->offer_read = lobby->offer - 1;
    }
    match->lobby = *lobby;
}

static int first_missing_piece(const Match *match) {
    int piece = 0;
    while (piece < OFFER_MOST_PIECES && match->has_piece[piece]) piece++;
    return piece;
}

static void read_offer(Match *match) {
    Error error;
    if (match_read_offer(match, match->games, match->game_count, &error) &&
        (!match->lobby.final || match->offer->setup.players == match->lobby.taken ||
         fail(&error, "it is for another number of players")))
        return;
    match_part(match, PARTING_BAD_OFFER);
    fail(&match->why, "%s (%s)", match->why.message, error.message);
}

static void hear_piece(Match *match, const Packet *packet) {
    const int size = (int)match->offer_bytes.size, start = packet->piece * PIECE_BYTES;
    if (packet->offer != match->lobby.offer || match->has_piece[packet->piece] || start >= size ||
        (int)packet->data.size != min_i(size - start, PIECE_BYTES))
        return;
    memcpy(match->offer_bytes.data + start, packet->data.data, packet->data.size);
    match->has_piece[packet->piece] = true;
    if (first_missing_piece(match) * PIECE_BYTES >= size) read_offer(match);
}

/* The token alone tells the host's packets, since a host with several addresses may answer from
 * another. */
void guest_hear(Match *match, const Packet *packet) {
    Peer *host = &match->peers[0];
    if (packet->token != host->token) return;
    host->heard_at = match->now;
    if (packet->kind == PACKET_PARTING)
        hear_parting(match, packet->parting);
    else if (packet->kind == PACKET_WELCOME && !host->present)
        hear_welcome(match, packet);
    else if (packet->kind == PACKET_LOBBY && host->present)
        hear_lobby(match, &packet->lobby);
    else if (packet->kind == PACKET_PIECE)
        hear_piece(match, packet);
    else if (packet->kind == PACKET_INPUTS && match->rollback)
        exchange_hear(match, 0, packet);
}

static void knock(Match *match) {
    if (match->now > PATIENCE_FOR_AN_ANSWER && !match->patient) {
        match_part(match, match->turned_away ? PARTING_TOO_MANY_TRIES : PARTING_NO_ANSWER);
    } else if (match->now >= match->send_due) {
        match->send_due = match->now + KNOCK_PERIOD;
        match_send(match, match->address,
                   &(Packet){PACKET_KNOCK, .token = match->peers[0].token, .code = match->code});
    }
}

void guest_tend(Match *match) {
    const Peer *host = &match->peers[0];
    if (!host->present)
        knock(match);
    else if (match_has_lost(match, host))
        match_part(match, PARTING_SILENCE);
    else if (!match->rollback)
        match_send(match, match->address,
                   &(Packet){PACKET_WISH, .token = host->token, .offer = match->lobby.offer,
                             .piece = first_missing_piece(match), .choice = match->choice});
}

/* The host's side of the lobby: who gets in, and sending them the offer. */
#include "net/sides.h"

#include "platform/secret.h"

enum { PIECES_AT_ONCE = 16, ANSWERS_AT_ONCE = 8 };

Match *match_host(Link *link, Code code, int seats) {
    Match *match = match_create(link, code);
    match->hosts = true;
    match->address = link->own;
    match->answers_left = ANSWERS_AT_ONCE;
    match->lobby = (LobbyState){.taken = 1, .seats = seats};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) match->lobby.choices[seat] = NO_CHOICE;
    return match;
}

bool match_offer(Match *match, const Game *game, Tables tables, const Setup *setup, bool final,
                 Error *error) {
    if (setup->players == 1 && (final || match->lobby.fixed))
        return fail(error, "an online run has 2 to %d players", MAX_PLAYERS);
    Setup settled = *setup;
    Arena arena = {0};
    Bytes opening = {0};
    const bool valid = game_resolve_setup(game, tables, &settled, &arena, error);
    const bool readable = valid && recorder_put_opening(&opening, game, tables, &settled);
    arena_release(&arena);
    if (!valid) return false;
    if (!readable || opening.size > (size_t)OFFER_MOST_PIECES * PIECE_BYTES) {
        bytes_release(&opening);
        return fail(error, "the tables are too large to send: over %d MB when packed",
                    OFFER_MOST_PIECES * PIECE_BYTES >> 20);
    }
    bytes_release(&match->offer_bytes);
    match->offer_bytes = opening;
    match->lobby.offer++;
    match->lobby.bytes = (uint32_t)opening.size;
    if (!match_read_offer(match, &game, 1, error)) return false;
    match->lobby.final = final;
    match->lobby.until = match->until;
    if (match->lobby.fixed) match->lobby.seats = settled.players;
    return true;
}

static void answer(Match *match, Address to, const Packet *packet) {
    if (match->answers_left == 0) return;
    match->answers_left--;
    match_send(match, to, packet);
}

static Packet about_the_game(const Match *match, PacketKind kind, uint64_t token) {
    const Game *game = match->offer->game;
    Packet packet = {kind, .token = token, .rules_version = match->offer->setup.rules_version,
                     .lobby = match->lobby};
    memcpy(packet.game, game->schema->id, strlen(game->schema->id));
    return packet;
}

static Parting admit(Match *match, Address from, const Packet *knock) {
    LobbyState *lobby = &match->lobby;
    if (knock->version != PROTOCOL_VERSION) return PARTING_PROTOCOL;
    if (!door_hears(&match->door, from.host, match->now)) return PARTING_TOO_MANY_TRIES;
    if (!code_matches(&match->code, &knock->code)) {
        door_count_wrong_guess(&match->door, from.host, match->now);
        return PARTING_WRONG_CODE;
    }
    if (lobby->final) return PARTING_BEGUN;
    if (lobby->taken == lobby->seats) return PARTING_FULL;
    match->peers[lobby->taken++] = (Peer){.present = true,
                                          .address = from,
                                          .token = secret_bits(),
                                          .knock = knock->token,
                                          .heard_at = match->now,
                                          .wanted_piece = NO_PIECE};
    return PARTING_NONE;
}

/* Returns 0 for a stranger. Until a guest has its token, it is known by its own number. */
static int seat_of(const Match *match, Address from, const Packet *packet) {
    for (int seat = 1; seat < match->lobby.taken; seat++) {
        const Peer *peer = &match->peers[seat];
        if (address_equal(peer->address, from) &&
            packet->token == (packet->kind == PACKET_KNOCK ? peer->knock : peer->token))
            return seat;
    }
    return 0;
}

static void hear_knock(Match *match, Address from, const Packet *knock) {
    const Parting refusal = seat_of(match, from, knock) ? PARTING_NONE : admit(match, from, knock);
    if (refusal) {
        answer(match, from, &(Packet){PACKET_PARTING, .token = knock->token, .parting = refusal});
        return;
    }
    Packet welcome = about_the_game(match, PACKET_WELCOME, knock->token);
    welcome.given_token = match->peers[seat_of(match, from, knock)].token;
    match_send(match, from, &welcome);
}

/* In the lobby the later seats move up. Afterwards the seat stays, for the pilot. */
static void lose_guest(Match *match, int seat) {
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

static void hear_guest(Match *match, int seat, const Packet *packet) {
    Peer *peer = &match->peers[seat];
    if (!peer->present) {
        if (packet->kind != PACKET_PARTING)
            answer(match, peer->address,
                   &(Packet){PACKET_PARTING, .token = peer->token, .parting = PARTING_DROPPED});
        return;
    }
    peer->heard_at = match->now;
    if (packet->kind == PACKET_PARTING && packet->parting == PARTING_DESYNC && match->rollback)
        match_part(match, PARTING_DESYNC);
    else if (packet->kind == PACKET_PARTING)
        lose_guest(match, seat);
    else if (packet->kind == PACKET_INPUTS && match->rollback)
        exchange_hear(match, seat, packet);
    if (packet->kind != PACKET_WISH) return;
    peer->wanted_piece = packet->offer == match->lobby.offer ? packet->piece : 0;
    if (!match->lobby.final && !match->lobby.fixed) match->lobby.choices[seat] = packet->choice;
}

void host_hear(Match *match, Address from, const Packet *packet) {
    if (!match->offer) return;
    if (packet->kind == PACKET_KNOCK) {
        hear_knock(match, from, packet);
    } else if (packet->kind == PACKET_SEARCH) {
        const Packet beacon = about_the_game(match, PACKET_BEACON, packet->token);
        if (!match->lobby.final) answer(match, from, &beacon);
    } else if (seat_of(match, from, packet)) {
        hear_guest(match, seat_of(match, from, packet), packet);
    }
}

static void send_lobby(Match *match, int seat) {
    Peer *peer = &match->peers[seat];
    const Bytes *offer = &match->offer_bytes;
    Packet packet = {PACKET_LOBBY, .token = peer->token, .lobby = match->lobby,
                     .offer = match->lobby.offer};
    packet.lobby.seat = seat;
    match_send(match, peer->address, &packet);
    packet.kind = PACKET_PIECE;
    for (int i = 0; peer->wanted_piece != NO_PIECE && i < PIECES_AT_ONCE; i++) {
        packet.piece = peer->wanted_piece + i;
        const size_t start = (size_t)packet.piece * PIECE_BYTES;
        if (start >= offer->size) break;
        packet.data =
            reader_of(offer->data + start, (size_t)min_i((int)(offer->size - start), PIECE_BYTES));
        match_send(match, peer->address, &packet);
    }
    peer->wanted_piece = NO_PIECE;
}

/* One that talks but gives no inputs would hold the others up for ever. */
static bool is_gone(const Match *match, const Peer *peer) {
    return match_has_lost(match, peer) ||
           (peer->holding_up_since && match->now - peer->holding_up_since >
                                          (peer->playing ? PATIENCE : PATIENCE_FOR_LOADING));
}

void host_tend(Match *match) {
    match->answers_left = ANSWERS_AT_ONCE;
    match->lobby.number++;
    for (int seat = match->lobby.taken - 1; seat > 0; seat--) {
        const Peer *peer = &match->peers[seat];
        if (peer->present && is_gone(match, peer)) {
            match_send_parting(match, peer, PARTING_DROPPED);
            lose_guest(match, seat);
        } else if (peer->present && !peer->playing) {
            send_lobby(match, seat);
        }
    }
}

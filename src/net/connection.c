/* What both sides of a match do: send packets, read the offer, and part. */
#include "net/sides.h"

#include "base/memory.h"
#include "platform/wall_clock.h"

enum { PARTING_COPIES = 3 };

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

void match_send_parting(Match *match, const Peer *peer, Parting parting) {
    for (int copy = 0; copy < PARTING_COPIES; copy++)
        match_send(match, peer->address,
                   &(Packet){PACKET_PARTING, .token = peer->token, .parting = parting});
}

void match_part(Match *match, Parting parting) {
    if (match->parting) return;
    for (const Peer *peer = match->peers; peer < match->peers + MAX_PLAYERS; peer++)
        if (peer->present)
            match_send_parting(match, peer, parting == PARTING_DESYNC ? parting : PARTING_LEFT);
    match->link->close(match->link);
    match->link = NULL;
    if (match->rollback && parting != PARTING_DESYNC) rollback_drain(match->rollback);
    const bool finished = match->rollback && rollback_is_finished(match->rollback);
    match->parting = finished && parting != PARTING_DESYNC ? PARTING_FINISHED : parting;
    fail(&match->why, "%s", parting_words(match->parting));
}

bool match_has_lost(const Match *match, const Peer *peer) {
    const bool loading = match->lobby.final && !peer->playing;
    return match->now - peer->heard_at > (loading ? PATIENCE_FOR_LOADING : PATIENCE);
}

bool match_read_offer(Match *match, const Game *const *games, int game_count, Error *error) {
    Replay *offer = replay_read(&match->offer_bytes, games, game_count, error);
    if (!offer) return false;
    Setup settled = offer->setup;
    if (!game_resolve_setup(offer->game, offer->tables, &settled, &offer->arena, error)) {
        replay_destroy(offer);
        return false;
    }
    replay_destroy(match->offer);
    match->offer = offer;
    match->offer_read = match->lobby.offer;
    return true;
}

bool match_is_over(const Match *match) {
    return match->parting || (match->rollback && rollback_is_finished(match->rollback));
}

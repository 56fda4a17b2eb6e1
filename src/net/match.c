#include "net/sides.h"

#include <stdlib.h>

#include "base/memory.h"
#include "platform/wall_clock.h"

/* Whatever floods in, a frame reads no more than this. */
enum { MOST_READ_A_FRAME = 512, PARTING_COPIES = 3 };

#define LOBBY_PERIOD MILLISECONDS(50)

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

void match_leave(Match *match) {
    if (match->parting) return;
    match_part(match, PARTING_LEFT);
    match->why = (Error){{0}};
}

void match_destroy(Match *match) {
    if (!match) return;
    rollback_destroy(match->rollback);
    match->rollback = NULL;
    match_leave(match);
    replay_destroy(match->offer);
    bytes_release(&match->datagram);
    bytes_release(&match->offer_bytes);
    free(match);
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

bool match_is_ready(const Match *match) {
    return !match->parting && !match->rollback && match->lobby.final &&
           match->offer_read == match->lobby.offer;
}

void match_play(Match *match, Drive *drive) {
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (seat != match->lobby.seat) drive->seats[seat].kind = SEAT_REMOTE;
    match->rollback = rollback_create(
        drive, match->until < match->lobby.until ? match->until : match->lobby.until);
    match->pacer = pacer_at_tick();
}

bool match_is_over(const Match *match) {
    return match->parting || (match->rollback && rollback_is_finished(match->rollback));
}

void match_advance(Match *match, int64_t nanoseconds) {
    const bool lobby_due = match->now / LOBBY_PERIOD != (match->now + nanoseconds) / LOBBY_PERIOD;
    match->now += nanoseconds;
    Datagram datagram;
    Packet packet;
    for (int read = 0;
         read < MOST_READ_A_FRAME && match->link && match->link->receive(match->link, &datagram);
         read++) {
        if (!packet_read(datagram.data, datagram.size, &packet)) continue;
        if (match->hosts)
            host_hear(match, datagram.from, &packet);
        else
            guest_hear(match, &packet);
    }
    if (lobby_due && !match->parting) (match->hosts ? host_tend : guest_tend)(match);
    if (match->rollback && !match->parting) exchange_advance(match, nanoseconds);
}

#include "net/match_internal.h"

#include <sodium.h>
#include <stdlib.h>

/* The maximum number of datagrams read per frame, so that a flood cannot stall the game. */
enum { MAX_READS_PER_FRAME = 512 };

#define LOBBY_PERIOD MILLISECONDS(50)
/* The time for which this machine itself stood still must not count against its peers. */
#define LONGEST_FRAME MILLISECONDS(1000)

void match_leave(Match *match) {
    if (match->disconnect) return;
    match_disconnect(match, DISCONNECT_LEFT);
    match->why = (Error){{0}};
}

void match_destroy(Match *match) {
    if (!match) return;
    rollback_destroy(match->rollback);
    match->rollback = NULL;
    match_leave(match);
    replay_destroy(match->config);
    bytes_release(&match->outgoing);
    bytes_release(&match->incoming);
    bytes_release(&match->datagram);
    bytes_release(&match->config_bytes);
    sodium_memzero(match, sizeof *match);
    free(match);
}

bool match_is_ready(const Match *match) {
    return !match->disconnect && !match->rollback && match->lobby.final &&
           match->config_read == match->lobby.config;
}

void match_play(Match *match, Drive *drive) {
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (seat != match->lobby.seat) drive->seats[seat].kind = SEAT_REMOTE;
    match->rollback = rollback_create(
        drive, match->until < match->lobby.until ? match->until : match->lobby.until);
    match->accumulator = accumulator_at_tick();
    if (!match->hosts) match->rollback->accepted = 0;
    /* A late guest begins in the first term of the pilot, and so has to catch up. */
    if (match->lobby.late) handover_follow(match, (Term){.number = 1});
}

static void handle_datagram(Match *match, const Datagram *datagram) {
    Greeting greeting;
    if (greeting_read(datagram->data, datagram->size, &greeting)) {
        (match->hosts ? admission_handle : joining_handle)(match, datagram->from, &greeting);
        return;
    }
    Packet packet;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        Peer *peer = &match->peers[seat];
        const Opening opening = match_open_datagram(match, peer, datagram, &packet);
        if (opening == OPENING_REJECTED) continue;
        if (packet.kind == PACKET_INPUTS && peer->present && match->rollback)
            exchange_handle_packet(match, seat, &packet, opening == OPENING_NEWEST);
        else if (match->hosts)
            host_handle_packet(match, seat, &packet);
        else
            guest_handle_packet(match, &packet);
        return;
    }
    if (match_open_datagram(match, &match->displaced, datagram, &packet) != OPENING_REJECTED)
        host_tell_dropped(match, &match->displaced, &packet);
}

void match_advance(Match *match, int64_t nanoseconds) {
    const int64_t before = match->now;
    match->now += nanoseconds < LONGEST_FRAME ? nanoseconds : LONGEST_FRAME;
    Datagram datagram;
    for (int read = 0;
         read < MAX_READS_PER_FRAME && match->link && match->link->receive(match->link, &datagram);
         read++)
        handle_datagram(match, &datagram);
    if (before / LOBBY_PERIOD != match->now / LOBBY_PERIOD && !match->disconnect)
        (match->hosts ? host_update : guest_update)(match);
    if (match->rollback && !match->disconnect) pacing_advance(match, nanoseconds);
}

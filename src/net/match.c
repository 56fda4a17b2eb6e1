#include "net/match_internal.h"

#include <stdlib.h>

/* The maximum number of datagrams read per frame, so that a flood cannot stall the game. */
enum { MAX_READS_PER_FRAME = 512 };

#define LOBBY_PERIOD MILLISECONDS(50)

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
    bytes_release(&match->datagram);
    bytes_release(&match->config_bytes);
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
}

void match_advance(Match *match, int64_t nanoseconds) {
    const bool lobby_due = match->now / LOBBY_PERIOD != (match->now + nanoseconds) / LOBBY_PERIOD;
    match->now += nanoseconds;
    Datagram datagram;
    Packet packet;
    for (int read = 0;
         read < MAX_READS_PER_FRAME && match->link && match->link->receive(match->link, &datagram);
         read++) {
        if (!packet_read(datagram.data, datagram.size, &packet)) continue;
        if (match->hosts)
            host_handle_packet(match, datagram.from, &packet);
        else
            guest_handle_packet(match, &packet);
    }
    if (lobby_due && !match->disconnect) (match->hosts ? host_update : guest_update)(match);
    if (match->rollback && !match->disconnect) exchange_advance(match, nanoseconds);
}

/* The inputs packets of a match in progress: what each peer is sent, and what is taken from it. */
#include "net/match_internal.h"

#define SEND_PERIOD (MILLISECONDS(1000) / 60)
#define KEEPALIVE_PERIOD MILLISECONDS(40)
/* A guest who is catching up gets a burst of packets once in each round trip, at most. */
#define BURST_PERIOD MILLISECONDS(50)

enum { BURST_PACKETS = 16 };

/* The ticks from `first` up to, but not including, `end`. */
typedef struct TickRange {
    int64_t first, end;
} TickRange;

/* Returns the ticks of `seat` whose inputs the peer in seat `from` sends to the peer in seat `to`.
 * A guest sends only those of its own term. The host (seat 0) sends it all the others. */
static TickRange ticks_sent(int seat, int from, int to, Term term) {
    const int64_t guests_first = term_is_pilots(term) ? INT64_MAX : term.first_tick;
    if (from == 0) return (TickRange){0, seat == to ? guests_first : INT64_MAX};
    return (TickRange){seat == from ? guests_first : INT64_MAX, INT64_MAX};
}

static void raise_to(int64_t *value, int64_t other) {
    if (other > *value) *value = other;
}

static void take_batch(Match *match, int from, int seat, const InputBatch *batch) {
    Peer *peer = &match->peers[from];
    const TickRange range = ticks_sent(seat, from, match->lobby.seat, peer->term);
    raise_to(&peer->inputs_known[seat], batch->known);
    if (match->hosts && match->rollback->drive->seats[seat].kind != SEAT_REMOTE) return;
    for (int i = 0; i < batch->count; i++)
        if (batch->first + i >= range.first && batch->first + i < range.end)
            rollback_add_remote_input(match->rollback, seat, batch->first + i, batch->inputs[i]);
}

/* A packet from an earlier term says nothing that still holds. */
void exchange_handle_packet(Match *match, int from, const Packet *packet, bool is_newest) {
    Peer *peer = &match->peers[from];
    if (packet->players != match_players(match)) return;
    if (!peer->playing) peer->stalling_since = 0;
    peer->playing = true;
    if (!match->hosts) handover_follow(match, packet->term);
    if (packet->term.number != peer->term.number) return;
    peer->knows_term = true;
    for (int seat = 0; seat < packet->players; seat++)
        take_batch(match, from, seat, &packet->batches[seat]);
    if (!match->hosts) match->rollback->accepted = peer->inputs_known[match->lobby.seat];
    raise_to(&peer->head, packet->head);
    if (packet->checksum.ticks > peer->checksum.ticks) peer->checksum = packet->checksum;
    if (!is_newest) return;
    const unsigned its_seats = match->hosts ? 1u << from : ~0u;
    match->piloted = (match->piloted & ~its_seats) | (packet->piloted & its_seats);
    peer->reported_lead = packet->lead;
}

/* Returns the seat's inputs that the peer lacks, and has room for. */
static TickRange ticks_owed(const Match *match, int to, int seat) {
    const Peer *peer = &match->peers[to];
    TickRange range = ticks_sent(seat, match->lobby.seat, to, peer->term);
    if (match->hosts && (!peer->knows_term || peer_silence(match, peer) > SEAT_TIMEOUT))
        return (TickRange){0};
    raise_to(&range.first, peer->inputs_known[seat]);
    if (range.end > match->rollback->known[seat]) range.end = match->rollback->known[seat];
    if (range.end > peer->head + ROLLBACK_WINDOW) range.end = peer->head + ROLLBACK_WINDOW;
    return range;
}

/* Each packet repeats the inputs that the peer has not acknowledged, which makes up for loss. The
 * packets of a burst are numbered from 0. Returns whether more inputs are owed than it held. */
static bool send_inputs(Match *match, int to, int number) {
    const Rollback *rollback = match->rollback;
    Peer *peer = &match->peers[to];
    Packet packet = {PACKET_INPUTS,
                     .term = peer->term,
                     .head = rollback->head,
                     .lead = round_i(2 * peer->lead),
                     .piloted = match->piloted,
                     .checksum = rollback->checksum,
                     .players = match_players(match)};
    TickRange owed[MAX_PLAYERS];
    int batches = 0;
    for (int seat = 0; seat < packet.players; seat++) {
        owed[seat] = ticks_owed(match, to, seat);
        batches += owed[seat].first < owed[seat].end;
    }
    const int max_count = min_i(BATCH_MAX_TICKS, PACKET_MAX_INPUTS / max_i(batches, 1));
    bool owes_more = false;
    for (int seat = 0; seat < packet.players; seat++) {
        InputBatch *batch = &packet.batches[seat];
        batch->known = rollback->known[seat];
        if (owed[seat].first >= owed[seat].end) continue;
        batch->first = owed[seat].first + (int64_t)number * max_count;
        for (; batch->count < max_count && batch->first + batch->count < owed[seat].end;
             batch->count++)
            batch->inputs[batch->count] =
                rollback_input(rollback, seat, batch->first + batch->count);
        owes_more |= batch->first + batch->count < owed[seat].end;
    }
    match_send(match, peer, &packet);
    return owes_more;
}

static void send_to(Match *match, int seat) {
    Peer *peer = &match->peers[seat];
    if (!send_inputs(match, seat, 0) || !match->hosts || match->now < peer->burst_due) return;
    peer->burst_due = match->now + BURST_PERIOD;
    raise_to(&peer->burst_due, match->now + MILLISECONDS(round_i(peer->ping)));
    for (int number = 1; number < BURST_PACKETS && send_inputs(match, seat, number);) number++;
}

/* Sends at most sixty times a second, whatever the frame rate and the tick rate. */
void exchange_send(Match *match, bool ticked) {
    if (match->now < match->send_due - SEND_PERIOD / 2 ||
        (!ticked && match->now - match->sent_at < KEEPALIVE_PERIOD))
        return;
    raise_to(&match->send_due, match->now - SEND_PERIOD / 2);
    match->send_due += SEND_PERIOD;
    match->sent_at = match->now;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const Peer *peer = &match->peers[seat];
        if (peer->present && (peer->playing || !match->hosts) &&
            peer_silence(match, peer) < CONNECTION_TIMEOUT)
            send_to(match, seat);
    }
}

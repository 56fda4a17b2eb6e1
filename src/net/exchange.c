/* A match in progress: exchanging inputs, keeping the peers' clocks in step, and comparing state
 * hashes. */
#include "net/match_internal.h"

#define SEND_PERIOD (MILLISECONDS(1000) / 60)
#define KEEPALIVE_PERIOD MILLISECONDS(40)
#define STALL_NOTICE_DELAY MILLISECONDS(400)
/* After the last tick, how long to wait for the other peers to confirm it too. */
#define LINGER MILLISECONDS(2000)
/* The time per frame that re-simulation may take. */
#define RESIMULATION_BUDGET MILLISECONDS(6)

/* A peer that is ahead slows by this fraction for each tick of lead beyond the first, up to the
 * maximum. */
static const float SLOWDOWN_PER_TICK = 0.02f, MAX_SLOWDOWN = 0.1f;

static int players(const Match *match) {
    return match->config->setup.players;
}

/* Returns whether the peer in seat `from` sends `seat`'s inputs to the peer in seat `to`. A guest
 * sends only its own inputs, and the host (seat 0) relays them to the other guests. */
static bool sends_inputs_of(int seat, int from, int to) {
    return from == 0 ? seat != to : seat == from;
}

static void raise_to(int64_t *value, int64_t other) {
    if (other > *value) *value = other;
}

static void note_pilots(Match *match, unsigned piloted) {
    Drive *drive = match->rollback->drive;
    match->piloted |= piloted;
    if (piloted && drive->recording) recorder_set_flag(&drive->recorder, REPLAY_PILOT);
}

void exchange_handle_packet(Match *match, int from, const Packet *packet) {
    Peer *peer = &match->peers[from];
    if (packet->players != players(match)) return;
    if (!peer->playing) peer->stalling_since = 0;
    peer->playing = true;
    for (int seat = 0; seat < packet->players; seat++) {
        const InputBatch *batch = &packet->batches[seat];
        raise_to(&peer->has[seat], batch->known);
        if (!sends_inputs_of(seat, from, match->lobby.seat)) continue;
        note_pilots(match, packet->piloted & 1u << seat);
        for (int i = 0; i < batch->count; i++)
            rollback_add_remote_input(match->rollback, seat, batch->first + i, batch->inputs[i]);
    }
    if (packet->head >= peer->head) peer->its_lead = packet->lead;
    raise_to(&peer->head, packet->head);
    if (packet->checksum.ticks > peer->checksum.ticks) peer->checksum = packet->checksum;
}

/* Each packet repeats the inputs that the peer has not acknowledged, which makes up for loss. */
static void send_inputs(Match *match, int to) {
    const Rollback *rollback = match->rollback;
    const Peer *peer = &match->peers[to];
    Packet packet = {PACKET_INPUTS,
                     .token = peer->token,
                     .head = rollback->head,
                     .lead = round_i(2 * peer->lead),
                     .piloted = match->piloted,
                     .checksum = rollback->checksum,
                     .players = players(match)};
    for (int seat = 0; seat < packet.players; seat++) {
        InputBatch *batch = &packet.batches[seat];
        batch->known = rollback->known[seat];
        batch->first = peer->has[seat];
        if (!sends_inputs_of(seat, match->lobby.seat, to) ||
            batch->known - batch->first > ROLLBACK_RING)
            continue;
        for (; batch->count < BATCH_MAX_TICKS && batch->first + batch->count < batch->known;
             batch->count++)
            batch->inputs[batch->count] =
                rollback_input(rollback, seat, batch->first + batch->count);
    }
    match_send(match, peer->address, &packet);
}

/* Sends at most sixty times a second, whatever the frame rate and the tick rate. */
static void send_if_due(Match *match, bool ticked) {
    if (match->now < match->send_due - SEND_PERIOD / 2 ||
        (!ticked && match->now - match->sent_at < KEEPALIVE_PERIOD))
        return;
    raise_to(&match->send_due, match->now - SEND_PERIOD / 2);
    match->send_due += SEND_PERIOD;
    match->sent_at = match->now;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (match->peers[seat].present && (match->peers[seat].playing || !match->hosts))
            send_inputs(match, seat);
}

/* Returns the speed factor that lets slower peers catch up. Latency adds the same amount to the
 * lead that each side measures, so half the difference between the two is the true lead. */
static double speed_scale(const Match *match) {
    float ahead = 0;
    for (const Peer *peer = match->peers; peer < match->peers + MAX_PLAYERS; peer++)
        if (peer->present) ahead = max_f(ahead, (peer->lead - (float)peer->its_lead / 2) / 2);
    return 1 - clamp_f((ahead - 1) * SLOWDOWN_PER_TICK, 0, MAX_SLOWDOWN);
}

/* The host starts ticking once every guest has sent an inputs packet. A guest starts once the host
 * has ticked. */
static bool are_all_peers_ready(const Match *match) {
    for (const Peer *peer = match->peers; peer < match->peers + MAX_PLAYERS; peer++)
        if (peer->present && (match->hosts ? !peer->playing : peer->head == 0)) return false;
    return true;
}

/* Runs the ticks that are due, and returns whether at least one ran. */
static bool run_ticks(Match *match, int64_t nanoseconds) {
    Rollback *rollback = match->rollback;
    const int due =
        accumulator_advance(&match->accumulator, nanoseconds,
                            run_status(rollback->drive->run).clock.hz, speed_scale(match));
    int done = 0;
    for (; done < due && rollback_tick(rollback); done++)
        for (Peer *peer = match->peers; peer < match->peers + MAX_PLAYERS; peer++)
            peer->lead = mix_f(peer->lead, (float)(rollback->head - peer->head), 0.05f);
    match->frames++;
    match->stalls += done < due;
    if (done < due) match->accumulator = accumulator_at_tick();
    return done > 0;
}

static void simulate(Match *match) {
    Rollback *rollback = match->rollback;
    const int64_t steps = rollback->steps, began = match->stopwatch ? match->stopwatch() : 0;
    rollback_simulate(rollback);
    if (!match->stopwatch || rollback->steps == steps) return;
    const float each = (float)(match->stopwatch() - began) / (float)(rollback->steps - steps);
    /* Clamp and smooth the sample, so that a frame that the OS interrupted has little effect. */
    match->nanoseconds_a_step =
        mix_f(match->nanoseconds_a_step, min_f(each, (float)RESIMULATION_BUDGET), 0.01f);
    rollback->max_resimulated_ticks =
        min_i(floor_i((float)RESIMULATION_BUDGET / max_f(match->nanoseconds_a_step, 1)),
              ROLLBACK_MAX_PREDICTED);
}

/* On the host, gives a disconnected guest's seat to the pilot. Also records which local seats are
 * piloted. */
static void update_piloted_seats(Match *match) {
    Seat *seats = match->rollback->drive->seats;
    for (int seat = 0; seat < players(match) && !match_is_over(match); seat++) {
        if (match->hosts && seat > 0 && !match->peers[seat].present) seats[seat].kind = SEAT_PILOT;
        if (seats[seat].kind == SEAT_PILOT) note_pilots(match, 1u << seat);
    }
}

/* Tracks which peers are stalling the run. For a guest that can only be the host. For the host it
 * is every guest whose inputs are missing. */
static void track_stalling_peers(Match *match, bool ticked) {
    const Rollback *rollback = match->rollback;
    const int64_t needed = rollback->head + 1 - rollback->delay - ROLLBACK_MAX_PREDICTED;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        Peer *peer = &match->peers[seat];
        const bool stalling = peer->present && !ticked && !rollback_is_finished(rollback) &&
                              (!match->hosts || !peer->playing || rollback->known[seat] < needed);
        if (!stalling || !peer->stalling_since) peer->stalling_since = stalling ? match->now : 0;
    }
}

bool match_is_stalled(const Match *match) {
    for (const Peer *peer = match->peers; peer < match->peers + MAX_PLAYERS; peer++)
        if (peer->stalling_since && match->now - peer->stalling_since > STALL_NOTICE_DELAY)
            return !match_is_over(match);
    return false;
}

/* Returns whether every peer has confirmed the last tick and sent its hash. */
static bool have_all_finished(const Match *match) {
    for (const Peer *peer = match->peers; peer < match->peers + MAX_PLAYERS; peer++)
        if (peer->present &&
            (!peer->playing || peer->checksum.ticks < match->rollback->checksum.ticks))
            return false;
    return true;
}

void exchange_advance(Match *match, int64_t nanoseconds) {
    const Rollback *rollback = match->rollback;
    update_piloted_seats(match);
    const bool ticked = !rollback_is_finished(rollback) && are_all_peers_ready(match) &&
                        run_ticks(match, nanoseconds);
    simulate(match);
    track_stalling_peers(match, ticked);
    send_if_due(match, ticked);
    for (const Peer *peer = match->peers; peer < match->peers + MAX_PLAYERS; peer++)
        if (rollback_is_desynced(rollback, peer->checksum))
            match_disconnect(match, DISCONNECT_DESYNC);
    if (!rollback_is_finished(rollback))
        match->finished_at = match->now;
    else if (have_all_finished(match) || match->now - match->finished_at > LINGER)
        match_disconnect(match, DISCONNECT_FINISHED);
}

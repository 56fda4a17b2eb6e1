/* The frame of a match in progress: running the ticks that are due, keeping the peers' clocks in
 * step, comparing state hashes, and ending. */
#include "net/match_internal.h"

#define STALL_NOTICE_DELAY MILLISECONDS(400)
/* After the last tick, how long to wait for the other players to confirm it too, and how long a
 * host then stays for a guest who is catching up. */
#define LINGER MILLISECONDS(2000)
#define LONGEST_LINGER MILLISECONDS(120000)
/* The time per frame that re-simulation may take. */
#define RESIMULATION_BUDGET MILLISECONDS(6)

/* A peer that is ahead slows by this fraction for each tick of lead beyond the first, up to the
 * maximum. */
static const float SLOWDOWN_PER_TICK = 0.02f, MAX_SLOWDOWN = 0.1f;

/* Whether the peer takes part in the run, and is not away or catching up. */
static bool is_seated(const Peer *peer) {
    return peer->present && !term_is_pilots(peer->term);
}

/* Returns the speed factor that lets slower peers catch up. Latency adds the same amount to the
 * lead that each side measures, so half the difference between the two is the true lead. */
static double speed_scale(const Match *match) {
    float ahead = 0;
    for (const Peer *peer = match->peers; peer < match->peers + MAX_PLAYERS; peer++)
        if (is_seated(peer))
            ahead = max_f(ahead, (peer->lead - (float)peer->reported_lead / 2) / 2);
    return 1 - clamp_f((ahead - 1) * SLOWDOWN_PER_TICK, 0, MAX_SLOWDOWN);
}

/* The host starts ticking once every guest has sent an inputs packet. A guest starts once the host
 * has ticked. */
static bool are_all_peers_ready(const Match *match) {
    for (const Peer *peer = match->peers; peer < match->peers + MAX_PLAYERS; peer++)
        if (is_seated(peer) && (match->hosts ? !peer->playing : peer->head == 0)) return false;
    return true;
}

/* Runs the ticks that are due, and returns whether at least one ran. */
static bool run_ticks(Match *match, int64_t nanoseconds) {
    Rollback *rollback = match->rollback;
    const int due =
        accumulator_advance(&match->accumulator, nanoseconds,
                            run_status(rollback->drive->run).clock.hz, speed_scale(match));
    int done = 0;
    for (; done < due && rollback_tick(rollback); done++) {
        handover_update(match);
        for (Peer *peer = match->peers; peer < match->peers + MAX_PLAYERS; peer++)
            if (is_seated(peer))
                peer->lead = mix_f(peer->lead, (float)(rollback->head - peer->head), 0.05f);
    }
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
    match->nanoseconds_per_step =
        mix_f(match->nanoseconds_per_step, min_f(each, (float)RESIMULATION_BUDGET), 0.01f);
    rollback->max_resimulated_ticks =
        min_i(floor_i((float)RESIMULATION_BUDGET / max_f(match->nanoseconds_per_step, 1)),
              ROLLBACK_MAX_PREDICTED);
}

int match_raised_delay(const Match *match) {
    const Rollback *rollback = match->rollback;
    return rollback->delay > ROLLBACK_DEFAULT_DELAY
               ? 1000 * rollback->delay / run_status(rollback->drive->run).clock.hz
               : 0;
}

/* Other machines say which of their seats are piloted, and this adds our own. */
static void note_pilots(Match *match) {
    Drive *drive = match->rollback->drive;
    const unsigned own = 1u << match->lobby.seat;
    match->piloted = match->catching_up ? match->piloted | own : match->piloted & ~own;
    for (int seat = 0; seat < match_players(match); seat++)
        if (drive->seats[seat].kind == SEAT_PILOT) match->piloted |= 1u << seat;
    if (match->piloted && drive->recording) recorder_set_flag(&drive->recorder, REPLAY_PILOT);
}

/* Tracks which peers are stalling the run. For a guest that can only be the host. For the host it
 * is every guest whose inputs are missing. */
static void track_stalling_peers(Match *match, bool ticked) {
    const Rollback *rollback = match->rollback;
    const int64_t needed = rollback->head + 1 - rollback->delay - ROLLBACK_MAX_PREDICTED;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        Peer *peer = &match->peers[seat];
        const bool stalling = is_seated(peer) && !ticked && !rollback_is_finished(rollback) &&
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

static bool has_finished(const Match *match, const Peer *peer) {
    return peer->playing && peer->checksum.ticks >= match->rollback->checksum.ticks;
}

static void end_when_all_have_finished(Match *match) {
    const int64_t waited = match->now - match->finished_at;
    bool awaits_hash = false, is_needed = false;
    for (const Peer *peer = match->peers; peer < match->peers + MAX_PLAYERS; peer++) {
        if (!peer->present || has_finished(match, peer)) continue;
        awaits_hash |= is_seated(peer) && waited < LINGER;
        is_needed |= match->hosts && peer_silence(match, peer) < CONNECTION_TIMEOUT &&
                     waited < LONGEST_LINGER;
    }
    match->settled |= !awaits_hash;
    if (match->settled && !is_needed) match_disconnect(match, DISCONNECT_FINISHED);
}

static bool play(Match *match, int64_t nanoseconds) {
    handover_update(match);
    const bool ticked = !rollback_is_finished(match->rollback) && are_all_peers_ready(match) &&
                        run_ticks(match, nanoseconds);
    simulate(match);
    return ticked;
}

void pacing_advance(Match *match, int64_t nanoseconds) {
    const Rollback *rollback = match->rollback;
    if (match->catching_up) handover_catch_up(match);
    const bool ticked = match->catching_up || play(match, nanoseconds);
    note_pilots(match);
    track_stalling_peers(match, ticked);
    exchange_send(match, ticked);
    for (const Peer *peer = match->peers; peer < match->peers + MAX_PLAYERS; peer++)
        if (rollback_is_desynced(rollback, peer->checksum))
            match_disconnect(match, DISCONNECT_DESYNC);
    if (rollback_is_finished(rollback))
        end_when_all_have_finished(match);
    else
        match->finished_at = match->now;
}

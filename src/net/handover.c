/* How a seat passes between a guest and the pilot, while the others play on.
 *
 * The host gives the pilot the seat of a guest who is absent or holds the run up. A guest who comes
 * back, or comes late, is sent every input that it has missed, and plays them at full speed. When
 * it is nearly level, the host names a tick in the near future at which the guest takes over. */
#include "net/match_internal.h"

/* The time per frame that catching up may take. Without a stopwatch, it is a number of ticks. */
#define CATCH_UP_BUDGET MILLISECONDS(30)
enum { CATCH_UP_TICKS = 100 };

static void begin_term(Peer *guest, int64_t first_tick) {
    guest->term = (Term){guest->term.number + 1, first_tick};
    guest->knows_term = false;
    guest->stalling_since = 0;
    guest->lead = 0;
    guest->reported_lead = 0;
}

void handover_to_pilot(Peer *guest) {
    begin_term(guest, 0);
    guest->head = 0;
    memset(guest->inputs_known, 0, sizeof guest->inputs_known);
}

/* A guest that answers but has given no input in its whole term would only stall the run again. */
static void take_seat_from(Match *match, int seat) {
    Peer *guest = &match->peers[seat];
    if (guest->playing && peer_silence(match, guest) < FALTERING &&
        match->rollback->known[seat] == guest->term.first_tick) {
        match_send_disconnect(match, guest, DISCONNECT_DROPPED);
        guest->present = false;
        guest->stalling_since = 0;
    } else {
        handover_to_pilot(guest);
    }
}

/* The guest's term begins a round trip and a third of a second from now, so that it hears of it in
 * time. It must be no further behind than that. */
static void offer_seat_to(Match *match, Peer *guest) {
    const Clock clock = run_status(match->rollback->drive->run).clock;
    const int ticks_ahead = 2 + round_i((guest->ping / 1000 + 0.33f) * (float)clock.hz);
    if (guest->knows_term && peer_silence(match, guest) < FALTERING &&
        guest->head + ticks_ahead >= clock.ticks)
        begin_term(guest, match->rollback->head + ticks_ahead);
}

static void update_seat(Match *match, int seat) {
    Rollback *rollback = match->rollback;
    Peer *guest = &match->peers[seat];
    const int64_t patience = guest->playing ? SEAT_TIMEOUT : LOADING_TIMEOUT;
    if (guest->present && term_is_pilots(guest->term))
        offer_seat_to(match, guest);
    else if (guest->stalling_since && match->now - guest->stalling_since > patience)
        take_seat_from(match, seat);
    const bool is_guests = guest->present && !term_is_pilots(guest->term) &&
                           rollback->known[seat] >= guest->term.first_tick;
    SeatKind *kind = &rollback->drive->seats[seat].kind;
    if (is_guests == (*kind == SEAT_REMOTE)) return;
    *kind = is_guests ? SEAT_REMOTE : SEAT_PILOT;
    rollback_withdraw_inputs(rollback, seat, rollback->known[seat]);
}

void handover_update(Match *match) {
    for (int seat = 1; match->hosts && seat < match_players(match) && !match_is_over(match); seat++)
        update_seat(match, seat);
}

void handover_follow(Match *match, Term term) {
    Rollback *rollback = match->rollback;
    Peer *host = &match->peers[0];
    if (term.number <= host->term.number) return;
    host->term = term;
    rollback_withdraw_inputs(rollback, match->lobby.seat, rollback->accepted);
    if (!match->catching_up) match->behind_since = run_status(rollback->drive->run).clock.ticks;
    match->catching_up = true;
}

static void take_seat(Match *match) {
    Rollback *rollback = match->rollback;
    Peer *host = &match->peers[0];
    const int64_t known = rollback->known[match->lobby.seat];
    rollback->head = host->head > known ? host->head : known;
    host->lead = 0;
    rollback->drive->seats[match->lobby.seat].buffer = (InputBuffer){0};
    match->accumulator = accumulator_at_tick();
    match->catching_up = false;
}

static bool has_time_left(const Match *match, int64_t began, int ticks) {
    return match->stopwatch ? match->stopwatch() - began < CATCH_UP_BUDGET : ticks < CATCH_UP_TICKS;
}

void handover_catch_up(Match *match) {
    const int64_t began = match->stopwatch ? match->stopwatch() : 0;
    for (int ticks = 1; rollback_catch_up(match->rollback) && has_time_left(match, began, ticks);)
        ticks++;
    const Term term = match->peers[0].term;
    if (!term_is_pilots(term) && match->rollback->known[match->lobby.seat] >= term.first_tick)
        take_seat(match);
}

float match_share_caught_up(const Match *match) {
    const int64_t played =
                      run_status(match->rollback->drive->run).clock.ticks - match->behind_since,
                  missed = match->peers[0].head - match->behind_since;
    return missed > 0 ? saturate((float)played / (float)missed) : 0;
}

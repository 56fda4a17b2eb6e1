/* The host's side of the handshake: who is answered, who is let in, and to which seat. A stranger
 * costs no memory, and no key exchange is done before a proof has been checked. */
#include "net/match_internal.h"

#include <sodium.h>

#include "platform/secret.h"

static const Rate WRONG_CODES = {.burst = 5, .period = MILLISECONDS(3000)},
                  REPLIES = {.burst = 12, .period = MILLISECONDS(10)};

/* What a search for a seat returns in place of one. Seat 0 is the host's, so it is never found.
 * SEAT_SOON means that a guest has fallen silent, and its seat may be vacant in a moment. */
enum { NO_SEAT = 0, SEAT_SOON = -1 };

bool admission_may_reply(Match *match, Address to) {
    Admission *admission = &match->admission;
    if (admission->replies_left == 0 ||
        !rate_limiter_allows(&admission->replies, REPLIES, to.ip, match->now))
        return false;
    admission->replies_left--;
    rate_limiter_count(&admission->replies, REPLIES, to.ip, match->now);
    return true;
}

static void reply(Match *match, Address to, const Greeting *greeting) {
    if (admission_may_reply(match, to)) match_send_greeting(match, to, greeting);
}

static void refuse(Match *match, Address to, const Greeting *join, DisconnectReason reason) {
    reply(match, to, &(Greeting){GREETING_REFUSAL, .token = join->token, .refusal = reason});
}

static bool is_vacant(const Match *match, int seat) {
    return !match->peers[seat].present || peer_silence(match, &match->peers[seat]) > SEAT_TIMEOUT;
}

static bool is_faltering(const Match *match, int seat) {
    return peer_silence(match, &match->peers[seat]) > FALTERING;
}

/* Picks among the seats that count as taken. A guest that has just crashed and come back may find
 * its own seat still held, and is made to wait for it. */
static int find_vacant_seat(const Match *match, int wanted) {
    const int seats = match->lobby.taken;
    if (wanted > 0 && wanted < seats && (is_vacant(match, wanted) || is_faltering(match, wanted)))
        return is_vacant(match, wanted) ? wanted : SEAT_SOON;
    int found = NO_SEAT;
    for (int seat = 1; seat < seats; seat++) {
        if (!match->peers[seat].present) return seat;
        if (found <= NO_SEAT && is_faltering(match, seat))
            found = is_vacant(match, seat) ? seat : SEAT_SOON;
    }
    return found;
}

static int find_seat(const Match *match, const Greeting *join) {
    const LobbyState *lobby = &match->lobby;
    return !lobby->final && lobby->taken < lobby->seats
               ? lobby->taken
               : find_vacant_seat(match,
                                  join->former.run_id == lobby->run_id ? join->former.seat : 0);
}

static void seat_guest(Match *match, int seat, const Peer *guest) {
    LobbyState *lobby = &match->lobby;
    if (match->peers[seat].present) match->displaced = match->peers[seat];
    match->peers[seat] = *guest;
    if (lobby->final) handover_to_pilot(&match->peers[seat]);
    if (seat == lobby->taken) lobby->saved = min_i(lobby->saved, lobby->seats - ++lobby->taken);
}

static void admit(Match *match, Address from, const Greeting *join, const Key *key) {
    const int seat = find_seat(match, join);
    if (seat == NO_SEAT)
        refuse(match, from, join, match->lobby.final ? DISCONNECT_BEGUN : DISCONNECT_FULL);
    if (seat == NO_SEAT || seat == SEAT_SOON) return;
    KeyPair own = key_pair_create();
    Peer guest = {.present = true,
                  .address = from,
                  .public_key = join->public_key,
                  .welcome = {GREETING_WELCOME, .token = join->token, .public_key = own.public_key},
                  .heard_at = match->now,
                  .wanted_chunk = NO_CONFIG_CHUNK};
    const bool has_keys = channel_start_as_host(&guest.channel, &own, &join->public_key);
    sodium_memzero(&own, sizeof own);
    /* No recording of this guest's greeting can be used again. */
    secret_fill(&match->admission.challenge, sizeof(Challenge));
    if (!has_keys) return;
    greeting_sign(&guest.welcome, &join->public_key, key);
    seat_guest(match, seat, &guest);
    match_send_greeting(match, from, &guest.welcome);
}

/* A secret cannot be guessed, so only codes are limited. */
static void judge_proof(Match *match, Address from, const Greeting *join) {
    Admission *admission = &match->admission;
    const Key *key =
        join->by_code ? &admission->credentials.code_key : &admission->credentials.secret_key;
    if (join->by_code &&
        !rate_limiter_allows(&admission->wrong_codes, WRONG_CODES, from.ip, match->now)) {
        refuse(match, from, join, DISCONNECT_TOO_MANY_TRIES);
    } else if (greeting_is_authentic(join, &join->public_key, key)) {
        admit(match, from, join, key);
    } else {
        if (join->by_code)
            rate_limiter_count(&admission->wrong_codes, WRONG_CODES, from.ip, match->now);
        refuse(match, from, join, join->by_code ? DISCONNECT_WRONG_CODE : DISCONNECT_WRONG_INVITE);
    }
}

static const Peer *peer_with_key(const Match *match, const Key *public_key) {
    for (const Peer *peer = match->peers + 1; peer < match->peers + MAX_PLAYERS; peer++)
        if (peer->present && memcmp(&peer->public_key, public_key, sizeof *public_key) == 0)
            return peer;
    return NULL;
}

static void handle_join(Match *match, Address from, const Greeting *join) {
    const Admission *admission = &match->admission;
    const Peer *known = peer_with_key(match, &join->public_key);
    if (join->version != PROTOCOL_VERSION) {
        refuse(match, from, join, DISCONNECT_PROTOCOL);
    } else if (known) {
        if (!known->heard) reply(match, from, &known->welcome);
    } else if (memcmp(&join->challenge, &admission->challenge, sizeof(Challenge)) != 0) {
        reply(match, from,
              &(Greeting){GREETING_CHALLENGE, .token = join->token,
                          .challenge = admission->challenge, .salt = admission->credentials.salt});
    } else {
        judge_proof(match, from, join);
    }
}

/* A run that has begun is announced while it has a seat to give. */
static void handle_search(Match *match, Address from, const Greeting *search) {
    const LobbyState *lobby = &match->lobby;
    Greeting beacon = {GREETING_BEACON, .version = min_i(search->version, PROTOCOL_VERSION),
                       .token = search->token, .taken = lobby->taken,
                       .seats = lobby->final ? lobby->taken : lobby->seats};
    memcpy(beacon.game, lobby->game, sizeof beacon.game);
    for (int seat = 1; seat < lobby->taken; seat++) beacon.taken -= is_vacant(match, seat);
    if (!lobby->final || beacon.taken < beacon.seats) reply(match, from, &beacon);
}

/* Once the run is over, a guest who asks to join is waiting for the next, so it gets no answer yet.
 */
void admission_handle(Match *match, Address from, const Greeting *greeting) {
    if (!match->config || match_is_over(match)) return;
    if (greeting->kind == GREETING_JOIN) handle_join(match, from, greeting);
    if (greeting->kind == GREETING_SEARCH) handle_search(match, from, greeting);
}

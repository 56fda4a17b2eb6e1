/* The guest's side of the handshake. It repeats its join request to all the host's addresses at
 * once, and keeps the first that accepts it. */
#include "net/match_internal.h"

#include <sodium.h>

#include "platform/secret.h"

#define REQUEST_PERIOD MILLISECONDS(250)
#define JOIN_TIMEOUT MILLISECONDS(10000)
/* Stretching a code is slow, so a false host must not be able to ask for it in every frame. */
#define STRETCH_PERIOD MILLISECONDS(1000)

/* A refusal may come from another machine on our own network, which happens to have one of the
 * host's private addresses. A seat may also be about to fall vacant. So most refusals end the
 * attempt only once they have been repeated this often. */
enum { MAX_REFUSALS = 5 };

Match *match_join(Link *link, const Invite *invite, const Game *const *games, int game_count) {
    Match *match = match_create(link);
    match->invite = *invite;
    match->games = games;
    match->game_count = game_count;
    match->joining = (Joining){.token = secret_bits(), .key_pair = key_pair_create()};
    match->joining.key = key_of_secret(&invite->secret);
    return match;
}

static bool joins_by_code(const Match *match) {
    return *match->invite.code.letters;
}

static void send_request(Match *match, int index) {
    const Joining *joining = &match->joining;
    Greeting join = {GREETING_JOIN,
                     .token = joining->token + (uint64_t)index,
                     .by_code = joins_by_code(match),
                     .former = match->former_seat,
                     .challenge = joining->attempts[index].challenge,
                     .public_key = joining->key_pair.public_key};
    if (joining->attempts[index].challenged) greeting_sign(&join, &join.public_key, &joining->key);
    match_send_greeting(match, match->invite.addresses.items[index], &join);
}

static void handle_challenge(Match *match, int index, const Greeting *greeting) {
    Joining *joining = &match->joining;
    if (memcmp(&joining->attempts[index].challenge, &greeting->challenge, sizeof(Challenge)) == 0)
        return;
    if (joins_by_code(match) &&
        (!joining->stretch_due || memcmp(&joining->salt, &greeting->salt, sizeof(Salt)) != 0)) {
        if (match->now < joining->stretch_due) return;
        joining->stretch_due = match->now + STRETCH_PERIOD;
        joining->salt = greeting->salt;
        joining->key = key_of_code(&match->invite.code, &joining->salt);
    }
    joining->attempts[index].challenged = true;
    joining->attempts[index].challenge = greeting->challenge;
    send_request(match, index);
}

static void handle_refusal(Match *match, int index, DisconnectReason reason) {
    const bool is_final = reason == DISCONNECT_WRONG_CODE;
    if (!is_final && reason != DISCONNECT_PROTOCOL && reason != DISCONNECT_TOO_MANY_TRIES &&
        reason != DISCONNECT_FULL && reason != DISCONNECT_BEGUN &&
        reason != DISCONNECT_WRONG_INVITE)
        return;
    match->joining.refusal = reason;
    if (reason == DISCONNECT_TOO_MANY_TRIES) return;
    if (is_final || ++match->joining.attempts[index].refusals == MAX_REFUSALS)
        match_disconnect(match, reason);
}

static void handle_welcome(Match *match, int index, Address from, const Greeting *welcome) {
    Joining *joining = &match->joining;
    Peer *host = &match->peers[0];
    if (!joining->attempts[index].challenged ||
        !greeting_is_authentic(welcome, &joining->key_pair.public_key, &joining->key) ||
        !channel_start_as_guest(&host->channel, &joining->key_pair, &welcome->public_key))
        return;
    sodium_memzero(&joining->key_pair, sizeof joining->key_pair);
    host->present = true;
    host->address = from;
    host->heard_at = match->now;
}

/* The token tells which attempt is answered, since a host with several addresses may reply from
 * a different one than it was asked at. */
void joining_handle(Match *match, Address from, const Greeting *greeting) {
    const uint64_t index = greeting->token - match->joining.token;
    if (match->peers[0].present || index >= (uint64_t)match->invite.addresses.count) return;
    if (greeting->kind == GREETING_CHALLENGE) handle_challenge(match, (int)index, greeting);
    if (greeting->kind == GREETING_REFUSAL) handle_refusal(match, (int)index, greeting->refusal);
    if (greeting->kind == GREETING_WELCOME) handle_welcome(match, (int)index, from, greeting);
}

void joining_update(Match *match) {
    Joining *joining = &match->joining;
    if (match->now > JOIN_TIMEOUT && !match->patient) {
        match_disconnect(match, joining->refusal ? joining->refusal : DISCONNECT_NO_ANSWER);
    } else if (match->now >= joining->request_due) {
        joining->request_due = match->now + REQUEST_PERIOD;
        for (int i = 0; i < match->invite.addresses.count; i++) send_request(match, i);
    }
}

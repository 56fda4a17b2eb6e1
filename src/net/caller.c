/* The guest's side of the handshake. It calls all the host's addresses at once, and keeps the first
 * that lets it in. */
#include "net/match_internal.h"

#include <sodium.h>

#include "platform/secret.h"

#define CALL_PERIOD MILLISECONDS(250)
#define CALL_TIMEOUT MILLISECONDS(10000)
/* Stretching a code is slow, so a false host must not be able to ask for it in every frame. */
#define STRETCH_PERIOD MILLISECONDS(1000)

/* A refusal may be a stranger's who has one of the host's private addresses on our own network, and
 * a seat may be about to fall vacant. So most refusals are believed only when repeated. */
enum { REFUSALS_BELIEVED = 5 };

Match *match_join(Link *link, const Invite *invite, const Game *const *games, int game_count) {
    Match *match = match_create(link);
    match->invite = *invite;
    match->games = games;
    match->game_count = game_count;
    match->caller = (Calling){.token = secret_bits(), .key_pair = key_pair_create()};
    match->caller.key = key_of_secret(&invite->secret);
    return match;
}

static bool joins_by_code(const Match *match) {
    return *match->invite.code.letters;
}

static void call(Match *match, int index) {
    const Calling *caller = &match->caller;
    Greeting join = {GREETING_JOIN,
                     .token = caller->token + (uint64_t)index,
                     .by_code = joins_by_code(match),
                     .former = match->former_seat,
                     .challenge = caller->calls[index].challenge,
                     .public_key = caller->key_pair.public_key};
    if (caller->calls[index].challenged) greeting_sign(&join, &join.public_key, &caller->key);
    match_greet(match, match->invite.addresses.items[index], &join);
}

static void handle_challenge(Match *match, int index, const Greeting *greeting) {
    Calling *caller = &match->caller;
    if (memcmp(&caller->calls[index].challenge, &greeting->challenge, sizeof(Challenge)) == 0)
        return;
    if (joins_by_code(match) &&
        (!caller->stretch_due || memcmp(&caller->salt, &greeting->salt, sizeof(Salt)) != 0)) {
        if (match->now < caller->stretch_due) return;
        caller->stretch_due = match->now + STRETCH_PERIOD;
        caller->salt = greeting->salt;
        caller->key = key_of_code(&match->invite.code, &caller->salt);
    }
    caller->calls[index].challenged = true;
    caller->calls[index].challenge = greeting->challenge;
    call(match, index);
}

static void handle_refusal(Match *match, int index, DisconnectReason reason) {
    const bool is_final = reason == DISCONNECT_WRONG_CODE;
    if (!is_final && reason != DISCONNECT_PROTOCOL && reason != DISCONNECT_TOO_MANY_TRIES &&
        reason != DISCONNECT_FULL && reason != DISCONNECT_BEGUN &&
        reason != DISCONNECT_WRONG_INVITE)
        return;
    match->caller.refusal = reason;
    if (reason == DISCONNECT_TOO_MANY_TRIES) return;
    if (is_final || ++match->caller.calls[index].refusals == REFUSALS_BELIEVED)
        match_disconnect(match, reason);
}

static void handle_welcome(Match *match, int index, Address from, const Greeting *welcome) {
    Calling *caller = &match->caller;
    Peer *host = &match->peers[0];
    if (!caller->calls[index].challenged ||
        !greeting_is_authentic(welcome, &caller->key_pair.public_key, &caller->key) ||
        !channel_start_as_guest(&host->channel, &caller->key_pair, &welcome->public_key))
        return;
    sodium_memzero(&caller->key_pair, sizeof caller->key_pair);
    host->present = true;
    host->address = from;
    host->heard_at = match->now;
}

/* The token tells which call is answered, since a host with several addresses may reply from
 * another than the one that was called. */
void caller_handle(Match *match, Address from, const Greeting *greeting) {
    const uint64_t index = greeting->token - match->caller.token;
    if (match->peers[0].present || index >= (uint64_t)match->invite.addresses.count) return;
    if (greeting->kind == GREETING_CHALLENGE) handle_challenge(match, (int)index, greeting);
    if (greeting->kind == GREETING_REFUSAL) handle_refusal(match, (int)index, greeting->refusal);
    if (greeting->kind == GREETING_WELCOME) handle_welcome(match, (int)index, from, greeting);
}

void caller_update(Match *match) {
    Calling *caller = &match->caller;
    if (match->now > CALL_TIMEOUT && !match->patient) {
        match_disconnect(match, caller->refusal ? caller->refusal : DISCONNECT_NO_ANSWER);
    } else if (match->now >= caller->call_due) {
        caller->call_due = match->now + CALL_PERIOD;
        for (int i = 0; i < match->invite.addresses.count; i++) call(match, i);
    }
}

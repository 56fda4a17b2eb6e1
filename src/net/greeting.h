/* The datagrams that pass before two sides share keys: the search and the handshake. They hold
 * nothing secret. docs/protocol.md describes them. */
#pragma once

#include "net/credentials.h"
#include "net/disconnect.h"
#include "net/link.h"
#include "net/wire.h"
#include "tables/field.h"

/* The first four kinds can be read in every protocol version, so that any version can find and
 * refuse any other. */
typedef enum GreetingKind {
    GREETING_JOIN,      /* Guest: asks for a seat. */
    GREETING_REFUSAL,   /* Host: gives none. */
    GREETING_SEARCH,    /* Anyone: asks who is hosting. */
    GREETING_BEACON,    /* Host: answers a search. */
    GREETING_CHALLENGE, /* Host: says what a guest's proof must cover. */
    GREETING_WELCOME,   /* Host: accepts a guest. */
    GREETING_KINDS
} GreetingKind;

enum { CHALLENGE_BYTES = 16, PROOF_BYTES = 32 };

typedef struct Challenge {
    uint8_t bytes[CHALLENGE_BYTES];
} Challenge;

/* A seat that a guest has held, and asks for if that run is still going on. It may be zeroed. */
typedef struct FormerSeat {
    uint64_t run_id;
    int seat;
} FormerSeat;

/* A greeting of any kind. The comment on a member lists the kinds that use it. */
typedef struct Greeting {
    GreetingKind kind;
    int version;    /* When writing, 0 stands for PROTOCOL_VERSION. */
    uint64_t token; /* The asker's random number, which the answer repeats. */

    bool by_code;               /* JOIN: the proof is made with the code, and not the secret. */
    FormerSeat former;          /* JOIN */
    Challenge challenge;        /* JOIN, CHALLENGE */
    Salt salt;                  /* CHALLENGE */
    Key public_key;             /* JOIN, WELCOME: the sender's, made for this one connection. */
    uint8_t proof[PROOF_BYTES]; /* JOIN, WELCOME */

    DisconnectReason refusal;     /* REFUSAL */
    char game[ID_MAX_LENGTH + 1]; /* BEACON */
    int taken, seats;             /* BEACON */
} Greeting;

/* Replaces the contents of `out`. */
void greeting_write(const Greeting *greeting, Bytes *out);
/* Fails on anything but a whole greeting with every value in its range. */
bool greeting_read(const uint8_t *data, size_t size, Greeting *greeting);

/* The proof of a join or a welcome authenticates the whole greeting, and the guest's public key. */
void greeting_sign(Greeting *greeting, const Key *guest_public_key, const Key *key);
bool greeting_is_authentic(const Greeting *greeting, const Key *guest_public_key, const Key *key);

/* The encryption of one connection. Each side makes a key pair for it, and libsodium's key exchange
 * gives a key for each direction. Datagrams are sealed with ChaCha20-Poly1305, whose nonce is their
 * number. */
#pragma once

#include "net/credentials.h"
#include "net/link.h"

enum { SEAL_BYTES = 28 }; /* What sealing adds. */

typedef struct KeyPair {
    Key public_key, secret_key;
} KeyPair;

typedef struct Channel {
    uint32_t id; /* Both sides send it, so that a foreign datagram costs no decryption. */
    Key receiving, sending;
    uint32_t sent, newest; /* The numbers of the last datagram sent, and the highest one opened. */
    uint64_t opened;       /* The replay window: bit N is set if `newest - N` has been opened. */
} Channel;

KeyPair key_pair_create(void);
/* Both fail if the other side's public key is not a usable one. */
bool channel_start_as_host(Channel *channel, const KeyPair *own, const Key *guest_public_key);
bool channel_start_as_guest(Channel *channel, const KeyPair *own, const Key *host_public_key);

/* Replaces the contents of `out`. Fails once the numbers are used up, after years of play. */
bool channel_seal(Channel *channel, const Bytes *plain, Bytes *out);

typedef enum Opening {
    OPENING_REJECTED, /* It is foreign, altered, repeated, or too old to tell. */
    OPENING_LATE,     /* A later datagram has overtaken it. */
    OPENING_NEWEST,
} Opening;

/* Unless the datagram is rejected, this replaces the contents of `plain`. */
Opening channel_open(Channel *channel, const Datagram *datagram, Bytes *plain);

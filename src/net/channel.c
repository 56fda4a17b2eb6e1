#include "net/channel.h"

#include <assert.h>
#include <sodium.h>

#include "net/greeting.h"
#include "platform/secret.h"

/* The header is authenticated but not encrypted. It has a greeting's layout, with a kind of its
 * own, and the id and the number in place of the token. */
enum { HEADER_BYTES = 12, SEALED_KIND = GREETING_KINDS, WINDOW = 64 };
static const uint64_t HEADER_START = WIRE_MAGIC | PROTOCOL_VERSION << 16 | SEALED_KIND << 24;

static_assert(SEAL_BYTES == HEADER_BYTES + crypto_aead_chacha20poly1305_ietf_ABYTES, "a tag");
static_assert(KEY_BYTES == crypto_kx_PUBLICKEYBYTES, "a Key holds a public key");
static_assert(KEY_BYTES == crypto_kx_SESSIONKEYBYTES, "a Key holds a session key");

typedef struct Nonce {
    uint8_t bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} Nonce;

static Nonce nonce_of(uint32_t number) {
    return (Nonce){{(uint8_t)number, (uint8_t)(number >> 8), (uint8_t)(number >> 16),
                    (uint8_t)(number >> 24)}};
}

KeyPair key_pair_create(void) {
    uint8_t seed[crypto_kx_SEEDBYTES];
    KeyPair pair;
    secret_fill(seed, sizeof seed);
    crypto_kx_seed_keypair(pair.public_key.bytes, pair.secret_key.bytes, seed);
    sodium_memzero(seed, sizeof seed);
    return pair;
}

static Channel channel_for(const Key *guest_public_key) {
    Reader start = reader_of(guest_public_key->bytes, KEY_BYTES);
    return (Channel){.id = (uint32_t)reader_uint(&start, 4)};
}

bool channel_start_as_host(Channel *channel, const KeyPair *own, const Key *guest_public_key) {
    *channel = channel_for(guest_public_key);
    return crypto_kx_server_session_keys(channel->receiving.bytes, channel->sending.bytes,
                                         own->public_key.bytes, own->secret_key.bytes,
                                         guest_public_key->bytes) == 0;
}

bool channel_start_as_guest(Channel *channel, const KeyPair *own, const Key *host_public_key) {
    *channel = channel_for(&own->public_key);
    return crypto_kx_client_session_keys(channel->receiving.bytes, channel->sending.bytes,
                                         own->public_key.bytes, own->secret_key.bytes,
                                         host_public_key->bytes) == 0;
}

bool channel_seal(Channel *channel, const Bytes *plain, Bytes *out) {
    if (channel->sent == UINT32_MAX) return false;
    bytes_truncate(out, 0);
    bytes_put_uint(out, HEADER_START, 4);
    bytes_put_uint(out, channel->id, 4);
    bytes_put_uint(out, ++channel->sent, 4);
    uint8_t *sealed = bytes_extend(out, plain->size + SEAL_BYTES - HEADER_BYTES);
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed, NULL, plain->data, plain->size, out->data,
                                              HEADER_BYTES, NULL, nonce_of(channel->sent).bytes,
                                              channel->sending.bytes);
    return true;
}

static bool is_fresh(const Channel *channel, uint32_t number) {
    const uint32_t age = channel->newest - number;
    return number > channel->newest || (age < WINDOW && !(channel->opened >> age & 1));
}

static Opening note_opened(Channel *channel, uint32_t number) {
    if (number <= channel->newest) {
        channel->opened |= (uint64_t)1 << (channel->newest - number);
        return OPENING_LATE;
    }
    const uint32_t step = number - channel->newest;
    channel->opened = (step < WINDOW ? channel->opened << step : 0) | 1;
    channel->newest = number;
    return OPENING_NEWEST;
}

Opening channel_open(Channel *channel, const Datagram *datagram, Bytes *plain) {
    Reader header = reader_of(datagram->data, datagram->size);
    if (datagram->size <= SEAL_BYTES || datagram->size > DATAGRAM_MAX_BYTES ||
        reader_uint(&header, 4) != HEADER_START || reader_uint(&header, 4) != channel->id)
        return OPENING_REJECTED;
    const uint32_t number = (uint32_t)reader_uint(&header, 4);
    if (!is_fresh(channel, number)) return OPENING_REJECTED;
    bytes_truncate(plain, 0);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(
            bytes_extend(plain, datagram->size - SEAL_BYTES), NULL, NULL,
            datagram->data + HEADER_BYTES, datagram->size - HEADER_BYTES, datagram->data,
            HEADER_BYTES, nonce_of(number).bytes, channel->receiving.bytes) != 0)
        return OPENING_REJECTED;
    return note_opened(channel, number);
}

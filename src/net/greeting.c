#include "net/greeting.h"

#include <assert.h>
#include <sodium.h>
#include <zlib.h>

#include "sim/input.h"

static_assert(PROOF_BYTES == crypto_auth_BYTES && KEY_BYTES == crypto_auth_KEYBYTES,
              "a proof is crypto_auth's");

/* What a stranger may send is padded to this size, so that no reply is larger than its request.
 * That prevents traffic amplification. */
enum { PADDED_BYTES = 112, CHECKSUM_BYTES = 4 };

static void serialize_padding(Wire *wire) {
    while (wire->out && wire->out->size < PADDED_BYTES) bytes_put_uint(wire->out, 0, 1);
    if (wire->out) return;
    wire->in.failed |= wire->in.size < PADDED_BYTES;
    reader_take(&wire->in, reader_left(&wire->in));
}

static void serialize_join(Wire *wire, Greeting *join) {
    Code version_1_code = {{0}}; /* A host of that version expects a code here, so it is empty. */
    wire_text(wire, version_1_code.letters, sizeof version_1_code.letters);
    if (join->version == PROTOCOL_VERSION) {
        wire_flag(wire, &join->by_code);
        wire_u64(wire, &join->former.run_id);
        wire_int(wire, &join->former.seat, 1, MAX_PLAYERS - 1);
        wire_bytes(wire, &join->challenge, sizeof join->challenge);
        wire_bytes(wire, &join->public_key, sizeof join->public_key);
        wire_bytes(wire, join->proof, sizeof join->proof);
    }
    serialize_padding(wire);
}

static void serialize_body(Wire *wire, Greeting *greeting) {
    switch (greeting->kind) {
    case GREETING_JOIN: serialize_join(wire, greeting); break;
    case GREETING_REFUSAL: wire_disconnect_reason(wire, &greeting->refusal); break;
    case GREETING_SEARCH: serialize_padding(wire); break;
    case GREETING_BEACON:
        wire_text(wire, greeting->game, sizeof greeting->game);
        wire_int(wire, &greeting->taken, 1, MAX_PLAYERS);
        wire_int(wire, &greeting->seats, 1, MAX_PLAYERS);
        wire->in.failed |= greeting->taken < 1 || greeting->taken > greeting->seats;
        break;
    case GREETING_CHALLENGE:
        wire_bytes(wire, &greeting->challenge, sizeof greeting->challenge);
        wire_bytes(wire, &greeting->salt, sizeof greeting->salt);
        break;
    default:
        wire_bytes(wire, &greeting->public_key, sizeof greeting->public_key);
        wire_bytes(wire, greeting->proof, sizeof greeting->proof);
        break;
    }
}

static void serialize(Wire *wire, Greeting *greeting) {
    wire->in.failed |= wire_uint(wire, WIRE_MAGIC, 2, WIRE_MAGIC) != WIRE_MAGIC;
    wire_int(wire, &greeting->version, 1, UINT8_MAX);
    greeting->kind = (GreetingKind)wire_uint(
        wire, greeting->kind, 1,
        greeting->version == PROTOCOL_VERSION ? GREETING_KINDS - 1 : GREETING_BEACON);
    wire_u64(wire, &greeting->token);
    if (!wire->in.failed) serialize_body(wire, greeting);
}

void greeting_write(const Greeting *greeting, Bytes *out) {
    Greeting copy = *greeting;
    if (!copy.version) copy.version = PROTOCOL_VERSION;
    bytes_truncate(out, 0);
    serialize(&(Wire){.out = out}, &copy);
    bytes_put_uint(out, crc32(0, out->data, (uInt)out->size), CHECKSUM_BYTES);
}

bool greeting_read(const uint8_t *data, size_t size, Greeting *greeting) {
    if (size < CHECKSUM_BYTES || size > DATAGRAM_MAX_BYTES) return false;
    size -= CHECKSUM_BYTES;
    Wire wire = {.in = reader_of(data, size)};
    Reader checksum = reader_of(data + size, CHECKSUM_BYTES);
    *greeting = (Greeting){0};
    serialize(&wire, greeting);
    return !wire.in.failed && !reader_left(&wire.in) &&
           reader_uint(&checksum, CHECKSUM_BYTES) == crc32(0, data, (uInt)size);
}

static Bytes signed_message(const Greeting *greeting, const Key *guest_public_key) {
    Greeting blank = *greeting;
    Bytes message = {0};
    memset(blank.proof, 0, sizeof blank.proof);
    greeting_write(&blank, &message);
    bytes_put(&message, guest_public_key->bytes, KEY_BYTES);
    return message;
}

void greeting_sign(Greeting *greeting, const Key *guest_public_key, const Key *key) {
    Bytes message = signed_message(greeting, guest_public_key);
    crypto_auth(greeting->proof, message.data, message.size, key->bytes);
    bytes_release(&message);
}

bool greeting_is_authentic(const Greeting *greeting, const Key *guest_public_key, const Key *key) {
    Bytes message = signed_message(greeting, guest_public_key);
    const bool is_authentic =
        crypto_auth_verify(greeting->proof, message.data, message.size, key->bytes) == 0;
    bytes_release(&message);
    return is_authentic;
}

#include "net/packet.h"

#include <zlib.h>

#include "driver/input_codec.h"

#define MAGIC 0x5354u /* "TS" */

/* Packets that an unknown sender may send are padded to this size, so that no reply is larger than
 * its request. That prevents traffic amplification. */
enum { PADDED_BYTES = 112, CHECKSUM_BYTES = 4, LEAD_BIAS = 128 };

static const int64_t MAX_TICKS = (int64_t)1 << 40;

/* The same code writes and reads packets: each serialize function writes its value if `out` is set,
 * and otherwise reads it from `in`. */
typedef struct Wire {
    Bytes *out; /* NULL when reading */
    Reader in;
} Wire;

/* Writes or reads an integer of `width` bytes, or a varint if `width` is 0, and returns it. Reading
 * a value above `max` fails. */
static uint64_t serialize_uint(Wire *wire, uint64_t value, int width, uint64_t max) {
    if (wire->out && width) bytes_put_uint(wire->out, value, width);
    if (wire->out && !width) bytes_put_varint(wire->out, value);
    if (wire->out) return value;
    value = width ? reader_uint(&wire->in, width) : reader_varint(&wire->in);
    wire->in.failed |= value > max;
    return wire->in.failed ? 0 : value;
}

static void serialize_int(Wire *wire, int *value, int width, int max) {
    *value = (int)serialize_uint(wire, (uint64_t)*value, width, (uint64_t)max);
}

static void serialize_varint(Wire *wire, int64_t *value, int64_t max) {
    *value = (int64_t)serialize_uint(wire, (uint64_t)*value, 0, (uint64_t)max);
}

static void serialize_u32(Wire *wire, uint32_t *value) {
    *value = (uint32_t)serialize_uint(wire, *value, 4, UINT32_MAX);
}

static void serialize_u64(Wire *wire, uint64_t *value) {
    *value = serialize_uint(wire, *value, 8, UINT64_MAX);
}

static void serialize_text(Wire *wire, char *text, size_t capacity) {
    if (wire->out)
        bytes_put_text(wire->out, text);
    else
        reader_text(&wire->in, text, capacity);
}

static void serialize_padding(Wire *wire) {
    while (wire->out && wire->out->size < PADDED_BYTES) bytes_put_uint(wire->out, 0, 1);
    if (wire->out) return;
    wire->in.failed |= wire->in.size < PADDED_BYTES;
    reader_take(&wire->in, reader_left(&wire->in));
}

static void serialize_seats(Wire *wire, LobbyState *lobby) {
    serialize_int(wire, &lobby->taken, 1, MAX_PLAYERS);
    serialize_int(wire, &lobby->seats, 1, MAX_PLAYERS);
    wire->in.failed |= lobby->taken < 1 || lobby->taken > lobby->seats;
}

static void serialize_lobby(Wire *wire, LobbyState *lobby) {
    serialize_u32(wire, &lobby->number);
    serialize_u32(wire, &lobby->config);
    lobby->bytes = (uint32_t)serialize_uint(wire, lobby->bytes, 4,
                                            (uint64_t)CONFIG_MAX_CHUNKS * CONFIG_CHUNK_BYTES);
    lobby->final = serialize_uint(wire, lobby->final, 1, 1);
    lobby->fixed = serialize_uint(wire, lobby->fixed, 1, 1);
    serialize_seats(wire, lobby);
    serialize_int(wire, &lobby->seat, 1, MAX_PLAYERS);
    wire->in.failed |= lobby->seat < 1 || lobby->seat >= lobby->taken;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        serialize_int(wire, &lobby->choices[seat], 2, NO_CHOICE);
    serialize_varint(wire, &lobby->until, INT64_MAX);
}

static void serialize_chunk(Wire *wire, Reader *data) {
    const size_t size = (size_t)serialize_uint(wire, data->size, 2, CONFIG_CHUNK_BYTES);
    if (wire->out)
        bytes_put(wire->out, data->data, size);
    else
        *data = reader_of(reader_take(&wire->in, size), size);
}

static void put_inputs(Bytes *out, const InputBatch *batch) {
    InputEncoder writer = {.bytes = *out};
    for (int i = 0; i < batch->count; i++) input_encode(&writer, &batch->inputs[i], 1);
    input_encode_end(&writer);
    *out = writer.bytes;
}

/* Rejects tick-rate and sandbox commands, which no player may use online. */
static void take_inputs(Reader *in, InputBatch *batch) {
    InputDecoder reader = {.bytes = *in};
    for (int i = 0; i < batch->count && input_decode(&reader, 1); i++) {
        batch->inputs[i] = reader.inputs[0];
        const int kind = reader.inputs[0].command.kind;
        reader.bytes.failed |= kind == COMMAND_TICK_RATE || kind >= COMMAND_TOOL;
    }
    const bool ended = input_decode_end(&reader);
    *in = reader.bytes;
    in->failed |= !ended;
}

static void serialize_batch(Wire *wire, InputBatch *batch) {
    serialize_varint(wire, &batch->known, MAX_TICKS);
    serialize_int(wire, &batch->count, 1, BATCH_MAX_TICKS);
    if (batch->count == 0) return;
    serialize_varint(wire, &batch->first, MAX_TICKS);
    if (wire->out)
        put_inputs(wire->out, batch);
    else
        take_inputs(&wire->in, batch);
}

static void serialize_inputs(Wire *wire, Packet *packet) {
    serialize_varint(wire, &packet->head, MAX_TICKS);
    int biased = clamp_i(packet->lead + LEAD_BIAS, 0, UINT8_MAX);
    serialize_int(wire, &biased, 1, UINT8_MAX);
    packet->lead = biased - LEAD_BIAS;
    packet->piloted = (unsigned)serialize_uint(wire, packet->piloted, 1, (1 << MAX_PLAYERS) - 1);
    serialize_varint(wire, &packet->checksum.ticks, MAX_TICKS);
    serialize_u64(wire, &packet->checksum.hash);
    serialize_int(wire, &packet->players, 1, MAX_PLAYERS);
    for (int seat = 0; seat < packet->players; seat++)
        serialize_batch(wire, &packet->batches[seat]);
}

static void serialize_body(Wire *wire, Packet *packet) {
    switch (packet->kind) {
    case PACKET_JOIN_REQUEST:
        serialize_text(wire, packet->code.letters, sizeof packet->code.letters);
        serialize_padding(wire);
        break;
    case PACKET_DISCONNECT:
        packet->disconnect = (DisconnectReason)serialize_uint(wire, packet->disconnect, 1,
                                                              DISCONNECT_REASON_COUNT - 1);
        wire->in.failed |= packet->disconnect == DISCONNECT_NONE;
        break;
    case PACKET_SEARCH: serialize_padding(wire); break;
    case PACKET_BEACON:
        serialize_text(wire, packet->game, sizeof packet->game);
        serialize_seats(wire, &packet->lobby);
        break;
    case PACKET_WELCOME:
        serialize_u64(wire, &packet->given_token);
        serialize_text(wire, packet->game, sizeof packet->game);
        serialize_int(wire, &packet->rules_version, 2, UINT16_MAX);
        break;
    case PACKET_CHUNK_REQUEST:
        serialize_u32(wire, &packet->config);
        serialize_int(wire, &packet->chunk, 2, CONFIG_MAX_CHUNKS);
        serialize_int(wire, &packet->choice, 2, NO_CHOICE);
        break;
    case PACKET_LOBBY: serialize_lobby(wire, &packet->lobby); break;
    case PACKET_CHUNK:
        serialize_u32(wire, &packet->config);
        serialize_int(wire, &packet->chunk, 2, CONFIG_MAX_CHUNKS - 1);
        serialize_chunk(wire, &packet->data);
        break;
    default: serialize_inputs(wire, packet); break;
    }
}

static void serialize_packet(Wire *wire, Packet *packet) {
    wire->in.failed |= serialize_uint(wire, MAGIC, 2, MAGIC) != MAGIC;
    serialize_int(wire, &packet->version, 1, UINT8_MAX);
    packet->kind = (PacketKind)serialize_uint(wire, packet->kind, 1,
                                              packet->version == PROTOCOL_VERSION ? PACKET_KINDS - 1
                                                                                  : PACKET_SEARCH);
    serialize_u64(wire, &packet->token);
    if (!wire->in.failed || wire->out) serialize_body(wire, packet);
}

void packet_write(const Packet *packet, Bytes *out) {
    Packet copy = *packet;
    copy.version = PROTOCOL_VERSION;
    bytes_truncate(out, 0);
    serialize_packet(&(Wire){.out = out}, &copy);
    bytes_put_uint(out, crc32(0, out->data, (uInt)out->size), CHECKSUM_BYTES);
}

bool packet_read(const uint8_t *data, size_t size, Packet *packet) {
    if (size < CHECKSUM_BYTES || size > DATAGRAM_MAX_BYTES) return false;
    size -= CHECKSUM_BYTES;
    Reader checksum = reader_of(data + size, CHECKSUM_BYTES);
    if (reader_uint(&checksum, CHECKSUM_BYTES) != crc32(0, data, (uInt)size)) return false;
    Wire wire = {.in = reader_of(data, size)};
    *packet = (Packet){0};
    serialize_packet(&wire, packet);
    return !wire.in.failed && !reader_left(&wire.in);
}

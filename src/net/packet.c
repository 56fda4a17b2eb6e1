#include "net/packet.h"

#include <zlib.h>

#include "driver/input_codec.h"

#define MAGIC 0x5354u /* "TS" */

/* What a stranger may send is padded to this, so that no answer is larger than its question. */
enum { PADDED_BYTES = 112, CHECKSUM_BYTES = 4, LEAD_BIAS = 128 };

static const int64_t MAX_TICKS = (int64_t)1 << 40;

/* Packets are written and read by the same code, which moves each value one way or the other. */
typedef struct Wire {
    Bytes *out; /* NULL when reading */
    Reader in;
} Wire;

/* A `width` of 0 stands for a varint. */
static uint64_t move(Wire *wire, uint64_t value, int width, uint64_t max) {
    if (wire->out && width) bytes_put_uint(wire->out, value, width);
    if (wire->out && !width) bytes_put_varint(wire->out, value);
    if (wire->out) return value;
    value = width ? reader_uint(&wire->in, width) : reader_varint(&wire->in);
    wire->in.failed |= value > max;
    return wire->in.failed ? 0 : value;
}

static void move_int(Wire *wire, int *value, int width, int max) {
    *value = (int)move(wire, (uint64_t)*value, width, (uint64_t)max);
}

static void move_count(Wire *wire, int64_t *value, int64_t max) {
    *value = (int64_t)move(wire, (uint64_t)*value, 0, (uint64_t)max);
}

static void move_serial(Wire *wire, uint32_t *value) {
    *value = (uint32_t)move(wire, *value, 4, UINT32_MAX);
}

static void move_bits(Wire *wire, uint64_t *value) {
    *value = move(wire, *value, 8, UINT64_MAX);
}

static void move_text(Wire *wire, char *text, size_t capacity) {
    if (wire->out)
        bytes_put_text(wire->out, text);
    else
        reader_text(&wire->in, text, capacity);
}

static void move_padding(Wire *wire) {
    while (wire->out && wire->out->size < PADDED_BYTES) bytes_put_uint(wire->out, 0, 1);
    if (wire->out) return;
    wire->in.failed |= wire->in.size < PADDED_BYTES;
    reader_take(&wire->in, reader_left(&wire->in));
}

static void move_seats(Wire *wire, LobbyState *lobby) {
    move_int(wire, &lobby->taken, 1, MAX_PLAYERS);
    move_int(wire, &lobby->seats, 1, MAX_PLAYERS);
    wire->in.failed |= lobby->taken < 1 || lobby->taken > lobby->seats;
}

static void move_lobby(Wire *wire, LobbyState *lobby) {
    move_serial(wire, &lobby->number);
    move_serial(wire, &lobby->config);
    lobby->bytes = (uint32_t)move(wire, lobby->bytes, 4, (uint64_t)CONFIG_MAX_CHUNKS * CHUNK_BYTES);
    lobby->final = move(wire, lobby->final, 1, 1);
    lobby->fixed = move(wire, lobby->fixed, 1, 1);
    move_seats(wire, lobby);
    move_int(wire, &lobby->seat, 1, MAX_PLAYERS);
    wire->in.failed |= lobby->seat < 1 || lobby->seat >= lobby->taken;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        move_int(wire, &lobby->choices[seat], 2, NO_CHOICE);
    move_count(wire, &lobby->until, INT64_MAX);
}

static void move_chunk(Wire *wire, Reader *data) {
    const size_t size = (size_t)move(wire, data->size, 2, CHUNK_BYTES);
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

/* No player may change the tick rate for all, or reach the sandbox. */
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

static void move_batch(Wire *wire, InputBatch *batch) {
    move_count(wire, &batch->known, MAX_TICKS);
    move_int(wire, &batch->count, 1, BATCH_MAX_TICKS);
    if (batch->count == 0) return;
    move_count(wire, &batch->first, MAX_TICKS);
    if (wire->out)
        put_inputs(wire->out, batch);
    else
        take_inputs(&wire->in, batch);
}

static void move_inputs(Wire *wire, Packet *packet) {
    move_count(wire, &packet->head, MAX_TICKS);
    int biased = clamp_i(packet->lead + LEAD_BIAS, 0, UINT8_MAX);
    move_int(wire, &biased, 1, UINT8_MAX);
    packet->lead = biased - LEAD_BIAS;
    packet->piloted = (unsigned)move(wire, packet->piloted, 1, (1 << MAX_PLAYERS) - 1);
    move_count(wire, &packet->checksum.ticks, MAX_TICKS);
    move_bits(wire, &packet->checksum.hash);
    move_int(wire, &packet->players, 1, MAX_PLAYERS);
    for (int seat = 0; seat < packet->players; seat++) move_batch(wire, &packet->batches[seat]);
}

static void move_body(Wire *wire, Packet *packet) {
    switch (packet->kind) {
    case PACKET_JOIN_REQUEST:
        move_text(wire, packet->code.letters, sizeof packet->code.letters);
        move_padding(wire);
        break;
    case PACKET_DISCONNECT:
        packet->disconnect =
            (DisconnectReason)move(wire, packet->disconnect, 1, DISCONNECT_REASON_COUNT - 1);
        wire->in.failed |= packet->disconnect == DISCONNECT_NONE;
        break;
    case PACKET_SEARCH: move_padding(wire); break;
    case PACKET_BEACON:
        move_text(wire, packet->game, sizeof packet->game);
        move_seats(wire, &packet->lobby);
        break;
    case PACKET_WELCOME:
        move_bits(wire, &packet->given_token);
        move_text(wire, packet->game, sizeof packet->game);
        move_int(wire, &packet->rules_version, 2, UINT16_MAX);
        break;
    case PACKET_CHUNK_REQUEST:
        move_serial(wire, &packet->config);
        move_int(wire, &packet->chunk, 2, CONFIG_MAX_CHUNKS);
        move_int(wire, &packet->choice, 2, NO_CHOICE);
        break;
    case PACKET_LOBBY: move_lobby(wire, &packet->lobby); break;
    case PACKET_CHUNK:
        move_serial(wire, &packet->config);
        move_int(wire, &packet->chunk, 2, CONFIG_MAX_CHUNKS - 1);
        move_chunk(wire, &packet->data);
        break;
    default: move_inputs(wire, packet); break;
    }
}

static void move_packet(Wire *wire, Packet *packet) {
    wire->in.failed |= move(wire, MAGIC, 2, MAGIC) != MAGIC;
    move_int(wire, &packet->version, 1, UINT8_MAX);
    packet->kind =
        (PacketKind)move(wire, packet->kind, 1,
                         packet->version == PROTOCOL_VERSION ? PACKET_KINDS - 1 : PACKET_SEARCH);
    move_bits(wire, &packet->token);
    if (!wire->in.failed || wire->out) move_body(wire, packet);
}

void packet_write(const Packet *packet, Bytes *out) {
    Packet copy = *packet;
    copy.version = PROTOCOL_VERSION;
    bytes_truncate(out, 0);
    move_packet(&(Wire){.out = out}, &copy);
    bytes_put_uint(out, crc32(0, out->data, (uInt)out->size), CHECKSUM_BYTES);
}

bool packet_read(const uint8_t *data, size_t size, Packet *packet) {
    if (size < CHECKSUM_BYTES || size > DATAGRAM_MAX_BYTES) return false;
    size -= CHECKSUM_BYTES;
    Reader checksum = reader_of(data + size, CHECKSUM_BYTES);
    if (reader_uint(&checksum, CHECKSUM_BYTES) != crc32(0, data, (uInt)size)) return false;
    Wire wire = {.in = reader_of(data, size)};
    *packet = (Packet){0};
    move_packet(&wire, packet);
    return !wire.in.failed && !reader_left(&wire.in);
}

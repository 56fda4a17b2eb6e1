#include "net/packet.h"

#include "driver/input_codec.h"

enum { LEAD_BIAS = 128 };

static const int64_t MAX_TICKS = (int64_t)1 << 40;

static void serialize_pings(Wire *wire, Packet *packet) {
    for (int seat = 1; seat < MAX_PLAYERS; seat++)
        wire_int(wire, &packet->pings[seat], 0, MAX_PING_MS);
}

static void serialize_lobby(Wire *wire, LobbyState *lobby) {
    wire_u32(wire, &lobby->number);
    wire_text(wire, lobby->game, sizeof lobby->game);
    wire_int(wire, &lobby->rules_version, 2, UINT16_MAX);
    wire_u64(wire, &lobby->run_id);
    wire_u32(wire, &lobby->config);
    lobby->bytes = (uint32_t)wire_uint(wire, lobby->bytes, 4,
                                       (uint64_t)CONFIG_MAX_CHUNKS * CONFIG_CHUNK_BYTES);
    wire_flag(wire, &lobby->final);
    wire_flag(wire, &lobby->fixed);
    wire_flag(wire, &lobby->late);
    wire_int(wire, &lobby->taken, 1, MAX_PLAYERS);
    wire_int(wire, &lobby->saved, 1, MAX_PLAYERS);
    wire_int(wire, &lobby->seats, 1, MAX_PLAYERS);
    wire_int(wire, &lobby->seat, 1, MAX_PLAYERS);
    wire->in.failed |= lobby->seat < 1 || lobby->seat >= lobby->taken ||
                       lobby->taken + lobby->saved > lobby->seats;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        wire_int(wire, &lobby->choices[seat], 2, NO_CHOICE);
    wire_varint(wire, &lobby->until, INT64_MAX);
}

static void serialize_chunk(Wire *wire, Reader *data) {
    const size_t size = (size_t)wire_uint(wire, data->size, 2, CONFIG_CHUNK_BYTES);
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
    wire_varint(wire, &batch->known, MAX_TICKS);
    wire_int(wire, &batch->count, 1, BATCH_MAX_TICKS);
    if (batch->count == 0) return;
    wire_varint(wire, &batch->first, MAX_TICKS);
    if (wire->out)
        put_inputs(wire->out, batch);
    else
        take_inputs(&wire->in, batch);
}

static void serialize_inputs(Wire *wire, Packet *packet) {
    wire_varint(wire, &packet->term.number, MAX_TICKS);
    wire_varint(wire, &packet->term.first_tick, MAX_TICKS);
    wire_varint(wire, &packet->head, MAX_TICKS);
    int biased = clamp_i(packet->lead + LEAD_BIAS, 0, UINT8_MAX);
    wire_int(wire, &biased, 1, UINT8_MAX);
    packet->lead = biased - LEAD_BIAS;
    packet->piloted = (unsigned)wire_uint(wire, packet->piloted, 1, (1 << MAX_PLAYERS) - 1);
    wire_varint(wire, &packet->checksum.ticks, MAX_TICKS);
    wire_u64(wire, &packet->checksum.hash);
    wire_int(wire, &packet->players, 1, MAX_PLAYERS);
    for (int seat = 0; seat < packet->players; seat++)
        serialize_batch(wire, &packet->batches[seat]);
}

static void serialize(Wire *wire, Packet *packet) {
    packet->kind = (PacketKind)wire_uint(wire, packet->kind, 1, PACKET_KINDS - 1);
    wire_int(wire, &packet->clock, 2, UINT16_MAX);
    wire_int(wire, &packet->echo, 2, UINT16_MAX);
    switch (packet->kind) {
    case PACKET_DISCONNECT: wire_disconnect_reason(wire, &packet->disconnect); break;
    case PACKET_CHUNK_REQUEST:
        wire_u32(wire, &packet->config);
        wire_int(wire, &packet->chunk, 2, CONFIG_MAX_CHUNKS);
        wire_int(wire, &packet->choice, 2, NO_CHOICE);
        break;
    case PACKET_LOBBY:
        serialize_pings(wire, packet);
        serialize_lobby(wire, &packet->lobby);
        break;
    case PACKET_CHUNK:
        wire_u32(wire, &packet->config);
        wire_int(wire, &packet->chunk, 2, CONFIG_MAX_CHUNKS - 1);
        serialize_chunk(wire, &packet->data);
        break;
    default:
        serialize_pings(wire, packet);
        serialize_inputs(wire, packet);
        break;
    }
}

void packet_write(const Packet *packet, Bytes *out) {
    Packet copy = *packet;
    bytes_truncate(out, 0);
    serialize(&(Wire){.out = out}, &copy);
}

bool packet_read(const uint8_t *data, size_t size, Packet *packet) {
    Wire wire = {.in = reader_of(data, size)};
    *packet = (Packet){0};
    serialize(&wire, packet);
    return !wire.in.failed && !reader_left(&wire.in);
}

#include "net/packet.h"

#include <zlib.h>

#include "driver/spans.h"

#define MAGIC 0x5354u /* "TS" */

/* What a stranger may send is padded to this, so that no answer is larger than its question. */
enum { PADDED_BYTES = 112, CHECKSUM_BYTES = 4, LEAD_BIAS = 128 };

static const int64_t MOST_TICKS = (int64_t)1 << 40;

/* Packets are written and read by the same code, which moves each value one way or the other. */
typedef struct Wire {
    Bytes *out; /* NULL when reading */
    Reader in;
} Wire;

/* A `width` of 0 stands for a varint. */
static uint64_t move(Wire *wire, uint64_t value, int width, uint64_t most) {
    if (wire->out && width) bytes_put_uint(wire->out, value, width);
    if (wire->out && !width) bytes_put_varint(wire->out, value);
    if (wire->out) return value;
    value = width ? reader_uint(&wire->in, width) : reader_varint(&wire->in);
    wire->in.failed |= value > most;
    return wire->in.failed ? 0 : value;
}

static void move_int(Wire *wire, int *value, int width, int most) {
    *value = (int)move(wire, (uint64_t)*value, width, (uint64_t)most);
}

static void move_count(Wire *wire, int64_t *value, int64_t most) {
    *value = (int64_t)move(wire, (uint64_t)*value, 0, (uint64_t)most);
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
    move_serial(wire, &lobby->offer);
    lobby->bytes = (uint32_t)move(wire, lobby->bytes, 4, (uint64_t)OFFER_MOST_PIECES * PIECE_BYTES);
    lobby->final = move(wire, lobby->final, 1, 1);
    lobby->fixed = move(wire, lobby->fixed, 1, 1);
    move_seats(wire, lobby);
    move_int(wire, &lobby->seat, 1, MAX_PLAYERS);
    wire->in.failed |= lobby->seat < 1 || lobby->seat >= lobby->taken;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        move_int(wire, &lobby->choices[seat], 2, NO_CHOICE);
    move_count(wire, &lobby->until, INT64_MAX);
}

static void move_piece(Wire *wire, Reader *data) {
    const size_t size = (size_t)move(wire, data->size, 2, PIECE_BYTES);
    if (wire->out)
        bytes_put(wire->out, data->data, size);
    else
        *data = reader_of(reader_take(&wire->in, size), size);
}

static void put_inputs(Bytes *out, const Strand *strand) {
    SpanWriter writer = {.bytes = *out};
    for (int i = 0; i < strand->count; i++) spans_put(&writer, &strand->inputs[i], 1);
    spans_end(&writer);
    *out = writer.bytes;
}

/* No player may change the tick rate for all, or reach the sandbox. */
static void take_inputs(Reader *in, Strand *strand) {
    SpanReader reader = {.bytes = *in};
    for (int i = 0; i < strand->count && spans_take(&reader, 1); i++) {
        strand->inputs[i] = reader.inputs[0];
        const int kind = reader.inputs[0].command.kind;
        reader.bytes.failed |= kind == COMMAND_TICK_RATE || kind >= COMMAND_TOOL;
    }
    const bool ended = spans_take_end(&reader);
    *in = reader.bytes;
    in->failed |= !ended;
}

static void move_strand(Wire *wire, Strand *strand) {
    move_count(wire, &strand->known, MOST_TICKS);
    move_int(wire, &strand->count, 1, STRAND_MOST_TICKS);
    if (strand->count == 0) return;
    move_count(wire, &strand->first, MOST_TICKS);
    if (wire->out)
        put_inputs(wire->out, strand);
    else
        take_inputs(&wire->in, strand);
}

static void move_inputs(Wire *wire, Packet *packet) {
    move_count(wire, &packet->head, MOST_TICKS);
    int biased = clamp_i(packet->lead + LEAD_BIAS, 0, UINT8_MAX);
    move_int(wire, &biased, 1, UINT8_MAX);
    packet->lead = biased - LEAD_BIAS;
    packet->piloted = (unsigned)move(wire, packet->piloted, 1, (1 << MAX_PLAYERS) - 1);
    move_count(wire, &packet->seal.ticks, MOST_TICKS);
    move_bits(wire, &packet->seal.hash);
    move_int(wire, &packet->players, 1, MAX_PLAYERS);
    for (int seat = 0; seat < packet->players; seat++) move_strand(wire, &packet->strands[seat]);
}

static void move_body(Wire *wire, Packet *packet) {
    switch (packet->kind) {
    case PACKET_KNOCK:
        move_text(wire, packet->code.letters, sizeof packet->code.letters);
        move_padding(wire);
        break;
    case PACKET_PARTING:
        packet->parting = (Parting)move(wire, packet->parting, 1, PARTINGS - 1);
        wire->in.failed |= packet->parting == PARTING_NONE;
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
    case PACKET_WISH:
        move_serial(wire, &packet->offer);
        move_int(wire, &packet->piece, 2, OFFER_MOST_PIECES);
        move_int(wire, &packet->choice, 2, NO_CHOICE);
        break;
    case PACKET_LOBBY: move_lobby(wire, &packet->lobby); break;
    case PACKET_PIECE:
        move_serial(wire, &packet->offer);
        move_int(wire, &packet->piece, 2, OFFER_MOST_PIECES - 1);
        move_piece(wire, &packet->data);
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
    if (size < CHECKSUM_BYTES || size > DATAGRAM_MOST_BYTES) return false;
    size -= CHECKSUM_BYTES;
    Reader checksum = reader_of(data + size, CHECKSUM_BYTES);
    if (reader_uint(&checksum, CHECKSUM_BYTES) != crc32(0, data, (uInt)size)) return false;
    Wire wire = {.in = reader_of(data, size)};
    *packet = (Packet){0};
    move_packet(&wire, packet);
    return !wire.in.failed && !reader_left(&wire.in);
}

/* A libFuzzer target for the packet parser and both sides of a match. The input is a sequence of
 * length-prefixed packets without checksums. The target adds the checksums, which the fuzzer would
 * not find by chance. It also replaces each token with the right one, unless the token is odd. */
#include <stdlib.h>
#include <zlib.h>

#include "net/match.h"
#include "storm/storm.h"
#include "tables/document.h"

static const char TABLES[] = "{\"storm\": {\"rules\": {\"tick_hz\": 60, \"max_alive\": 9}, "
                             "\"foes\": {\"a\": {}}, \"modes\": {\"a\": {}}}}";
static const Game *const STORM[] = {&STORM_GAME};

/* A fake Link that holds one datagram for the match to receive. */
typedef struct FakeLink {
    Link link;
    Datagram waiting;
} FakeLink;

/* Whatever a match has received, every packet that it sends must be valid. */
static void check_sent(Link *link, Address to, const Bytes *data) {
    Packet packet;
    if (!packet_read(data->data, data->size, &packet)) abort();
}

static bool take_waiting(Link *link, Datagram *datagram) {
    *datagram = ((FakeLink *)link)->waiting;
    ((FakeLink *)link)->waiting.size = 0;
    return datagram->size > 0;
}

static void ignore_close(Link *link) {
}

static void deliver(Match *match, FakeLink *fake, uint64_t token, const uint8_t *data,
                    size_t size) {
    Bytes datagram = {0};
    bytes_put(&datagram, data, size);
    if (size >= 12 && data[4] % 2 == 0) memcpy(datagram.data + 4, &token, sizeof token);
    bytes_put_uint(&datagram, crc32(0, datagram.data, (uInt)size), 4);
    fake->waiting.size =
        datagram.size < sizeof fake->waiting.data ? datagram.size : sizeof fake->waiting.data;
    memcpy(fake->waiting.data, datagram.data, fake->waiting.size);
    bytes_release(&datagram);
    match_advance(match, 30000000);
}

static void feed(Match *match, FakeLink *fake, Tables tables, Reader in) {
    const Setup setup = {.players = 2};
    Drive *drive = NULL;
    Error error;
    if (match->hosts && !match_configure(match, &STORM_GAME, tables, &setup, false, &error))
        abort();
    for (size_t size; size = (size_t)reader_uint(&in, 2), size <= reader_left(&in) && !in.failed;) {
        deliver(match, fake, match->peers[match->hosts].token, reader_take(&in, size), size);
        if (match->hosts && match->lobby.taken == 2 && !match->lobby.final)
            match_configure(match, &STORM_GAME, tables, &setup, true, &error);
        if (!match_is_ready(match)) continue;
        drive = drive_create(&STORM_GAME, match->config->tables, &match->config->setup, SEAT_IDLE,
                             &error);
        match_play(match, drive);
    }
    match_destroy(match);
    drive_destroy(drive);
}

static void put_seed(Bytes *seed, Packet packet) {
    Bytes datagram = {0};
    packet_write(&packet, &datagram);
    bytes_put_uint(seed, datagram.size - 4, 2);
    bytes_put(seed, datagram.data, datagram.size - 4);
    bytes_release(&datagram);
}

/* Appends the packets that take a host or a guest through the lobby and into the run, so that the
 * fuzzer need not discover them. */
static void put_opening(Bytes *seed, Tables tables) {
    Bytes config = {0};
    Setup setup = {.players = 2};
    Error error;
    Arena arena = {0};
    game_resolve_setup(&STORM_GAME, tables, &setup, &arena, &error);
    recorder_put_header(&config, &STORM_GAME, tables, &setup);
    arena_release(&arena);
    put_seed(seed, (Packet){PACKET_JOIN_REQUEST, .code = {"A"}});
    put_seed(seed,
             (Packet){PACKET_WELCOME, .game = "storm", .rules_version = RULES_VERSION_LATEST});
    put_seed(seed, (Packet){PACKET_LOBBY, .lobby = {1, 1, (uint32_t)config.size, true, .seat = 1,
                                                    .taken = 2, .seats = 2, .until = INT64_MAX}});
    for (size_t at = 0; at < config.size; at += CONFIG_CHUNK_BYTES)
        put_seed(seed,
                 (Packet){PACKET_CHUNK, .config = 1, .chunk = (int)(at / CONFIG_CHUNK_BYTES),
                          .data = reader_of(config.data + at, (size_t)min_i((int)(config.size - at),
                                                                            CONFIG_CHUNK_BYTES))});
    bytes_release(&config);
}

/* In the first byte, bit 0 selects host or guest, and bit 1 prepends the lobby packets. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Arena arena;
    static Problems problems;
    static Tables tables;
    static Bytes opening;
    if (!tables.rows) {
        tables = tables_read(STORM_GAME.schema, &(Source){"tables", TABLES, strlen(TABLES)}, &arena,
                             &problems);
        put_opening(&opening, tables);
    }
    if (size == 0) return 0;
    Bytes packets = {0};
    if (data[0] & 2) bytes_put(&packets, opening.data, opening.size);
    bytes_put(&packets, data + 1, size - 1);
    FakeLink fake = {{{0}, check_sent, take_waiting, ignore_close}};
    feed(data[0] & 1 ? match_host(&fake.link, (Code){"A"}, 2)
                     : match_join(&fake.link, (Address){0}, (Code){"A"}, STORM, 1),
         &fake, tables, reader_of(packets.data, packets.size));
    bytes_release(&packets);
    return 0;
}

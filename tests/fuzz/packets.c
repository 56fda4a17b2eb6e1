/* libFuzzer's way into the packet reader, and on into both sides of a match. The bytes are packets,
 * each after its length, without checksums, which chance would not get right. Tokens are made good
 * likewise, unless they are odd. */
#include <stdlib.h>
#include <zlib.h>

#include "net/match.h"
#include "storm/storm.h"
#include "tables/document.h"

static const char TABLES[] = "{\"storm\": {\"rules\": {\"tick_hz\": 60, \"max_alive\": 9}, "
                             "\"foes\": {\"a\": {}}, \"modes\": {\"a\": {}}}}";
static const Game *const STORM[] = {&STORM_GAME};

/* Holds one datagram for the match to receive. */
typedef struct Hatch {
    Link link;
    Datagram waiting;
} Hatch;

/* Whatever a match has been fed, all that it sends must be sound. */
static void check_sent(Link *link, Address to, const Bytes *data) {
    Packet packet;
    if (!packet_read(data->data, data->size, &packet)) abort();
}

static bool take_waiting(Link *link, Datagram *datagram) {
    *datagram = ((Hatch *)link)->waiting;
    ((Hatch *)link)->waiting.size = 0;
    return datagram->size > 0;
}

static void stay_open(Link *link) {
}

static void deliver(Match *match, Hatch *hatch, uint64_t token, const uint8_t *data, size_t size) {
    Bytes datagram = {0};
    bytes_put(&datagram, data, size);
    if (size >= 12 && data[4] % 2 == 0) memcpy(datagram.data + 4, &token, sizeof token);
    bytes_put_uint(&datagram, crc32(0, datagram.data, (uInt)size), 4);
    hatch->waiting.size =
        datagram.size < sizeof hatch->waiting.data ? datagram.size : sizeof hatch->waiting.data;
    memcpy(hatch->waiting.data, datagram.data, hatch->waiting.size);
    bytes_release(&datagram);
    match_advance(match, 30000000);
}

static void feed(Match *match, Hatch *hatch, Tables tables, Reader in) {
    const Setup setup = {.players = 2};
    Drive *drive = NULL;
    Error error;
    if (match->hosts && !match_configure(match, &STORM_GAME, tables, &setup, false, &error))
        abort();
    for (size_t size; size = (size_t)reader_uint(&in, 2), size <= reader_left(&in) && !in.failed;) {
        deliver(match, hatch, match->peers[match->hosts].token, reader_take(&in, size), size);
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

/* Takes either side into play, so that the fuzzer need not find the way by itself. */
static void put_opening(Bytes *seed, Tables tables) {
    Bytes config = {0};
    Setup setup = {.players = 2};
    Error error;
    Arena arena = {0};
    game_resolve_setup(&STORM_GAME, tables, &setup, &arena, &error);
    recorder_put_opening(&config, &STORM_GAME, tables, &setup);
    arena_release(&arena);
    put_seed(seed, (Packet){PACKET_JOIN_REQUEST, .code = {"A"}});
    put_seed(seed,
             (Packet){PACKET_WELCOME, .game = "storm", .rules_version = RULES_VERSION_LATEST});
    put_seed(seed, (Packet){PACKET_LOBBY, .lobby = {1, 1, (uint32_t)config.size, true, .seat = 1,
                                                    .taken = 2, .seats = 2, .until = INT64_MAX}});
    for (size_t at = 0; at < config.size; at += CHUNK_BYTES)
        put_seed(seed,
                 (Packet){PACKET_CHUNK, .config = 1, .chunk = (int)(at / CHUNK_BYTES),
                          .data = reader_of(config.data + at,
                                            (size_t)min_i((int)(config.size - at), CHUNK_BYTES))});
    bytes_release(&config);
}

/* The first byte says which side is fed, and whether it is in play by then. */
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
    Hatch hatch = {{{0}, check_sent, take_waiting, stay_open}};
    feed(data[0] & 1 ? match_host(&hatch.link, (Code){"A"}, 2)
                     : match_join(&hatch.link, (Address){0}, (Code){"A"}, STORM, 1),
         &hatch, tables, reader_of(packets.data, packets.size));
    bytes_release(&packets);
    return 0;
}

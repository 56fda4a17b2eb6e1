/* A libFuzzer target for the handshake and both sides of a match. A real host and a real guest talk
 * to each other, and the input is a list of steps that meddle: see Step. The target adds the
 * checksums, proofs and seals that the fuzzer would not find by chance. */
#include <sodium.h>
#include <stdlib.h>
#include <zlib.h>

#include "base/random.h"
#include "net/match_internal.h"
#include "storm/storm.h"
#include "tables/document.h"

static const char TABLES[] = "{\"storm\": {\"rules\": {\"tick_hz\": 60, \"max_alive\": 9}, "
                             "\"foes\": {\"a\": {}}, \"modes\": {\"a\": {}}}}";
static const Game *const STORM[] = {&STORM_GAME};

/* A step is a byte, whose lowest bit picks the side and whose other bits give one of these. Then
 * come a length and that many bytes. */
typedef enum Step {
    STEP_PASS,     /* Both sides run as many frames as the length says. */
    STEP_LOSE,     /* The same, while that side receives nothing. */
    STEP_RAW,      /* The side receives the bytes. */
    STEP_GREETING, /* It receives them as a greeting, with the token and a checksum. */
    STEP_SIGNED,   /* The same, with the right challenge and proof. */
    STEP_SEALED,   /* It receives them sealed by the other side. */
    STEP_ALTER,    /* They are XORed onto the next datagram that waits for it. */
    STEP_INVITE,   /* They are read as an invite's letters. */
    STEP_KINDS
} Step;

enum { QUEUE = 32 };

typedef struct Side {
    Link link;
    struct Side *other;
    Datagram waiting[QUEUE];
    int first, count;
    Match *match;
    Drive *drive;
} Side;

static Random dice;
static Tables tables;
static Credentials credentials;

static uint32_t random_word(void) {
    return (uint32_t)random_bits(&dice);
}

static void random_bytes(void *const buffer, const size_t size) {
    for (size_t i = 0; i < size; i++) ((uint8_t *)buffer)[i] = (uint8_t)random_word();
}

static void deliver(Side *side, const Bytes *data) {
    if (side->count == QUEUE || data->size == 0) return;
    Datagram *datagram = &side->waiting[(side->first + side->count++) % QUEUE];
    *datagram = (Datagram){.size = (size_t)min_i((int)data->size, sizeof datagram->data)};
    memcpy(datagram->data, data->data, datagram->size);
}

/* Whatever a match has received, everything that it sends must be valid. */
static void send_across(Link *link, Address to, const Bytes *data) {
    const Bytes *plain = &((Side *)link)->match->outgoing;
    const bool is_sealed = data->data[3] == GREETING_KINDS;
    if (data->size > DATAGRAM_MAX_BYTES ||
        !(is_sealed ? packet_read(plain->data, plain->size, &(Packet){0})
                    : greeting_read(data->data, data->size, &(Greeting){0})))
        abort();
    deliver(((Side *)link)->other, data);
}

static bool take_waiting(Link *link, Datagram *datagram) {
    Side *side = (Side *)link;
    if (side->count == 0) return false;
    *datagram = side->waiting[side->first];
    side->first = (side->first + 1) % QUEUE;
    side->count--;
    return true;
}

static void ignore_close(Link *link) {
}

static void configure(Match *host, bool final) {
    if (!match_configure(host, &STORM_GAME, tables, &(Setup){.players = 2}, final, &(Error){{0}}))
        abort();
}

static void run_frame(Side *side) {
    Match *match = side->match;
    match_advance(match, 100000000);
    if (match->hosts && !match->disconnect && !match->lobby.final && match_is_full(match))
        configure(match, true);
    if (!match_is_ready(match)) return;
    side->drive = drive_create(&STORM_GAME, match->config->tables, &match->config->setup, SEAT_IDLE,
                               &(Error){{0}});
    match_play(match, side->drive);
}

static void deliver_greeting(Side *side, const Match *guest, Bytes *data, bool signs) {
    if (data->size >= 12 && data->data[4] % 2 == 0)
        memcpy(data->data + 4, &guest->joining.token, 8);
    bytes_put_uint(data, crc32(0, data->data, (uInt)data->size), 4);
    Greeting greeting;
    if (signs && greeting_read(data->data, data->size, &greeting)) {
        if (side->match->hosts) greeting.challenge = side->match->admission.challenge;
        greeting_sign(&greeting,
                      side->match->hosts ? &greeting.public_key
                                         : &guest->joining.key_pair.public_key,
                      greeting.by_code ? &credentials.code_key : &credentials.secret_key);
        greeting_write(&greeting, data);
    }
    deliver(side, data);
}

static void take_step(Side *side, const Match *guest, Step step, Bytes *data) {
    Match *other = side->other->match;
    Datagram *next = &side->waiting[side->first];
    Bytes more = {0};
    if (step == STEP_RAW) deliver(side, data);
    if (step == STEP_GREETING || step == STEP_SIGNED)
        deliver_greeting(side, guest, data, step == STEP_SIGNED);
    if (step == STEP_SEALED && channel_seal(&other->peers[other->hosts].channel, data, &more))
        deliver(side, &more);
    for (size_t i = 0; step == STEP_ALTER && i < data->size; i++) next->data[i] ^= data->data[i];
    if (step == STEP_INVITE) {
        bytes_print(&more, "tidestorm-%s", bytes_as_text(data));
        invite_read(bytes_as_text(&more), &(Invite){0}, &(Error){{0}});
    }
    bytes_release(&more);
    run_frame(side);
}

static void meddle(Side sides[2], Reader in) {
    for (int frames_left = 500; reader_left(&in) >= 2;) {
        const int code = (int)reader_uint(&in, 1), length = (int)reader_uint(&in, 1);
        const Step step = code / 2 % STEP_KINDS;
        Side *side = &sides[code % 2];
        for (int i = 0; step <= STEP_LOSE && i < length && frames_left-- > 0; i++) {
            run_frame(side->other);
            if (step == STEP_LOSE) side->count = 0;
            run_frame(side);
        }
        if (step <= STEP_LOSE) continue;
        const size_t size = (size_t)min_i(length, (int)reader_left(&in));
        Bytes data = {0};
        bytes_put(&data, reader_take(&in, size), size);
        take_step(side, sides[1].match, step, &data);
        bytes_release(&data);
    }
}

/* The keys come from a seeded generator, so that a failure can be repeated. */
static void prepare(void) {
    static randombytes_implementation generator = {.random = random_word, .buf = random_bytes};
    static Arena arena;
    static Problems problems;
    randombytes_set_implementation(&generator);
    credentials = credentials_create((Code){"A"});
    tables = tables_read(STORM_GAME.schema, &(Source){"tables", TABLES, strlen(TABLES)}, &arena,
                         &problems);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Side sides[2];
    if (!tables.rows) prepare();
    dice = (Random){1};
    for (int i = 0; i < 2; i++)
        sides[i] = (Side){{.send = send_across, .receive = take_waiting, .close = ignore_close},
                          &sides[!i]};
    sides[0].match = match_host(&sides[0].link, &credentials, 2);
    sides[1].match =
        match_join(&sides[1].link, &(Invite){.addresses.count = 1, credentials.secret}, STORM, 1);
    sides[0].match->stopwatch = sides[1].match->stopwatch = NULL;
    configure(sides[0].match, false);
    meddle(sides, reader_of(data, size));
    for (int i = 0; i < 2; i++) {
        match_destroy(sides[i].match);
        drive_destroy(sides[i].drive);
    }
    return 0;
}

#include "support/wires.h"

#include "base/random.h"
#include "screens/registry.h"

enum { MAX_MACHINES = 16, MAX_IN_FLIGHT = 2048, HEADER_BYTES = 28, MILLISECOND = 1000000 };

typedef struct PendingDatagram {
    int64_t lands_at;
    Datagram datagram;
} PendingDatagram;

typedef struct Machine {
    Link link;
    Wires *wires;
    Player player;
    PendingDatagram *coming;
    int coming_count;
} Machine;

struct Wires {
    Weather weather;
    Random random;
    int64_t now;
    Machine machines[MAX_MACHINES];
    int count;
    const Game *game;
    Tables tables;
    Setup setup;
};

static void send_datagram(Link *link, Address to, const Bytes *data) {
    Machine *from = (Machine *)link;
    Wires *wires = from->wires;
    const Weather weather = wires->weather;
    from->player.bytes_sent += (int64_t)data->size + HEADER_BYTES;
    for (Machine *machine = wires->machines; machine < wires->machines + wires->count; machine++) {
        if (!address_equal(machine->link.own, to) || from->player.cut_off) continue;
        for (int copies = 1 + random_chance(&wires->random, weather.repeats); copies > 0;
             copies--) {
            if (random_chance(&wires->random, weather.loss) ||
                machine->coming_count == MAX_IN_FLIGHT)
                continue;
            const int latency_ms = weather.delay_ms - weather.jitter_ms +
                                   random_below(&wires->random, 2 * weather.jitter_ms + 1);
            PendingDatagram *pending = &machine->coming[machine->coming_count++];
            pending->lands_at = wires->now + (int64_t)latency_ms * MILLISECOND;
            pending->datagram.from = link->own;
            pending->datagram.size = (size_t)min_i((int)data->size, sizeof pending->datagram.data);
            memcpy(pending->datagram.data, data->data, pending->datagram.size);
        }
    }
}

static bool receive_datagram(Link *link, Datagram *datagram) {
    Machine *machine = (Machine *)link;
    for (int i = 0; i < machine->coming_count; i++) {
        if (machine->coming[i].lands_at > machine->wires->now) continue;
        *datagram = machine->coming[i].datagram;
        machine->coming[i] = machine->coming[--machine->coming_count];
        return true;
    }
    return false;
}

static void close_link(Link *link) {
    link->own = (Address){0};
}

void wires_kill(Player *player) {
    player->cut_off = true;
    drive_destroy(player->drive);
    match_destroy(player->match);
    player->drive = NULL;
    player->match = NULL;
}

static void release_wires(void *context) {
    Wires *wires = context;
    for (int i = 0; i < wires->count; i++) wires_kill(&wires->machines[i].player);
}

Wires *wires_create(Weather weather, uint64_t seed) {
    Wires *wires = ARENA_NEW(test_arena(), Wires);
    wires->weather = weather;
    wires->random = random_stream(seed, "wires");
    return test_defer(release_wires, wires);
}

Link *wires_link(Wires *wires) {
    assert_true(wires->count < MAX_MACHINES);
    Machine *machine = &wires->machines[wires->count++];
    *machine = (Machine){{{0x0A000000u + (uint32_t)wires->count, DEFAULT_PORT},
                          send_datagram,
                          receive_datagram,
                          close_link},
                         wires,
                         {.seat = SEAT_PILOT,
                          .frame_nanoseconds = 1000000000 / 60,
                          .owed = (int64_t)wires->count * 3 * MILLISECOND},
                         ARENA_ARRAY(test_arena(), PendingDatagram, MAX_IN_FLIGHT)};
    return &machine->link;
}

static Player *attach_match(Link *link, Match *match) {
    match->stopwatch = NULL;
    ((Machine *)link)->player.match = match;
    return &((Machine *)link)->player;
}

static Code code_of(const char *text) {
    Code code;
    Error error;
    assert_true(code_from(text, &code, &error));
    return code;
}

Player *wires_host(Wires *wires, const Game *game, Tables tables, Setup setup) {
    Link *link = wires_link(wires);
    Player *host = attach_match(link, match_host(link, code_of("OPEN"), setup.players));
    Error error;
    wires->game = game;
    wires->tables = tables;
    wires->setup = setup;
    assert_true(match_configure(host->match, game, tables, &setup, false, &error));
    return host;
}

Player *wires_join(Wires *wires, const char *code) {
    Link *link = wires_link(wires);
    return attach_match(link, match_join(link, (Address){0x0A000001u, DEFAULT_PORT}, code_of(code),
                                         GAMES, GAME_COUNT));
}

static void run_frame(Wires *wires, Player *player) {
    Match *match = player->match;
    Error error;
    match_advance(match, player->frame_nanoseconds);
    if (match->hosts && !match->lobby.final && match->lobby.taken == match->lobby.seats)
        assert_true(
            match_configure(match, wires->game, wires->tables, &wires->setup, true, &error));
    if (match_is_ready(match)) {
        player->drive = drive_create(match->config->game, match->config->tables,
                                     &match->config->setup, player->seat, &error);
        drive_record(player->drive);
        match_play(match, player->drive);
    }
    if (player->drive && player->each_frame) player->each_frame(player);
    if (player->drive) player->drive->run->events.count = 0;
}

void wires_pass(Wires *wires, double seconds) {
    for (long left = lround(seconds * 1000); left > 0; left--) {
        wires->now += MILLISECOND;
        for (int i = 0; i < wires->count; i++) {
            Player *player = &wires->machines[i].player;
            player->owed += MILLISECOND;
            if (player->owed < player->frame_nanoseconds) continue;
            player->owed -= player->frame_nanoseconds;
            if (player->match) run_frame(wires, player);
        }
    }
}

void wires_finish(Wires *wires, double max_seconds) {
    const int64_t deadline = wires->now + (int64_t)(max_seconds * 1e9);
    for (int i = 0; i < wires->count; i++)
        while (wires->machines[i].player.match && !wires->machines[i].player.match->disconnect) {
            assert_true(wires->now < deadline);
            wires_pass(wires, 0.1);
        }
}

void send_packet(Link *link, Address to, Packet packet) {
    Bytes datagram = {0};
    packet_write(&packet, &datagram);
    link->send(link, to, &datagram);
    bytes_release(&datagram);
}

int receive_packets(Link *link, Packet *last) {
    int count = 0;
    for (Datagram datagram; link->receive(link, &datagram); count++)
        assert_true(packet_read(datagram.data, datagram.size, last));
    return count;
}

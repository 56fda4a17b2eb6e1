#include "support/fake_network.h"

#include "base/random.h"
#include "screens/registry.h"
#include "tide/tide.h"

enum { MAX_MACHINES = 16, MAX_IN_FLIGHT = 2048, HEADER_BYTES = 28, MILLISECOND = 1000000 };

typedef struct PendingDatagram {
    int64_t lands_at;
    Datagram datagram;
} PendingDatagram;

typedef struct Machine {
    Link link;
    FakeNetwork *network;
    Player player;
    PendingDatagram *coming;
    int coming_count;
} Machine;

struct FakeNetwork {
    NetworkConditions conditions;
    Random random;
    int64_t now;
    Machine machines[MAX_MACHINES];
    int count;
    const Game *game;
    Tables tables;
    Setup setup;
    void (*tap)(Link *from, Address to, const Bytes *data);
};

const Address FAKE_HOST = {IPV4(10, 0, 0, 1), DEFAULT_PORT};

static void send_datagram(Link *link, Address to, const Bytes *data) {
    Machine *from = (Machine *)link;
    FakeNetwork *network = from->network;
    const NetworkConditions conditions = network->conditions;
    from->player.bytes_sent += (int64_t)data->size + HEADER_BYTES;
    if (network->tap) network->tap(link, to, data);
    for (Machine *machine = network->machines; machine < network->machines + network->count;
         machine++) {
        if (!address_equal(machine->link.own, to) || from->player.cut_off || machine->player.deaf)
            continue;
        for (int copies = 1 + random_chance(&network->random, conditions.repeats); copies > 0;
             copies--) {
            if (random_chance(&network->random, conditions.loss) ||
                machine->coming_count == MAX_IN_FLIGHT)
                continue;
            const int latency_ms = conditions.delay_ms - conditions.jitter_ms +
                                   random_below(&network->random, 2 * conditions.jitter_ms + 1);
            PendingDatagram *pending = &machine->coming[machine->coming_count++];
            pending->lands_at = network->now + (int64_t)latency_ms * MILLISECOND;
            pending->datagram.from = link->own;
            pending->datagram.size = (size_t)min_i((int)data->size, sizeof pending->datagram.data);
            memcpy(pending->datagram.data, data->data, pending->datagram.size);
        }
    }
}

static bool receive_datagram(Link *link, Datagram *datagram) {
    Machine *machine = (Machine *)link;
    for (int i = 0; i < machine->coming_count; i++) {
        if (machine->coming[i].lands_at > machine->network->now) continue;
        *datagram = machine->coming[i].datagram;
        machine->coming[i] = machine->coming[--machine->coming_count];
        return true;
    }
    return false;
}

static void close_link(Link *link) {
    link->own = (Address){0};
}

void fake_network_kill(Player *player) {
    player->cut_off = true;
    drive_destroy(player->drive);
    match_destroy(player->match);
    player->drive = NULL;
    player->match = NULL;
}

static void release_network(void *context) {
    FakeNetwork *network = context;
    for (int i = 0; i < network->count; i++) fake_network_kill(&network->machines[i].player);
}

FakeNetwork *fake_network_create(NetworkConditions conditions, uint64_t seed) {
    FakeNetwork *network = ARENA_NEW(test_arena(), FakeNetwork);
    network->conditions = conditions;
    network->random = random_stream(seed, "network");
    return test_defer(release_network, network);
}

Link *fake_network_link(FakeNetwork *network) {
    assert_true(network->count < MAX_MACHINES);
    Machine *machine = &network->machines[network->count++];
    *machine = (Machine){{{IPV4(10, 0, 0, (uint8_t)network->count), DEFAULT_PORT},
                          send_datagram,
                          receive_datagram,
                          close_link},
                         network,
                         {.seat = SEAT_PILOT,
                          .link = &machine->link,
                          .frame_nanoseconds = 1000000000 / 60,
                          .owed = (int64_t)network->count * 3 * MILLISECOND},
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

const Credentials *fake_credentials(void) {
    static Credentials credentials;
    if (!*credentials.code.letters) credentials = credentials_create(code_of("OPEN"));
    return &credentials;
}

void fake_network_tap(FakeNetwork *network,
                      void (*tap)(Link *from, Address to, const Bytes *data)) {
    network->tap = tap;
}

Player *fake_network_host(FakeNetwork *network, const Game *game, Tables tables, Setup setup) {
    Link *link = fake_network_link(network);
    Player *host = attach_match(link, match_host(link, fake_credentials(), setup.players));
    Error error;
    network->game = game;
    network->tables = tables;
    network->setup = setup;
    assert_true(match_configure(host->match, game, tables, &setup, false, &error));
    return host;
}

Player *fake_network_join(FakeNetwork *network, const char *code) {
    Link *link = fake_network_link(network);
    Invite invite = {{{FAKE_HOST}, 1}};
    if (code)
        invite.code = code_of(code);
    else
        invite.secret = fake_credentials()->secret;
    return attach_match(link, match_join(link, &invite, GAMES, GAME_COUNT));
}

static void run_frame(FakeNetwork *network, Player *player) {
    Match *match = player->match;
    Error error;
    match_advance(match, player->frame_nanoseconds);
    if (match->hosts && !match->lobby.final && match_is_full(match))
        assert_true(
            match_configure(match, network->game, network->tables, &network->setup, true, &error));
    if (match_is_ready(match)) {
        player->drive = drive_create(match->config->game, match->config->tables,
                                     &match->config->setup, player->seat, &error);
        drive_record(player->drive);
        match_play(match, player->drive);
    }
    if (player->drive && player->each_frame) player->each_frame(player);
    if (player->drive) player->drive->run->events.count = 0;
}

void fake_network_pass(FakeNetwork *network, double seconds) {
    for (long left = lround(seconds * 1000); left > 0; left--) {
        network->now += MILLISECOND;
        for (int i = 0; i < network->count; i++) {
            Player *player = &network->machines[i].player;
            player->owed += MILLISECOND;
            if (player->owed < player->frame_nanoseconds) continue;
            player->owed -= player->frame_nanoseconds;
            if (player->match && !player->frozen) run_frame(network, player);
        }
    }
}

void fake_network_finish(FakeNetwork *network, double max_seconds) {
    const int64_t deadline = network->now + (int64_t)(max_seconds * 1e9);
    for (int i = 0; i < network->count; i++)
        while (network->machines[i].player.match &&
               !network->machines[i].player.match->disconnect) {
            assert_true(network->now < deadline);
            fake_network_pass(network, 0.1);
        }
}

void send_greeting(Link *link, Address to, Greeting greeting) {
    Bytes datagram = {0};
    greeting_write(&greeting, &datagram);
    link->send(link, to, &datagram);
    bytes_release(&datagram);
}

int receive_greetings(Link *link, Greeting *last) {
    int count = 0;
    for (Datagram datagram; link->receive(link, &datagram); count++)
        assert_true(greeting_read(datagram.data, datagram.size, last));
    return count;
}

const NetworkConditions BAD_NETWORK = {75, 30, 0.1f, 0.05f}, GOOD_NETWORK = {1};

/* With unlimited lives, a run lasts as long as the test asks. */
static const char ENDLESS_LIVES[] = "{'storm': {'modes': {'evolved': {'lives': 0}}}}";

Party create_party(const Game *game, int players, NetworkConditions conditions, double seconds) {
    Party party = {fake_network_create(conditions, 1), .count = players};
    Setup setup = {.seed = 3, .players = players};
    if (game == &TIDE_GAME) setup_set(&setup, test_arena(), "shop", "full");
    party.players[0] = fake_network_host(
        party.network, game, content_tables(shipped_content(json(ENDLESS_LIVES)), game->schema),
        setup);
    party.players[0]->match->until = time_from_seconds(seconds);
    for (int i = 1; i < players; i++) party.players[i] = fake_network_join(party.network, NULL);
    return party;
}

void wait_for_first_tick(const Party *party) {
    for (int tries = 0;
         !party->players[0]->match->rollback || !party->players[0]->match->rollback->head;
         tries++) {
        assert_true(tries < 500);
        fake_network_pass(party->network, 0.01);
    }
}

double seconds_of(const Player *player) {
    return time_to_seconds(run_status(player->drive->run).clock.now);
}

void assert_own_replay_verifies(const Player *player) {
    assert_true(verified_hash(drive_finish_recording(player->drive)) ==
                run_hash(player->drive->run));
}

void assert_all_end_alike(const Party *party, double seconds) {
    fake_network_finish(party->network, 2 * seconds + 20);
    for (int i = 0; i < party->count; i++) {
        const Player *player = party->players[i];
        if (!player->match) continue;
        assert_int_equal(player->match->disconnect, DISCONNECT_FINISHED);
        assert_string_equal(player->match->why.message, "");
        assert_near(seconds_of(player), seconds, 0.02);
        assert_true(run_hash(player->drive->run) == run_hash(party->players[0]->drive->run));
        assert_own_replay_verifies(player);
    }
}

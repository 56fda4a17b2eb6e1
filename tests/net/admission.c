/* Tests who is admitted to a match, and how a match withstands strangers and a bad host. */
#include "support/fake_network.h"

#include <zlib.h>

#include "base/random.h"
#include "net/search.h"
#include "storm/storm.h"
#include "tables/dump.h"
#include "tide/tide.h"

static const NetworkConditions GOOD_NETWORK = {1};
static const Address HOST = {0x0A000001u, DEFAULT_PORT};

static Player *host_storm(FakeNetwork *network, int players) {
    return fake_network_host(network, &STORM_GAME,
                             content_tables(shipped_content("{}"), STORM_GAME.schema),
                             (Setup){.players = players});
}

static DisconnectReason joining_gives(FakeNetwork *network, const char *code) {
    const Player *guest = fake_network_join(network, code);
    fake_network_pass(network, 0.5);
    return guest->match->disconnect;
}

static void a_wrong_code_and_a_late_guest_are_refused(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    Match *host = host_storm(network, 2)->match;
    assert_int_equal(joining_gives(network, "SHUT"), DISCONNECT_WRONG_CODE);
    assert_int_equal(host->lobby.taken, 1);
    assert_int_equal(joining_gives(network, "OPEN"), DISCONNECT_NONE);
    assert_int_equal(joining_gives(network, "0-pe n"), DISCONNECT_BEGUN);
}

static void a_lobby_that_is_full_and_waiting_refuses_one_more(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    Player *player = host_storm(network, 2);
    Match *host = player->match;
    player->match = NULL; /* Otherwise the simulated network would start the run. */
    Link *guests[] = {fake_network_link(network), fake_network_link(network)};
    Packet answers[2];
    for (int i = 0; i < 2; i++) {
        send_packet(guests[i], HOST, (Packet){PACKET_JOIN_REQUEST, .code = {"OPEN"}});
        fake_network_pass(network, 0.01);
        match_advance(host, 0);
        fake_network_pass(network, 0.01);
        receive_packets(guests[i], &answers[i]);
    }
    player->match = host;
    assert_int_equal(answers[0].kind, PACKET_WELCOME);
    assert_int_equal(answers[1].disconnect, DISCONNECT_FULL);
}

static void wrong_codes_rate_limit_their_sender_but_not_other_guests(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    const Match *host = host_storm(network, 4)->match;
    Link *guesser = fake_network_link(network);
    int judged = 0;
    int guesses = 0;
    for (; judged < 15; guesses++) {
        Packet answer = {0};
        send_packet(guesser, HOST, (Packet){PACKET_JOIN_REQUEST, .code = {"SHUT"}});
        fake_network_pass(network, 0.1);
        receive_packets(guesser, &answer);
        judged += answer.disconnect == DISCONNECT_WRONG_CODE;
    }
    assert_in_range(guesses, 295, 305); /* Five free attempts, then one every three seconds. */
    send_packet(guesser, HOST, (Packet){PACKET_JOIN_REQUEST, .code = {"OPEN"}});
    fake_network_pass(network, 0.1);
    assert_int_equal(host->lobby.taken, 1);
    assert_int_equal(joining_gives(network, "OPEN"), DISCONNECT_NONE);
    assert_int_equal(host->lobby.taken, 2);
}

static void seats_move_up_when_a_guest_leaves_the_lobby(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    const Match *host = host_storm(network, 4)->match;
    Player *first = fake_network_join(network, "OPEN");
    fake_network_pass(network, 0.3);
    Match *second = fake_network_join(network, "OPEN")->match;
    second->choice = 7;
    fake_network_pass(network, 0.3);
    assert_int_equal(second->lobby.seat, 2);
    fake_network_kill(first);
    fake_network_pass(network, 6);
    assert_int_equal(host->lobby.taken, 2);
    assert_int_equal(second->lobby.seat, 1);
    assert_int_equal(host->lobby.choices[1], 7);
}

static void with_no_host_a_guest_gives_up_and_says_what_to_check(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    fake_network_link(network);
    const Match *guest = fake_network_join(network, "OPEN")->match;
    fake_network_finish(network, 11);
    assert_contains(guest->why.message, "No answer");
}

static void recompute_crc(Bytes *datagram) {
    bytes_truncate(datagram, datagram->size - 4);
    bytes_put_uint(datagram, crc32(0, datagram->data, (uInt)datagram->size), 4);
}

static void another_protocol_or_rules_version_is_refused_with_a_reason(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    const Match *host = host_storm(network, 3)->match;
    host->config->setup.rules_version = RULES_VERSION_LATEST + 1;
    assert_int_equal(joining_gives(network, "OPEN"), DISCONNECT_RULES);
    assert_int_equal(host->lobby.taken, 1);

    Link *newer = fake_network_link(network);
    Bytes join_request = {0};
    Packet answer;
    packet_write(&(Packet){PACKET_JOIN_REQUEST, .code = {"OPEN"}}, &join_request);
    join_request.data[2]++;
    recompute_crc(&join_request);
    newer->send(newer, HOST, &join_request);
    bytes_release(&join_request);
    fake_network_pass(network, 0.1);
    assert_int_equal(receive_packets(newer, &answer), 1);
    assert_contains(disconnect_message(answer.disconnect), "protocol version");
}

static void a_guest_plays_the_hosts_mod_without_having_it(void **state) {
    FakeNetwork *network = fake_network_create((NetworkConditions){75, 30, 0.3f, 0.1f}, 1);
    const Tables modded =
        content_tables(shipped_content(json("{'tide': {'heroes': {'warden': {'health': 777}}}}")),
                       TIDE_GAME.schema);
    fake_network_host(network, &TIDE_GAME, modded, (Setup){.players = 2});
    const Player *guest = fake_network_join(network, "OPEN");
    fake_network_pass(network, 5);
    assert_string_equal(dump_of(guest->drive->run->tables), dump_of(modded));
}

static void tables_that_fail_the_safety_checks_are_never_played(void **state) {
    static const char TABLES[] = "{\"storm\": {\"rules\": {\"tick_hz\": 0}}}";
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    Match *host = host_storm(network, 3)->match;
    Reader chunks = reader_of(host->config_bytes.data, host->config_bytes.size);
    reader_take(&chunks, REPLAY_MAGIC_SIZE);
    chunk_read(&chunks, &(Chunk){0});
    bytes_truncate(&host->config_bytes, chunks.at);
    Bytes payload = {0};
    uint8_t packed[200];
    uLongf size = sizeof packed;
    compress(packed, &size, (const Bytef *)TABLES, strlen(TABLES));
    bytes_put_uint(&payload, strlen(TABLES), 4);
    bytes_put(&payload, packed, size);
    chunk_put(&host->config_bytes, "TABL", &payload);
    bytes_release(&payload);
    host->lobby.bytes = (uint32_t)host->config_bytes.size;

    const Player *guest = fake_network_join(network, "OPEN");
    fake_network_pass(network, 1);
    assert_int_equal(guest->match->disconnect, DISCONNECT_BAD_CONFIG);
    assert_contains(guest->match->why.message, "tick_hz");
}

/* Builds a packet that moves that seat to the right for the next BATCH_MAX_TICKS ticks. */
static Packet steering(const Match *host, uint64_t token, int seat) {
    Packet packet = {PACKET_INPUTS, .token = token, .players = host->lobby.taken};
    packet.batches[seat] =
        (InputBatch){.first = host->rollback->known[seat], .count = BATCH_MAX_TICKS};
    for (int i = 0; i < BATCH_MAX_TICKS; i++) packet.batches[seat].inputs[i].move.x = 127;
    return packet;
}

static void nobody_steers_anothers_ship(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    Player *players[] = {host_storm(network, 3), fake_network_join(network, "OPEN"),
                         fake_network_join(network, "OPEN")};
    Match *host = players[0]->match;
    Link *stranger = fake_network_link(network);
    for (int i = 0; i < 3; i++) players[i]->seat = SEAT_IDLE;
    host->until = time_from_seconds(3);
    fake_network_pass(network, 1);
    const int cheat = players[1]->match->lobby.seat, victim = 3 - cheat;
    send_packet(stranger, HOST, steering(host, 1, victim));
    send_packet(stranger, HOST, steering(host, host->peers[victim].token, victim));
    send_packet(stranger, HOST,
                (Packet){PACKET_DISCONNECT, .token = host->peers[victim].token,
                         .disconnect = DISCONNECT_LEFT});
    send_packet(stranger, players[2]->match->link->own, steering(host, 1, 0));
    send_packet(players[1]->match->link, HOST, steering(host, host->peers[cheat].token, victim));
    send_packet(players[1]->match->link, HOST, steering(host, host->peers[cheat].token, 0));
    fake_network_finish(network, 5);

    Drive *alone = start_drive(&STORM_GAME, host->config->tables, host->config->setup, SEAT_IDLE);
    drive_until(alone, 3);
    for (int i = 0; i < 3; i++)
        assert_true(run_hash(players[i]->drive->run) == run_hash(alone->run));
    assert_int_equal(host->piloted, 0);
}

static void a_flood_gets_few_answers_and_does_not_stop_the_run(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    Player *host = host_storm(network, 2);
    fake_network_join(network, "OPEN");
    host->match->until = time_from_seconds(2);
    Link *flooder = fake_network_link(network);
    fake_network_pass(network, 0.5);
    Random random = {1};
    Bytes junk = {0};
    Packet answer;
    int answers = 0;
    for (int frame = 0; frame < 60; frame++) {
        for (int i = 0; i < 100; i++) {
            bytes_truncate(&junk, 0);
            for (int words = random_below(&random, 200); words >= 0; words--)
                bytes_put_uint(&junk, random_bits(&random), 8);
            flooder->send(flooder, HOST, &junk);
            send_packet(
                flooder, HOST,
                (Packet){PACKET_JOIN_REQUEST, .token = random_bits(&random), .code = {"SHUT"}});
        }
        fake_network_pass(network, 1.0 / 60);
        answers += receive_packets(flooder, &answer);
    }
    bytes_release(&junk);
    assert_in_range(answers, 1, 180);
    fake_network_finish(network, 2);
    assert_int_equal(host->match->disconnect, DISCONNECT_FINISHED);
    assert_int_equal(host->match->stalls, 0);
}

static void a_search_finds_a_host_only_while_it_waits_for_players(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    host_storm(network, 2);
    Search search = search_begin(fake_network_link(network), HOST);
    for (int frame = 0; frame < 40; frame++) {
        search_advance(&search, 100000000);
        fake_network_pass(network, 0.1);
        if (frame != 5) continue;
        assert_int_equal(search.count, 1);
        assert_string_equal(search.found[0].game.text, "storm");
        assert_true(address_equal(search.found[0].address, HOST) && search.found[0].seats == 2);
        fake_network_join(network, "OPEN");
    }
    assert_int_equal(search.count, 0);
    search_end(&search);
}

static void damaged_packets_and_tick_rate_or_sandbox_commands_are_rejected(void **state) {
    Packet packet = {PACKET_INPUTS, .token = UINT64_MAX, .head = 1 << 20, .lead = -9, .players = 4},
           back;
    Random random = {1};
    for (InputBatch *batch = packet.batches + 1; batch < packet.batches + 4; batch++)
        for (*batch = (InputBatch){1 << 20, 1 << 19}; batch->count < BATCH_MAX_TICKS;
             batch->count++) {
            const int8_t far = batch->count % 2 ? 100 : -100;
            batch->inputs[batch->count] =
                (Input){{far, far},
                        {far, far},
                        (uint8_t)batch->count,
                        {COMMAND_PICK, (uint16_t)random_below(&random, 60000)}};
        }
    Bytes data = {0};
    packet_write(&packet, &data);
    /* This is the largest possible packet. */
    assert_true(packet_read(data.data, data.size, &back));
    assert_true(back.token == UINT64_MAX && back.lead == -9 &&
                inputs_equal(back.batches[3].inputs, packet.batches[3].inputs, BATCH_MAX_TICKS));
    for (size_t at = 0; at < data.size; at++) {
        assert_false(packet_read(data.data, at, &back));
        data.data[at] ^= 4;
        assert_false(packet_read(data.data, data.size, &back));
        data.data[at] ^= 4;
    }
    for (int kind = COMMAND_TICK_RATE; kind <= COMMAND_TOOL;
         kind += COMMAND_TOOL - COMMAND_TICK_RATE) {
        packet.batches[1].inputs[3].command.kind = (uint8_t)kind;
        packet_write(&packet, &data);
        assert_false(packet_read(data.data, data.size, &back));
    }
    bytes_release(&data);
}

static void a_guest_plays_under_the_rules_version_of_its_host(void **state) {
    for (int version = RULES_VERSION_FIRST; version <= RULES_VERSION_LATEST; version++) {
        FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
        fake_network_host(network, &STORM_GAME,
                          content_tables(shipped_content("{}"), STORM_GAME.schema),
                          (Setup){.players = 2, .rules_version = version});
        const Player *guest = fake_network_join(network, "OPEN");
        fake_network_pass(network, 2);
        assert_int_equal(guest->drive->run->setup.rules_version, version);
        assert_int_equal(guest->match->rollback->predicted->setup.rules_version, version);
    }
}

static void a_guest_who_refuses_the_rules_version_does_not_start_the_run(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    const Match *host = host_storm(network, 2)->match;
    Link *old_guest = fake_network_link(network);
    send_packet(old_guest, HOST, (Packet){PACKET_JOIN_REQUEST, .code = {"OPEN"}});
    fake_network_pass(network, 0.2);
    assert_true(host->lobby.taken == 2 && !host->lobby.final);
    send_packet(
        old_guest, HOST,
        (Packet){PACKET_DISCONNECT, .token = host->peers[1].token, .disconnect = DISCONNECT_RULES});
    fake_network_pass(network, 0.2);
    assert_int_equal(joining_gives(network, "OPEN"), DISCONNECT_NONE);
    assert_true(host->lobby.final);
}

static void a_guest_waits_for_a_host_that_is_slow_to_load(void **state) {
    for (int seats = 2; seats <= 3; seats++) {
        FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
        Player *player = host_storm(network, seats);
        Match *host = player->match;
        player->match = NULL; /* The test runs the host's frames itself. */
        const Match *guest = fake_network_join(network, "OPEN")->match;
        for (int frame = 0; frame < 50; frame++) {
            fake_network_pass(network, 0.01);
            match_advance(host, 10000000);
        }
        /* A lobby that is not full starts when its host says so. */
        Error error;
        if (seats == 3)
            assert_true(match_configure(host, &STORM_GAME, host->config->tables,
                                        &(Setup){.players = 2}, true, &error));
        fake_network_pass(network, 15);
        assert_int_equal(guest->disconnect, DISCONNECT_NONE);
        fake_network_pass(network, 6);
        assert_int_equal(guest->disconnect, DISCONNECT_SILENCE);
        player->match = host;
    }
}

RUN_TESTS(TEST(a_wrong_code_and_a_late_guest_are_refused),
          TEST(a_lobby_that_is_full_and_waiting_refuses_one_more),
          TEST(wrong_codes_rate_limit_their_sender_but_not_other_guests),
          TEST(seats_move_up_when_a_guest_leaves_the_lobby),
          TEST(with_no_host_a_guest_gives_up_and_says_what_to_check),
          TEST(another_protocol_or_rules_version_is_refused_with_a_reason),
          TEST(a_guest_plays_the_hosts_mod_without_having_it),
          TEST(tables_that_fail_the_safety_checks_are_never_played),
          TEST(nobody_steers_anothers_ship),
          TEST(a_flood_gets_few_answers_and_does_not_stop_the_run),
          TEST(a_search_finds_a_host_only_while_it_waits_for_players),
          TEST(damaged_packets_and_tick_rate_or_sandbox_commands_are_rejected),
          TEST(a_guest_plays_under_the_rules_version_of_its_host),
          TEST(a_guest_who_refuses_the_rules_version_does_not_start_the_run),
          TEST(a_guest_waits_for_a_host_that_is_slow_to_load))

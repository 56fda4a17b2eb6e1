/* Tests who is admitted to a match, and what a guest makes of a bad host. */
#include "support/fake_network.h"

#include <zlib.h>

#include "net/search.h"
#include "storm/storm.h"
#include "tables/dump.h"
#include "tide/tide.h"

static Player *host_storm(FakeNetwork *network, int players) {
    return fake_network_host(network, &STORM_GAME,
                             content_tables(shipped_content("{}"), STORM_GAME.schema),
                             (Setup){.players = players});
}

static DisconnectReason joining_gives(FakeNetwork *network, const char *code) {
    const Player *guest = fake_network_join(network, code);
    fake_network_pass(network, 1.5);
    return guest->match->disconnect;
}

static void a_wrong_code_and_a_guest_with_no_seat_are_refused(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    Match *host = host_storm(network, 2)->match;
    assert_int_equal(joining_gives(network, "SHUT"), DISCONNECT_WRONG_CODE);
    assert_int_equal(host->lobby.taken, 1);
    assert_int_equal(joining_gives(network, "OPEN"), DISCONNECT_NONE);
    assert_int_equal(joining_gives(network, "0-pe n"), DISCONNECT_BEGUN);
}

static void a_lobby_that_is_full_and_waiting_refuses_one_more(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    Player *host = host_storm(network, 2);
    host->frozen = true; /* Otherwise the simulated network would start the run. */
    const Match *guests[2];
    for (int i = 0; i < 2; i++) {
        guests[i] = fake_network_join(network, NULL)->match;
        for (int frame = 0; frame < 150; frame++) {
            fake_network_pass(network, 0.01);
            match_advance(host->match, 10000000);
        }
    }
    assert_int_equal(guests[0]->disconnect, DISCONNECT_NONE);
    assert_int_equal(guests[1]->disconnect, DISCONNECT_FULL);
}

static void an_old_invite_is_refused_as_one(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    host_storm(network, 2)->match->admission.credentials.secret_key.bytes[0] ^= 1;
    assert_int_equal(joining_gives(network, NULL), DISCONNECT_WRONG_INVITE);
}

/* The first address is another host's, who refuses the invite, and nobody has the second. */
static void a_guest_gets_in_by_whichever_address_is_the_hosts(void **state) {
    FakeNetwork *network = fake_network_create((NetworkConditions){60}, 1);
    host_storm(network, 3)->match->admission.credentials.secret_key.bytes[0] ^= 1;
    const Match *host = host_storm(network, 3)->match;
    Match *guest = fake_network_join(network, NULL)->match;
    addresses_add(&guest->invite.addresses, (Address){IPV4(10, 9, 9, 9), 1});
    addresses_add(&guest->invite.addresses, host->address);
    fake_network_pass(network, 3);
    assert_int_equal(guest->disconnect, DISCONNECT_NONE);
    assert_int_equal(host->lobby.taken, 2);
    assert_non_null(guest->config);
}

static DisconnectReason guessing_gives(FakeNetwork *network, Link *guesser, const Match *host,
                                       const Key *key) {
    Greeting join = {GREETING_JOIN, .by_code = true, .challenge = host->admission.challenge,
                     .public_key = key_pair_create().public_key},
             answer = {0};
    greeting_sign(&join, &join.public_key, key);
    send_greeting(guesser, FAKE_HOST, join);
    fake_network_pass(network, 0.1);
    receive_greetings(guesser, &answer);
    return answer.refusal;
}

static void wrong_codes_rate_limit_their_sender_but_not_other_guests(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    const Match *host = host_storm(network, 4)->match;
    Link *guesser = fake_network_link(network);
    int guesses = 0;
    for (int judged = 0; judged < 15; guesses++)
        judged += guessing_gives(network, guesser, host, &(Key){{1}}) == DISCONNECT_WRONG_CODE;
    assert_in_range(guesses, 295, 305); /* Five free attempts, then one every three seconds. */
    assert_int_equal(guessing_gives(network, guesser, host, &fake_credentials()->code_key),
                     DISCONNECT_TOO_MANY_TRIES);
    assert_int_equal(host->lobby.taken, 1);
    assert_int_equal(joining_gives(network, "OPEN"), DISCONNECT_NONE);
    assert_int_equal(host->lobby.taken, 2);
}

static void seats_move_up_when_a_guest_leaves_the_lobby(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    const Match *host = host_storm(network, 4)->match;
    Player *first = fake_network_join(network, NULL);
    fake_network_pass(network, 0.3);
    Match *second = fake_network_join(network, NULL)->match;
    second->choice = 7;
    fake_network_pass(network, 0.3);
    assert_int_equal(second->lobby.seat, 2);
    fake_network_kill(first);
    fake_network_pass(network, 25);
    assert_int_equal(host->lobby.taken, 3);
    fake_network_pass(network, 6);
    assert_int_equal(host->lobby.taken, 2);
    assert_int_equal(second->lobby.seat, 1);
    assert_int_equal(host->lobby.choices[1], 7);
}

static void with_no_host_a_guest_gives_up_and_says_what_to_check(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    fake_network_link(network);
    const Match *guest = fake_network_join(network, NULL)->match;
    fake_network_finish(network, 11);
    assert_contains(guest->why.message, "No answer");
}

/* Version 1 had its own code, so its datagrams are spelt out here. */
static void send_as_version_1(Link *link, Address to, int kind, uint64_t token, const char *body,
                              size_t padded) {
    Bytes datagram = {0};
    bytes_put(&datagram, (char[]){'T', 'S', 1, (char)kind}, 4);
    bytes_put_uint(&datagram, token, 8);
    bytes_put(&datagram, body, strlen(body));
    while (datagram.size < padded) bytes_put_uint(&datagram, 0, 1);
    bytes_put_uint(&datagram, crc32(0, datagram.data, (uInt)datagram.size), 4);
    link->send(link, to, &datagram);
    bytes_release(&datagram);
}

static void another_protocol_or_rules_version_is_refused_with_a_reason(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    Match *host = host_storm(network, 2)->match;
    host->lobby.rules_version = RULES_VERSION_LATEST + 1;
    assert_int_equal(joining_gives(network, NULL), DISCONNECT_RULES);
    assert_true(host->lobby.taken == 1 && !host->lobby.final);

    Link *other = fake_network_link(network);
    Greeting answer;
    send_greeting(other, FAKE_HOST, (Greeting){GREETING_JOIN, PROTOCOL_VERSION + 1});
    send_as_version_1(other, FAKE_HOST, GREETING_JOIN, 7, "\4OPEN", 112);
    fake_network_pass(network, 0.1);
    assert_int_equal(receive_greetings(other, &answer), 2);
    assert_contains(disconnect_message(answer.refusal), "protocol version");
    send_as_version_1(other, FAKE_HOST, GREETING_SEARCH, 7, "", 112);
    fake_network_pass(network, 0.1);
    assert_int_equal(receive_greetings(other, &answer), 1);
    assert_true(answer.kind == GREETING_BEACON && answer.version == 1);
}

static void a_guest_understands_the_refusal_of_a_host_of_version_1(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    Link *old_host = fake_network_link(network);
    const Match *guest = fake_network_join(network, NULL)->match;
    Greeting join;
    for (int frame = 0; frame < 20; frame++) {
        fake_network_pass(network, 0.1);
        if (receive_greetings(old_host, &join))
            send_as_version_1(old_host, guest->address, GREETING_REFUSAL, join.token, "\1", 0);
    }
    assert_int_equal(guest->disconnect, DISCONNECT_PROTOCOL);
}

static void a_guest_plays_the_hosts_mod_without_having_it(void **state) {
    FakeNetwork *network = fake_network_create((NetworkConditions){75, 30, 0.3f, 0.1f}, 1);
    const Tables modded =
        content_tables(shipped_content(json("{'tide': {'heroes': {'warden': {'health': 777}}}}")),
                       TIDE_GAME.schema);
    fake_network_host(network, &TIDE_GAME, modded, (Setup){.players = 2});
    const Player *guest = fake_network_join(network, NULL);
    fake_network_pass(network, 8);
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

    const Player *guest = fake_network_join(network, NULL);
    fake_network_pass(network, 1);
    assert_int_equal(guest->match->disconnect, DISCONNECT_BAD_CONFIG);
    assert_contains(guest->match->why.message, "tick_hz");
}

static void a_search_finds_a_host_only_while_it_waits_for_players(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    host_storm(network, 2);
    Search search = search_begin(fake_network_link(network), FAKE_HOST);
    for (int frame = 0; frame < 40; frame++) {
        search_advance(&search, 100000000);
        fake_network_pass(network, 0.1);
        if (frame != 5) continue;
        assert_int_equal(search.count, 1);
        assert_string_equal(search.found[0].game.text, "storm");
        assert_true(address_equal(search.found[0].address, FAKE_HOST) &&
                    search.found[0].seats == 2);
        fake_network_join(network, NULL);
    }
    assert_int_equal(search.count, 0);
    search_end(&search);
}

static void a_guest_plays_under_the_rules_version_of_its_host(void **state) {
    for (int version = RULES_VERSION_FIRST; version <= RULES_VERSION_LATEST; version++) {
        FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
        fake_network_host(network, &STORM_GAME,
                          content_tables(shipped_content("{}"), STORM_GAME.schema),
                          (Setup){.players = 2, .rules_version = version});
        const Player *guest = fake_network_join(network, NULL);
        fake_network_pass(network, 2);
        assert_int_equal(guest->drive->run->setup.rules_version, version);
        assert_int_equal(guest->match->rollback->predicted->setup.rules_version, version);
    }
}

static void a_guest_waits_for_a_host_that_is_slow_to_load(void **state) {
    for (int seats = 2; seats <= 3; seats++) {
        FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
        Player *player = host_storm(network, seats);
        Match *host = player->match;
        player->match = NULL; /* The test runs the host's frames itself. */
        const Match *guest = fake_network_join(network, NULL)->match;
        for (int frame = 0; frame < 50; frame++) {
            fake_network_pass(network, 0.01);
            match_advance(host, 10000000);
        }
        /* A lobby that is not full starts when its host says so. */
        Error error;
        if (seats == 3)
            assert_true(match_configure(host, &STORM_GAME, host->config->tables,
                                        &(Setup){.players = 2}, true, &error));
        fake_network_pass(network, 25);
        assert_int_equal(guest->disconnect, DISCONNECT_NONE);
        fake_network_pass(network, 6);
        assert_int_equal(guest->disconnect, DISCONNECT_SILENCE);
        player->match = host;
    }
}

RUN_TESTS(TEST(a_wrong_code_and_a_guest_with_no_seat_are_refused),
          TEST(a_lobby_that_is_full_and_waiting_refuses_one_more),
          TEST(an_old_invite_is_refused_as_one),
          TEST(a_guest_gets_in_by_whichever_address_is_the_hosts),
          TEST(wrong_codes_rate_limit_their_sender_but_not_other_guests),
          TEST(seats_move_up_when_a_guest_leaves_the_lobby),
          TEST(with_no_host_a_guest_gives_up_and_says_what_to_check),
          TEST(another_protocol_or_rules_version_is_refused_with_a_reason),
          TEST(a_guest_understands_the_refusal_of_a_host_of_version_1),
          TEST(a_guest_plays_the_hosts_mod_without_having_it),
          TEST(tables_that_fail_the_safety_checks_are_never_played),
          TEST(a_search_finds_a_host_only_while_it_waits_for_players),
          TEST(a_guest_plays_under_the_rules_version_of_its_host),
          TEST(a_guest_waits_for_a_host_that_is_slow_to_load))

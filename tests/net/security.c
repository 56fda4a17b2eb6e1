/* Tests what someone can do who reads, alters, repeats or invents a match's datagrams. */
#include "support/fake_network.h"

#include "base/random.h"
#include "net/match_internal.h"
#include "storm/storm.h"

enum { MAX_CAPTURED = 4096 };

static struct Captured {
    Address to;
    Datagram datagram;
} captured[MAX_CAPTURED];
static int captured_count;

static void capture(Link *from, Address to, const Bytes *data) {
    assert_true(captured_count < MAX_CAPTURED && data->size <= DATAGRAM_MAX_BYTES);
    captured[captured_count] = (struct Captured){to, {from->own, data->size}};
    memcpy(captured[captured_count++].datagram.data, data->data, data->size);
}

static void start_capture(FakeNetwork *network) {
    captured_count = 0;
    fake_network_tap(network, capture);
}

static bool capture_holds(const void *part, size_t size) {
    for (int i = 0; i < captured_count; i++)
        for (size_t at = 0; at + size <= captured[i].datagram.size; at++)
            if (captured[i].datagram.data[at] == *(const uint8_t *)part &&
                memcmp(captured[i].datagram.data + at, part, size) == 0)
                return true;
    return false;
}

static void a_capture_shows_no_code_secret_key_or_tables(void **state) {
    Party party = create_party(&STORM_GAME, 3, GOOD_NETWORK, 1);
    start_capture(party.network);
    fake_network_kill(party.players[2]);
    party.players[2] = fake_network_join(party.network, "OPEN");
    assert_all_end_alike(&party, 1);
    const Match *host = party.players[0]->match;
    const Credentials *credentials = fake_credentials();
    assert_true(capture_holds(&credentials->salt, sizeof(Salt))); /* It is public. */
    assert_false(capture_holds("\4OPEN", 5) || capture_holds("\4open", 5) ||
                 capture_holds("storm", 5));
    assert_false(capture_holds(&credentials->secret, 8) ||
                 capture_holds(&credentials->secret_key, 8) ||
                 capture_holds(&credentials->code_key, 8));
    for (size_t at = 0; at + 8 <= host->config_bytes.size; at += CONFIG_CHUNK_BYTES / 2)
        assert_false(capture_holds(host->config_bytes.data + at, 8));
    const Key *keys[] = {&host->peers[1].channel.sending, &host->peers[1].channel.receiving,
                         &host->peers[2].channel.sending, &host->peers[2].channel.receiving};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_false(capture_holds(keys[i], 8));
        for (int j = 0; j < i; j++) assert_memory_not_equal(keys[i], keys[j], sizeof(Key));
    }
}

typedef struct Ends {
    Channel host, guest;
} Ends;

static Ends connect_ends(void) {
    const KeyPair host = key_pair_create(), guest = key_pair_create();
    Ends ends;
    assert_true(channel_start_as_host(&ends.host, &host, &guest.public_key) &&
                channel_start_as_guest(&ends.guest, &guest, &host.public_key));
    return ends;
}

static Datagram sealed(Channel *channel) {
    Bytes out = {0};
    assert_true(channel_seal(channel, &(Bytes){(uint8_t *)"ahoy", 4}, &out));
    Datagram datagram = {.size = out.size};
    memcpy(datagram.data, out.data, out.size);
    bytes_release(&out);
    return datagram;
}

static Opening opening(Channel *channel, Datagram datagram) {
    Bytes plain = {0};
    const Opening result = channel_open(channel, &datagram, &plain);
    if (result != OPENING_REJECTED) assert_string_equal(bytes_as_text(&plain), "ahoy");
    bytes_release(&plain);
    return result;
}

static void an_altered_cut_reflected_or_foreign_datagram_is_rejected(void **state) {
    Ends ends = connect_ends(), others = connect_ends();
    const Datagram whole = sealed(&ends.guest);
    for (size_t bit = 0; bit < 8 * whole.size; bit++) {
        Datagram altered = whole, cut = whole;
        altered.data[bit / 8] ^= 1 << bit % 8;
        cut.size = bit / 8;
        assert_int_equal(opening(&ends.host, altered), OPENING_REJECTED);
        assert_int_equal(opening(&ends.host, cut), OPENING_REJECTED);
    }
    others.guest.id = ends.guest.id;
    assert_int_equal(opening(&ends.host, sealed(&others.guest)), OPENING_REJECTED);
    assert_int_equal(opening(&ends.guest, whole), OPENING_REJECTED);
    /* None of those has moved the window. */
    assert_int_equal(opening(&ends.host, whole), OPENING_NEWEST);
}

static void each_datagram_opens_once_in_whatever_order_they_come(void **state) {
    enum { COUNT = 400, SHUFFLED = 50 };
    Ends ends = connect_ends();
    Datagram *datagrams = ARENA_ARRAY(test_arena(), Datagram, COUNT);
    Random random = {5};
    for (int i = 0; i < COUNT; i++) {
        const int other = i - random_below(&random, i % SHUFFLED + 1);
        datagrams[i] = datagrams[other];
        datagrams[other] = sealed(&ends.guest);
    }
    for (int i = 0; i < COUNT; i++) {
        assert_int_not_equal(opening(&ends.host, datagrams[i]), OPENING_REJECTED);
        for (int seen = 0; seen <= i; seen += 7)
            assert_int_equal(opening(&ends.host, datagrams[seen]), OPENING_REJECTED);
    }
    ends.guest.sent = UINT32_MAX;
    assert_false(channel_seal(&ends.guest, &(Bytes){0}, &(Bytes){0}));
}

static void a_public_key_of_low_order_gives_no_channel(void **state) {
    const KeyPair own = key_pair_create();
    assert_false(channel_start_as_host(&(Channel){0}, &own, &(Key){{0}}));
}

static void repeat_capture(FakeNetwork *network, Link *from) {
    fake_network_tap(network, NULL);
    for (int i = 0; i < captured_count; i++) {
        from->send(from, captured[i].to,
                   &(Bytes){captured[i].datagram.data, captured[i].datagram.size});
        if (i % 20 == 0) fake_network_pass(network, 0.02);
    }
    fake_network_pass(network, 0.1);
}

static void a_recorded_connection_gains_no_seat_and_diverts_no_traffic(void **state) {
    const Party party = create_party(&STORM_GAME, 3, GOOD_NETWORK, 20);
    const Match *host = party.players[0]->match;
    start_capture(party.network);
    wait_for_first_tick(&party);
    const int left = party.players[1]->match->lobby.seat, stayed = 3 - left;
    match_leave(party.players[1]->match);
    fake_network_kill(party.players[1]);
    fake_network_pass(party.network, 0.5);
    Link *thief = fake_network_link(party.network);
    repeat_capture(party.network, thief);
    assert_false(host->peers[left].present);
    assert_true(address_equal(host->peers[stayed].address, party.players[2]->link->own));
    Greeting answer;
    assert_true(receive_greetings(thief, &answer) > 0 && answer.kind == GREETING_CHALLENGE);
    assert_all_end_alike(&party, 20);
}

static void a_false_host_cannot_welcome_a_guest(void **state) {
    FakeNetwork *network = fake_network_create(GOOD_NETWORK, 1);
    Link *impostor = fake_network_link(network);
    const Match *guest = fake_network_join(network, NULL)->match;
    Greeting join;
    fake_network_pass(network, 0.1);
    assert_int_equal(receive_greetings(impostor, &join), 1);
    send_greeting(impostor, guest->address,
                  (Greeting){GREETING_CHALLENGE, .token = join.token, .challenge = {{1}}});
    fake_network_pass(network, 0.1);
    assert_int_equal(receive_greetings(impostor, &join), 1);
    Greeting welcome = {GREETING_WELCOME, .token = join.token,
                        .public_key = key_pair_create().public_key};
    const Key *keys[] = {&(Key){{1}}, &fake_credentials()->secret_key};
    for (int is_right = 0; is_right <= 1; is_right++) {
        greeting_sign(&welcome, &join.public_key, keys[is_right]);
        send_greeting(impostor, guest->address, welcome);
        fake_network_pass(network, 0.1);
        assert_int_equal(guest->peers[0].present, is_right);
    }
}

static void a_guest_cannot_steer_anothers_ship(void **state) {
    const Party party = create_party(&STORM_GAME, 3, GOOD_NETWORK, 3);
    const Match *host = party.players[0]->match;
    for (int i = 0; i < 3; i++) party.players[i]->seat = SEAT_IDLE;
    wait_for_first_tick(&party);
    Match *cheat = party.players[1]->match;
    Packet packet = {PACKET_INPUTS, .players = 3, .piloted = 7 & ~(1 << cheat->lobby.seat)};
    for (int seat = 0; seat < 3; seat++) {
        if (seat == cheat->lobby.seat) continue;
        packet.batches[seat] =
            (InputBatch){.first = host->rollback->known[seat], .count = BATCH_MAX_TICKS};
        for (int i = 0; i < BATCH_MAX_TICKS; i++) packet.batches[seat].inputs[i].move.x = 127;
    }
    match_send(cheat, &cheat->peers[0], &packet);
    assert_all_end_alike(&party, 3);
    Drive *alone = start_drive(&STORM_GAME, host->config->tables, host->config->setup, SEAT_IDLE);
    drive_until(alone, 3);
    assert_true(run_hash(party.players[0]->drive->run) == run_hash(alone->run));
    assert_false(party.players[0]->drive->recorder.flags & REPLAY_PILOT);
}

static void flood(Link *flooder, const Match *host, Random *random) {
    Bytes junk = {0};
    for (int i = 0; i < 60; i++) {
        bytes_truncate(&junk, 0);
        /* Half of them look like the first guest's, so that they have to be decrypted. */
        if (i % 2) bytes_put(&junk, "TS\2\6", 4);
        if (i % 2) bytes_put_uint(&junk, host->peers[1].channel.id, 4);
        for (int words = random_below(random, 200); words >= 0; words--)
            bytes_put_uint(&junk, random_bits(random), 8);
        flooder->send(flooder, FAKE_HOST, &junk);
        send_greeting(flooder, FAKE_HOST,
                      (Greeting){GREETING_JOIN, .token = random_bits(random), .by_code = i % 2,
                                 .challenge = host->admission.challenge, .public_key = {{9}}});
        send_greeting(flooder, FAKE_HOST, (Greeting){GREETING_JOIN, .token = random_bits(random)});
    }
    bytes_release(&junk);
}

static void a_flood_gets_few_answers_and_stops_neither_a_guest_nor_the_run(void **state) {
    const Party party = create_party(&STORM_GAME, 2, GOOD_NETWORK, 2);
    const Match *host = party.players[0]->match;
    Link *flooder = fake_network_link(party.network);
    Random random = {1};
    Greeting answer;
    int answers = 0, frames = 0;
    for (; !host->disconnect && frames < 600; frames++) {
        flood(flooder, host, &random);
        fake_network_pass(party.network, 1.0 / 60);
        answers += receive_greetings(flooder, &answer);
    }
    assert_in_range(answers, 1, 2 * frames);
    assert_all_end_alike(&party, 2);
    assert_int_equal(host->stalls, 0);
}

static void a_frame_reads_only_so_many_datagrams(void **state) {
    const Party party = create_party(&STORM_GAME, 2, GOOD_NETWORK, 2);
    Link *flooder = fake_network_link(party.network), *hosts = party.players[0]->link;
    party.players[0]->frozen = party.players[1]->frozen = true;
    for (int i = 0; i < 2000; i++) send_greeting(flooder, FAKE_HOST, (Greeting){GREETING_SEARCH});
    fake_network_pass(party.network, 0.01);
    match_advance(party.players[0]->match, 0);
    assert_int_equal(receive_greetings(hosts, &(Greeting){0}), 2000 - 512);
}

static size_t size_of(Greeting greeting) {
    Bytes datagram = {0};
    greeting_write(&greeting, &datagram);
    const size_t size = datagram.size;
    bytes_release(&datagram);
    return size;
}

static void no_answer_to_a_stranger_is_larger_than_its_request(void **state) {
    Greeting answer = {.refusal = DISCONNECT_FULL};
    memset(answer.game, 'x', ID_MAX_LENGTH);
    for (answer.kind = 0; answer.kind < GREETING_KINDS; answer.kind++)
        assert_true(size_of(answer) <= size_of((Greeting){GREETING_JOIN, .version = 1}) &&
                    size_of(answer) <= size_of((Greeting){GREETING_SEARCH}));
}

static void the_largest_packet_fits_and_no_tick_rate_or_sandbox_command_passes(void **state) {
    const int64_t late = (int64_t)1 << 27; /* Twelve days at the highest tick rate. */
    Packet packet = {PACKET_INPUTS,       .pings = {0, MAX_PING_MS, MAX_PING_MS, MAX_PING_MS},
                     .term = {999, late}, .head = late,
                     .lead = -9,          .checksum = {late},
                     .players = 4},
           back;
    for (InputBatch *batch = packet.batches; batch < packet.batches + 4; batch++)
        for (*batch = (InputBatch){late, late}; batch->count < PACKET_MAX_INPUTS / 4;
             batch->count++) {
            const int8_t far = batch->count % 2 ? 100 : -100;
            batch->inputs[batch->count] = (Input){{far, far},
                                                  {far, far},
                                                  (uint8_t)(batch->count + 1),
                                                  {COMMAND_PICK, (uint16_t)(60000 + batch->count)}};
        }
    Bytes data = {0};
    packet_write(&packet, &data);
    assert_in_range(data.size + SEAL_BYTES, 1000, DATAGRAM_MAX_BYTES);
    assert_true(packet_read(data.data, data.size, &back));
    assert_true(back.lead == -9 && inputs_equal(back.batches[3].inputs, packet.batches[3].inputs,
                                                PACKET_MAX_INPUTS / 4));
    for (size_t size = 0; size < data.size; size++)
        assert_false(packet_read(data.data, size, &back));
    for (int kind = COMMAND_TICK_RATE; kind <= COMMAND_TOOL;
         kind += COMMAND_TOOL - COMMAND_TICK_RATE) {
        packet.batches[1].inputs[3].command.kind = (uint8_t)kind;
        packet_write(&packet, &data);
        assert_false(packet_read(data.data, data.size, &back));
    }
    bytes_release(&data);
}

RUN_TESTS(TEST(a_capture_shows_no_code_secret_key_or_tables),
          TEST(an_altered_cut_reflected_or_foreign_datagram_is_rejected),
          TEST(each_datagram_opens_once_in_whatever_order_they_come),
          TEST(a_public_key_of_low_order_gives_no_channel),
          TEST(a_recorded_connection_gains_no_seat_and_diverts_no_traffic),
          TEST(a_false_host_cannot_welcome_a_guest), TEST(a_guest_cannot_steer_anothers_ship),
          TEST(a_flood_gets_few_answers_and_stops_neither_a_guest_nor_the_run),
          TEST(a_frame_reads_only_so_many_datagrams),
          TEST(no_answer_to_a_stranger_is_larger_than_its_request),
          TEST(the_largest_packet_fits_and_no_tick_rate_or_sandbox_command_passes))

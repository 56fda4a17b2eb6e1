/* Tests the texts that name a host: invites and addresses. */
#include "support/test.h"

#include "base/base32.h"
#include "base/random.h"
#include "net/invite.h"

static Address address_of(const char *text) {
    Addresses found;
    Error error = {{0}};
    address_resolve(text, DEFAULT_PORT, &found, &error);
    assert_string_equal(error.message, "");
    return found.items[0];
}

static Invite usual_invite(void) {
    return (Invite){
        {{address_of("198.51.100.7:50000"), address_of("192.168.1.20"), address_of("2001:db8::20")},
         3},
        {"0123456789abcdef"}};
}

static void assert_reads_as(const char *text, const Invite *invite) {
    Invite back;
    Error error = {{0}};
    invite_read(text, &back, &error);
    assert_string_equal(error.message, "");
    assert_memory_equal(&back.secret, &invite->secret, SECRET_BYTES);
    assert_int_equal(back.addresses.count, invite->addresses.count);
    for (int i = 0; i < back.addresses.count; i++)
        assert_true(address_equal(back.addresses.items[i], invite->addresses.items[i]));
}

static void any_invite_is_read_back(void **state) {
    Random random = {1};
    for (int round = 0; round < 200; round++) {
        Invite invite = {.addresses.count = 1 + random_below(&random, MAX_ADDRESSES)};
        for (int i = 0; i < SECRET_BYTES; i++)
            invite.secret.bytes[i] = (uint8_t)random_bits(&random);
        for (int i = 0; i < invite.addresses.count; i++) {
            /* A host lists one IPv6 address of its own, and --public may add another. */
            const bool is_v6 = i < 2 && random_chance(&random, 0.5f);
            Address *address = &invite.addresses.items[i];
            *address =
                (Address){IPV4(0, 0, 0, 0), (uint16_t)(DEFAULT_PORT + random_below(&random, 2))};
            for (int at = is_v6 ? 0 : IPV4_AT; at < IP_BYTES; at++)
                address->ip.bytes[at] = (uint8_t)random_bits(&random);
        }
        assert_reads_as(invite_write(&invite).text, &invite);
    }
}

static void an_invite_is_short_and_survives_a_chat_program(void **state) {
    const Invite invite = usual_invite();
    const ShortString text = invite_write(&invite);
    ShortString lower = text;
    text_lower(lower.text);
    assert_true(strlen(text.text) < 100);
    assert_reads_as(lower.text, &invite);
    assert_reads_as(ascii_upper(text.text).text, &invite);
    assert_reads_as(json("invite: %s\r\n", text.text), &invite);
    assert_reads_as(json("Come and play tidestorm-style! `%s`. See you", text.text), &invite);
    assert_reads_as(json("'%.40s\r\n  %s' and bring snacks", text.text, text.text + 40), &invite);
    assert_reads_as(json("> %.15s\n> %s\n", text.text, text.text + 15), &invite);
    assert_reads_as(json("%s and bring snacks", text.text), &invite);
}

static void a_damaged_or_cut_invite_is_refused_as_one(void **state) {
    const Invite invite = usual_invite();
    const ShortString text = invite_write(&invite);
    Error error;
    for (size_t at = strlen("tidestorm-"); text.text[at]; at++) {
        ShortString damaged = text;
        damaged.text[at] = BASE32_LETTERS[(base32_value(text.text[at]) + 1) % 32];
        assert_false(invite_read(damaged.text, &(Invite){0}, &error));
        assert_contains(error.message, "damaged");
        damaged.text[at] = 0;
        assert_false(invite_read(damaged.text, &(Invite){0}, &error));
        assert_contains(error.message, at < 26 ? "not a whole invite" : "cut short");
    }
    assert_false(invite_is_in("tidestorm-pc.local:47711"));
}

static void addresses_are_read_and_written_in_both_families(void **state) {
    static const char *const SAME[] = {"127.0.0.1", "10.1.2.3:5", "::1", "[::1]:5",
                                       "[2001:db8::7]:65535"};
    for (int i = 0; i < COUNT_OF(SAME); i++)
        assert_string_equal(format_address(address_of(SAME[i]), DEFAULT_PORT).text, SAME[i]);
    assert_true(address_equal(address_of("[::1]"), address_of("0:0::1")));
    static const char *const WRONG[][2] = {{"", "expected an address"},
                                           {":5", "expected an address"},
                                           {"[::1", "expected an address"},
                                           {"[::1]5", "expected an address"},
                                           {"[::1]:0", "port"},
                                           {"1.2.3.4:", "port"},
                                           {"1::2::3", "not an IPv6 address"}};
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        Error error;
        assert_false(address_resolve(WRONG[i][0], DEFAULT_PORT, &(Addresses){0}, &error));
        assert_contains(error.message, WRONG[i][1]);
    }
}

static void private_and_shared_addresses_are_not_public(void **state) {
    static const char *const PRIVATE[] = {"10.255.0.1",  "100.64.0.1", "100.127.255.255",
                                          "172.16.0.1",  "172.31.9.9", "192.168.0.1",
                                          "169.254.1.1", "192.0.0.2",  "198.18.0.1",
                                          "240.1.1.1",   "127.0.0.1",  "0.0.0.0",
                                          "::1",         "fd00::1",    "fe80::1"},
                             *const PUBLIC[] = {"11.0.0.1",   "100.63.255.255", "100.128.0.0",
                                                "172.32.0.1", "192.169.0.1",    "2001:db8::1"};
    for (int i = 0; i < COUNT_OF(PRIVATE); i++)
        assert_false(ip_is_public(address_of(PRIVATE[i]).ip));
    for (int i = 0; i < COUNT_OF(PUBLIC); i++) assert_true(ip_is_public(address_of(PUBLIC[i]).ip));
}

RUN_TESTS(TEST(any_invite_is_read_back), TEST(an_invite_is_short_and_survives_a_chat_program),
          TEST(a_damaged_or_cut_invite_is_refused_as_one),
          TEST(addresses_are_read_and_written_in_both_families),
          TEST(private_and_shared_addresses_are_not_public))

/* Tests guests who stall, move, drop out and come late, over a simulated network. */
#include "support/fake_network.h"

#include "base/random.h"
#include "net/search.h"
#include "storm/snapshot.h"
#include "storm/storm.h"
#include "tide/tide.h"

static void wander(Player *player) {
    Random random = {(uint64_t)(player->match->now / 100000000) + player->link->own.ip.bytes[15]};
    const RunStatus status = run_status(player->drive->run);
    InputBuffer *buffer = &player->drive->seats[player->match->lobby.seat].buffer;
    input_buffer_hold(buffer, (Input){stick_from(random_direction(&random)),
                                      stick_from(random_direction(&random)), BUTTON_FIRE});
    if (status.waiting && !buffer->command_count)
        input_buffer_command(buffer, (Command){COMMAND_PICK});
}

static Player *as_person(Player *player) {
    player->seat = SEAT_PLAYER;
    player->each_frame = wander;
    return player;
}

/* The guests are people, whose inputs the pilot could not make up. */
static Party playing_party(const Game *game, int players, NetworkConditions conditions,
                           double seconds) {
    const Party party = create_party(game, players, conditions, seconds);
    for (int i = 0; i < players; i++) as_person(party.players[i]);
    wait_for_first_tick(&party);
    fake_network_pass(party.network, 2);
    return party;
}

static void assert_seated_within(const Party *party, const Player *guest, double seconds) {
    for (int tenths = 0; !guest->drive || guest->match->catching_up ||
                         party->players[0]->match->piloted & 1u << guest->match->lobby.seat;
         tenths++) {
        assert_true(tenths < seconds * 10);
        fake_network_pass(party->network, 0.1);
    }
    assert_int_equal(guest->match->disconnect, DISCONNECT_NONE);
}

static void a_changed_address_costs_nothing(void **state) {
    const Party party = playing_party(&STORM_GAME, 2, GOOD_NETWORK, 8);
    for (int change = 0; change < 5; change++) {
        party.players[1]->link->own.port++;
        party.players[1]->link->own.ip.bytes[14] += change % 2;
        fake_network_pass(party.network, 1);
    }
    assert_all_end_alike(&party, 8);
    assert_int_equal(party.players[0]->match->stalls + party.players[1]->match->stalls, 0);
    assert_false(party.players[0]->drive->recorder.flags & REPLAY_PILOT);
}

typedef enum Hiccup { FREEZES, IS_CUT_OFF, IS_DEAF, IS_BOTH, HICCUP_KINDS } Hiccup;

static void hiccup(const Party *party, Player *player, Hiccup kind, double seconds) {
    player->frozen = kind == FREEZES;
    player->cut_off = kind == IS_CUT_OFF || kind == IS_BOTH;
    player->deaf = kind == IS_DEAF || kind == IS_BOTH;
    fake_network_pass(party->network, seconds);
    player->frozen = player->cut_off = player->deaf = false;
    if (kind == FREEZES) match_advance(player->match, (int64_t)(seconds * 1e9));
}

static void a_guest_survives_a_hiccup_of_20_seconds_while_the_others_play_on(void **state) {
    for (Hiccup kind = 0; kind < HICCUP_KINDS; kind++) {
        const Party party = playing_party(kind % 2 ? &TIDE_GAME : &STORM_GAME, 3, BAD_NETWORK, 25);
        hiccup(&party, party.players[1], kind, 20);
        assert_true(seconds_of(party.players[2]) > 12);
        assert_seated_within(&party, party.players[1], 3);
        assert_all_end_alike(&party, 25);
    }
}

static void everyone_survives_a_hiccup_of_the_hosts(void **state) {
    for (Hiccup kind = 0; kind < HICCUP_KINDS; kind++) {
        const Party party = playing_party(&STORM_GAME, 3, BAD_NETWORK, 25);
        hiccup(&party, party.players[0], kind, 20);
        for (int i = 1; i < party.count; i++) assert_seated_within(&party, party.players[i], 3);
        assert_all_end_alike(&party, 25);
        if (kind == FREEZES) assert_false(party.players[0]->drive->recorder.flags & REPLAY_PILOT);
    }
}

static void any_series_of_hiccups_ends_on_one_hash(void **state) {
    Random random = {4};
    const Party party = playing_party(&STORM_GAME, 4, BAD_NETWORK, 70);
    while (!match_is_over(party.players[0]->match)) {
        hiccup(&party, party.players[random_below(&random, 4)], random_below(&random, HICCUP_KINDS),
               random_between(&random, 3, 7));
        fake_network_pass(party.network, random_between(&random, 0.1f, 3));
    }
    assert_all_end_alike(&party, 70);
}

static void a_host_waits_after_the_end_for_a_guest_who_missed_it(void **state) {
    const Party party = playing_party(&STORM_GAME, 2, GOOD_NETWORK, 5);
    hiccup(&party, party.players[1], FREEZES, 20);
    assert_true(party.players[0]->match->settled && !party.players[0]->match->disconnect);
    assert_all_end_alike(&party, 5);
}

static void a_guest_whose_machine_slept_for_minutes_comes_back(void **state) {
    const Party party = playing_party(&STORM_GAME, 2, GOOD_NETWORK, 130);
    party.players[1]->deaf = true;
    hiccup(&party, party.players[1], FREEZES, 120);
    assert_seated_within(&party, party.players[1], 3);
    assert_all_end_alike(&party, 130);
}

static float share_before;

static void check_progress(Player *player) {
    wander(player);
    if (!player->match->catching_up) return;
    assert_true(match_share_caught_up(player->match) > share_before - 0.02f);
    share_before = match_share_caught_up(player->match);
}

static void a_killed_guest_joins_again_and_holds_nobody_up(void **state) {
    Party party = playing_party(&TIDE_GAME, 4, BAD_NETWORK, 70);
    const int seat = party.players[2]->match->lobby.seat;
    fake_network_kill(party.players[2]);
    fake_network_pass(party.network, 50);
    const int64_t stalls = party.players[0]->match->stalls;
    party.players[2] = as_person(fake_network_join(party.network, NULL));
    party.players[2]->each_frame = check_progress;
    share_before = 0;
    assert_seated_within(&party, party.players[2], 8);
    assert_true(share_before > 0.95f);
    assert_int_equal(party.players[2]->match->lobby.seat, seat);
    assert_all_end_alike(&party, 70);
    assert_in_range(party.players[0]->match->stalls - stalls, 0, 10);
    assert_int_equal(party.players[1]->match->piloted, 0);
}

static void a_guest_who_restarts_at_once_waits_for_its_own_seat(void **state) {
    Party party = playing_party(&STORM_GAME, 3, GOOD_NETWORK, 12);
    Player *first = party.players[party.players[1]->match->lobby.seat == 1 ? 1 : 2],
           **second = &party.players[first == party.players[1] ? 2 : 1];
    match_leave(first->match);
    fake_network_kill(first);
    fake_network_kill(*second);
    fake_network_pass(party.network, 0.3);
    *second = as_person(fake_network_join(party.network, NULL));
    (*second)->match->former_seat = (FormerSeat){party.players[0]->match->lobby.run_id, 2};
    assert_seated_within(&party, *second, 8);
    assert_int_equal((*second)->match->lobby.seat, 2);
    assert_all_end_alike(&party, 12);
}

static void a_friend_finds_the_run_and_takes_the_seat_that_was_saved(void **state) {
    Party party = create_party(&STORM_GAME, 3, BAD_NETWORK, 20);
    party.players[0]->match->lobby.saved = 1;
    fake_network_kill(party.players[2]);
    wait_for_first_tick(&party);
    Search search = search_begin(fake_network_link(party.network), FAKE_HOST);
    for (int frame = 0; frame < 60; frame++) {
        search_advance(&search, 100000000);
        fake_network_pass(party.network, 0.1);
    }
    assert_true(search.count == 1 && search.found[0].taken == 2 && search.found[0].seats == 3);
    assert_true(party.players[0]->match->piloted & 1 << 2);
    party.players[2] = as_person(fake_network_join(party.network, NULL));
    assert_seated_within(&party, party.players[2], 6);
    assert_all_end_alike(&party, 20);
}

static void a_newcomer_takes_a_stalled_guests_seat_only_if_no_other_is_free(void **state) {
    const Party party = create_party(&STORM_GAME, 3, GOOD_NETWORK, 60);
    party.players[0]->match->lobby.saved = 1;
    fake_network_kill(party.players[2]);
    wait_for_first_tick(&party);
    Player *stalled = party.players[1];
    stalled->frozen = stalled->deaf = true;
    fake_network_pass(party.network, 7);
    for (int seat = 2; seat >= 1; seat--) {
        Match *newcomer = fake_network_join(party.network, NULL)->match;
        newcomer->former_seat = (FormerSeat){.run_id = 7, .seat = 1};
        fake_network_pass(party.network, 2);
        assert_int_equal(newcomer->lobby.seat, seat);
    }
    stalled->frozen = stalled->deaf = false;
    fake_network_pass(party.network, 0.5);
    assert_int_equal(stalled->match->disconnect, DISCONNECT_DROPPED);
}

static void a_guest_who_was_slow_to_load_catches_up(void **state) {
    const Party party = create_party(&STORM_GAME, 2, GOOD_NETWORK, 12);
    while (!party.players[0]->match->lobby.final) fake_network_pass(party.network, 0.001);
    as_person(party.players[1]);
    hiccup(&party, party.players[1], FREEZES, 25);
    assert_true(seconds_of(party.players[0]) > 4);
    assert_seated_within(&party, party.players[1], 3);
    assert_all_end_alike(&party, 12);
}

static void everyone_sees_each_guests_ping(void **state) {
    const Party party = playing_party(&STORM_GAME, 3, (NetworkConditions){50, 10}, 5);
    for (int i = 0; i < party.count; i++) {
        assert_int_equal(party.players[i]->match->pings[0], 0);
        /* A packet waits up to a frame at each end before it is read. */
        for (int seat = 1; seat < 3; seat++)
            assert_in_range(party.players[i]->match->pings[seat], 95, 135);
    }
}

RUN_TESTS(TEST(a_changed_address_costs_nothing),
          TEST(a_guest_survives_a_hiccup_of_20_seconds_while_the_others_play_on),
          TEST(everyone_survives_a_hiccup_of_the_hosts),
          TEST(any_series_of_hiccups_ends_on_one_hash),
          TEST(a_host_waits_after_the_end_for_a_guest_who_missed_it),
          TEST(a_guest_whose_machine_slept_for_minutes_comes_back),
          TEST(a_killed_guest_joins_again_and_holds_nobody_up),
          TEST(a_guest_who_restarts_at_once_waits_for_its_own_seat),
          TEST(a_friend_finds_the_run_and_takes_the_seat_that_was_saved),
          TEST(a_newcomer_takes_a_stalled_guests_seat_only_if_no_other_is_free),
          TEST(a_guest_who_was_slow_to_load_catches_up), TEST(everyone_sees_each_guests_ping))

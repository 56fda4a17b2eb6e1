/* Tests whole online runs over a simulated, in-process network. */
#include "support/fake_network.h"

#include "base/random.h"
#include "storm/snapshot.h"
#include "storm/storm.h"
#include "tide/run.h"
#include "tide/tide.h"

static void assert_delay_and_prediction_in_range(Player *player) {
    const Rollback *rollback = player->match->rollback;
    assert_in_range(rollback->delay, 0, 4);
    assert_in_range(run_status(rollback_shown(rollback)).clock.ticks -
                        run_status(player->drive->run).clock.ticks,
                    0, 12);
}

static void play_five_minutes_on_a_bad_network(const Game *game) {
    const Party party = create_party(game, 4, BAD_NETWORK, 300);
    for (int i = 0; i < party.count; i++)
        party.players[i]->each_frame = assert_delay_and_prediction_in_range;
    assert_all_end_alike(&party, 300);
    for (int i = 0; i < party.count; i++) {
        const Match *match = party.players[i]->match;
        print_message("%s, seat %d: %d of %d frames stalled, %d rollbacks\n", game->name,
                      match->lobby.seat, (int)match->stalls, (int)match->frames,
                      (int)match->rollback->misses);
        assert_true(match->stalls < match->frames / 50);
        assert_true(match->rollback->misses > 100);
    }
}

static void four_pilots_play_the_tide_on_a_bad_network(void **state) {
    skip_in_brief_run();
    play_five_minutes_on_a_bad_network(&TIDE_GAME);
}

static void four_pilots_play_the_storm_on_a_bad_network(void **state) {
    skip_in_brief_run();
    play_five_minutes_on_a_bad_network(&STORM_GAME);
}

static void thrash_both_sticks(Player *player) {
    Random random = {(uint64_t)player->match->now};
    const Stick move = stick_from(random_direction(&random)),
                aim = stick_from(random_direction(&random));
    input_buffer_hold(&player->drive->seats[player->match->lobby.seat].buffer,
                      (Input){move, aim, BUTTON_FIRE});
}

static void two_players_need_under_10_kb_a_second_at_any_frame_rate(void **state) {
    const Party party = create_party(&STORM_GAME, 2, BAD_NETWORK, 20);
    for (int i = 0; i < party.count; i++) {
        party.players[i]->seat = SEAT_PLAYER;
        party.players[i]->each_frame = thrash_both_sticks;
    }
    party.players[1]->frame_nanoseconds = 1000000000 / 240;
    wait_for_first_tick(&party);
    for (int second = 0; second < 19; second++) {
        party.players[0]->bytes_sent = party.players[1]->bytes_sent = 0;
        fake_network_pass(party.network, 1);
        for (int i = 0; i < party.count; i++)
            assert_in_range(party.players[i]->bytes_sent, 3000, 9999);
    }
    print_message("bytes in a second: %d and %d\n", (int)party.players[0]->bytes_sent,
                  (int)party.players[1]->bytes_sent);
    assert_all_end_alike(&party, 20);
}

static void on_a_good_network_there_is_hardly_any_delay(void **state) {
    const Party party = create_party(&STORM_GAME, 2, GOOD_NETWORK, 10);
    assert_all_end_alike(&party, 10);
    for (int i = 0; i < party.count; i++)
        assert_in_range(party.players[i]->match->rollback->delay, 0, 1);
}

static void whoever_runs_ahead_slows_down_instead_of_stalling(void **state) {
    const Party party = create_party(&STORM_GAME, 3, (NetworkConditions){40}, 60);
    wait_for_first_tick(&party);
    for (int second = 0; second < 50; second++) {
        match_advance(party.players[1]->match, 40000000); /* Its clock is 4% fast. */
        fake_network_pass(party.network, 1);
    }
    assert_near(party.players[1]->match->rollback->head, party.players[0]->match->rollback->head,
                5);
    for (int i = 0; i < party.count; i++) assert_int_equal(party.players[i]->match->stalls, 0);
}

static void afford_two_ticks(Player *player) {
    player->match->rollback->max_resimulated_ticks = 2;
}

static void the_delay_rises_only_where_simulating_again_would_not_fit(void **state) {
    const Party party = create_party(&STORM_GAME, 3, BAD_NETWORK, 20);
    party.players[1]->each_frame = afford_two_ticks;
    party.players[2]->each_frame = assert_delay_and_prediction_in_range;
    assert_all_end_alike(&party, 20);
    assert_in_range(party.players[1]->match->rollback->delay, 7, 14);
}

static int64_t newest_event_tick, notable_events, ordinary_events;

static void check_events(Player *player) {
    const Run *run = player->drive->run;
    const int64_t before = newest_event_tick;
    for (const Event *event = run->events.queue; event < run->events.queue + run->events.count;
         event++) {
        if (event->notable) {
            assert_true(event->tick <= run_status(run).clock.ticks);
            notable_events++;
            continue;
        }
        assert_true(event->tick > before);
        if (event->tick > newest_event_tick) newest_event_tick = event->tick;
        ordinary_events++;
    }
}

static void events_are_delivered_once_and_notable_ones_only_when_confirmed(void **state) {
    const Party party = create_party(&STORM_GAME, 3, BAD_NETWORK, 40);
    newest_event_tick = -1;
    party.players[1]->each_frame = check_events;
    assert_all_end_alike(&party, 40);
    assert_true(party.players[1]->match->rollback->misses > 100 && ordinary_events > 1000 &&
                notable_events > 3);
    assert_int_equal(notable_events, party.players[1]->drive->run->events.journal_count);
}

static void show_only_confirmed_drafts(Player *player) {
    if (run_status(player->drive->run).waiting)
        assert_ptr_equal(rollback_shown(player->match->rollback), player->drive->run);
}

static void a_pilot_answers_each_draft_once(void **state) {
    const Party party = create_party(&TIDE_GAME, 2, BAD_NETWORK, 60);
    party.players[1]->each_frame = show_only_confirmed_drafts;
    assert_all_end_alike(&party, 60);
    Error error;
    Replay *replay = replay_read(&party.players[0]->drive->recorder.file,
                                 (const Game *[]){&TIDE_GAME}, 1, &error);
    int commands = 0;
    for (Cursor cursor = cursor_begin(replay); cursor_advance(&cursor);)
        commands +=
            !!cursor.decoder.inputs[0].command.kind + !!cursor.decoder.inputs[1].command.kind;
    replay_destroy(replay);
    const TideSnapshot *seen = run_snapshot(party.players[0]->drive->run);
    assert_true(commands >= 4);
    assert_int_equal(commands, seen->draft_number - seen->status.waiting);
}

static void the_pilot_takes_over_from_a_guest_who_is_killed(void **state) {
    const Party party = create_party(&TIDE_GAME, 3, BAD_NETWORK, 40);
    for (int i = 0; i < party.count; i++) party.players[i]->seat = SEAT_IDLE;
    wait_for_first_tick(&party);
    fake_network_pass(party.network, 2);
    const int seat = party.players[1]->match->lobby.seat;
    fake_network_kill(party.players[1]);
    fake_network_pass(party.network, 2);
    assert_true(match_is_stalled(party.players[0]->match) &&
                match_is_stalled(party.players[2]->match));
    assert_all_end_alike(&party, 40);
    assert_int_equal(party.players[2]->match->piloted, 1 << seat);
    assert_true(party.players[2]->drive->recorder.flags & REPLAY_PILOT);
    assert_true(
        ((const TideRun *)party.players[2]->drive->run->state)->state.heroes[seat].moved_at > 0);
}

static void a_guest_who_leaves_cleanly_does_not_stall_the_host(void **state) {
    const Party party = create_party(&STORM_GAME, 2, GOOD_NETWORK, 8);
    party.players[1]->match->until = time_from_seconds(3);
    fake_network_finish(party.network, 10);
    assert_near(seconds_of(party.players[1]), 3, 0.02);
    assert_near(seconds_of(party.players[0]), 8, 0.02);
    assert_true(party.players[0]->match->stalls < 60);
}

static void give_no_inputs(Player *player) {
    player->match->accumulator = (TickAccumulator){0};
}

static void a_guest_who_sends_packets_but_no_inputs_is_dropped(void **state) {
    const Party party = create_party(&STORM_GAME, 2, GOOD_NETWORK, 5);
    party.players[1]->frame_nanoseconds = 5000000;
    party.players[1]->each_frame = give_no_inputs;
    fake_network_finish(party.network, 15);
    assert_int_equal(party.players[0]->match->disconnect, DISCONNECT_FINISHED);
    assert_int_equal(party.players[1]->match->disconnect, DISCONNECT_DROPPED);
}

static void guests_are_told_when_the_host_goes_and_keep_their_replay(void **state) {
    for (int killed = 0; killed <= 1; killed++) {
        const Party party = create_party(&STORM_GAME, 3, BAD_NETWORK, 100);
        wait_for_first_tick(&party);
        fake_network_pass(party.network, 5);
        if (!killed) match_leave(party.players[0]->match);
        fake_network_kill(party.players[0]);
        fake_network_finish(party.network, killed ? 31 : 0.5);
        for (int i = 1; i < party.count; i++) {
            assert_int_equal(party.players[i]->match->disconnect,
                             killed ? DISCONNECT_SILENCE : DISCONNECT_LEFT);
            assert_contains(party.players[i]->match->why.message, "host");
            assert_near(seconds_of(party.players[i]), 5, 0.5);
            assert_own_replay_verifies(party.players[i]);
        }
    }
}

static void a_desync_ends_the_run_for_all_within_two_seconds(void **state) {
    const Party party = create_party(&TIDE_GAME, 3, BAD_NETWORK, 100);
    wait_for_first_tick(&party);
    fake_network_pass(party.network, 3);
    ((TideRun *)party.players[2]->drive->run->state)->state.coins += 1;
    fake_network_finish(party.network, 2);
    for (int i = 0; i < party.count; i++) {
        assert_int_equal(party.players[i]->match->disconnect, DISCONNECT_DESYNC);
        assert_contains(party.players[i]->match->why.message, "Desync");
    }
    assert_own_replay_verifies(party.players[0]);
}

static void a_run_that_ends_by_itself_ends_alike_at_any_tick_rate(void **state) {
    for (int hz = 5; hz <= 120; hz += 115) {
        Party party = {fake_network_create(BAD_NETWORK, 2), .count = 2};
        const char *mod = json("{'storm': {'rules': {'tick_hz': %d}, 'modes': {'evolved': "
                               "{'lives': 0, 'seconds': 6}}}}",
                               hz);
        party.players[0] = fake_network_host(party.network, &STORM_GAME,
                                             content_tables(shipped_content(mod), &STORM_SCHEMA),
                                             (Setup){.players = 2});
        party.players[1] = fake_network_join(party.network, NULL);
        assert_all_end_alike(&party, 6);
        assert_int_equal(run_status(party.players[1]->drive->run).outcome, OUTCOME_OVER);
    }
}

static void a_run_of_no_ticks_ends_alike_for_all(void **state) {
    const Party party = create_party(&TIDE_GAME, 3, GOOD_NETWORK, 0);
    assert_all_end_alike(&party, 0);
}

RUN_TESTS(TEST(four_pilots_play_the_tide_on_a_bad_network),
          TEST(four_pilots_play_the_storm_on_a_bad_network),
          TEST(two_players_need_under_10_kb_a_second_at_any_frame_rate),
          TEST(on_a_good_network_there_is_hardly_any_delay),
          TEST(whoever_runs_ahead_slows_down_instead_of_stalling),
          TEST(the_delay_rises_only_where_simulating_again_would_not_fit),
          TEST(events_are_delivered_once_and_notable_ones_only_when_confirmed),
          TEST(a_pilot_answers_each_draft_once),
          TEST(the_pilot_takes_over_from_a_guest_who_is_killed),
          TEST(a_guest_who_leaves_cleanly_does_not_stall_the_host),
          TEST(a_guest_who_sends_packets_but_no_inputs_is_dropped),
          TEST(guests_are_told_when_the_host_goes_and_keep_their_replay),
          TEST(a_desync_ends_the_run_for_all_within_two_seconds),
          TEST(a_run_that_ends_by_itself_ends_alike_at_any_tick_rate),
          TEST(a_run_of_no_ticks_ends_alike_for_all))

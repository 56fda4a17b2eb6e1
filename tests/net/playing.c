/* Whole online runs, over a network inside the process. */
#include "support/wires.h"

#include "base/random.h"
#include "storm/snapshot.h"
#include "storm/storm.h"
#include "tide/run.h"
#include "tide/tide.h"

static const Weather FOUL = {75, 30, 0.1f, 0.05f}, FAIR = {1};

/* No ship is ever out, so a run lasts as long as is asked. */
static const char ENDLESS_LIVES[] = "{'storm': {'modes': {'evolved': {'lives': 0}}}}";

typedef struct Table {
    Wires *wires;
    Player *players[MAX_PLAYERS];
    int count;
} Table;

static Table sit_down(const Game *game, int players, Weather weather, double seconds) {
    Table table = {wires_create(weather, 1), .count = players};
    Setup setup = {.seed = 3, .players = players};
    if (game == &TIDE_GAME) setup_set(&setup, test_arena(), "shop", "full");
    table.players[0] =
        wires_host(table.wires, game,
                   content_tables(shipped_content(json(ENDLESS_LIVES)), game->schema), setup);
    table.players[0]->match->until = time_from_seconds(seconds);
    for (int i = 1; i < players; i++) table.players[i] = wires_join(table.wires, "open");
    return table;
}

static void begin(const Table *table) {
    for (int tries = 0;
         !table->players[0]->match->rollback || !table->players[0]->match->rollback->head;
         tries++) {
        assert_true(tries < 500);
        wires_pass(table->wires, 0.01);
    }
}

static double seconds_of(const Player *player) {
    return time_to_seconds(run_status(player->drive->run).clock.now);
}

static void assert_own_replay_verifies(const Player *player) {
    assert_true(verified_hash(drive_finish_recording(player->drive)) ==
                run_hash(player->drive->run));
}

static void assert_all_end_alike(const Table *table, double seconds) {
    wires_finish(table->wires, 2 * seconds + 20);
    for (int i = 0; i < table->count; i++) {
        const Player *player = table->players[i];
        if (!player->match) continue;
        assert_int_equal(player->match->disconnect, DISCONNECT_FINISHED);
        assert_string_equal(player->match->why.message, "");
        assert_near(seconds_of(player), seconds, 0.02);
        assert_true(run_hash(player->drive->run) == run_hash(table->players[0]->drive->run));
        assert_own_replay_verifies(player);
    }
}

static void keep_within_the_limits(Player *player) {
    const Rollback *rollback = player->match->rollback;
    assert_in_range(rollback->delay, 0, 4);
    assert_in_range(run_status(rollback_shown(rollback)).clock.ticks -
                        run_status(player->drive->run).clock.ticks,
                    0, 12);
}

static void play_five_minutes_in_foul_weather(const Game *game) {
    const Table table = sit_down(game, 4, FOUL, 300);
    for (int i = 0; i < table.count; i++) table.players[i]->each_frame = keep_within_the_limits;
    assert_all_end_alike(&table, 300);
    for (int i = 0; i < table.count; i++) {
        const Match *match = table.players[i]->match;
        print_message("%s, seat %d: %d of %d frames stalled, %d rollbacks\n", game->name,
                      match->lobby.seat, (int)match->stalls, (int)match->frames,
                      (int)match->rollback->misses);
        assert_true(match->stalls < match->frames / 50);
        assert_true(match->rollback->misses > 100);
    }
}

static void four_pilots_play_the_tide_in_foul_weather(void **state) {
    play_five_minutes_in_foul_weather(&TIDE_GAME);
}

static void four_pilots_play_the_storm_in_foul_weather(void **state) {
    play_five_minutes_in_foul_weather(&STORM_GAME);
}

static void thrash_both_sticks(Player *player) {
    Random random = {(uint64_t)player->match->now};
    const Stick move = stick_from(random_direction(&random)),
                aim = stick_from(random_direction(&random));
    input_buffer_hold(&player->drive->seats[player->match->lobby.seat].buffer,
                      (Input){move, aim, BUTTON_FIRE});
}

static void two_players_need_under_10_kb_a_second_at_any_frame_rate(void **state) {
    const Table table = sit_down(&STORM_GAME, 2, FOUL, 20);
    for (int i = 0; i < table.count; i++) {
        table.players[i]->seat = SEAT_PLAYER;
        table.players[i]->each_frame = thrash_both_sticks;
    }
    table.players[1]->frame_nanoseconds = 1000000000 / 240;
    begin(&table);
    for (int second = 0; second < 19; second++) {
        table.players[0]->bytes_sent = table.players[1]->bytes_sent = 0;
        wires_pass(table.wires, 1);
        for (int i = 0; i < table.count; i++)
            assert_in_range(table.players[i]->bytes_sent, 3000, 9999);
    }
    print_message("bytes in a second: %d and %d\n", (int)table.players[0]->bytes_sent,
                  (int)table.players[1]->bytes_sent);
    assert_all_end_alike(&table, 20);
}

static void on_a_fair_network_there_is_hardly_any_delay(void **state) {
    const Table table = sit_down(&STORM_GAME, 2, FAIR, 10);
    assert_all_end_alike(&table, 10);
    for (int i = 0; i < table.count; i++)
        assert_in_range(table.players[i]->match->rollback->delay, 0, 1);
}

static void whoever_runs_ahead_slows_down_instead_of_stalling(void **state) {
    const Table table = sit_down(&STORM_GAME, 3, (Weather){40}, 60);
    begin(&table);
    for (int second = 0; second < 50; second++) {
        match_advance(table.players[1]->match, 40000000); /* Its clock is 4% fast. */
        wires_pass(table.wires, 1);
    }
    assert_near(table.players[1]->match->rollback->head, table.players[0]->match->rollback->head,
                5);
    for (int i = 0; i < table.count; i++) assert_int_equal(table.players[i]->match->stalls, 0);
}

static void afford_two_ticks(Player *player) {
    player->match->rollback->affordable = 2;
}

static void the_delay_rises_only_where_simulating_again_would_not_fit(void **state) {
    const Table table = sit_down(&STORM_GAME, 3, FOUL, 20);
    table.players[1]->each_frame = afford_two_ticks;
    table.players[2]->each_frame = keep_within_the_limits;
    assert_all_end_alike(&table, 20);
    assert_in_range(table.players[1]->match->rollback->delay, 7, 14);
}

static int64_t newest_heard, notable_heard, lesser_heard;

static void listen(Player *player) {
    const Run *run = player->drive->run;
    const int64_t before = newest_heard;
    for (const Event *event = run->events.queue; event < run->events.queue + run->events.count;
         event++) {
        if (event->notable) {
            assert_true(event->tick <= run_status(run).clock.ticks);
            notable_heard++;
            continue;
        }
        assert_true(event->tick > before);
        if (event->tick > newest_heard) newest_heard = event->tick;
        lesser_heard++;
    }
}

static void no_tick_sounds_twice_and_what_is_notable_waits_to_be_confirmed(void **state) {
    const Table table = sit_down(&STORM_GAME, 3, FOUL, 40);
    newest_heard = -1;
    table.players[1]->each_frame = listen;
    assert_all_end_alike(&table, 40);
    assert_true(table.players[1]->match->rollback->misses > 100 && lesser_heard > 1000 &&
                notable_heard > 3);
    assert_int_equal(notable_heard, table.players[1]->drive->run->events.journal_count);
}

static void show_only_confirmed_drafts(Player *player) {
    if (run_status(player->drive->run).waiting)
        assert_ptr_equal(rollback_shown(player->match->rollback), player->drive->run);
}

static void a_pilot_answers_each_draft_once(void **state) {
    const Table table = sit_down(&TIDE_GAME, 2, FOUL, 60);
    table.players[1]->each_frame = show_only_confirmed_drafts;
    assert_all_end_alike(&table, 60);
    Error error;
    Replay *replay = replay_read(&table.players[0]->drive->recorder.file,
                                 (const Game *[]){&TIDE_GAME}, 1, &error);
    int commands = 0;
    for (Cursor cursor = cursor_begin(replay); cursor_advance(&cursor);)
        commands +=
            !!cursor.decoder.inputs[0].command.kind + !!cursor.decoder.inputs[1].command.kind;
    replay_destroy(replay);
    const TideSnapshot *seen = run_snapshot(table.players[0]->drive->run);
    assert_true(commands >= 4);
    assert_int_equal(commands, seen->draft_number - seen->status.waiting);
}

static void the_pilot_takes_over_from_a_guest_who_is_killed(void **state) {
    const Table table = sit_down(&TIDE_GAME, 3, FOUL, 40);
    for (int i = 0; i < table.count; i++) table.players[i]->seat = SEAT_IDLE;
    begin(&table);
    wires_pass(table.wires, 2);
    const int seat = table.players[1]->match->lobby.seat;
    wires_kill(table.players[1]);
    wires_pass(table.wires, 2);
    assert_true(match_is_held_up(table.players[0]->match) &&
                match_is_held_up(table.players[2]->match));
    assert_all_end_alike(&table, 40);
    assert_int_equal(table.players[2]->match->piloted, 1 << seat);
    assert_true(table.players[2]->drive->recorder.flags & REPLAY_PILOT);
    assert_true(
        ((const TideRun *)table.players[2]->drive->run->state)->state.heroes[seat].moved_at > 0);
}

static void a_guest_who_says_goodbye_holds_nobody_up(void **state) {
    const Table table = sit_down(&STORM_GAME, 2, FAIR, 8);
    table.players[1]->match->until = time_from_seconds(3);
    wires_finish(table.wires, 10);
    assert_near(seconds_of(table.players[1]), 3, 0.02);
    assert_near(seconds_of(table.players[0]), 8, 0.02);
    assert_true(table.players[0]->match->stalls < 60);
}

static void a_guest_that_was_cut_off_is_told_so_when_it_comes_back(void **state) {
    const Table table = sit_down(&STORM_GAME, 2, FAIR, 20);
    begin(&table);
    Match *guest = table.players[1]->match;
    table.players[1]->match = NULL; /* It is asleep. */
    wires_pass(table.wires, 7);
    table.players[1]->match = guest;
    wires_pass(table.wires, 1);
    assert_int_equal(guest->disconnect, DISCONNECT_DROPPED);
    assert_true(seconds_of(table.players[0]) > 2);
}

static void give_no_inputs(Player *player) {
    player->match->accumulator = (TickAccumulator){0};
}

static void a_guest_who_talks_but_gives_no_inputs_is_dropped(void **state) {
    const Table table = sit_down(&STORM_GAME, 2, FAIR, 5);
    table.players[1]->frame_nanoseconds = 5000000;
    table.players[1]->each_frame = give_no_inputs;
    wires_finish(table.wires, 15);
    assert_int_equal(table.players[0]->match->disconnect, DISCONNECT_FINISHED);
    assert_int_equal(table.players[1]->match->disconnect, DISCONNECT_DROPPED);
}

static void guests_are_told_when_the_host_goes_and_keep_their_replay(void **state) {
    for (int killed = 0; killed <= 1; killed++) {
        const Table table = sit_down(&STORM_GAME, 3, FOUL, 100);
        begin(&table);
        wires_pass(table.wires, 5);
        if (!killed) match_leave(table.players[0]->match);
        wires_kill(table.players[0]);
        wires_finish(table.wires, killed ? 6 : 0.5);
        for (int i = 1; i < table.count; i++) {
            assert_int_equal(table.players[i]->match->disconnect,
                             killed ? DISCONNECT_SILENCE : DISCONNECT_LEFT);
            assert_contains(table.players[i]->match->why.message, "host");
            assert_near(seconds_of(table.players[i]), 5, 0.5);
            assert_own_replay_verifies(table.players[i]);
        }
    }
}

static void a_desync_ends_the_run_for_all_within_two_seconds(void **state) {
    const Table table = sit_down(&TIDE_GAME, 3, FOUL, 100);
    begin(&table);
    wires_pass(table.wires, 3);
    ((TideRun *)table.players[2]->drive->run->state)->state.coins += 1;
    wires_finish(table.wires, 2);
    for (int i = 0; i < table.count; i++) {
        assert_int_equal(table.players[i]->match->disconnect, DISCONNECT_DESYNC);
        assert_contains(table.players[i]->match->why.message, "Desync");
    }
    assert_own_replay_verifies(table.players[0]);
}

static void a_run_that_ends_by_itself_ends_alike_at_any_tick_rate(void **state) {
    for (int hz = 5; hz <= 120; hz += 115) {
        Table table = {wires_create(FOUL, 2), .count = 2};
        const char *mod = json("{'storm': {'rules': {'tick_hz': %d}, 'modes': {'evolved': "
                               "{'lives': 0, 'seconds': 6}}}}",
                               hz);
        table.players[0] =
            wires_host(table.wires, &STORM_GAME,
                       content_tables(shipped_content(mod), &STORM_SCHEMA), (Setup){.players = 2});
        table.players[1] = wires_join(table.wires, "OPEN");
        assert_all_end_alike(&table, 6);
        assert_int_equal(run_status(table.players[1]->drive->run).outcome, OUTCOME_OVER);
    }
}

static void a_run_of_no_ticks_ends_alike_for_all(void **state) {
    const Table table = sit_down(&TIDE_GAME, 3, FAIR, 0);
    assert_all_end_alike(&table, 0);
}

RUN_TESTS(TEST(four_pilots_play_the_tide_in_foul_weather),
          TEST(four_pilots_play_the_storm_in_foul_weather),
          TEST(two_players_need_under_10_kb_a_second_at_any_frame_rate),
          TEST(on_a_fair_network_there_is_hardly_any_delay),
          TEST(whoever_runs_ahead_slows_down_instead_of_stalling),
          TEST(the_delay_rises_only_where_simulating_again_would_not_fit),
          TEST(no_tick_sounds_twice_and_what_is_notable_waits_to_be_confirmed),
          TEST(a_pilot_answers_each_draft_once),
          TEST(the_pilot_takes_over_from_a_guest_who_is_killed),
          TEST(a_guest_who_says_goodbye_holds_nobody_up),
          TEST(a_guest_that_was_cut_off_is_told_so_when_it_comes_back),
          TEST(a_guest_who_talks_but_gives_no_inputs_is_dropped),
          TEST(guests_are_told_when_the_host_goes_and_keep_their_replay),
          TEST(a_desync_ends_the_run_for_all_within_two_seconds),
          TEST(a_run_that_ends_by_itself_ends_alike_at_any_tick_rate),
          TEST(a_run_of_no_ticks_ends_alike_for_all))

/* Hosting and joining from the menus, over loopback. The other side has no window. */
#include "support/window.h"

#include "net/udp_match.h"
#include "screens/gallery.h"
#include "screens/lobby.h"
#include "screens/registry.h"
#include "screens/tide/game_ui.h"
#include "tide/run.h"
#include "tide/tide.h"

/* A mod in which the first kill earns a level and some coins. */
static const char MOD[] =
    "{'game_version': '1.1', 'replaces': ['tide.feats', 'tide.sites'], "
    "'tide': {'rules': {'magnet': 5000, 'xp_first': 1, "
    "'party_xp': 0, 'xp_step': 1e6},"
    " 'feats': {'first': {'measure': 'kills', 'goal': 1, 'unlocks': {'coins': 50}},"
    " 'tally': {'measure': 'kills', 'goal': 1e6, 'total': true}}}}";

typedef struct Pair {
    App *app;
    Match *other;
    Drive *drive;
} Pair;

static void hang_up(void *context) {
    Pair *pair = context;
    drive_destroy(pair->drive);
    match_destroy(pair->other);
    *pair = (Pair){pair->app};
}

static Pair *pair_with(App *app) {
    Pair *pair = ARENA_NEW(test_arena(), Pair);
    pair->app = app;
    app->options.bind = (Address){IPV4_LOOPBACK, 0};
    return test_defer(hang_up, pair);
}

/* Advances both sides. It also sleeps, since loopback may deliver a packet just after it is
 * sent. */
static void pass(Pair *pair, double seconds) {
    for (long frame = lround(seconds * 60); frame > 0; frame--) {
        Error error;
        pass_seconds(pair->app, 1.0 / 60);
        SDL_Delay(1);
        if (!pair->other) continue;
        match_advance(pair->other, 16666667);
        if (pair->drive) pair->drive->run->events.count = 0;
        if (!match_is_ready(pair->other)) continue;
        pair->drive = drive_create(&TIDE_GAME, pair->other->config->tables,
                                   &pair->other->config->setup, SEAT_IDLE, &error);
        match_play(pair->other, pair->drive);
    }
}

static void await(Pair *pair, const char *screen, double seconds) {
    for (int frame = 0; frame < seconds * 60 && strcmp(top_screen(pair->app), screen) != 0; frame++)
        pass(pair, 1.0 / 60);
    assert_string_equal(top_screen(pair->app), screen);
    app_render(pair->app);
}

static void type_text(App *app, const char *text) {
    send_text(app, text);
    press(app, NULL, ".");
}

static Match *lobby_match(const App *app) {
    assert_string_equal(top_screen(app), "lobby");
    return ((const Lobby *)scenes_top(&app->scenes))->launch.match;
}

static void send_config(Pair *pair, bool final) {
    Error error;
    assert_true(match_configure(
        pair->other, &TIDE_GAME, content_tables(shipped_content(json(MOD)), &TIDE_SCHEMA),
        &(Setup){.seed = 1, .players = 2, .options = {{"no-relics", "1"}}, .option_count = 1},
        final, &error));
}

static Pair *hosted_by_another(App *app) {
    Pair *pair = pair_with(app);
    Error error;
    static Credentials credentials;
    if (!*credentials.code.letters) credentials = credentials_create((Code){"K7"});
    pair->other = udp_host_match(app->options.bind, &credentials, 2, &error);
    app->options.bind = pair->other->address;
    send_config(pair, false);
    press(app, NULL, "v<.");
    await(pair, "join", 0);
    return pair;
}

static Pair *joined_and_playing(App *app) {
    Pair *pair = hosted_by_another(app);
    press(app, NULL, ">.");
    pass(pair, 0.3);
    app_render(app);
    press(app, NULL, "."); /* Choose the host that the search found. */
    type_text(app, "k7");
    pass(pair, 0.7);
    await(pair, "lobby", 0);
    send_config(pair, true);
    await(pair, "run", 2);
    return pair;
}

static void
a_guest_finds_a_host_drafts_in_turn_and_keeps_its_rewards_when_the_host_goes(void **state) {
    App *app = open_app_with_profile("{}");
    Pair *pair = joined_and_playing(app);
    await(pair, "draft", 30);
    pass(pair, 1);
    assert_int_equal(((const TideSnapshot *)session_snapshot(session_of(app)))->drafting, 1);
    press(app, NULL, ".");
    await(pair, "run", 1);
    hang_up(pair);
    await(pair, "results", 2);
    assert_string_equal(notice_of(app), "The host has left.");
    const RunInfo info = app->profile.archive.runs[0];
    const uint64_t hash = run_hash(session_of(app)->drive->run);
    restart(app);
    assert_true(progress_coins(progress_of(app)) >= 50);
    assert_null(run_to_resume(app));
    assert_true(verified_file_hash(archive_replay_path(&app->profile.archive, info.id.text).text) ==
                hash);
}

static void a_menu_does_not_stop_an_online_run_and_its_player_stands_still(void **state) {
    App *app = open_app("{}");
    Pair *pair = joined_and_playing(app);
    press(app, NULL, "pv.");
    assert_string_equal(top_screen(app), "options");
    send_key(SDL_SCANCODE_W, true);
    app->idle_seconds = 100;
    pass(pair, 1);
    assert_true(app_activity(app) != ACTIVITY_IDLE);
    assert_in_range(run_status(pair->drive->run).clock.ticks, 45, 70);
    assert_near(((const TideRun *)pair->drive->run->state)->state.heroes[1].pose.now.y, 0, 0);
}

static void a_guests_ability_goes_off_on_the_host_too(void **state) {
    App *app = open_app("{}");
    Pair *pair = joined_and_playing(app);
    pass(pair, 0.3);
    tap_key(app, SDL_SCANCODE_LSHIFT);
    pass(pair, 1);
    const TideSnapshot *hosts = run_snapshot(pair->drive->run);
    assert_true(hosts->mechanics.players[0].ability_wait == 0);
    assert_true(hosts->mechanics.players[1].ability_wait > 0);
    assert_string_equal(top_screen(app), "run");
}

static void after_a_desync_the_replay_is_kept(void **state) {
    App *app = open_app_with_profile("{}");
    Pair *pair = joined_and_playing(app);
    pass(pair, 0.5);
    ((TideRun *)pair->drive->run->state)->state.coins += 1;
    await(pair, "results", 4);
    assert_contains(notice_of(app), "Desync");
    assert_true(app->profile.archive.runs[0].kept && !app->profile.archive.runs[0].ranked);
}

static void a_typed_address_with_a_wrong_code_comes_back_with_the_reason(void **state) {
    App *app = open_app("{}");
    Pair *pair = hosted_by_another(app);
    press(app, NULL, ">>.");
    type_text(app, format_address(pair->other->address, 0).text);
    SDL_Delay(200);
    pass(pair, 0.1);
    type_text(app, "K8");
    await(pair, "lobby", 0);
    await(pair, "join", 1);
    assert_contains(notice_of(app), "wrong code");
}

static void a_host_starts_with_the_heroes_that_were_chosen_and_can_play_again(void **state) {
    App *app = open_app(MOD);
    Pair *pair = pair_with(app);
    Error error;
    press(app, NULL, ".>.");
    assert_null(lobby_match(app));
    press(app, NULL, "t.");
    const Address address = lobby_match(app)->address;
    Invite invite;
    press(app, NULL, "r");
    assert_true(invite_read(test_defer(SDL_free, SDL_GetClipboardText()), &invite, &error));
    pair->other = udp_join_match(&invite, GAMES, GAME_COUNT, &error);
    pair->other->choice = table_find(TIDE_SCHEMA.desc, progress_of(app).tables, "heroes", "diver");
    pass(pair, 0.5);
    app_render(app);
    press(app, NULL, ".");
    await(pair, "run", 1);
    pass(pair, 1);
    assert_string_equal(setup_get(&pair->drive->run->setup, "hero"), "warden,diver");
    press(app, NULL, "pvv.>.");
    pass(pair, 0.1);
    assert_int_equal(pair->other->disconnect, DISCONNECT_LEFT);
    assert_true(address_equal(lobby_match(app)->address, address));
    assert_string_equal(invite_write(&lobby_match(app)->invite).text, invite_write(&invite).text);
}

static void join_by_pasting(Pair *pair) {
    desktop_set_clipboard(json("Join me: %s", invite_write(&pair->other->invite).text));
    press(pair->app, NULL, ".");
    await(pair, "lobby", 0);
}

static void a_guest_who_pastes_the_invite_again_catches_up_and_is_paid_once(void **state) {
    App *app = open_app_with_profile("{}");
    Pair *pair = hosted_by_another(app);
    desktop_set_clipboard("milk, eggs");
    press(app, NULL, ".");
    assert_contains(notice_of(app), "no invite");
    join_by_pasting(pair);
    pass(pair, 0.7);
    assert_contains(frame_texts(app), " ms\n");
    send_config(pair, true);
    await(pair, "draft", 30);
    pass(pair, 1);
    press(app, NULL, ".");
    pass(pair, 2);
    const int64_t kills = kv_store_get(&app->profile.progress, "tide_count.tally");
    restart(app);
    const int64_t coins = progress_coins(progress_of(app));
    assert_true(coins >= 50 && kills > 0);

    pass(pair, 5);
    assert_int_equal(pair->other->piloted, 1 << 1);
    press(app, NULL, "v<.");
    join_by_pasting(pair);
    await(pair, "run", 2);
    assert_contains(frame_texts(app), "JOINING THE RUN");
    pass(pair, 2);
    assert_int_equal(pair->other->piloted, 0);
    assert_contains(frame_texts(app), "You · ");
    match_leave(pair->other);
    await(pair, "results", 3);
    const TideSnapshot *seen = session_snapshot(session_of(app));
    assert_int_equal(progress_coins(progress_of(app)), 50 + seen->final_coins);
    assert_int_equal(kv_store_get(&app->profile.progress, "tide_count.tally"),
                     session_status(session_of(app)).kills);
}

static void a_host_can_save_a_seat_for_a_friend(void **state) {
    App *app = open_app(MOD);
    Pair *pair = pair_with(app);
    press(app, NULL, ".>.t]");
    pair->other = udp_join_match(&lobby_match(app)->invite, GAMES, GAME_COUNT, ANY_ERROR);
    pass(pair, 0.5);
    assert_contains(frame_texts(app), "Saved.");
    press(app, NULL, ".");
    await(pair, "run", 1);
    pass(pair, 1);
    assert_int_equal(pair->drive->run->setup.players, 3);
    assert_int_equal(pair->other->piloted, 1 << 2);
    desktop_set_clipboard("");
    press(app, NULL, "pr");
    assert_true(invite_is_in(test_defer(SDL_free, SDL_GetClipboardText())));
}

static void a_player_who_walks_away_does_not_hold_a_draft_open(void **state) {
    Pair *pair = joined_and_playing(open_app("{}"));
    await(pair, "draft", 30);
    pass(pair, 1);
    Session *session = session_of(pair->app);
    session->seconds_choosing = pair->app->idle_seconds = 44;
    pass(pair, 0.5);
    assert_true(session_status(session).waiting);
    await(pair, "run", 2);
}

static void the_invite_lasts_until_the_host_stops_hosting(void **state) {
    App *app = open_app("{}");
    pair_with(app);
    press(app, NULL, ".>.t");
    const Secret first = lobby_match(app)->invite.secret;
    open_title(app);
    pass_seconds(app, 0.1);
    press(app, NULL, ".>.t");
    assert_memory_equal(&lobby_match(app)->invite.secret, &first, sizeof first);
    press(app, NULL, "xt");
    assert_memory_not_equal(&lobby_match(app)->invite.secret, &first, sizeof first);
}

static void no_screen_of_the_gallery_uses_the_network(void **state) {
    static const char *const NEAR_IT[] = {"title", "join", "tide-lobby", "storm-lobby"};
    App *app = open_app("{}");
    for (int i = 0; i < COUNT_OF(NEAR_IT); i++) {
        assert_true(gallery_open(app, NEAR_IT[i], 0, ANY_ERROR));
        pass_seconds(app, 0.1);
        assert_false(app->connected);
    }
}

RUN_TESTS(TEST(a_guest_finds_a_host_drafts_in_turn_and_keeps_its_rewards_when_the_host_goes),
          TEST(a_menu_does_not_stop_an_online_run_and_its_player_stands_still),
          TEST(a_guests_ability_goes_off_on_the_host_too), TEST(after_a_desync_the_replay_is_kept),
          TEST(a_typed_address_with_a_wrong_code_comes_back_with_the_reason),
          TEST(a_host_starts_with_the_heroes_that_were_chosen_and_can_play_again),
          TEST(a_guest_who_pastes_the_invite_again_catches_up_and_is_paid_once),
          TEST(a_host_can_save_a_seat_for_a_friend),
          TEST(a_player_who_walks_away_does_not_hold_a_draft_open),
          TEST(the_invite_lasts_until_the_host_stops_hosting),
          TEST(no_screen_of_the_gallery_uses_the_network))

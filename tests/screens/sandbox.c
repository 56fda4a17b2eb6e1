/* The sandbox's search, dummies and meters. modding.c tests its hot reload. */
#include "support/window.h"

#include "screens/registry.h"
#include "storm/snapshot.h"
#include "tide/snapshot.h"

static App *practise(int game, const char *mod) {
    App *app = open_app_despite_warnings(mod);
    assert_non_null(open_run(
        app, &(Launch){GAME_UIS[game], {.seed = 1, .players = 1, .practice = true}}, ANY_ERROR));
    pass_seconds(app, 0.1);
    return app;
}

/* A label that no tool has opens the last tab. */
static void open_tab(App *app, const char *label) {
    const Practice *practice = session_of(app)->launch.game_ui->game->practice;
    tap_key(app, SDL_SCANCODE_TAB);
    for (int tab = 0; tab < practice->tool_count && strcmp(practice->tools[tab].label, label) != 0;
         tab++)
        tap_key(app, SDL_SCANCODE_RIGHT);
}

static void use(App *app, const char *label, const char *search) {
    open_tab(app, label);
    send_text(app, search);
    tap_key(app, SDL_SCANCODE_RETURN);
    tap_key(app, SDL_SCANCODE_TAB);
}

static const TideSnapshot *tide_seen(const App *app) {
    return session_snapshot(session_of(app));
}

static const MeteredSource *source_of(const App *app, const char *row) {
    const Monitor *monitor = &session_of(app)->monitor;
    int i = 0;
    while (i + 1 < monitor->source_count && strcmp(monitor->sources[i].row, row) != 0) i++;
    assert_true(monitor->source_count > 0);
    assert_string_equal(monitor->sources[i].row, row);
    return &monitor->sources[i];
}

static void typing_finds_a_row_by_its_name_or_its_id(void **state) {
    App *app = practise(0, "{'tide': {'weapons': {'zz_top': {'name': 'Über Axe'}, 'zz_end': {}}}}");
    use(app, "Weapons", "üBER a");
    use(app, "Weapons", "ZZ e");
    const Slots *weapons = &tide_seen(app)->heroes[0].hand.weapons;
    assert_int_equal(weapons->count, 3);
    assert_string_equal(tide_seen(app)->tables->weapons.rows[weapons->held[1].row].id, "zz_top");
    assert_string_equal(tide_seen(app)->tables->weapons.rows[weapons->held[2].row].id, "zz_end");
}

static void a_search_that_finds_nothing_says_so_and_back_clears_it_first(void **state) {
    App *app = practise(0, "{}");
    open_tab(app, "Weapons");
    send_text(app, "qqq");
    tap_key(app, SDL_SCANCODE_RETURN);
    assert_contains(frame_texts(app), "Nothing matches\n");
    assert_int_equal(tide_seen(app)->heroes[0].hand.weapons.count, 1);
    tap_key(app, SDL_SCANCODE_ESCAPE);
    assert_contains(frame_texts(app), "anchor\n");
    tap_key(app, SDL_SCANCODE_ESCAPE);
    assert_string_equal(top_screen(app), "run");
}

static void an_empty_table_says_where_its_rows_go(void **state) {
    App *app = practise(1, "{'storm': {'pickups': {'drone': null, 'homing': null, 'magnet': null, "
                           "'overdrive': null, 'shield': null, 'stasis': null}}}");
    open_tab(app, "Pickups");
    assert_contains(frame_texts(app), "Add one to storm/pickups.json");
}

/* The imp would run to the hero, hurt it by touch and by its timer, be thrown, and die of one hit.
 */
#define IMP_AND_HALO                                                                               \
    "{'tide': {'heroes': {'warden': {'weapon': 'halo', 'stats': {'might': 0, 'critical': 0, "      \
    "'haste': 0}}},"                                                                               \
    "'weapons': {'halo': {'shape': 'aura', 'size': 300, 'damage': 50, 'cooldown': 0.5, "           \
    "'knockback': 40}},"                                                                           \
    "'statuses': {'rot': {'damage': 4, 'seconds': 0}},"                                            \
    "'foes': {'zz_imp': {'health': 5, 'speed': 300, 'triggers': {'bite': {'on': 'timer', "         \
    "'every': 1,"                                                                                  \
    "'do': {'1': {'effect': 'damage', 'to': 'hero', 'amount': 9}}}}}}}}"

static void a_dummy_stays_put_does_no_harm_and_never_dies(void **state) {
    App *app = practise(0, IMP_AND_HALO);
    use(app, "Spawns", "off");
    use(app, "Dummies", "zz_imp");
    const Vec2 place = tide_seen(app)->foes.rows[0].pose.now;
    pass_seconds(app, 5);
    const TideSnapshot *seen = tide_seen(app);
    assert_int_equal(seen->foes.count, 1);
    assert_near(vec2_distance(seen->foes.rows[0].pose.now, place), 0, 0);
    assert_true(seen->hits >= 9 && seen->status.kills == 0);
    assert_near(seen->heroes[0].health, seen->heroes[0].max_health, 0);
}

static void a_ninth_dummy_replaces_the_oldest(void **state) {
    App *app = practise(0, IMP_AND_HALO);
    use(app, "Spawns", "off");
    for (int i = 0; i < 9; i++) use(app, "Dummies", "zz_imp");
    assert_int_equal(status_of(app).foes, 8);
}

static void the_meter_gives_each_sources_recent_damage_a_second(void **state) {
    App *app = practise(0, IMP_AND_HALO);
    use(app, "Spawns", "off");
    use(app, "Dummies", "zz_imp");
    use(app, "Afflict", "rot");
    pass_seconds(app, 25);
    const Monitor *monitor = &session_of(app)->monitor;
    const GameTime now = status_of(app).clock.now;
    assert_string_equal(monitor->sources[0].row, "halo");
    assert_near(source_of(app, "halo")->total, 2500, 50);
    assert_near(monitor_rate(monitor, source_of(app, "halo"), now), 100, 6);
    assert_near(monitor_rate(monitor, source_of(app, "rot"), now), 4, 0.3);
    assert_near(monitor_rate(monitor, source_of(app, "rot"), now + time_from_seconds(11)), 0, 0);
    assert_contains(frame_texts(app), "rot\n");
    use(app, "Show", "meter");
    assert_null(strstr(frame_texts(app), "DAMAGE\n"));
}

static void the_storm_has_dummies_a_meter_and_a_list_of_triggers(void **state) {
    App *app = practise(
        1, "{'storm': {'statuses': {'aura': {'seconds': 0, 'triggers': {'pulse': {'on': 'timer', "
           "'every': 1,"
           "'do': {'1': {'effect': 'damage', 'to': 'foes', 'radius': 500, 'amount': 3}}}}}}}}");
    use(app, "Damage", "off");
    use(app, "Spawns", "off");
    use(app, "Dummies", "seeker");
    use(app, "Statuses", "aura");
    const Vec2 place =
        ((const StormSnapshot *)session_snapshot(session_of(app)))->foes.rows[0].pose.now;
    pass_seconds(app, 4.5);
    const StormSnapshot *seen = session_snapshot(session_of(app));
    assert_true(seen->foes.count == 1 && vec2_distance(seen->foes.rows[0].pose.now, place) == 0);
    assert_near(source_of(app, "aura")->total, 12, 0);
    assert_contains(frame_texts(app), "aura.pulse\ntimer\n4\n");
    use(app, "Spawns", "turn on");
    pass_seconds(app, 4);
    assert_true(source_of(app, "aura")->total > 12);
}

static void hit_circles_can_be_turned_on_and_off(void **state) {
    App *app = practise(0, "{}");
    open_tab(app, "Show");
    send_text(app, "circles");
    tap_key(app, SDL_SCANCODE_RETURN);
    Monitor *monitor = &session_of(app)->monitor;
    assert_true(monitor->shows_hitboxes);
    scenes_pop(&app->scenes);
    app_update(app, 0);
    const uint64_t shown = frame_hash(app);
    monitor->shows_hitboxes = false;
    assert_true(frame_hash(app) != shown);
}

static void the_f3_panel_counts_the_triggers_that_wait(void **state) {
    App *app = practise(0, "{'tide': {'heroes': {'warden': {'health': 1e6, 'triggers': {"
                           "'first': {'on': 'timer', 'at': 0.5, 'do': {'1': {'effect': 'damage', "
                           "'to': 'self', 'amount': 1}}},"
                           "'again': {'on': 'hurt', 'do': {'1': {'effect': 'damage', 'to': 'self', "
                           "'amount': 1}}}}}}}}");
    tap_key(app, SDL_SCANCODE_F3);
    assert_contains(frame_texts(app), "Triggers waiting\n0\n");
    pass_seconds(app, 1);
    assert_contains(frame_texts(app), "Triggers waiting\n1\n");
    assert_contains(frame_texts(app), "warden.again\nWaiting\n");
}

static void the_built_in_statuses_can_be_given(void **state) {
    App *app = practise(0, IMP_AND_HALO);
    use(app, "Spawns", "off");
    use(app, "Dummies", "zz_imp");
    use(app, "Afflict", "burn");
    use(app, "Afflict", "slow");
    assert_true(tide_seen(app)->foes.rows[0].burning && tide_seen(app)->foes.rows[0].slowed);
    use(app, "Statuses", "freeze");
    assert_true(tide_seen(app)->mechanics.players[0].statuses[0].row->stuns);
}

static void a_switch_shows_which_choice_is_in_force(void **state) {
    for (int i = 0; i < 4; i++) {
        App *app = practise(i % 2, "{}");
        open_tab(app, i < 2 ? "Spawns" : "Damage");
        assert_contains(frame_texts(app), "In force\nTurn on\nTurn off\n");
        press(app, NULL, "v.");
        assert_contains(frame_texts(app), "Turn on\nIn force\nTurn off\n");
        test_tidy_up(state);
    }
}

static void the_minutes_that_are_offered_are_those_of_the_stage_or_the_mode(void **state) {
    const char *mod = "{'tide': {'stages': {'marsh': {'seconds': 120}}}, 'storm': {'modes': "
                      "{'evolved': {'seconds': 180}}}}";
    for (int game = 0; game < 2; game++) {
        App *app = practise(game, mod);
        open_tab(app, "Minute");
        assert_contains(frame_texts(app), "Jump to 2:00\n");
        assert_null(strstr(frame_texts(app), "Jump to 3:00\n"));
        test_tidy_up(state);
    }
}

static void the_sandboxs_prompt_keeps_to_the_right_and_clear_of_the_huds_rows(void **state) {
    App *app = practise(0, "{}");
    app_render(app);
    const ViewTransform page = canvas_page_transform(app->ui.canvas);
    int prompts = 0;
    for (const Hotspot *spot = app->hotspots.items;
         spot < app->hotspots.items + app->hotspots.count; spot++) {
        const Vec2 corner = transform_from_pixels(&page, vec2(spot->pixels.x, spot->pixels.y));
        if (spot->action != ACTION_PANEL) continue;
        assert_true(corner.x > 960 && corner.y > 130 && corner.y < 200);
        prompts++;
    }
    assert_true(prompts > 0);
}

static void every_tab_can_be_drawn(void **state) {
    for (int game = 0; game < 2; game++) {
        App *app = practise(game, "{}");
        tap_key(app, SDL_SCANCODE_TAB);
        for (int tab = 0; tab < GAME_UIS[game]->game->practice->tool_count; tab++) {
            assert_null(strstr(frame_texts(app), "TRIGGERS\n"));
            tap_key(app, SDL_SCANCODE_RIGHT);
        }
        assert_contains(frame_texts(app), "TRIGGERS\n");
        test_tidy_up(state);
    }
}

static void a_notice_leaves_the_top_and_the_sides_of_the_hud_clear(void **state) {
    App *app = practise(0, "{}");
    app_render(app);
    Image before = canvas_capture(app->ui.canvas);
    notice_post(&app->notices, NOTICE_NEWS, "News");
    app_render(app);
    Image after = canvas_capture(app->ui.canvas);
    const ViewTransform page = canvas_page_transform(app->ui.canvas);
    int changed = 0, in_the_way = 0;
    for (int y = 0; y < after.height; y++)
        for (int x = 0; x < after.width; x++) {
            if (before.pixels[y * after.width + x].g == after.pixels[y * after.width + x].g)
                continue;
            const Vec2 at = transform_from_pixels(&page, vec2((float)x, (float)y));
            changed++;
            in_the_way += at.y < 84 || at.x < 305 || at.x > 975;
        }
    image_release(&before);
    image_release(&after);
    assert_true(changed > 0);
    assert_int_equal(in_the_way, 0);
}

RUN_TESTS(TEST(a_notice_leaves_the_top_and_the_sides_of_the_hud_clear),
          TEST(every_tab_can_be_drawn), TEST(the_built_in_statuses_can_be_given),
          TEST(a_switch_shows_which_choice_is_in_force),
          TEST(the_minutes_that_are_offered_are_those_of_the_stage_or_the_mode),
          TEST(the_sandboxs_prompt_keeps_to_the_right_and_clear_of_the_huds_rows),
          TEST(typing_finds_a_row_by_its_name_or_its_id),
          TEST(a_search_that_finds_nothing_says_so_and_back_clears_it_first),
          TEST(an_empty_table_says_where_its_rows_go),
          TEST(a_dummy_stays_put_does_no_harm_and_never_dies),
          TEST(a_ninth_dummy_replaces_the_oldest),
          TEST(the_meter_gives_each_sources_recent_damage_a_second),
          TEST(the_storm_has_dummies_a_meter_and_a_list_of_triggers),
          TEST(hit_circles_can_be_turned_on_and_off),
          TEST(the_f3_panel_counts_the_triggers_that_wait))

#include "screens/lobby.h"

#include "app/hosting.h"
#include "app/online_runs.h"
#include "net/udp_match.h"
#include "platform/browser.h"
#include "screens/registry.h"

static void choose(Lobby *lobby, int seat, int row) {
    *(lobby->launch.match ? &lobby->launch.match->choice : &lobby->choices[seat]) = row;
}

/* Returns the lobby's launch, updated with the current number of players and their choices. */
static Launch launch_for_party(Lobby *lobby) {
    const PartyState now = lobby_party(lobby);
    const PartyType *party = lobby->launch.game_ui->party;
    Launch launch = lobby->launch;
    if (launch.match && launch.match->lobby.fixed) return launch;
    RowList chosen = {.count = launch.setup.players = now.taken + now.saved};
    memcpy(chosen.rows, now.choices, sizeof chosen.rows);
    if (lobby_choice_count(launch.game_ui, now.tables) > 0)
        setup_set_rows(&launch.setup, &lobby->arena, party->option, now.tables, party->table,
                       chosen);
    return launch;
}

static bool send_config(Lobby *lobby, bool final) {
    App *app = lobby->scene.context;
    const Game *game = lobby->launch.game_ui->game;
    const Launch launch = launch_for_party(lobby);
    const Setup setup = launch_setup(app, &launch, &lobby->arena);
    Error error;
    if (match_configure(launch.match, game, content_tables(app->content, game->schema), &setup,
                        final, &error))
        return true;
    notice_post(&app->notices, app->options.scripted ? NOTICE_FAILURE : NOTICE_PROBLEM,
                error.message);
    return false;
}

static void close_match(Lobby *lobby) {
    match_destroy(lobby->launch.match);
    lobby->launch.match = NULL;
}

/* The invite no longer works after this. */
static void stop_hosting(Lobby *lobby) {
    App *app = lobby->scene.context;
    app->credentials = (Credentials){0};
    app->hosted_on_internet = false;
    close_match(lobby);
}

static void begin_hosting(Lobby *lobby) {
    if (!send_config(lobby, false)) close_match(lobby);
}

/* Starts hosting on the first free port of the few that a search for hosts tries. */
static void go_online(Lobby *lobby) {
    App *app = lobby->scene.context;
    Error error;
    if (!*app->credentials.code.letters) app->credentials = credentials_create((Code){{0}});
    for (int i = 0; i < DEFAULT_PORTS && !lobby->launch.match; i++)
        lobby->launch.match =
            udp_host_match((Address){app->options.bind.ip, (uint16_t)(app->options.bind.port + i)},
                           &app->credentials, MAX_PLAYERS, &error);
    if (!lobby->launch.match) {
        notice_post(&app->notices, NOTICE_PROBLEM, error.message);
        return;
    }
    lobby->launch.match->internet = app->hosted_on_internet;
    lobby->launch.match->choice = lobby->choices[0];
    begin_hosting(lobby);
}

static void show_backdrop(Lobby *lobby, const GameUi *game_ui) {
    if (lobby->backdrop_of == game_ui) return;
    if (lobby->backdrop_of) lobby->backdrop_of->backdrop->destroy(lobby->backdrop);
    lobby->backdrop_of = game_ui;
    if (game_ui) lobby->backdrop = game_ui->backdrop->create(lobby->scene.context);
}

static void enter(Scene *scene) {
    Lobby *lobby = (Lobby *)scene;
    App *app = scene->context;
    const GameUi *game_ui = lobby->launch.game_ui;
    lobby->taken = 1;
    lobby->launch.devices[0] = app->devices.acted;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) lobby->choices[seat] = NO_CHOICE;
    lobby->resolved = lobby->launch.setup;
    Error error;
    if (!lobby_is_guest(lobby) &&
        !game_resolve_setup(game_ui->game, content_tables(app->content, game_ui->game->schema),
                            &lobby->resolved, &lobby->arena, &error))
        notice_post(&app->notices, NOTICE_PROBLEM, error.message);
    show_backdrop(lobby, game_ui ? game_ui : GAME_UIS[0]);
    if (lobby->launch.match && !lobby_is_guest(lobby)) begin_hosting(lobby);
    if (lobby_is_guest(lobby)) lobby->launch.match->former_seat = online_former_seat(&app->profile);
    audio_play_music(app->ui.audio, "title");
}

static void leave(Scene *scene) {
    close_match((Lobby *)scene);
    show_backdrop((Lobby *)scene, NULL);
    arena_release(&((Lobby *)scene)->arena);
}

static void start(Lobby *lobby) {
    App *app = lobby->scene.context;
    if (lobby->launch.match) {
        send_config(lobby, true);
        return;
    }
    const Launch launch = launch_for_party(lobby);
    start_run(app, &launch);
}

static void free_seat(Lobby *lobby, int seat) {
    for (lobby->taken--; seat < lobby->taken; seat++) {
        lobby->launch.devices[seat] = lobby->launch.devices[seat + 1];
        lobby->choices[seat] = lobby->choices[seat + 1];
    }
    lobby->launch.devices[seat] = ANY_DEVICE;
    lobby->choices[seat] = NO_CHOICE;
}

/* Returns the seat of the player who made the last action. In local co-op, returns `lobby->taken`
 * if the device has not joined yet. A mouse click always counts as the first player's. */
static int acting_seat(const Lobby *lobby) {
    const Devices *devices = &((App *)lobby->scene.context)->devices;
    if (lobby->launch.match) return lobby->launch.match->lobby.seat;
    int seat = 0;
    while (devices->pressed != MOUSE_INPUT(SDL_BUTTON_LEFT) && seat < lobby->taken &&
           lobby->launch.devices[seat] != devices->acted)
        seat++;
    return seat;
}

/* Each press saves one more seat, until none is free, and then frees them all. */
static void save_seat(Lobby *lobby) {
    LobbyState *state = &lobby->launch.match->lobby;
    state->saved = (state->saved + 1) % (state->seats - state->taken + 1);
}

static void act_as_host(Lobby *lobby, Action action) {
    App *app = lobby->scene.context;
    Match *match = lobby->launch.match;
    if (action == ACTION_EXTRA && app_can_invite(app, match)) {
        app_copy_invite(app, match);
    } else if (action == ACTION_PANEL && !ip_is_loopback(match->address.ip)) {
        ui_sound(&app->ui, "ui-confirm");
        match->internet = !match->internet;
    } else if (action == ACTION_NEXT && lobby_is_open_host(lobby)) {
        ui_sound(&app->ui, "ui-move");
        save_seat(lobby);
    }
}

static void act_as_leader(Lobby *lobby, Action action) {
    App *app = lobby->scene.context;
    const Match *match = lobby->launch.match;
    if (action == ACTION_BACK) {
        ui_back(&app->ui);
        if (lobby_is_open_host(lobby))
            stop_hosting(lobby);
        else
            replace_screens(app,
                            lobby_is_guest(lobby) ? &JOIN_SCREEN : lobby->launch.game_ui->menus[0]);
    } else if (action == ACTION_CONFIRM && (!match || lobby_is_open_host(lobby))) {
        const bool alone_online = match && match->lobby.taken == 1;
        ui_sound(&app->ui, alone_online ? "ui-denied" : "ui-confirm");
        if (!alone_online) start(lobby);
    } else if (action == ACTION_PANEL && !match && lobby->taken == 1 && !IN_BROWSER) {
        ui_sound(&app->ui, "ui-confirm");
        go_online(lobby);
    } else if (match && match->hosts) {
        act_as_host(lobby, action);
    }
}

static void act(Scene *scene, Action action) {
    Lobby *lobby = (Lobby *)scene;
    App *app = scene->context;
    const int seat = acting_seat(lobby);
    if (!lobby->launch.match && seat == lobby->taken) {
        if (action != ACTION_CONFIRM || seat == MAX_PLAYERS) return;
        lobby->launch.devices[lobby->taken++] = app->devices.acted;
        choose(lobby, seat, lobby_next_choice(lobby, seat, 1, true));
        ui_sound(&app->ui, "ui-confirm");
    } else if ((action == ACTION_LEFT || action == ACTION_RIGHT) && lobby_party(lobby).may_choose) {
        choose(lobby, seat, lobby_next_choice(lobby, seat, action == ACTION_RIGHT ? 1 : -1, false));
        ui_sound(&app->ui, "ui-move");
    } else if (seat == 0 || lobby->launch.match) {
        act_as_leader(lobby, action);
    } else if (action == ACTION_BACK) {
        ui_back(&app->ui);
        free_seat(lobby, seat);
    }
}

static void announce(Lobby *lobby) {
    const App *app = lobby->scene.context;
    if (lobby->announced || !app->options.announce || !app_can_invite(app, lobby->launch.match))
        return;
    lobby->announced = true;
    app->options.announce(app->options.report_context, lobby->launch.match, &app->port_mapping);
}

static void update_match(Lobby *lobby) {
    App *app = lobby->scene.context;
    Match *match = lobby->launch.match;
    const int taken = match->lobby.taken;
    if (match->hosts) match->lobby.choices[0] = match->choice;
    app_advance_match(app, match);
    announce(lobby);
    if (match->lobby.taken != taken)
        ui_sound(&app->ui, match->lobby.taken > taken ? "ui-confirm" : "ui-move");
    if (match->config)
        show_backdrop(lobby, lobby->launch.game_ui = game_ui_of(match->config->game));
    if (match->config && !match->hosts && match->choice == NO_CHOICE)
        match->choice = lobby_next_choice(lobby, match->lobby.seat, 1, true);
    if (match->hosts && match->lobby.fixed && match_is_full(match) && !send_config(lobby, true))
        match_leave(match);
    if (match_is_ready(match) && start_run(app, &lobby->launch)) {
        lobby->launch.match = NULL; /* The session has taken ownership. */
    } else if (match->disconnect) {
        notice_post(&app->notices, app->options.scripted ? NOTICE_FAILURE : NOTICE_PROBLEM,
                    match->why.message);
        if (app->options.scripted)
            scenes_clear(&app->scenes);
        else
            replace_screens(app, &JOIN_SCREEN);
    }
}

static void update(Scene *scene, int64_t nanoseconds) {
    Lobby *lobby = (Lobby *)scene;
    const Devices *devices = &((App *)scene->context)->devices;
    if (lobby->backdrop_of->backdrop->advance)
        lobby->backdrop_of->backdrop->advance(lobby->backdrop, nanoseconds);
    for (int seat = lobby->taken - 1; seat >= 0; seat--)
        if (!devices_has(devices, lobby->launch.devices[seat])) free_seat(lobby, seat);
    if (lobby->taken == 0) lobby->launch.devices[lobby->taken++] = KEYBOARD_DEVICE;
    if (lobby->launch.match) update_match(lobby);
}

const SceneType LOBBY_SCREEN = {.name = "lobby",
                                .size = sizeof(Lobby),
                                .enter = enter,
                                .act = act,
                                .update = update,
                                .render = lobby_render,
                                .exit = leave};

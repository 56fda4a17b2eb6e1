#include "session/seats.h"

#include "profile/settings.h"

static int players(const Session *session) {
    return session->drive->run->setup.players;
}

static bool is_local_coop(const Session *session) {
    return players(session) > 1 && session->mode != SESSION_ONLINE &&
           session->mode != SESSION_REPLAY && session->launch.first_seat == SEAT_PLAYER;
}

bool seat_is_local_player(const Session *session, int seat) {
    return session->drive->seats[seat].kind == SEAT_PLAYER;
}

unsigned seats_played(const Session *session) {
    unsigned seats = 0;
    for (int seat = 0; seat < players(session); seat++)
        seats |= (unsigned)seat_is_local_player(session, seat) << seat;
    return seats;
}

bool seat_acted(const Session *session, int seat) {
    const Device device = session->launch.devices[seat];
    return seat_is_local_player(session, seat) &&
           (device == ANY_DEVICE || device == session->app->devices.acted);
}

int seats_first_local(const Session *session) {
    for (int seat = 0; seat < players(session); seat++)
        if (seat_is_local_player(session, seat)) return seat;
    return session->mode == SESSION_ONLINE ? session->launch.match->lobby.seat : 0;
}

static void release_unplugged(Session *session) {
    Device *devices = session->launch.devices;
    for (int seat = 0; is_local_coop(session) && seat < players(session); seat++) {
        if (!devices_has(&session->app->devices, devices[seat])) devices[seat] = ANY_DEVICE;
        session->drive->seats[seat].kind = devices[seat] == ANY_DEVICE ? SEAT_PILOT : SEAT_PLAYER;
    }
}

void seats_assign(Session *session) {
    Device *devices = session->launch.devices;
    if (!is_local_coop(session)) {
        memset(devices, 0, sizeof session->launch.devices);
        return;
    }
    bool any = false;
    for (int seat = 0; seat < players(session); seat++) any |= devices[seat] != ANY_DEVICE;
    if (!any) devices[0] = session->app->devices.acted;
    release_unplugged(session);
}

void seats_take_over_from_pilot(Session *session) {
    session->launch.first_seat = session->drive->seats[0].kind = SEAT_PLAYER;
}

bool seats_try_join(Session *session, InputCode pressed) {
    const Devices *devices = &session->app->devices;
    if (!is_local_coop(session) || session->over ||
        bindings_action(&devices->bindings, pressed) != ACTION_CONFIRM)
        return false;
    release_unplugged(session);
    int free_seat = -1;
    for (int seat = players(session) - 1; seat >= 0; seat--) {
        if (seat_acted(session, seat)) return false;
        if (!seat_is_local_player(session, seat)) free_seat = seat;
    }
    if (free_seat < 0) return false;
    session->launch.devices[free_seat] = devices->acted;
    session->drive->seats[free_seat] =
        (Seat){SEAT_PLAYER, .pilot = {.briefing = session->launch.briefing}};
    session->stale_buttons[free_seat] = UINT8_MAX;
    ui_sound(&session->app->ui, "ui-confirm");
    return true;
}

/* The option presses the button for the player, so replays and other machines see an ordinary
 * input. Only a new press counts, so it lets go for a tick in between. */
static bool casts_automatically(const Session *session, int seat) {
    const Game *game = session->launch.game_ui->game;
    return game->is_ability_moment && setting_get(&session->app->profile, SETTING_AUTO_ABILITY) &&
           !(session->drive->seats[seat].buffer.last_buttons & BUTTON_ABILITY) &&
           game->is_ability_moment(session_shown_snapshot(session), seat);
}

void seats_read_devices(Session *session, bool attending) {
    const GameUi *game_ui = session->launch.game_ui;
    release_unplugged(session);
    session->app->devices.shared |= is_local_coop(session);
    for (int seat = 0; seat < players(session); seat++) {
        if (!seat_is_local_player(session, seat)) continue;
        Input input = {0};
        if (attending) {
            input = game_ui->read_controls(session->app, session_shown_snapshot(session), seat,
                                           session->launch.devices[seat]);
            session->stale_buttons[seat] &= input.buttons & game_ui->one_shot_buttons;
            input.buttons &= (uint8_t)~session->stale_buttons[seat];
            if (casts_automatically(session, seat)) input.buttons |= BUTTON_ABILITY;
        }
        input_buffer_hold(&session->drive->seats[seat].buffer, input);
    }
}

void seats_rumble(const Session *session, float strength) {
    for (int seat = 0; seat < players(session); seat++)
        if (seat_is_local_player(session, seat))
            devices_rumble(&session->app->devices, session->launch.devices[seat], strength);
}

ShortString seat_key_name(const Session *session, int seat, Control control) {
    if (!seat_is_local_player(session, seat)) return (ShortString){{0}};
    Devices own = session->app->devices;
    if (session->launch.devices[seat] != ANY_DEVICE)
        devices_set_active(&own, session->launch.devices[seat]);
    return key_name_of_control(&own, control);
}

static ShortString online_note(const Session *session, int seat) {
    const Match *match = session->launch.match;
    if (match->piloted & 1u << seat) return short_string("Pilot");
    return seat_online_name(&session->app->ui, match, seat);
}

ShortString seat_online_name(const Ui *ui, const Match *match, int seat) {
    const bool is_own = seat == match->lobby.seat;
    if (match->disconnect || !match->pings[seat])
        return short_string("%s", is_own ? "You" : seat == 0 ? "Host" : "Guest");
    return say(ui, is_own ? "You · {ping} ms" : "{ping} ms", NUMBER_TEXT(match->pings[seat]));
}

ShortString seat_note(const Session *session, int seat) {
    if (session->mode == SESSION_ONLINE) return online_note(session, seat);
    if (session->drive->seats[seat].kind != SEAT_PILOT) return (ShortString){{0}};
    return short_string("%s", is_local_coop(session) && !session->over ? "Press to join" : "Pilot");
}

#include "screens/seats.h"

#include "ui/widgets.h"

static int players(const Session *session) {
    return session->drive->run->setup.players;
}

static bool is_on_a_couch(const Session *session) {
    return players(session) > 1 && !session->launch.match && !drive_replay(session->drive) &&
           session->launch.first_seat == SEAT_PLAYER;
}

bool seat_is_played(const Session *session, int seat) {
    return session->drive->seats[seat].kind == SEAT_PLAYER;
}

bool seat_acted(const Session *session, int seat) {
    const Device device = session->launch.devices[seat];
    return seat_is_played(session, seat) &&
           (device == ANY_DEVICE || device == session->app->devices.acted);
}

int seats_own(const Session *session) {
    for (int seat = 0; seat < players(session); seat++)
        if (seat_is_played(session, seat)) return seat;
    return session->launch.match ? session->launch.match->lobby.seat : 0;
}

static void release_unplugged(Session *session) {
    Device *devices = session->launch.devices;
    for (int seat = 0; is_on_a_couch(session) && seat < players(session); seat++) {
        if (!devices_has(&session->app->devices, devices[seat])) devices[seat] = ANY_DEVICE;
        session->drive->seats[seat].kind = devices[seat] == ANY_DEVICE ? SEAT_PILOT : SEAT_PLAYER;
    }
}

void seats_assign(Session *session) {
    Device *devices = session->launch.devices;
    if (!is_on_a_couch(session)) {
        memset(devices, 0, sizeof session->launch.devices);
        return;
    }
    bool any = false;
    for (int seat = 0; seat < players(session); seat++) any |= devices[seat] != ANY_DEVICE;
    if (!any) devices[0] = session->app->devices.acted;
    release_unplugged(session);
}

bool seats_welcome(Session *session, Switch pressed) {
    const Devices *devices = &session->app->devices;
    if (!is_on_a_couch(session) || session->over ||
        bindings_action(&devices->bindings, pressed) != ACTION_CONFIRM)
        return false;
    release_unplugged(session);
    int free_seat = -1;
    for (int seat = players(session) - 1; seat >= 0; seat--) {
        if (seat_acted(session, seat)) return false;
        if (!seat_is_played(session, seat)) free_seat = seat;
    }
    if (free_seat < 0) return false;
    session->launch.devices[free_seat] = devices->acted;
    session->drive->seats[free_seat] = (Seat){SEAT_PLAYER, .pilot = {.think_at = 0}};
    session->stale_buttons[free_seat] = UINT8_MAX;
    ui_sound(&session->app->ui, "ui-confirm");
    return true;
}

void seats_read_devices(Session *session, bool attending) {
    const Front *front = session->launch.front;
    release_unplugged(session);
    session->app->devices.shared |= is_on_a_couch(session);
    for (int seat = 0; seat < players(session); seat++) {
        if (!seat_is_played(session, seat)) continue;
        Input input = {0};
        if (attending) {
            input = front->read_controls(session->app, session_sight(session), seat,
                                         session->launch.devices[seat]);
            session->stale_buttons[seat] &= input.buttons & front->one_shot_buttons;
            input.buttons &= (uint8_t)~session->stale_buttons[seat];
        }
        input_buffer_hold(&session->drive->seats[seat].buffer, input);
    }
}

void seats_rumble(const Session *session, float strength) {
    for (int seat = 0; seat < players(session); seat++)
        if (seat_is_played(session, seat))
            devices_rumble(&session->app->devices, session->launch.devices[seat], strength);
}

const char *seat_note(const Session *session, int seat) {
    const Match *match = session->launch.match;
    if (match)
        return match->piloted & 1u << seat ? "Pilot" : seat == match->lobby.seat ? "You" : "";
    if (session->drive->seats[seat].kind != SEAT_PILOT) return "";
    return is_on_a_couch(session) && !session->over ? "Press to join" : "Pilot";
}

void seats_turn_page(Session *session, Action action) {
    if ((action != ACTION_PREVIOUS && action != ACTION_NEXT) || players(session) == 1) return;
    session->looked_at = (session->looked_at + (action == ACTION_NEXT ? 1 : players(session) - 1)) %
                         players(session);
    ui_sound(&session->app->ui, "ui-move");
}

void seats_draw_tabs(const Session *session, Vec2 centre) {
    enum { PITCH = 118 };
    const Ui *ui = &session->app->ui;
    const float half = PITCH * (float)players(session) / 2;
    if (players(session) == 1) return;
    widget_key(ui, vec2(centre.x - half - 34, centre.y), ACTION_PREVIOUS);
    widget_key(ui, vec2(centre.x + half + 4, centre.y), ACTION_NEXT);
    for (int seat = 0; seat < players(session); seat++) {
        const Vec2 at = {centre.x - half + PITCH * ((float)seat + 0.5f), centre.y};
        const char *note = seat_note(session, seat);
        widget_tile(ui, box_around(at, PITCH - 8, 42), false, seat == session->looked_at,
                    player_colour(seat));
        draw_text(ui->canvas, vec2(at.x, at.y - (*note ? 8.0f : 0)), player_name(ui, seat).text,
                  (TextStyle){.size = 14,
                              .colour = rgb(player_colour(seat)),
                              .align = ALIGN_CENTRE,
                              .room = PITCH - 20});
        draw_text(ui->canvas, vec2(at.x, at.y + 9), note,
                  (TextStyle){.size = 11.5f,
                              .colour = rgb(MIST),
                              .face = FACE_MEDIUM,
                              .align = ALIGN_CENTRE,
                              .room = PITCH - 20});
    }
}

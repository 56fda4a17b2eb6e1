#include "screens/lobby.h"

#include "app/hosting.h"
#include "platform/browser.h"
#include "session/seats.h"
#include "ui/widgets.h"

static const float CENTRE = PAGE_WIDTH / 2.0f;
static const Box STATUS = {64, 532, 1152, 100};

static ShortString occupant_name(const Lobby *lobby, int seat) {
    const Match *match = lobby->launch.match;
    if (match) return seat_online_name(&((App *)lobby->scene.context)->ui, match, seat);
    return short_string("%s",
                        lobby->launch.devices[seat] == KEYBOARD_DEVICE ? "Keyboard" : "Gamepad");
}

static void draw_taken_seat(const Lobby *lobby, const PartyState *now, int seat, Box box) {
    const Ui *ui = &((App *)lobby->scene.context)->ui;
    const Match *match = lobby->launch.match;
    const uint32_t colour = player_colour(seat);
    const Vec2 middle = {box_centre(box).x, box.y + 158};
    widget_card(ui, box, true, colour);
    draw_glow(ui->canvas, LAYER_PAINT, middle, 130, rgba(colour, 0.4f));
    widget_caption(ui, vec2(box.x + 20, box.y + 28),
                   say_in_capitals(ui, player_name(ui, seat).text).text, colour);
    draw_text(ui->canvas, vec2(box.x + box.width - 20, box.y + 28), occupant_name(lobby, seat).text,
              (TextStyle){.size = 14, .colour = rgb(MIST), .align = ALIGN_RIGHT, .room = 110});
    const Portrait portrait =
        lobby->launch.game_ui->party->draw_seat(ui, now->tables, now->choices[seat], seat, middle);
    const Box name = box_around(vec2(middle.x, box.y + 282), box.width - 36, 40);
    if (now->may_choose && (!match || seat == match->lobby.seat))
        widget_stepper(ui, name, portrait.name, match || seat == 0, ACTION_LEFT, ACTION_RIGHT);
    else
        widget_name(ui, box_centre(name), portrait.name, 20, name.width);
    widget_prose(ui, vec2(middle.x, box.y + 338), portrait.line.text, MIST, box.width - 36, 3);
}

static ShortString how_to_join(const Lobby *lobby) {
    const Ui *ui = &((App *)lobby->scene.context)->ui;
    const Bindings *bindings = &ui->devices->bindings;
    bool keyboard_free = true;
    for (int seat = 0; seat < lobby->taken; seat++)
        keyboard_free &= lobby->launch.devices[seat] != KEYBOARD_DEVICE;
    return say(
        ui,
        keyboard_free ? "Press {button} on a pad, or {key}, to join"
                      : "Press {button} on a pad to join",
        key_name_of_input(ui->devices, bindings_input_for(bindings, ACTION_CONFIRM, true)).text,
        key_name_of_input(ui->devices, bindings_input_for(bindings, ACTION_CONFIRM, false)).text);
}

static void draw_free_seat(const Lobby *lobby, int seat, bool is_saved, Box box) {
    const Ui *ui = &((App *)lobby->scene.context)->ui;
    const Vec2 middle = {box_centre(box).x, box.y + 158};
    const Colour colour =
        rgba(player_colour(seat), 0.45f + 0.15f * sine(ui->time * 3 - (float)seat));
    widget_sheet(ui, box);
    widget_caption(ui, vec2(box.x + 20, box.y + 28),
                   say_in_capitals(ui, player_name(ui, seat).text).text, 0x7785A0);
    draw_mask(ui->canvas, LAYER_PAINT, MASK_RIM, middle, 58, 1, faded(colour, 0.5f));
    draw_ring(ui->canvas, LAYER_PAINT, middle, 58, 2.5f, colour);
    draw_pill(ui->canvas, box_around(middle, 44, 6), 3, rgb(SLATE));
    draw_pill(ui->canvas, box_around(middle, 6, 44), 3, rgb(SLATE));
    widget_prose(ui, vec2(middle.x, box.y + 292),
                 is_saved              ? "Saved. The pilot plays here until a friend comes."
                 : lobby->launch.match ? "Waiting for a player"
                                       : how_to_join(lobby).text,
                 MIST, box.width - 60, 3);
}

static void draw_fact(const Ui *ui, float x, const char *caption, const char *value, float size,
                      float room) {
    widget_caption(ui, vec2(x, STATUS.y + 26), caption, MINT);
    draw_text(ui->canvas, vec2(x, STATUS.y + 62), value,
              (TextStyle){.size = size,
                          .colour = rgb(CREAM),
                          .face = FACE_BLACK,
                          .tracking = size / 10,
                          .room = room});
}

static const char *hosting_advice(const App *app, const Match *match) {
    if (ip_is_loopback(match->address.ip)) return "Only this machine can join.";
    if (!match->internet)
        return "Copy the invite, and send it to friends on this network. For friends elsewhere, "
               "open the game to the internet first.";
    if (!app_can_invite(app, match)) return "Asking the router for a port";
    return app->port_mapping.state == MAPPING_OPEN
               ? "The game is open to the internet. Copy the invite, and send it to your friends."
               : port_mapping_advice(app->port_mapping.failure);
}

static void draw_hosting(const App *app, const Match *match) {
    const Ui *ui = &app->ui;
    const MappingState state = match->internet ? app->port_mapping.state : MAPPING_NONE;
    const Box advice = {STATUS.x + 60, STATUS.y, 550, STATUS.height};
    const Vec2 lamp = {STATUS.x + 36, box_centre(STATUS).y};
    const uint32_t colour = state == MAPPING_OPEN     ? LIME
                            : state == MAPPING_FAILED ? 0xFF9CC4
                                                      : PAPER;
    if (state == MAPPING_ASKING) {
        widget_spinner(ui, lamp, 13, MINT);
    } else {
        draw_glow(ui->canvas, LAYER_PAINT, lamp, 24, rgba(colour, 0.5f));
        draw_mask(ui->canvas, LAYER_PAINT, MASK_DISC, lamp, 7, 1, rgb(colour));
    }
    widget_prose(ui, box_centre(advice), hosting_advice(app, match), colour, advice.width - 20, 3);
    const Address own = match->invite.addresses.items[0];
    draw_fact(ui, STATUS.x + 630, "ADDRESS", format_ip(own.ip).text, 18, 195);
    draw_fact(ui, STATUS.x + 845, "UDP PORT", short_string("%d", own.port).text, 18, 110);
    draw_fact(ui, STATUS.x + 975, "CODE", match->invite.code.letters, 26, 155);
}

static const char *status_line(const Match *match, const char *connecting) {
    if (IN_BROWSER) return "Up to four play at this screen, on any mix of pads and one keyboard.";
    if (!match)
        return "Up to four play at this screen, on any mix of pads and one keyboard. Or host "
               "online, and each plays at their own.";
    if (match->lobby.final) return "Setting out";
    if (match->config)
        return "You are in. The host starts the run, and its rules come with it: you need "
               "none of its mods.";
    return connecting;
}

/* An invite's addresses are not shown, since the player did not type them. */
static ShortString describe_connecting(const Ui *ui, const Match *match) {
    const Invite *invite = &match->invite;
    if (match->patient) return say(ui, "Waiting for the host");
    return *invite->code.letters
               ? say(ui, "Calling {address}",
                     format_address(invite->addresses.items[0], DEFAULT_PORT).text)
               : say(ui, "Calling the host");
}

static void draw_status(const Lobby *lobby) {
    const App *app = lobby->scene.context;
    const Match *match = lobby->launch.match;
    widget_sheet(&app->ui, STATUS);
    if (match && match->hosts) {
        draw_hosting(app, match);
        return;
    }
    widget_prose(&app->ui, box_centre(STATUS),
                 status_line(match, match ? describe_connecting(&app->ui, match).text : ""), PAPER,
                 STATUS.width - 200, 2);
    if (match) widget_spinner(&app->ui, vec2(STATUS.x + 56, box_centre(STATUS).y), 18, MINT);
}

static const char *hosting_prompt(const Match *match, int taken) {
    if (!match) return taken == 1 && !IN_BROWSER ? "Host online" : NULL;
    if (!match->hosts || ip_is_loopback(match->address.ip)) return NULL;
    return match->internet ? "This network only" : "Open to the internet";
}

static void draw_prompts(const Lobby *lobby, const PartyState *now) {
    const App *app = lobby->scene.context;
    const Match *match = lobby->launch.match;
    const bool is_open = lobby_is_open_host(lobby);
    WIDGET_PROMPTS(&app->ui, vec2(CENTRE, 672),
                   {ACTION_CONFIRM, !match || (is_open && now->taken > 1) ? "Start" : NULL},
                   {ACTION_EXTRA, app_can_invite(app, match) ? "Copy the invite" : NULL},
                   {ACTION_PANEL, hosting_prompt(match, now->taken)},
                   {ACTION_NEXT, is_open && now->taken < now->seats ? "Save a seat" : NULL},
                   {ACTION_BACK, match && match->hosts ? "Stop hosting" : "Back"});
}

void lobby_render(Scene *scene) {
    const Lobby *lobby = (Lobby *)scene;
    const Ui *ui = &((App *)scene->context)->ui;
    const Match *match = lobby->launch.match;
    const GameUi *game_ui = lobby->backdrop_of;
    const PartyState now = lobby_party(lobby);
    game_ui->backdrop->draw(lobby->backdrop, canvas_visible(ui->canvas).x - 100, CENTRE);
    widget_dim(ui, 1);
    widget_heading(ui, vec2(CENTRE, 56), match ? "ONLINE" : "CO-OP",
                   now.tables.rows ? say(ui, "{game}  ·  {place}", game_ui->game->name,
                                         game_ui->party->place(now.tables, now.setup))
                                         .text
                                   : "",
                   game_ui->accent);
    for (int seat = 0; seat < now.seats; seat++) {
        const Box box = box_around(
            vec2(CENTRE + 294 * ((float)seat - (float)(now.seats - 1) / 2), 324), 270, 380);
        if (seat < now.taken)
            draw_taken_seat(lobby, &now, seat, box);
        else
            draw_free_seat(lobby, seat, seat >= now.seats - now.saved, box);
    }
    draw_status(lobby);
    draw_prompts(lobby, &now);
}

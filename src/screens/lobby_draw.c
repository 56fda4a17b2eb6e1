#include "screens/lobby.h"

#include "ui/widgets.h"

static const float CENTRE = PAGE_WIDTH / 2.0f;
static const Box NOTICE = {64, 532, 1152, 100};

static const char *occupant_name(const Lobby *lobby, int seat) {
    const Match *match = lobby->launch.match;
    if (!match) return lobby->launch.devices[seat] == KEYBOARD_DEVICE ? "Keyboard" : "Gamepad";
    return seat == match->lobby.seat ? "You" : seat == 0 ? "Host" : "Guest";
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
    draw_text(ui->canvas, vec2(box.x + box.width - 20, box.y + 28), occupant_name(lobby, seat),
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

static void draw_free_seat(const Lobby *lobby, int seat, Box box) {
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
                 lobby->launch.match ? "Waiting for a player" : how_to_join(lobby).text, MIST,
                 box.width - 60, 3);
}

static void draw_fact(const Ui *ui, float x, const char *caption, const char *value, float size,
                      float room) {
    widget_caption(ui, vec2(x, NOTICE.y + 26), caption, MINT);
    draw_text(ui->canvas, vec2(x, NOTICE.y + 62), value,
              (TextStyle){.size = size,
                          .colour = rgb(CREAM),
                          .face = FACE_BLACK,
                          .tracking = size / 10,
                          .room = room});
}

static void draw_notice(const Lobby *lobby) {
    const Ui *ui = &((App *)lobby->scene.context)->ui;
    const Match *match = lobby->launch.match;
    widget_sheet(ui, NOTICE);
    if (!match || !match->hosts) {
        widget_prose(ui, box_centre(NOTICE),
                     !match ? "Up to four play at this screen, on any mix of pads and one "
                              "keyboard. Or host online, and each plays at their own."
                     : match->lobby.final ? "Setting out"
                     : match->config
                         ? "You are in. The host starts the run, and its rules come with it: you "
                           "need none of its mods."
                         : say(ui, "Calling {address}", format_address(match->address).text).text,
                     PAPER, NOTICE.width - 200, 2);
        if (match) widget_spinner(ui, vec2(NOTICE.x + 56, box_centre(NOTICE).y), 18, MINT);
        return;
    }
    draw_fact(ui, NOTICE.x + 28, "CODE", match->code.letters, 34, 220);
    draw_fact(ui, NOTICE.x + 280, "ADDRESS",
              *lobby->local_addresses.text ? lobby->local_addresses.text : "?", 20, 330);
    draw_fact(ui, NOTICE.x + 630, "UDP PORT", short_string("%d", match->address.port).text, 20,
              110);
    widget_prose(ui, vec2(NOTICE.x + 950, box_centre(NOTICE).y),
                 "Friends choose Join a game, and type the code. From outside your network they "
                 "need a forwarded port or a VPN.",
                 MIST, 350, 3);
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
            draw_free_seat(lobby, seat, box);
    }
    draw_notice(lobby);
    const bool starts = !match || (match->hosts && !match->lobby.fixed && now.taken > 1);
    WIDGET_PROMPTS(ui, vec2(CENTRE, 672), {ACTION_CONFIRM, starts ? "Start" : NULL},
                   {ACTION_PANEL, !match && now.taken == 1 ? "Host online" : NULL},
                   {ACTION_BACK, match && match->hosts ? "Stop hosting" : "Back"});
}

/* The `host` and `join` commands. They open a match, and hand it to the lobby screen, or with
 * --headless to headless_match.c. */
#include "cli/commands.h"

#include "net/udp_match.h"
#include "screens/registry.h"

enum { DEFAULT_PLAYERS = 2 };

/* Takes ownership of the match. */
static ExitStatus play(const Request *request, Match *match) {
    if (request->seconds_given || (request->headless && match->hosts))
        match->until = time_from_seconds(request->seconds);
    if (!request->headless) {
        Launch launch = request->game
                            ? launch_of(request)
                            : (Launch){.first_seat = request->pilot ? SEAT_PILOT : SEAT_PLAYER,
                                       .briefing = briefing_of(request)};
        launch.match = match;
        return show_window(request, &launch);
    }
    Content *content =
        match->hosts ? load_content(request, request->mods, request->mod_count) : NULL;
    const Tables tables = content ? content_tables(content, request->game->schema) : (Tables){0};
    ExitStatus status = EXIT_BAD_INPUT;
    Setup setup;
    Error error;
    if (content && !read_setup(request, tables, &setup, &error))
        complain(request, status, "%s", error.message);
    else if ((content || !match->hosts) && outputs_are_writable(request))
        status = play_headless(request, match, tables, content ? &setup : NULL);
    match_destroy(match);
    content_destroy(content);
    return status;
}

static bool has_conflicting_options(const Request *request) {
    if (!request->headless || !(request->screenshot || request->width)) return false;
    complain(request, EXIT_WRONG_USAGE,
             "--headless opens no window, so it takes no --size or --screenshot");
    return true;
}

static void warn_of_unused_options(const Request *request) {
    if (request->headless && request->language)
        warn_ignored(request, "language", "--headless opens no window");
    if (request->at > 0 && !request->screenshot)
        warn_ignored(request, "at",
                     "an online run cannot skip ahead; it only times a --screenshot");
}

/* Returns NULL if the host's options fit together. */
static const char *host_usage_problem(const Request *hosting) {
    if (hosting->late > 0 && hosting->setup.players - hosting->late < 2)
        return "--late must leave two of the --players to begin the run";
    if (hosting->internet && ip_is_loopback(hosting->bind.ip))
        return "--internet cannot reach a host that --bind keeps to this machine";
    if (hosting->internet && !ip_is_any(hosting->bind.ip) && !ip_is_v4(hosting->bind.ip))
        return "--internet asks the router for an IPv4 port, so --bind cannot be IPv6";
    return NULL;
}

ExitStatus command_host(const Request *request) {
    Request hosting = *request;
    Error error;
    if (!hosting.players_given) hosting.setup.players = DEFAULT_PLAYERS + hosting.late;
    if (hosting.setup.players == 1)
        return complain(&hosting, EXIT_WRONG_USAGE, "an online run has 2 to %d players",
                        MAX_PLAYERS);
    if (host_usage_problem(&hosting))
        return complain(&hosting, EXIT_WRONG_USAGE, "%s", host_usage_problem(&hosting));
    if (has_conflicting_options(&hosting)) return EXIT_WRONG_USAGE;
    warn_of_unused_options(&hosting);
    const Credentials credentials = credentials_create(hosting.code);
    Match *match = udp_host_match(hosting.bind, &credentials, hosting.setup.players, &error);
    if (!match) return complain(&hosting, EXIT_BAD_INPUT, "%s", error.message);
    match->lobby.fixed = true;
    match->lobby.saved = hosting.late;
    match->internet = hosting.internet;
    if (!hosting.public_address.port) hosting.public_address.port = match->address.port;
    if (!ip_is_any(hosting.public_address.ip))
        match->invite = invite_with_address(&match->invite, hosting.public_address);
    return play(&hosting, match);
}

/* Even a damaged invite is never taken for a name, since a lookup would give its secret away. */
static bool read_destination(const Request *request, Invite *invite, Error *error) {
    const char *text = request->operands[0];
    if (invite_is_in(text)) return invite_read(text, invite, error);
    *invite = (Invite){.code = request->code};
    return address_resolve(text, DEFAULT_PORT, &invite->addresses, error);
}

ExitStatus command_join(const Request *request) {
    Error error;
    Invite invite;
    if (!*request->code.letters && !invite_is_in(request->operands[0]))
        return complain(request, EXIT_WRONG_USAGE,
                        "join needs the host's whole invite, or its address and --code");
    if (has_conflicting_options(request)) return EXIT_WRONG_USAGE;
    warn_of_unused_options(request);
    if (*request->code.letters && invite_is_in(request->operands[0]))
        warn_ignored(request, "code", "an invite needs no code");
    if (request->headless && request->mod_count)
        warn_ignored(request, "mod",
                     "a guest plays by the host's tables, and --headless draws nothing");
    Match *match = read_destination(request, &invite, &error)
                       ? udp_join_match(&invite, GAMES, GAME_COUNT, &error)
                       : NULL;
    return match ? play(request, match) : complain(request, EXIT_BAD_INPUT, "%s", error.message);
}

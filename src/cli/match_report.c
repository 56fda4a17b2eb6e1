/* The messages and results that `host` and `join` print, with or without a window. */
#include "cli/commands.h"

#include "cli/summary.h"

void announce_match(const void *context, const Match *match, const PortMapping *mapping) {
    const Request *request = context;
    const Invite invite =
        match->internet ? port_mapping_invite(mapping, &match->invite) : match->invite;
    if (match->internet && mapping->state == MAPPING_OPEN)
        print_status(request, "open to the internet at %s",
                     format_address(mapping->outside, 0).text);
    else if (match->internet)
        print_status(request, "not open to the internet. %s",
                     port_mapping_advice(mapping->failure));
    print_status(request, "hosting %s on port %d with code %s", match->lobby.game,
                 match->address.port, invite.code.letters);
    fprintf(request->console.err, "invite: %s\n", invite_write(&invite).text);
    fflush(request->console.err);
}

static const char *ending_of(const Match *match) {
    if (match->disconnect == DISCONNECT_DESYNC) return "desync";
    return match->settled || match->disconnect == DISCONNECT_FINISHED ? "finished" : "parted";
}

void report_match(const void *context, const Match *match) {
    const Request *request = context;
    Summary summary = {.json = request->json};
    summary_run(&summary, match->rollback->drive->run);
    summary_int(&summary, "players", match->lobby.taken);
    summary_int(&summary, "seat", match->lobby.seat + 1);
    summary_text(&summary, "ending", ending_of(match));
    summary_int(&summary, "frames", match->frames);
    summary_int(&summary, "stalls", match->stalls);
    summary_int(&summary, "rollbacks", match->rollback->misses);
    summary_int(&summary, "delay", match->rollback->delay);
    summary_int(&summary, "ping", match->pings[match->lobby.seat]);
    summary_print(&summary, request->console.out);
}

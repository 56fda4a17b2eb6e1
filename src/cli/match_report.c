/* The messages and results that `host` and `join` print, with or without a window. */
#include "cli/commands.h"

#include "cli/summary.h"

void print_status(const Request *request, const char *news) {
    complain(request, EXIT_OK, "%s", news);
    fflush(request->console.err);
}

void announce_match(const Request *request, const Match *match) {
    if (match->hosts)
        print_status(request,
                     short_string("hosting %s on port %d with code %s", request->game->schema->id,
                                  match->address.port, match->code.letters)
                         .text);
}

void report_match(const void *context, const Match *match) {
    static const char *const ENDINGS[DISCONNECT_REASON_COUNT] = {
        [DISCONNECT_FINISHED] = "finished", [DISCONNECT_DESYNC] = "desync"};
    const Request *request = context;
    Summary summary = {.json = request->json};
    summary_run(&summary, match->rollback->drive->run);
    summary_int(&summary, "players", match->lobby.taken);
    summary_int(&summary, "seat", match->lobby.seat + 1);
    summary_text(&summary, "ending",
                 ENDINGS[match->disconnect] ? ENDINGS[match->disconnect] : "parted");
    summary_int(&summary, "frames", match->frames);
    summary_int(&summary, "stalls", match->stalls);
    summary_int(&summary, "rollbacks", match->rollback->misses);
    summary_int(&summary, "delay", match->rollback->delay);
    summary_print(&summary, request->console.out);
}

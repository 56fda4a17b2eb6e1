/* Who is in the lobby and what each has chosen, whether the couch, the host or a guest knows it. */
#include "screens/lobby.h"

bool lobby_is_guest(const Lobby *lobby) {
    return lobby->launch.match && !lobby->launch.match->hosts;
}

static int choice_count(const Front *front, Tables tables) {
    return front->party->table
               ? table_row_count(tables.schema->shape, tables.rows, front->party->table)
               : 0;
}

/* The row that the setup gives that seat. */
static int choice_in(const Front *front, Tables tables, const Setup *setup, int seat) {
    if (!front->party->table) return 0;
    RowList chosen;
    Error invalid; /* The lobby said so as it opened. */
    return setup_get_rows(setup, front->party->option, tables, front->party->table, 0, &chosen,
                          &invalid)
               ? row_list_for(chosen, seat)
               : 0;
}

Gathering lobby_gathering(const Lobby *lobby) {
    const App *app = lobby->scene.context;
    const Match *match = lobby->launch.match;
    const Front *front = lobby->launch.front;
    if (lobby_is_guest(lobby) && !match->offer) return (Gathering){.seats = MAX_PLAYERS};
    const bool fixed = match && match->lobby.fixed;
    Gathering now = {match && match->offer ? match->offer->tables
                                           : content_tables(app->content, front->game->schema),
                     match && match->offer ? &match->offer->setup : &lobby->settled,
                     match ? match->lobby.taken : lobby->taken,
                     match ? match->lobby.seats : MAX_PLAYERS,
                     .may_choose = !fixed && front->party->table};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const int choice = !match                      ? lobby->choices[seat]
                           : seat == match->lobby.seat ? match->choice
                                                       : match->lobby.choices[seat];
        now.choices[seat] = !fixed && choice < choice_count(front, now.tables)
                                ? choice
                                : choice_in(front, now.tables, now.setup, seat);
    }
    return now;
}

int lobby_next_choice(const Lobby *lobby, int seat, int way, bool unlike) {
    const Gathering now = lobby_gathering(lobby);
    const PartyType *party = lobby->launch.front->party;
    const int count = choice_count(lobby->launch.front, now.tables);
    int choice = now.choices[seat], at = 0;
    if (count == 0) return choice;
    Arena arena = {0};
    int *rows = ARENA_ARRAY(&arena, int, count);
    table_in_order(now.tables.schema->shape, now.tables.rows, party->table, rows);
    while (rows[at] != choice) at++;
    for (int step = count, best = 0; step > 0; step--) {
        const int row = rows[(at + count + way * step) % count];
        int merit = party->is_open(lobby->scene.context, now.tables, row) ? 2 : 0;
        for (int other = 0; unlike && merit == 2 && other < seat; other++)
            merit -= now.choices[other] == row;
        if (merit == 0 || merit < best) continue;
        best = merit;
        choice = row;
    }
    arena_release(&arena);
    return choice;
}

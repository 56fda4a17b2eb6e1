/* Works out who is in the lobby and what each has chosen, for local co-op, a host or a guest. */
#include "screens/lobby.h"

bool lobby_is_guest(const Lobby *lobby) {
    return lobby->launch.match && !lobby->launch.match->hosts;
}

bool lobby_is_open_host(const Lobby *lobby) {
    const Match *match = lobby->launch.match;
    return match && match->hosts && !match->lobby.fixed;
}

int lobby_choice_count(const GameUi *game_ui, Tables tables) {
    return table_row_count(tables.schema->desc, tables.rows, game_ui->party->table);
}

/* Returns the row that the setup assigns to that seat. */
static int choice_in_setup(const GameUi *game_ui, Tables tables, const Setup *setup, int seat) {
    if (lobby_choice_count(game_ui, tables) == 0) return 0;
    RowList chosen;
    Error invalid; /* Ignored, since the lobby reported it on opening. */
    return setup_get_rows(setup, game_ui->party->option, tables, game_ui->party->table, 0, &chosen,
                          &invalid)
               ? row_list_for(chosen, seat)
               : 0;
}

PartyState lobby_party(const Lobby *lobby) {
    const App *app = lobby->scene.context;
    const Match *match = lobby->launch.match;
    const GameUi *game_ui = lobby->launch.game_ui;
    if (lobby_is_guest(lobby) && !match->config) return (PartyState){.seats = MAX_PLAYERS};
    const bool fixed = match && match->lobby.fixed;
    const Tables tables = match && match->config
                              ? match->config->tables
                              : content_tables(app->content, game_ui->game->schema);
    PartyState now = {tables,
                      match && match->config ? &match->config->setup : &lobby->resolved,
                      match ? match->lobby.taken : lobby->taken,
                      match ? match->lobby.saved : 0,
                      match ? match->lobby.seats : MAX_PLAYERS,
                      .may_choose = !fixed && lobby_choice_count(game_ui, tables) > 0};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const int choice = !match                      ? lobby->choices[seat]
                           : seat == match->lobby.seat ? match->choice
                                                       : match->lobby.choices[seat];
        now.choices[seat] = !fixed && choice < lobby_choice_count(game_ui, now.tables)
                                ? choice
                                : choice_in_setup(game_ui, now.tables, now.setup, seat);
    }
    return now;
}

int lobby_next_choice(const Lobby *lobby, int seat, int way, bool avoid_taken) {
    const PartyState now = lobby_party(lobby);
    const PartyType *party = lobby->launch.game_ui->party;
    /* A guest has no tables until the host's config has arrived. */
    const int count = now.tables.schema ? lobby_choice_count(lobby->launch.game_ui, now.tables) : 0;
    int choice = now.choices[seat], at = 0;
    if (count == 0) return choice;
    Arena arena = {0};
    int *rows = ARENA_ARRAY(&arena, int, count);
    table_in_order(now.tables.schema->desc, now.tables.rows, party->table, rows);
    while (rows[at] != choice) at++;
    /* A row's merit is 2, or 1 if it is taken, or 0 if it is locked. The nearest row is tried last,
     * so that it wins a tie. */
    for (int step = count, best = 0; step > 0; step--) {
        const int row = rows[(at + count + way * step) % count];
        int merit = party->is_open(lobby->scene.context, now.tables, row) ? 2 : 0;
        for (int other = 0; avoid_taken && merit == 2 && other < seat; other++)
            merit -= now.choices[other] == row;
        if (merit == 0 || merit < best) continue;
        best = merit;
        choice = row;
    }
    arena_release(&arena);
    return choice;
}

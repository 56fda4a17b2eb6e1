#include "session/run_info.h"

#include <inttypes.h>

#include "tables/dump.h"

void run_info_set_board(RunInfo *info, const GameUi *game_ui, Tables tables, const Setup *setup) {
    const uint64_t hash = tables_hash(tables);
    info->game = short_string("%s", game_ui->game->schema->id);
    info->players = setup->players;
    info->rules = setup->rules_version;
    info->kind = info->tables = (ShortString){{0}};
    if (!tables_are_standard(game_ui->game, hash)) info->tables = short_string("%016" PRIx64, hash);
    for (const char *const *option = game_ui->leaderboard_options; *option; option++)
        if (*setup_get(setup, *option))
            info->kind = short_string("%s%s%s=%s", info->kind.text, *info->kind.text ? " " : "",
                                      *option, setup_get(setup, *option));
}

void run_info_set_result(RunInfo *info, const GameUi *game_ui, Run *run) {
    const RunStatus status = run_status(run);
    info->outcome = status.outcome;
    info->score = status.score;
    info->seconds = status.clock.now / SECOND;
    info->terms = info->icons = (ShortString){{0}};
    game_ui->describe(&run->setup, run_snapshot(run), info);
}

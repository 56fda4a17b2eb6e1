#include "cli/balance_groups.h"

#include "cli/balance_report.h"
#include "cli/commands.h"

/* What --by names. With neither member set, it is the skill. */
typedef struct Grouping {
    const char *table;
    const GameOption *option; /* NULL if the table is that of the families. */
} Grouping;

static bool find_grouping(const Request *request, const Setup *setup, Grouping *grouping,
                          Error *error) {
    const Game *game = request->game;
    const char *by = request->by;
    const bool is_skill = strcmp(by, "skill") == 0,
               is_family = game->families && strcmp(by, "family") == 0;
    ShortString known = short_string("skill%s", game->families ? ", family" : "");
    *grouping = (Grouping){is_family ? game->families : NULL, NULL};
    for (const GameOption *option = game->options; option->name; option++) {
        if (option->kind != OPTION_ROWS) continue;
        known = short_string("%.200s, %.40s", known.text, option->name);
        if (strcmp(by, option->name) == 0) *grouping = (Grouping){option->table, option};
    }
    if (!is_skill && !grouping->table)
        return fail(error, "--by %s: expected one of %s", by, known.text);
    if (!grouping->option && request->idle)
        return fail(error, "--by %s is for the pilot, which does not play with --idle", by);
    const bool is_given = is_skill    ? request->skill_given
                          : is_family ? request->family != NULL
                                      : *setup_get(setup, by) != 0;
    return !is_given ||
           fail(error, "--by %s plays each %s in turn, so it takes no --%s", by, by, by);
}

static void print_group(const Request *request, const char *id, const BalanceReport *report) {
    Summary losses = {.is_inline = true};
    summary_figures(&losses, "", &report->losses);
    fprintf(request->console.out, "%-20s %7s %8s  %s\n", id,
            balance_report_percent(report->win_rate).text,
            format_clock(report->median_seconds).text,
            report->win_rate < 1 ? bytes_as_text(&losses.text) : "");
    fflush(request->console.out);
    bytes_release(&losses.text);
}

/* Prints the group's line, or with --json adds it to the list. */
static bool play_group(Request request, const Content *content, Setup setup, Grouping grouping,
                       int row, Bytes *list, Error *error) {
    const Tables tables = content_tables(content, request.game->schema);
    const char *id = grouping.table
                         ? table_row_id(tables.schema->desc, tables.rows, grouping.table, row)
                         : SKILLS[row].name;
    if (grouping.option)
        setup_set(&setup, request.arena, grouping.option->name, id);
    else if (grouping.table)
        request.family = id;
    else
        request.skill = (Skill)row;
    Setup resolved = setup;
    if (!game_resolve_setup(request.game, tables, &resolved, request.arena, error)) return false;
    BalanceReport report;
    balance_report_run(&report, &request, content, &setup);
    warn_of_limits(&request, &report.limits);
    if (request.json) {
        Summary item = {.json = true};
        summary_text(&item, "id", id);
        balance_report_summarise(&report, &item);
        summary_list_item(list, &item);
    } else {
        print_group(&request, id, &report);
    }
    balance_report_release(&report);
    return true;
}

ExitStatus balance_groups(const Request *request, const Content *content, const Setup *setup) {
    const Tables tables = content_tables(content, request->game->schema);
    Grouping grouping;
    Error error;
    if (!find_grouping(request, setup, &grouping, &error))
        return complain(request, EXIT_WRONG_USAGE, "%s", error.message);
    const int count = grouping.table
                          ? table_row_count(tables.schema->desc, tables.rows, grouping.table)
                          : SKILL_COUNT;
    int *rows = ARENA_ARRAY(request->arena, int, count);
    for (int i = 0; i < count; i++) rows[i] = i;
    if (grouping.table) table_in_order(tables.schema->desc, tables.rows, grouping.table, rows);
    if (!request->json)
        fprintf(request->console.out, "%-20s %7s %8s\n", request->by, "won", "median");
    Bytes list = {0};
    for (int i = 0; i < count; i++)
        if (!play_group(*request, content, *setup, grouping, rows[i], &list, &error)) {
            bytes_release(&list);
            return complain(request, EXIT_BAD_INPUT, "%s", error.message);
        }
    if (!request->json) return EXIT_OK;
    Summary summary = {.json = true};
    summary_text(&summary, "game", request->game->schema->id);
    summary_text(&summary, "by", request->by);
    summary_put_list(&summary, "groups", &list);
    summary_print(&summary, request->console.out);
    return EXIT_OK;
}

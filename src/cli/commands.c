#include "cli/commands.h"

#include "content/language.h"
#include "driver/setup_code.h"
#include "profile/replay_file.h"
#include "screens/registry.h"

enum { MAX_MESSAGE_BYTES = 8192 };

ExitStatus complain(const Request *request, ExitStatus status, const char *format, ...) {
    char message[MAX_MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fprintf(request->console.err, "tidestorm: %s\n%s", message,
            status == EXIT_WRONG_USAGE ? "Try 'tidestorm --help'.\n" : "");
    /* Wrong usage may be a script's misspelt --headless, so it gets a box only as a last resort. */
    if (status == EXIT_WRONG_USAGE ? request->console.absent : request->console.unread)
        request->console.alert(message);
    return status;
}

void print_status(const Request *request, const char *format, ...) {
    char message[MAX_MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fprintf(request->console.err, "tidestorm: %s\n", message);
    fflush(request->console.err);
}

void warn_ignored(const Request *request, const char *option, const char *reason) {
    print_status(request, "warning: --%s is ignored, since %s", option, reason);
}

bool print_problems(const Request *request, const Problems *problems) {
    Bytes text = {0};
    for (int i = 0; i < problems->count; i++) problem_print(&problems->kept[i], &text);
    fputs(bytes_as_text(&text), request->console.err);
    bytes_release(&text);
    return problems->errors == 0;
}

void warn_of_limits(const Request *request, const LimitLog *limits) {
    for (int i = 0; i < limits->count; i++) {
        const ShortString warning = limit_warning(limits->entries[i]);
        if (*warning.text) print_status(request, "warning: %s", warning.text);
    }
}

Content *load_content(const Request *request, const Mod *mods, int mod_count) {
    const Recipe recipe = recipe_of(mods, mod_count);
    Content *content = content_load(&recipe);
    fputs(content->report, request->console.err);
    if (content->usable) return content;
    content_destroy(content);
    return NULL;
}

Briefing briefing_of(const Request *request) {
    return (Briefing){request->skill, symbol_key(request->family ? request->family : ""),
                      request->no_prisms};
}

/* Any tag of a weapon will do, since a mod need not give it a row of its own. */
static bool check_family(const Request *request, Tables tables, Error *error) {
    const Game *game = request->game;
    if (!request->family) return true;
    if (!game->families)
        return fail(error, "%s has no drafts, so it takes no --family", game->name);
    const Field *weapons = desc_field(tables.schema->desc, game->balance.table),
                *tags = desc_field(weapons->desc, "tags");
    for (int row = 0; row < field_rows(weapons, tables.rows).count; row++)
        if (tags_have(*(const Tags *)field_address(tags, field_row(weapons, tables.rows, row)),
                      symbol_key(request->family)))
            return true;
    return fail(
        error, "--family %s: no weapon has that tag, and %s", request->family,
        table_explain_missing(tables.schema->desc, tables.rows, game->families, request->family)
            .text);
}

bool read_setup(const Request *request, Tables tables, Setup *setup, Error *error) {
    const Game *game = request->game;
    if (!check_family(request, tables, error)) return false;
    if (request->no_prisms && !game->has_prisms)
        return fail(error, "%s has no prisms, so it takes no --no-prisms", game->name);

    bool same_tables = true;
    *setup = request->setup;
    if (request->setup_code && !setup_code_read(game, tables, request->setup_code, setup,
                                                request->arena, &same_tables, error))
        return false;
    if (!same_tables)
        print_status(
            request,
            "warning: that code was made with other mods or another version, so this run will "
            "differ");
    Setup resolved = *setup;
    if (!game_resolve_setup(game, tables, &resolved, request->arena, error)) return false;
    return !request->seed_given || resolved.seed == setup->seed ||
           fail(error, "that run has a seed of its own, so it takes no --seed");
}

Replay *load_replay(const char *path, Error *error) {
    return replay_load(path, GAMES, GAME_COUNT, error);
}

bool has_language(const Content *content, const char *code, Error *error) {
    if (!code || language_is_provided(&content->assets, code)) return true;
    ShortString codes = language_after(&content->assets, "");
    for (ShortString next = codes; *(next = language_after(&content->assets, next.text)).text;)
        codes = short_string("%s, %s", codes.text, next.text);
    return fail(error, "no mod has a lang/%s.json; the languages are %s", code, codes.text);
}

void brief_pilots(const Request *request, Drive *drive) {
    drive_brief_pilots(drive, briefing_of(request));
    if (request->idle_from_given) drive->idle_from = time_from_seconds(request->idle_from);
}

void start_recording(const Request *request, Drive *drive) {
    drive_record(drive);
    if (request->name)
        recorder_set_label(&drive->recorder,
                           &(ReplayLabel){.name = short_string("%s", request->name)});
}

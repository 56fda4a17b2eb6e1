#include "driver/run.h"

#include <stdlib.h>

#include "base/memory.h"

static bool has_option(const Game *game, const char *name) {
    for (const GameOption *option = game->options; option->name; option++)
        if (strcmp(option->name, name) == 0) return true;
    return false;
}

bool game_takes_setup(const Game *game, const Setup *setup, Error *error) {
    for (int i = 0; i < setup->option_count; i++)
        if (!has_option(game, setup->options[i].name))
            return fail(error, "%s has no option \"%s\"", game->name, setup->options[i].name);
    return (setup->players >= 1 && setup->players <= MAX_PLAYERS) ||
           fail(error, "a run has 1 to %d players", MAX_PLAYERS);
}

bool game_resolve_setup(const Game *game, Tables tables, Setup *setup, Arena *arena, Error *error) {
    *setup = setup_copy(setup, arena);
    if (!setup->rules_version) setup->rules_version = RULES_VERSION_LATEST;
    return game_takes_setup(game, setup, error) && game->resolve_setup(tables, setup, arena, error);
}

Run *run_create(const Game *game, Tables tables, const Setup *setup, SimdLevel simd, Error *error) {
    Run *run = NEW(Run);
    run->game = game;
    run->tables = tables;
    run->setup = *setup;
    if (!game_resolve_setup(game, tables, &run->setup, &run->arena, error)) {
        run_destroy(run);
        return NULL;
    }
    run->arena.prefault = true;
    run->state = game->start(
        tables, &run->setup,
        (RunContext){&run->arena, &run->events, &run->limits, &run->meter, simd, &run->parallel});
    return run;
}

void run_destroy(Run *run) {
    if (!run) return;
    arena_release(&run->arena);
    free(run);
}

static void use_tool(Run *run, Command command) {
    const Practice *practice = run->game->practice;
    if (command.kind < COMMAND_TOOL || command.kind >= COMMAND_TOOL + practice->tool_count) return;
    const Tool *tool = &practice->tools[command.kind - COMMAND_TOOL];
    if (!tool->table)
        tool->use(run->state, command.argument);
    else if (command.argument < tool_row_count(tool, run->tables))
        tool->use(run->state, tool_row(tool, run->tables, command.argument));
}

void run_step(Run *run, const Input *inputs) {
    if (run->setup.practice) use_tool(run, inputs[0].command);
    run->game->step(run->state, inputs);
    if (run->setup.practice) run->game->practice->hold_dummies(run->state);
    limit_note(&run->limits, LIMIT_JOURNAL, run->events.journal_count == JOURNAL_LENGTH);
    limit_log_update(&run->limits, run_status(run).clock.now);
    run->snapshot = NULL;
}

RunStatus run_status(const Run *run) {
    return run->game->status(run->state);
}

uint64_t run_hash(const Run *run) {
    StateHash whole = {0};
    run->game->hash(run->state, &whole);
    return whole.hash.value;
}

StateParts run_hash_parts(const Run *run) {
    StateParts parts = {0};
    run->game->hash(run->state, &(StateHash){.parts = &parts});
    return parts;
}

const void *run_snapshot(Run *run) {
    if (!run->snapshot) run->snapshot = run->game->publish(run->state);
    return run->snapshot;
}

void run_save(Run *run, Bytes *image) {
    bytes_truncate(image, 0);
    run->game->serialize(run->state, &(Serializer){.save_to = image});
}

void run_restore(Run *run, const Bytes *image) {
    Reader reader = reader_of(image->data, image->size);
    run->game->serialize(run->state, &(Serializer){.restore_from = &reader});
    run->snapshot = NULL;
}

void run_carry_over(Run *run, Run *old) {
    const Practice *practice = run->game->practice;
    run->parallel = old->parallel;
    run->events.count = 0;
    run->snapshot = NULL;
    if (!tables_have_same_rows(run->tables.schema->desc, run->tables.rows, old->tables.rows) ||
        !practice->fits(run->state, old->state)) {
        practice->carry(run->state, old->state);
        return;
    }
    Bytes image = {0};
    run_save(old, &image);
    run_restore(run, &image);
    bytes_release(&image);
    run->events = old->events;
    practice->refresh(run->state, old->state);
}

Input run_advise(Run *run, Pilot *pilot, int seat) {
    const RunStatus status = run_status(run);
    if (!pilot->random.state)
        pilot->random = random_stream(run->setup.seed, short_string("pilot %d", seat).text);
    Command command = {0};
    if (status.waiting || status.clock.now >= pilot->think_at)
        command = run->game->think(pilot, run_snapshot(run), seat);
    Input input = pilot_act(pilot, status.clock.now);
    input.command = command;
    return input;
}

const char *outcome_name(Outcome outcome) {
    static const char *const NAMES[] = {"alive", "dead", "won", "over"};
    return NAMES[outcome];
}

bool tables_are_standard(const Game *game, uint64_t tables_hash) {
    for (const uint64_t *standard = game->standard_tables; *standard; standard++)
        if (*standard == tables_hash) return true;
    return false;
}

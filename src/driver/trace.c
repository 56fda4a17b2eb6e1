#include "driver/trace.h"

#include "tables/json.h"

static void put_text(Trace *trace, const char *key, const char *text) {
    bytes_print(&trace->line, ",\"%s\":", key);
    json_put_string(&trace->line, text);
}

/* Three decimals keep the lines short, and whole numbers are quick to print. */
static void put_number(Trace *trace, const char *key, double value) {
    if (fabs(value) >= 1e12 || (value != 0 && fabs(value) < 0.001)) {
        bytes_print(&trace->line, ",\"%s\":%s", key, format_exact(value, false).text);
        return;
    }
    const long long thousandths = (long long)(fabs(value) * 1000 + 0.5);
    bytes_print(&trace->line, ",\"%s\":%s%lld", key, value < 0 ? "-" : "", thousandths / 1000);
    if (thousandths % 1000) bytes_print(&trace->line, ".%03lld", thousandths % 1000);
}

static void put_place(Trace *trace, const char *x, const char *y, Vec2 place) {
    put_number(trace, x, place.x);
    put_number(trace, y, place.y);
}

/* Players count from 1, as they do on screen. */
static void put_player(Trace *trace, int player) {
    if (player != NO_PLAYER) put_number(trace, "player", player + 1);
}

static void open_line(Trace *trace, GameTime time, const char *event, const char *table,
                      const char *row) {
    bytes_truncate(&trace->line, 0);
    bytes_print(&trace->line, "{\"seconds\":%lld.%06lld", (long long)(time / SECOND),
                (long long)(time % SECOND));
    put_text(trace, "event", event);
    put_text(trace, "row", row);
    if (*table) put_text(trace, "table", table);
}

static void close_line(Trace *trace) {
    bytes_print(&trace->line, "}\n");
    trace->sink(trace->context, &trace->line);
}

/* The run logs a limit at the end of its tick, so it is written before whatever comes next. */
static void write_limits(Trace *trace) {
    const LimitLog *limits = &trace->run->limits;
    for (; trace->limits_written < limits->count; trace->limits_written++) {
        const struct LimitEntry entry = limits->entries[trace->limits_written];
        open_line(trace, entry.time, "limit", "", "");
        put_text(trace, "limit", limit_id(entry.limit));
        close_line(trace);
    }
}

static void write_event(void *observer, const Event *event) {
    Trace *trace = observer;
    const Run *run = trace->run;
    const EventType *type = &run->game->event_types.rows[event->kind];
    const SpawnBatch *batch = &run->events.batch;
    const bool in_batch = batch->table && type->name_in_batch;
    const char *table =
        event->strong && type->table_if_strong ? type->table_if_strong : type->table;
    const bool has_row = table && event->row != NO_ROW;
    write_limits(trace);
    open_line(trace, event->time, in_batch ? type->name_in_batch : type->name, has_row ? table : "",
              has_row ? table_row_id(run->tables.schema->desc, run->tables.rows, table, event->row)
                      : "");
    if (in_batch)
        put_text(
            trace, "batch",
            short_string("%s.%s.%lld", batch->table, batch->row, (long long)batch->number).text);
    if (type->has & EVENT_HAS_PLAYER) put_player(trace, event->player);
    if (type->has & EVENT_HAS_PLACE) put_place(trace, "x", "y", event->place);
    if (type->has & EVENT_HAS_DESTINATION) put_place(trace, "to_x", "to_y", event->toward);
    if (type->amount) put_number(trace, type->amount, event->amount);
    if (type->measure) put_number(trace, type->measure, event->measure);
    if (type->strong)
        bytes_print(&trace->line, ",\"%s\":%s", type->strong, event->strong ? "true" : "false");
    close_line(trace);
}

static void write_trigger(void *observer, const TriggerNote *note) {
    Trace *trace = observer;
    write_limits(trace);
    open_line(trace, note->time, note->waits ? "trigger_waits" : "trigger", note->table, note->row);
    put_text(trace, "trigger", note->trigger);
    put_text(trace, "on", note->on);
    put_player(trace, note->player);
    put_place(trace, "x", "y", note->place);
    put_number(trace, "amount", note->amount);
    close_line(trace);
}

static void write_effect(void *observer, const EffectNote *note) {
    Trace *trace = observer;
    write_limits(trace);
    open_line(trace, note->time, "effect", note->table, note->row);
    put_text(trace, "effect", note->effect);
    if (*note->what) put_text(trace, "what", note->what);
    put_text(trace, "to", note->to);
    put_player(trace, note->player);
    if (!is_nan(note->amount)) put_number(trace, "amount", note->amount);
    close_line(trace);
}

/* An attack's own hits are events already. */
static void write_damage(void *observer, const DamageNote *note) {
    Trace *trace = observer;
    if (note->is_hit) return;
    write_limits(trace);
    open_line(trace, note->time, "damage", note->table, note->row);
    put_player(trace, note->player);
    put_number(trace, "amount", note->amount);
    if (note->by) put_text(trace, "by", note->by);
    close_line(trace);
}

void trace_begin(Trace *trace, Run *run, TraceSink *sink, void *context) {
    *trace = (Trace){.run = run, .sink = sink, .context = context};
    Events *events = &run->events;
    /* These were emitted as the run was created. */
    for (int i = 0; i < events->count; i++) write_event(trace, &events->queue[i]);
    events->observer = trace;
    events->observe_event = write_event;
    events->observe_trigger = write_trigger;
    events->observe_effect = write_effect;
    events->observe_damage = write_damage;
}

void trace_end(Trace *trace) {
    const RunStatus status = run_status(trace->run);
    write_limits(trace);
    open_line(trace, status.clock.now, "end", "", "");
    put_text(trace, "outcome", outcome_name(status.outcome));
    close_line(trace);
    Events *events = &trace->run->events;
    events->observe_event = NULL;
    events->observe_trigger = NULL;
    events->observe_effect = NULL;
    events->observe_damage = NULL;
    bytes_release(&trace->line);
}

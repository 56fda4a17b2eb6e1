#include "cli/summary.h"

#include <inttypes.h>

#include "driver/setup_code.h"
#include "tables/json.h"

static void begin(Summary *summary, const char *key) {
    const bool first = summary->text.size == 0;
    if (summary->json)
        bytes_print(&summary->text, "%s\"%s\":", first ? "{" : ",", key);
    else if (summary->is_inline)
        bytes_print(&summary->text, "%s%s ", first ? "" : ", ", key);
    else
        bytes_print(&summary->text, "%s%-17s ", first ? "" : "\n", key);
}

static void put_text(Summary *summary, const char *text) {
    if (summary->json)
        json_put_string(&summary->text, text);
    else
        bytes_print(&summary->text, "%s", text);
}

static void put_either(Summary *summary, const char *json, const char *plain) {
    bytes_print(&summary->text, "%s", summary->json ? json : plain);
}

void summary_text(Summary *summary, const char *key, const char *value) {
    begin(summary, key);
    put_text(summary, value);
}

void summary_int(Summary *summary, const char *key, int64_t value) {
    begin(summary, key);
    bytes_print(&summary->text, "%" PRId64, value);
}

void summary_real(Summary *summary, const char *key, double value, int decimals) {
    text_to_number(short_string("%.*f", decimals, value).text, &value);
    begin(summary, key);
    bytes_print(&summary->text, "%s", format_exact(value, false).text);
}

void summary_flag(Summary *summary, const char *key, bool value) {
    begin(summary, key);
    put_either(summary, value ? "true" : "false", value ? "yes" : "no");
}

void summary_hash(Summary *summary, const char *key, uint64_t hash) {
    summary_text(summary, key, short_string("%016" PRIx64, hash).text);
}

void summary_list(Summary *summary, const char *key, const char *const *items, int count) {
    begin(summary, key);
    put_either(summary, "[", count ? "" : "none");
    for (int i = 0; i < count; i++) {
        if (i > 0) put_either(summary, ",", ", ");
        put_text(summary, items[i]);
    }
    put_either(summary, "]", "");
}

void summary_setup(Summary *summary, const char *key, const Setup *setup) {
    begin(summary, key);
    if (summary->json)
        bytes_print(&summary->text, "{\"seed\":\"%" PRIu64 "\",\"players\":%d", setup->seed,
                    setup->players);
    else
        bytes_print(&summary->text, "--seed %" PRIu64 " --players %d", setup->seed, setup->players);
    for (int i = 0; i < setup->option_count; i++) {
        put_either(summary, ",", " --");
        put_text(summary, setup->options[i].name);
        put_either(summary, ":", " ");
        put_text(summary, setup->options[i].value);
    }
    put_either(summary, "}", "");
}

void summary_code(Summary *summary, const char *key, const Run *run) {
    Bytes code = {0};
    setup_code_write(run->game, run->tables, &run->setup, &code);
    summary_text(summary, key, bytes_as_text(&code));
    bytes_release(&code);
}

void summary_json(Summary *summary, const char *key, const char *json) {
    if (!summary->json) return;
    begin(summary, key);
    bytes_print(&summary->text, "%s", json);
}

void summary_nest(Summary *summary, const char *key, Summary *inner) {
    begin(summary, key);
    if (inner->text.size == 0) put_either(summary, "{", "none");
    bytes_print(&summary->text, "%s", bytes_as_text(&inner->text));
    put_either(summary, "}", "");
    bytes_release(&inner->text);
}

void summary_list_item(Bytes *list, Summary *item) {
    bytes_print(list, "%s%s}", list->size ? "," : "[", bytes_as_text(&item->text));
    bytes_release(&item->text);
}

void summary_put_list(Summary *summary, const char *key, Bytes *list) {
    bytes_print(list, "%s]", list->size ? "" : "[");
    summary_json(summary, key, bytes_as_text(list));
    bytes_release(list);
}

void summary_run(Summary *summary, const Run *run) {
    const RunStatus status = run_status(run);
    summary_text(summary, "game", run->game->schema->id);
    summary_text(summary, "seed", short_string("%" PRIu64, run->setup.seed).text);
    summary_int(summary, "rules_version", run->setup.rules_version);
    summary_int(summary, "ticks", status.clock.ticks);
    summary_real(summary, "seconds", time_to_seconds(status.clock.now), 3);
    summary_text(summary, "outcome", outcome_name(status.outcome));
    summary_int(summary, "score", status.score);
    summary_int(summary, "kills", status.kills);
    summary_int(summary, "peak_foes", status.peak_foes);
    for (int i = 0; i < STATUS_TALLIES && status.tallies[i].name; i++)
        summary_int(summary, status.tallies[i].name, status.tallies[i].value);
    const char *limits[LIMIT_COUNT];
    for (int i = 0; i < run->limits.count; i++) limits[i] = limit_id(run->limits.entries[i].limit);
    if (summary->json || run->limits.count)
        summary_list(summary, "limits", limits, run->limits.count);
    summary_hash(summary, "hash", run_hash(run));
}

void summary_print(Summary *summary, FILE *out) {
    fprintf(out, "%s%s\n", bytes_as_text(&summary->text), summary->json ? "}" : "");
    bytes_release(&summary->text);
}

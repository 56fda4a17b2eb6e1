#include "cli/commands.h"

#include "cli/study.h"
#include "cli/summary.h"
#include "platform/files.h"

enum { MOST_TIMES_LISTED = 22 };

static void print_course(const Study *study, FILE *out) {
    static const int STRIDES[] = {1, 3, 6, 12, 30, 60};
    int stride = 1;
    for (int i = 0; study->waypoints.count > stride * MOST_TIMES_LISTED; i++)
        stride = i < COUNT_OF(STRIDES) ? STRIDES[i] : 2 * stride;
    fprintf(out, "\n%8s %10s %11s %8s\n", "time", "surviving", study->tally, "foes");
    for (int i = 0; i < study->waypoints.count; i += stride) {
        const Waypoint *at = &study->waypoints.rows[i];
        fprintf(out, "%8s %10s %11s %8s\n", words_clock(at->seconds).text,
                study_percent(at->surviving).text, words_grouped(whole_part(at->tally)).text,
                words_grouped(whole_part(at->foes)).text);
    }
}

static void print_weapons(const Study *study, FILE *out) {
    const bool tried = study->game->armoury.trial;
    fprintf(out, "\n%-18s %7s %7s %7s%s\n", "weapon", "damage", "picked", "held",
            tried ? "  fixed crowd, a second" : "");
    for (const WeaponFigures *weapon = study->weapons.rows;
         weapon < study->weapons.rows + study->weapons.count; weapon++) {
        fprintf(out, "%-18s %7s %7s %7s", weapon->id, study_percent(weapon->damage_share).text,
                study_percent(weapon->pick_rate).text, study_percent(weapon->held_rate).text);
        if (tried)
            fprintf(out, " %8s  %s", words_grouped(whole_part(weapon->trial_dps)).text,
                    study_verdict(weapon).text);
        fputs("\n", out);
    }
}

/* Ends the item that is being written, and adds it to a JSON list. */
static void list_item(Bytes *list, Summary *item) {
    bytes_print(list, "%s%s}", list->size > 1 ? "," : "", bytes_as_text(&item->text));
    bytes_release(&item->text);
}

static void put_list(Summary *summary, const char *key, Bytes *list) {
    bytes_print(list, "]");
    summary_json(summary, key, bytes_as_text(list));
    bytes_release(list);
}

static void put_lists(Summary *summary, const Study *study) {
    Bytes list = {0};
    Summary item = {.json = true};
    bytes_print(&list, "[");
    for (const Waypoint *at = study->waypoints.rows;
         at < study->waypoints.rows + study->waypoints.count; at++) {
        summary_real(&item, "seconds", at->seconds, 0);
        summary_real(&item, "surviving", at->surviving, 4);
        summary_real(&item, study->tally, at->tally, 1);
        summary_real(&item, "foes", at->foes, 1);
        list_item(&list, &item);
    }
    put_list(summary, "course", &list);
    bytes_print(&list, "[");
    for (const WeaponFigures *weapon = study->weapons.rows;
         weapon < study->weapons.rows + study->weapons.count; weapon++) {
        summary_text(&item, "id", weapon->id);
        summary_real(&item, "damage_share", weapon->damage_share, 4);
        if (weapon->pick_rate >= 0) summary_real(&item, "pick_rate", weapon->pick_rate, 4);
        summary_real(&item, "held_rate", weapon->held_rate, 4);
        if (study->game->armoury.trial) {
            summary_real(&item, "trial_dps", weapon->trial_dps, 1);
            summary_real(&item, "trial_ratio", weapon->trial_ratio, 3);
            summary_flag(&item, "control", weapon->control);
        }
        if (weapon->base) summary_text(&item, "base", weapon->base);
        list_item(&list, &item);
    }
    put_list(summary, "weapons", &list);
}

static void print_study(const Request *request, const Study *study) {
    Summary summary = {.json = request->json};
    summary_text(&summary, "game", study->game->schema->id);
    summary_setup(&summary, "options", &study->setup);
    summary_int(&summary, "runs", study->runs);
    summary_real(&summary, "win_rate", study->win_rate, 4);
    summary_real(&summary, "median_seconds", study->median_seconds, 1);
    summary_real(&summary, "longest_seconds", study->longest_seconds, 1);
    summary_real(&summary, "median_score", study->median_score, 1);
    summary_real(&summary, "median_peak_foes", study->median_peak_foes, 1);
    summary_real(&summary, words("first_%s_by", study->tally).text, study->latest_first_gain, 1);
    put_lists(&summary, study);
    summary_print(&summary, request->console.out);
    if (request->json) return;
    print_course(study, request->console.out);
    print_weapons(study, request->console.out);
}

static bool save(const Request *request, const char *path, const Bytes *contents) {
    Error error;
    return !path || file_write(path, contents, &error) ||
           !complain(request, EXIT_BAD_INPUT, "%s: %s", path, error.message);
}

ExitStatus command_balance(const Request *request) {
    Content *content = outputs_are_writable(request)
                           ? load_content(request, request->mods, request->mod_count)
                           : NULL;
    if (!content) return EXIT_BAD_INPUT;
    Study study = {0};
    Setup setup;
    Error error;
    ExitStatus status = EXIT_BAD_INPUT;
    if (!read_setup(request, content_tables(content, request->game->schema), &setup, &error)) {
        complain(request, status, "%s", error.message);
    } else if (study_run(&study, request, content, &setup)) {
        warn_of_limits(request, &study.limits);
        print_study(request, &study);
        Bytes page = {0};
        study_write_page(&study, &page);
        if (save(request, request->report, &page) &&
            save(request, request->record, &study.first_replay))
            status = EXIT_OK;
        bytes_release(&page);
    }
    study_release(&study);
    content_destroy(content);
    return status;
}

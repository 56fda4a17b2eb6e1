#include "cli/commands.h"

#include "cli/balance_career.h"
#include "cli/balance_groups.h"
#include "cli/balance_report.h"
#include "cli/summary.h"

enum { MAX_TIMES_LISTED = 22 };

static void print_timeline(const BalanceReport *report, FILE *out) {
    static const int STRIDES[] = {1, 3, 6, 12, 30, 60};
    int stride = 1;
    for (int i = 0; report->timeline.count > stride * MAX_TIMES_LISTED; i++)
        stride = i < COUNT_OF(STRIDES) ? STRIDES[i] : 2 * stride;
    fprintf(out, "\n%8s %10s %11s %8s\n", "time", "surviving", report->tally, "foes");
    for (int i = 0; i < report->timeline.count; i += stride) {
        const TimelinePoint *at = &report->timeline.rows[i];
        fprintf(out, "%8s %10s %11s %8s\n", format_clock(at->seconds).text,
                balance_report_percent(at->surviving).text,
                format_grouped(truncate_i64(at->tally)).text,
                format_grouped(truncate_i64(at->foes)).text);
    }
}

static void print_weapons(const BalanceReport *report, FILE *out) {
    const bool has_trials = report->game->balance.trial;
    fprintf(out, "\n%-18s %7s %7s %7s%s\n", "weapon", "damage", "picked", "held",
            has_trials ? "  fixed crowd, a second" : "");
    for (const WeaponFigures *weapon = report->weapons.rows;
         weapon < report->weapons.rows + report->weapons.count; weapon++) {
        fprintf(out, "%-18s %7s %7s %7s", weapon->id,
                balance_report_percent(weapon->damage_share).text,
                balance_report_percent(weapon->pick_rate).text,
                balance_report_percent(weapon->held_rate).text);
        if (has_trials)
            fprintf(out, " %8s  %s", format_grouped(truncate_i64(weapon->trial_dps)).text,
                    balance_report_verdict(weapon).text);
        fputs("\n", out);
    }
}

static void put_lists(Summary *summary, const BalanceReport *report) {
    Bytes list = {0};
    Summary item = {.json = true};
    for (const TimelinePoint *at = report->timeline.rows;
         at < report->timeline.rows + report->timeline.count; at++) {
        summary_real(&item, "seconds", at->seconds, 0);
        summary_real(&item, "surviving", at->surviving, 4);
        summary_real(&item, report->tally, at->tally, 1);
        summary_real(&item, "foes", at->foes, 1);
        summary_list_item(&list, &item);
    }
    summary_put_list(summary, "course", &list);
    for (const WeaponFigures *weapon = report->weapons.rows;
         weapon < report->weapons.rows + report->weapons.count; weapon++) {
        summary_text(&item, "id", weapon->id);
        summary_real(&item, "damage_share", weapon->damage_share, 4);
        if (weapon->pick_rate >= 0) summary_real(&item, "pick_rate", weapon->pick_rate, 4);
        summary_real(&item, "held_rate", weapon->held_rate, 4);
        if (report->game->balance.trial) {
            summary_real(&item, "trial_dps", weapon->trial_dps, 1);
            summary_real(&item, "trial_ratio", weapon->trial_ratio, 3);
            summary_flag(&item, "control", weapon->control);
        }
        if (weapon->base) summary_text(&item, "base", weapon->base);
        summary_list_item(&list, &item);
    }
    summary_put_list(summary, "weapons", &list);
}

static void print_report(const Request *request, const BalanceReport *report) {
    Summary summary = {.json = request->json};
    summary_text(&summary, "game", report->game->schema->id);
    balance_report_summarise(report, &summary);
    put_lists(&summary, report);
    summary_print(&summary, request->console.out);
    if (request->json) return;
    print_timeline(report, request->console.out);
    print_weapons(report, request->console.out);
}

static ExitStatus report_on_setup(const Request *request, const Content *content,
                                  const Setup *setup) {
    BalanceReport report = {0};
    ExitStatus status = EXIT_BAD_INPUT;
    if (balance_report_run(&report, request, content, setup)) {
        warn_of_limits(request, &report.limits);
        print_report(request, &report);
        Bytes page = {0};
        balance_report_write_page(&report, &page);
        if (write_output(request, request->report, &page) &&
            write_output(request, request->record, &report.first_replay))
            status = EXIT_OK;
        bytes_release(&page);
    }
    balance_report_release(&report);
    return status;
}

ExitStatus command_balance(const Request *request) {
    if (request->by && request->career)
        return complain(request, EXIT_WRONG_USAGE,
                        "--by and --career both say what is played; give one");
    if ((request->by || request->career) && (request->report || request->record))
        return complain(request, EXIT_WRONG_USAGE,
                        "--%s is for one setup, so it does not go with --%s",
                        request->report ? "report" : "record", request->by ? "by" : "career");
    Content *content = outputs_are_writable(request)
                           ? load_content(request, request->mods, request->mod_count)
                           : NULL;
    if (!content) return EXIT_BAD_INPUT;
    Setup setup;
    Error error;
    const ExitStatus status =
        !read_setup(request, content_tables(content, request->game->schema), &setup, &error)
            ? complain(request, EXIT_BAD_INPUT, "%s", error.message)
        : request->career ? balance_career(request, content)
        : request->by     ? balance_groups(request, content, &setup)
                          : report_on_setup(request, content, &setup);
    content_destroy(content);
    return status;
}

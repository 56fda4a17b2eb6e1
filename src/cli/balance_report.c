#include "cli/balance_report.h"

#include <stdatomic.h>

#include "base/sort.h"
#include "cli/commands.h"
#include "driver/drive.h"
#include "platform/terminal.h"
#include "platform/thread_pool.h"
#include "screens/registry.h"

enum { DEFAULT_RUNS = 40, SAMPLE_SECONDS = 10, TRIAL_SECONDS = 60 };

typedef struct Sample {
    double tally, foes;
} Sample;

/* One run to simulate, and its results. */
typedef struct Job {
    Tables tables;
    Trial plan; /* An ordinary run uses only `plan.setup`. */
    int weapon; /* The row of the weapon on trial, or NO_ROW for an ordinary run. */
    RunStatus end;
    const char *cause_of_loss; /* NULL if the game names none. */
    double first_gain;         /* The second at which the first tally first rose. */
    LimitLog limits;
    Bytes samples; /* A Sample for every SAMPLE_SECONDS. */
    WeaponUse *uses;
} Job;

typedef struct Work {
    const Request *request;
    BalanceReport *report;
    Job *jobs;           /* The ordinary runs, followed by the weapon trials. */
    RunFigures *figures; /* Those of each ordinary run. */
    int count;           /* The number of jobs. */
    int weapons;         /* The number of rows in the game's table of weapons. */
    atomic_int done;     /* The number of jobs that have finished. */
} Work;

static void simulate_and_sample(Job *job, Drive *drive, GameTime until) {
    RunStatus now = run_status(drive->run);
    const int64_t first_tally = now.tallies[0].value;
    for (GameTime sample_at = 0; now.clock.now < until; drive->run->events.count = 0) {
        if (now.clock.now >= sample_at) {
            bytes_put(&job->samples, &(Sample){(double)now.tallies[0].value, now.foes},
                      sizeof(Sample));
            sample_at += (GameTime)SAMPLE_SECONDS * SECOND;
        }
        const bool gained = now.tallies[0].value > first_tally;
        if (!drive_tick(drive)) break;
        now = run_status(drive->run);
        if (!gained) job->first_gain = time_to_seconds(now.clock.now);
    }
    job->end = now;
}

/* The runs already fill every core, so each has one thread unless --threads asks for more. */
static void do_job(void *context, int index) {
    Work *work = context;
    const Game *game = work->report->game;
    Job *job = &work->jobs[index];
    const bool is_trial = job->weapon != NO_ROW, recorded = index == 0 && work->request->record;
    Error cannot_fail;
    Drive *drive =
        drive_create(game, job->tables, &job->plan.setup,
                     is_trial || work->request->idle ? SEAT_IDLE : SEAT_PILOT, &cannot_fail);
    drive->run->parallel = thread_pool_create(work->request->threads);
    brief_pilots(work->request, drive);
    if (recorded) start_recording(work->request, drive);
    simulate_and_sample(job, drive,
                        time_from_seconds(is_trial ? TRIAL_SECONDS : work->request->seconds));
    memcpy(job->uses, game->balance.uses(drive->run->state),
           (size_t)work->weapons * sizeof(WeaponUse));
    job->limits = drive->run->limits;
    if (game->balance.cause_of_loss)
        job->cause_of_loss = game->balance.cause_of_loss(drive->run->state);
    if (!is_trial) work->figures[index] = run_figures_of(drive->run);
    if (recorded) {
        const Bytes *replay = drive_finish_recording(drive);
        bytes_put(&work->report->first_replay, replay->data, replay->size);
    }
    thread_pool_destroy(drive->run->parallel);
    drive_destroy(drive);
    const int done = atomic_fetch_add(&work->done, 1) + 1;
    if (!stream_is_terminal(work->request->console.err)) return;
    fprintf(work->request->console.err, "\r%d of %d runs", done, work->count);
    fflush(work->request->console.err);
}

static double median(double *values, int count) {
    return quantile(values, count, 0.5);
}

static void sum_up_outcomes(BalanceReport *report, const Work *work) {
    double *seconds = ARENA_ARRAY(&report->arena, double, 3 * report->runs),
           *scores = seconds + report->runs, *peaks = scores + report->runs;
    int wins = 0;
    for (int i = 0; i < report->runs; i++) {
        const Job *job = &work->jobs[i];
        for (const struct LimitEntry *entry = job->limits.entries;
             entry < job->limits.entries + job->limits.count; entry++) {
            limit_note(&report->limits, entry->limit, true);
            limit_log_update(&report->limits, entry->time);
        }
        wins += job->end.outcome == OUTCOME_WON;
        seconds[i] = time_to_seconds(job->end.clock.now);
        scores[i] = (double)job->end.score;
        peaks[i] = job->end.peak_foes;
        report->longest_seconds = fmax(report->longest_seconds, seconds[i]);
        report->latest_first_gain = fmax(report->latest_first_gain, job->first_gain);
    }
    report->tally = work->jobs[0].end.tallies[0].name;
    report->win_rate = (double)wins / report->runs;
    report->median_seconds = median(seconds, report->runs);
    report->median_score = median(scores, report->runs);
    report->median_peak_foes = median(peaks, report->runs);
}

static void sum_up_losses(BalanceReport *report, const Work *work) {
    run_figures_add(&report->losses, "losses_by_minute", NULL, 0);
    if (report->game->balance.cause_of_loss) run_figures_add(&report->losses, "lost_to", NULL, 0);
    for (int minute = 0; 60 * minute <= report->longest_seconds; minute++)
        for (const Job *job = work->jobs; job < work->jobs + report->runs; job++) {
            if (job->end.outcome != OUTCOME_DEAD || job->end.clock.now / SECOND / 60 != minute)
                continue;
            run_figures_add(&report->losses, "losses_by_minute",
                            arena_copy_text(&report->arena, short_string("%d", minute).text), 1);
            if (job->cause_of_loss)
                run_figures_add(&report->losses, "lost_to", job->cause_of_loss, 1);
        }
}

static void sum_up_timeline(BalanceReport *report, const Work *work) {
    size_t count = 0;
    for (int i = 0; i < report->runs; i++)
        count = work->jobs[i].samples.size > count ? work->jobs[i].samples.size : count;
    count /= sizeof(Sample);
    TimelinePoint *timeline = ARENA_ARRAY(&report->arena, TimelinePoint, (int)count);
    double *tallies = ARENA_ARRAY(&report->arena, double, 2 * report->runs),
           *foes = tallies + report->runs;
    for (size_t at = 0; at < count; at++) {
        int running = 0, surviving = 0;
        for (const Job *job = work->jobs; job < work->jobs + report->runs; job++) {
            const bool is_running = at < job->samples.size / sizeof(Sample);
            surviving += is_running || job->end.outcome != OUTCOME_DEAD;
            if (!is_running) continue;
            Sample sample;
            memcpy(&sample, job->samples.data + at * sizeof sample, sizeof sample);
            tallies[running] = sample.tally;
            foes[running++] = sample.foes;
        }
        timeline[at] =
            (TimelinePoint){(double)at * SAMPLE_SECONDS, (double)surviving / report->runs,
                            median(tallies, running), median(foes, running)};
    }
    report->timeline.rows = timeline;
    report->timeline.count = (int)count;
}

static void sum_up_use(WeaponFigures *figures, const Work *work) {
    const int runs = work->report->runs;
    double all_damage = 0;
    for (int row = 0; row < work->weapons; row++) {
        int64_t offered = 0, taken = 0, held = 0;
        for (int i = 0; i < runs; i++) {
            const WeaponUse use = work->jobs[i].uses[row];
            figures[row].damage_share += use.damage;
            offered += use.offered;
            taken += use.taken;
            held += use.damage > 0;
        }
        all_damage += figures[row].damage_share;
        figures[row].pick_rate = offered ? (double)taken / (double)offered : -1;
        figures[row].held_rate = (double)held / runs;
    }
    for (int row = 0; row < work->weapons && all_damage > 0; row++)
        figures[row].damage_share /= all_damage;
}

static void sum_up_trials(WeaponFigures *figures, const Work *work) {
    const Job *first = work->jobs + work->report->runs, *end = work->jobs + work->count;
    int *bases = ARENA_ARRAY(&work->report->arena, int, work->weapons), base_count = 0;
    double *damages = ARENA_ARRAY(&work->report->arena, double, work->weapons);
    for (const Job *job = first; job < end; job++) {
        const Trial trial = job->plan;
        WeaponFigures *weapon = &figures[job->weapon];
        bases[job->weapon] = trial.base;
        weapon->base = trial.base == NO_ROW ? NULL : figures[trial.base].id;
        weapon->control = trial.control;
        weapon->trial_dps = job->uses[job->weapon].damage / TRIAL_SECONDS;
        if (!weapon->base) damages[base_count++] = weapon->trial_dps;
    }
    const double middle = median(damages, base_count);
    for (const Job *job = first; job < end; job++) {
        const double against =
            figures[job->weapon].base ? figures[bases[job->weapon]].trial_dps : middle;
        figures[job->weapon].trial_ratio =
            against > 0 ? figures[job->weapon].trial_dps / against : 0;
    }
}

static int by_share(const void *left, const void *right) {
    return compare_doubles(&((const WeaponFigures *)right)->damage_share,
                           &((const WeaponFigures *)left)->damage_share);
}

/* Lists the weapons that had a trial or were held in a run, sorted by their share of the damage. */
static void sum_up_weapons(BalanceReport *report, const Work *work, Tables tables) {
    WeaponFigures *figures = ARENA_ARRAY(&report->arena, WeaponFigures, work->weapons);
    for (int row = 0; row < work->weapons; row++)
        figures[row].id =
            table_row_id(tables.schema->desc, tables.rows, report->game->balance.table, row);
    sum_up_use(figures, work);
    sum_up_trials(figures, work);
    for (int row = 0; row < work->weapons; row++) {
        Trial trial;
        const BalanceHooks *balance = &report->game->balance;
        if (figures[row].held_rate > 0 || !balance->trial ||
            balance->trial(tables, row, &report->arena, &trial))
            figures[report->weapons.count++] = figures[row];
    }
    sort_stable(figures, report->weapons.count, sizeof(WeaponFigures), by_share);
    report->weapons.rows = figures;
}

/* Reloads the content with an extra mod that adds the fixed crowd for weapon trials. Problems are
 * printed only on failure, since the first load has already shown the warnings. */
static Content *load_with_trials(const Request *request, Tables tables, Arena *arena) {
    Bytes scene = {0};
    request->game->balance.write_trials(tables, &scene);
    Mod *mods = ARENA_ARRAY(arena, Mod, request->mod_count + 1);
    memcpy(mods, request->mods, (size_t)request->mod_count * sizeof(Mod));
    mods[request->mod_count] = (Mod){.path = "the fixed crowd", .text = bytes_as_text(&scene)};
    const Recipe recipe = recipe_of(mods, request->mod_count + 1);
    Content *content = content_load(&recipe);
    bytes_release(&scene);
    if (content->usable) return content;
    fputs(content->report, request->console.err);
    content_destroy(content);
    return NULL;
}

static void add_job(Work *work, Tables tables, Trial plan, int weapon) {
    work->jobs[work->count++] =
        (Job){.tables = tables,
              .plan = plan,
              .weapon = weapon,
              .uses = ARENA_ARRAY(&work->report->arena, WeaponUse, work->weapons)};
}

bool balance_report_run(BalanceReport *report, const Request *request, const Content *content,
                        const Setup *setup) {
    const Game *game = request->game;
    const Tables tables = content_tables(content, game->schema);
    *report = (BalanceReport){
        .game = game, .setup = *setup, .runs = request->runs ? request->runs : DEFAULT_RUNS};
    const bool has_trials = game->balance.trial && !request->by;
    Content *trials = has_trials ? load_with_trials(request, tables, &report->arena) : NULL;
    if (has_trials && !trials) return false;

    Work work = {request, report,
                 .weapons = table_row_count(game->schema->desc, tables.rows, game->balance.table)};
    work.jobs = ARENA_ARRAY(&report->arena, Job, report->runs + work.weapons);
    work.figures = ARENA_ARRAY(&report->arena, RunFigures, report->runs);
    Trial trial = {.setup = *setup};
    for (int i = 0; i < report->runs; i++, trial.setup.seed++)
        add_job(&work, tables, trial, NO_ROW);
    for (int row = 0; has_trials && row < work.weapons; row++)
        if (game->balance.trial(tables, row, &report->arena, &trial))
            add_job(&work, content_tables(trials, game->schema), trial, row);
    const ParallelFor cores = thread_pool_create(cpu_cores());
    parallel_jobs(&cores, work.count, do_job, &work);
    thread_pool_destroy(cores);
    if (stream_is_terminal(request->console.err)) fprintf(request->console.err, "\r%32s\r", "");

    sum_up_outcomes(report, &work);
    report->medians = run_figures_median(work.figures, report->runs);
    report->greatest = run_figures_greatest(work.figures, report->runs);
    for (int i = 0; i < report->runs; i++) run_figures_release(&work.figures[i]);
    sum_up_losses(report, &work);
    sum_up_timeline(report, &work);
    sum_up_weapons(report, &work, tables);
    for (int i = 0; i < work.count; i++) bytes_release(&work.jobs[i].samples);
    content_destroy(trials);
    Error cannot_fail;
    return game_resolve_setup(game, tables, &report->setup, &report->arena, &cannot_fail);
}

void balance_report_release(BalanceReport *report) {
    bytes_release(&report->first_replay);
    run_figures_release(&report->medians);
    run_figures_release(&report->greatest);
    run_figures_release(&report->losses);
    arena_release(&report->arena);
}

void balance_report_summarise(const BalanceReport *report, Summary *summary) {
    summary_setup(summary, "options", &report->setup);
    summary_int(summary, "runs", report->runs);
    summary_real(summary, "win_rate", report->win_rate, 4);
    summary_real(summary, "median_seconds", report->median_seconds, 1);
    summary_real(summary, "longest_seconds", report->longest_seconds, 1);
    summary_real(summary, "median_score", report->median_score, 1);
    summary_real(summary, "median_peak_foes", report->median_peak_foes, 1);
    summary_real(summary, short_string("first_%s_by", report->tally).text,
                 report->latest_first_gain, 1);
    summary_figures(summary, "", &report->losses);
    summary_figures(summary, "median_", &report->medians);
    summary_figures(summary, "greatest_", &report->greatest);
}

ShortString balance_report_percent(double share) {
    return share < 0
               ? short_string("-")
               : short_string("%.40s%%", format_exact(floor(share * 1000 + 0.5) / 10, false).text);
}

ShortString balance_report_verdict(const WeaponFigures *weapon) {
    if (weapon->trial_ratio == 0) return short_string("-");
    return short_string(
        "%.20sx %.60s%s", format_exact(floor(weapon->trial_ratio * 100 + 0.5) / 100, false).text,
        weapon->base ? weapon->base : "the median", weapon->control ? " (control)" : "");
}

/* Statistics over many simulated runs of one setup, for the `balance` command. A game may also
 * define trials, which measure each weapon alone against a fixed crowd of foes. docs/balance.md
 * defines the figures. */
#pragma once

#include "cli/request.h"
#include "cli/run_figures.h"

/* One point on the report's timeline. */
typedef struct TimelinePoint {
    double seconds;
    double surviving;   /* The fraction of all runs that had not yet ended in death. */
    double tally, foes; /* Medians over the runs that were still in progress. */
} TimelinePoint;

typedef struct WeaponFigures {
    const char *id, *base; /* `base` is the id of the weapon that it evolves from, or NULL. */
    bool control;          /* Its job is to hold foes back rather than to deal damage. */
    double damage_share, held_rate;
    double pick_rate; /* Below 0 if it was never offered. */
    /* The damage per second in its trial, and the ratio of that to its base weapon's or, if it has
     * no base, to the median base weapon's. Both are 0 if it had no trial. */
    double trial_dps, trial_ratio;
} WeaponFigures;

/* Owns everything that it points to except the weapon ids, which belong to the tables. */
typedef struct BalanceReport {
    const Game *game;
    Setup setup;
    int runs;
    double win_rate, median_seconds, longest_seconds, median_score, median_peak_foes;
    const char *tally; /* The name of the game's first tally, such as "level". */
    /* The longest time, in seconds, that any run took to first raise that tally. */
    double latest_first_gain;
    RunFigures medians, greatest; /* Of the game's own figures. */
    /* How many runs were lost in each minute, counted from 0, and to each cause. */
    RunFigures losses;
    ROWS(TimelinePoint) timeline;
    ROWS(WeaponFigures) weapons;
    LimitLog limits;    /* The limits that any of the runs reached. */
    Bytes first_replay; /* The first run's replay. Empty without --record. */
    Arena arena;
} BalanceReport;

/* Simulates the runs, and without --by the trials, on all cores. The setup must be valid for the
 * content. Fails only if the mod that adds the fixed crowd cannot be loaded on top of the request's
 * mods. */
bool balance_report_run(BalanceReport *report, const Request *request, const Content *content,
                        const Setup *setup);
void balance_report_release(BalanceReport *report);

/* Adds the report's results, apart from its timeline and its weapons. */
void balance_report_summarise(const BalanceReport *report, Summary *summary);

/* Formats a fraction as "12.5%", or as "-" if it is negative. */
ShortString balance_report_percent(double share);
/* Formats the weapon's trial ratio, as in "1.25x the median". */
ShortString balance_report_verdict(const WeaponFigures *weapon);
/* Appends the report as a self-contained HTML page with charts. */
void balance_report_write_page(const BalanceReport *report, Bytes *html);

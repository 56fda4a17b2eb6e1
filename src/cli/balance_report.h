/* Many runs of one setup, and what they add up to. docs/balance.md defines the figures. */
#pragma once

#include "cli/request.h"

/* How things stood at one time, over the runs that were still going. */
typedef struct Waypoint {
    double seconds;
    double surviving;   /* The share of all runs that had not ended in death. */
    double tally, foes; /* medians */
} Waypoint;

typedef struct WeaponFigures {
    const char *id, *base; /* `base` is what it evolves from, or NULL. */
    bool control;
    double damage_share, held_rate;
    double pick_rate;              /* Below 0 if it was never offered. */
    double trial_dps, trial_ratio; /* Over the median base weapon, or over its base. Both 0 if it
                                      was not tried. */
} WeaponFigures;

/* Owns all that it points to but the weapons' ids, which are the tables'. */
typedef struct BalanceReport {
    const Game *game;
    Setup setup;
    int runs;
    double win_rate, median_seconds, longest_seconds, median_score, median_peak_foes;
    const char *tally;        /* The name of the game's first tally, such as "level". */
    double latest_first_gain; /* The longest that any run took to raise it. */
    ROWS(Waypoint) waypoints;
    ROWS(WeaponFigures) weapons;
    LimitLog limits;    /* Those that any of the runs reached. */
    Bytes first_replay; /* Only if the request asked for a recording. */
    Arena arena;
} BalanceReport;

/* The setup suits the content. Fails only if the fixed crowd cannot be added to the mods. */
bool balance_report_run(BalanceReport *report, const Request *request, const Content *content,
                        const Setup *setup);
void balance_report_release(BalanceReport *report);

/* A share as "12.5%", or as "-" if it is below 0. */
ShortString balance_report_percent(double share);
/* How a weapon did on the fixed crowd against the others, in words. */
ShortString balance_report_verdict(const WeaponFigures *weapon);
/* Appends a page of charts that needs no other file. */
void balance_report_write_page(const BalanceReport *report, Bytes *html);

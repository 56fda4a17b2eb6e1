/* Writes a balance report as one HTML page, with its charts as inline SVG. Nothing is escaped,
 * since only ids and numbers go into it, and an id cannot contain HTML's special characters. */
#include "cli/balance_report.h"

enum { CHART_WIDTH = 560, CHART_HEIGHT = 200, GRID_LINES = 4 };

static const char STYLE[] =
    "body{background:#0b0e1a;color:#f4eedc;font:15px/1.5 "
    "Inter,system-ui,sans-serif;max-width:1200px;margin:2em auto;padding:0 1em}"
    "h1{color:#ffc54d;margin:0}h2{font-size:13px;letter-spacing:.1em;text-transform:uppercase;"
    "color:#7fe6ff;margin:0 0 .6em}"
    "code,small,th{color:#b9c6da}code{overflow-wrap:anywhere}"
    ".row{display:flex;flex-wrap:wrap;gap:14px;margin:14px 0}"
    "section{background:#161d36;border:1px solid #3d4b6e;border-radius:10px;padding:14px "
    "18px;flex:1 1 150px;overflow-x:auto}"
    "section:has(svg){flex-basis:340px}b{display:block;font-size:28px}svg{width:100%}"
    "text{fill:#b9c6da;font-size:17px}line{stroke:#3d4b6e}"
    "table{border-collapse:collapse;width:100%}th,td{text-align:left;padding:2px "
    "10px;white-space:nowrap}"
    "tr:nth-child(even){background:#ffffff0b}i{display:inline-block;height:9px;border-radius:3px;"
    "margin-right:8px}";

/* Returns an axis step: the smallest whole number that is at least `min` and is 1, 2, 2.5 or 5
 * times a power of ten. */
static double round_step(double min) {
    static const double STEPS[] = {1, 2, 2.5, 5};
    for (int64_t power = 1;; power *= 10)
        for (int i = 0; i < COUNT_OF(STEPS); i++) {
            const double step = STEPS[i] * (double)power;
            if ((step >= min && step == floor(step)) || power > INT64_MAX / 10) return step;
        }
}

typedef double ChartValue(const TimelinePoint *at);

static double surviving(const TimelinePoint *at) {
    return 100 * at->surviving;
}
static double tally(const TimelinePoint *at) {
    return at->tally;
}
static double foes(const TimelinePoint *at) {
    return at->foes;
}

static void put_chart(Bytes *html, const BalanceReport *report, const char *title, ChartValue *read,
                      const char *colour) {
    const TimelinePoint *first = report->timeline.rows, *end = first + report->timeline.count;
    double max = 0;
    for (const TimelinePoint *at = first; at < end; at++) max = fmax(max, read(at));
    const double step = round_step(max / GRID_LINES),
                 minutes = round_step(report->longest_seconds / 60 / 6),
                 per_second = CHART_WIDTH / fmax(report->longest_seconds, 1);
    bytes_print(html,
                "<section><h2>%s</h2><svg role='img' aria-label='%s' viewBox='-70 -14 %d %d'>",
                title, title, CHART_WIDTH + 100, CHART_HEIGHT + 46);
    for (int i = 0; i <= GRID_LINES; i++) {
        const int y = CHART_HEIGHT - CHART_HEIGHT * i / GRID_LINES;
        bytes_print(
            html, "<line x2='%d' y1='%d' y2='%d'/><text x='-8' y='%d' text-anchor='end'>%s</text>",
            CHART_WIDTH, y, y, y + 6, format_grouped(truncate_i64(step * i)).text);
    }
    for (int i = 0; 60 * minutes * i <= report->longest_seconds; i++)
        bytes_print(html, "<text x='%d' y='%d' text-anchor='middle'>%s</text>",
                    (int)(60 * minutes * i * per_second), CHART_HEIGHT + 26,
                    format_clock(60 * minutes * i).text);
    Bytes points = {0};
    int x = 0;
    for (const TimelinePoint *at = first; at < end; at++) {
        x = (int)(at->seconds * per_second);
        bytes_print(&points, "%d,%d ", x,
                    (int)(CHART_HEIGHT * (1 - read(at) / step / GRID_LINES) + 0.5));
    }
    bytes_print(
        html,
        "<polygon points='0,%d %s%d,%d' fill='%s' opacity='.2'/><polyline points='%s' fill='none' "
        "stroke='%s' stroke-width='3' stroke-linejoin='round'/></svg></section>",
        CHART_HEIGHT, bytes_as_text(&points), x, CHART_HEIGHT, colour, bytes_as_text(&points),
        colour);
    bytes_release(&points);
}

static void put_bar(Bytes *html, double share, const char *colour, const char *label) {
    bytes_print(html, "<td><i style='width:%dpx;background:%s'></i>%s",
                (int)(110 * saturate((float)share)), colour, label);
}

static void put_weapons(Bytes *html, const BalanceReport *report) {
    const bool has_trials = report->game->balance.trial;
    const WeaponFigures *first = report->weapons.rows, *end = first + report->weapons.count;
    double max_share = 1e-9, max_dps = 1e-9;
    for (const WeaponFigures *weapon = first; weapon < end; weapon++) {
        max_share = fmax(max_share, weapon->damage_share);
        max_dps = fmax(max_dps, weapon->trial_dps);
    }
    bytes_print(html,
                "<section><h2>Weapons</h2><table><tr><th>Weapon<th>Share of all damage<th>Picked "
                "when offered<th>Held in a run%s",
                has_trials ? "<th>Fixed crowd, damage a second<th>Against" : "");
    for (const WeaponFigures *weapon = first; weapon < end; weapon++) {
        bytes_print(html, "\n<tr><td>%s", weapon->id);
        put_bar(html, weapon->damage_share / max_share, "#ff8a2b",
                balance_report_percent(weapon->damage_share).text);
        put_bar(html, weapon->pick_rate, "#5fd6b0", balance_report_percent(weapon->pick_rate).text);
        put_bar(html, weapon->held_rate, "#5c9be0", balance_report_percent(weapon->held_rate).text);
        if (!has_trials) continue;
        put_bar(html, weapon->trial_dps / max_dps, weapon->base ? "#ffc54d" : "#c3a8ff",
                format_grouped(truncate_i64(weapon->trial_dps)).text);
        bytes_print(html, "<td>%s", balance_report_verdict(weapon).text);
    }
    bytes_print(html, "</table></section>");
}

static void put_figure(Bytes *html, const char *label, ShortString value) {
    bytes_print(html, "<section><small>%s</small><b>%s</b></section>", label, value.text);
}

void balance_report_write_page(const BalanceReport *report, Bytes *html) {
    bytes_print(html,
                "<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'><meta "
                "name='viewport' content='width=device-width'>"
                "<title>%s: balance</title><style>%s</style></head>\n<body><h1>%s: "
                "balance</h1><code>--players %d",
                report->game->name, STYLE, report->game->name, report->setup.players);
    for (int i = 0; i < report->setup.option_count; i++)
        bytes_print(html, " --%s %s", report->setup.options[i].name,
                    report->setup.options[i].value);
    bytes_print(html, "</code>\n<div class='row'>");
    put_figure(html, "Runs", format_grouped(report->runs));
    put_figure(html, "Won", balance_report_percent(report->win_rate));
    put_figure(html, "Median time", format_clock(report->median_seconds));
    put_figure(html, "Median score", format_grouped(truncate_i64(report->median_score)));
    put_figure(html, "Median peak of foes", format_grouped(truncate_i64(report->median_peak_foes)));
    bytes_print(html, "</div>\n<div class='row'>");
    put_chart(html, report, "Runs surviving, %", surviving, "#9cf06a");
    put_chart(html, report, short_string("Median %s", report->tally).text, tally, "#7fe6ff");
    put_chart(html, report, "Median foes alive", foes, "#c3a8ff");
    bytes_print(html, "</div>\n");
    put_weapons(html, report);
    bytes_print(html, "\n</body></html>\n");
}

/* The pieces that screens are made of, so that they all look alike. All draw on the page. */
#pragma once

#include "base/short_string.h"
#include "render/draw.h"
#include "render/panel.h"
#include "render/text.h"
#include "ui/prompts.h"

/* Darkens what has been drawn so far. `share` lets it fade in. */
void widget_veil(const Ui *ui, float share);
/* A quiet panel to write on. */
void widget_sheet(const Ui *ui, Box box);
/* A card with cut corners. With the focus it glows in the accent's colour. */
void widget_card(const Ui *ui, Box box, bool focused, uint32_t accent);
void widget_button(const Ui *ui, Box box, const char *label, bool focused, uint32_t accent);
/* A small plate to put something on. One that is `chosen` stays marked without the focus. */
void widget_tile(const Ui *ui, Box box, bool focused, bool chosen, uint32_t accent);
/* Text in the usual manner of a name, or of a description that wraps. */
void widget_name(const Ui *ui, Vec2 centre, const char *text, float size, float room);
void widget_prose(const Ui *ui, Vec2 centre, const char *text, uint32_t colour, float room,
                  int max_lines);
/* A screen's title between two rules, with a line beneath. */
void widget_heading(const Ui *ui, Vec2 centre, const char *title, const char *subtitle,
                    uint32_t accent);
/* A small heading in capitals. */
void widget_caption(const Ui *ui, Vec2 left, const char *text, uint32_t colour);
/* A row of a table: a label at the left and a value at the right, on a stripe if `striped`. */
void widget_row(const Ui *ui, Box box, const char *label, const char *value, uint32_t value_colour,
                bool striped);
/* A bar that is filled to `share`. */
void widget_bar(const Ui *ui, Box box, float share, uint32_t top, uint32_t bottom);

/* Shows that something is being waited for. */
void widget_spinner(const Ui *ui, Vec2 centre, float radius, uint32_t colour);

/* One of a row of pages. */
void widget_tab(const Ui *ui, Box box, const char *label, bool chosen, bool focused,
                uint32_t accent);
/* A value between two arrows. With the focus, a click on one stands for its action. */
void widget_stepper(const Ui *ui, Box box, const char *value, bool focused, Action less,
                    Action more);
/* What a list shows while it is empty. */
void widget_nothing_yet(const Ui *ui, const char *icon, const char *title, const char *line,
                        const char *folder);

typedef struct Fact {
    const char *label;
    ShortString value;
} Fact;

/* A sheet with a score, and beneath it the facts that have a value. */
void widget_score(const Ui *ui, Box box, int64_t score, const Fact *facts, int count);
/* A sheet with a run's seconds from left to right. Returns the track, to put notches in. */
Box widget_timeline(const Ui *ui, Box box, const char *caption, double reached, double length);
/* Returns the place for an icon above the notch. */
Vec2 widget_notch(const Ui *ui, Box track, double share);

int widget_count_lines(const char *text);
/* Shows `count` lines of a report from the `first` on, each wrapped, without their files' folders.
 */
void widget_problems(const Ui *ui, Box box, const char *report, int first, int count);

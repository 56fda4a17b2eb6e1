/* The widgets that screens are built from, which give them a common look. All use page coordinates.
 * A `room` parameter is the maximum width of the text. */
#pragma once

#include "base/short_string.h"
#include "render/draw.h"
#include "render/panel.h"
#include "render/text.h"
#include "ui/prompts.h"

/* Darkens everything drawn so far. A `share` of 1 is the usual darkness, and 1.25 is opaque. */
void widget_dim(const Ui *ui, float share);
/* A plain background panel for text. */
void widget_sheet(const Ui *ui, Box box);
/* A card with cut corners. With the focus it glows in the accent's colour. */
void widget_card(const Ui *ui, Box box, bool focused, uint32_t accent);
void widget_button(const Ui *ui, Box box, const char *label, bool focused, uint32_t accent);
/* A small tile for an icon or label. A `chosen` tile stays highlighted without the focus. */
void widget_tile(const Ui *ui, Box box, bool focused, bool chosen, uint32_t accent);
/* Centred text in the standard styles: widget_name for names, widget_prose for wrapped
 * descriptions. */
void widget_name(const Ui *ui, Vec2 centre, const char *text, float size, float room);
void widget_prose(const Ui *ui, Vec2 centre, const char *text, uint32_t colour, float room,
                  int max_lines);
/* A screen's title between two horizontal lines, with a subtitle beneath. */
void widget_heading(const Ui *ui, Vec2 centre, const char *title, const char *subtitle,
                    uint32_t accent);
/* A small heading in capitals. */
void widget_caption(const Ui *ui, Vec2 left, const char *text, uint32_t colour);
/* A row of a table: a label at the left and a value at the right, on a stripe if `striped`. */
void widget_row(const Ui *ui, Box box, const char *label, const char *value, uint32_t value_colour,
                bool striped);
/* A progress bar's fill. `share` runs from 0 to 1. */
void widget_bar(const Ui *ui, Box box, float share, uint32_t top, uint32_t bottom);
/* A whole progress bar in the usual colours: its track, and the fill. */
void widget_progress(const Ui *ui, Box track, float corner, float share);

/* A busy indicator. */
void widget_spinner(const Ui *ui, Vec2 centre, float radius, uint32_t colour);

/* One tab of a tab bar. */
void widget_tab(const Ui *ui, Box box, const char *label, bool chosen, bool focused,
                uint32_t accent);
/* A value between two arrows. While it has the focus, clicking an arrow triggers `less` or
 * `more`. */
void widget_stepper(const Ui *ui, Box box, const char *value, bool focused, Action less,
                    Action more);
/* The placeholder for an empty list. `folder` may be "". */
void widget_empty_state(const Ui *ui, const char *icon, const char *title, const char *line,
                        const char *folder);

typedef struct Fact {
    const char *label;
    ShortString value;
} Fact;

/* A panel with a score and a row for each fact. Facts with an empty value are skipped. */
void widget_score(const Ui *ui, Box box, int64_t score, const Fact *facts, int count);
/* Draws a tick mark at the fraction `share` of the track. Returns the position for an icon above
 * it. */
Vec2 widget_notch(const Ui *ui, Box track, double share);

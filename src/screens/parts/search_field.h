/* A one-line field whose text filters a list. */
#pragma once

#include "ui/ui.h"

/* Takes what a scene's `type` function is given. */
void search_edit(ShortString *search, const char *typed);
/* Whether `search` is a part of `text`. Letter case is ignored, and an underscore counts as a
 * space, so that a search finds ids as well as names. */
bool search_finds(const char *search, const char *text);
void search_draw(const Ui *ui, Box box, const char *search);

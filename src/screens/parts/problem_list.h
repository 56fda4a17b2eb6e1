/* Draws a report of the problems in a mod's files, which has one problem on each line. */
#pragma once

#include "ui/ui.h"

int problem_list_count(const char *report);
/* Shows `count` lines of the report, starting at line `first`. If that is negative, the lines begin
 * further down the box. Each line is wrapped. The file path that begins it is shortened to the part
 * within `folder`, which may be "", or else to the file's name. */
void problem_list_draw(const Ui *ui, Box box, const char *report, const char *folder, int first,
                       int count);

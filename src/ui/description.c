#include "ui/description.h"

/* Drawing translates the result too. That covers a text with no quotes, and a translation that has
 * the filled-in English as its key, as those from before there were quotes do. */
FilledText ui_fill_quotes(const Ui *ui, Tables tables, const void *row, const char *text,
                          const FormulaScope *scope) {
    size_t length;
    if (quote_find(text, &length)) text = canvas_translate(ui->canvas, text);
    return quotes_fill(quoted_row(tables, row), text, scope ? scope : &(FormulaScope){.level = 1});
}

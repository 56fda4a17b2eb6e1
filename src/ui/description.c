#include "ui/description.h"
#include "content/plurals.h"

/* Drawing translates the result too. That covers a text with no quotes, and a translation that has
 * the filled-in English as its key, as those from before there were quotes do. */
FilledText ui_fill_quotes(const Ui *ui, Tables tables, const void *row, const char *text,
                          const FormulaScope *scope) {
    size_t length;
    if (quote_find(text, &length) || plural_find(canvas_translate(ui->canvas, text), &length))
        text = canvas_translate(ui->canvas, text);
    FilledText filled =
        quotes_fill(quoted_row(tables, row), text, scope ? scope : &(FormulaScope){.level = 1});
    plurals_choose(filled.text, canvas_language(ui->canvas));
    return filled;
}

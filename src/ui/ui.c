#include "ui/ui.h"

#include <stdarg.h>

Words say(const Ui *ui, const char *phrase, ...) {
    (void)ui;
    va_list texts;
    va_start(texts, phrase);
    Words said = {{0}};
    for (const char *open; (open = strchr(phrase, '{')); phrase = strchr(open, '}') + 1)
        said =
            words("%s%.*s%s", said.text, (int)(open - phrase), phrase, va_arg(texts, const char *));
    va_end(texts);
    return words("%s%s", said.text, phrase);
}

#include "profile/text_list.h"

ShortString text_list_take(const char **list) {
    const size_t length = strcspn(*list, "|");
    const ShortString item = short_string("%.*s", (int)length, *list);
    *list += length + ((*list)[length] == '|');
    return item;
}

void text_list_append(ShortString *list, const char *item) {
    if (*item && strlen(list->text) + strlen(item) + 1 < sizeof list->text)
        *list = short_string("%s%s%s", list->text, *list->text ? "|" : "", item);
}

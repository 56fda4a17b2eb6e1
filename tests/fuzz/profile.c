/* A libFuzzer target for the key-value parser, which reads progress, settings and run info.
 * Accepted input must save as text that reads back the same, and rejected input must leave the
 * store empty. */
#include <stdlib.h>
#include <string.h>

#include "profile/kv_store_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const KeyValueFormat format = {1, NULL};
    KeyValueStore first = {0}, second = {0};
    Bytes saved = {0}, saved_again = {0};
    Error error;
    if (kv_store_parse(&first, &(Source){"first", data, size}, format, &error) == READ_OK) {
        kv_store_print(&first, &saved);
        if (kv_store_parse(&second, &(Source){"second", saved.data, saved.size}, format, &error) !=
            READ_OK)
            abort();
        kv_store_print(&second, &saved_again);
        if (strcmp(bytes_as_text(&saved), bytes_as_text(&saved_again)) != 0) abort();
    } else if (first.count > 0) {
        abort();
    }
    bytes_release(&saved);
    bytes_release(&saved_again);
    kv_store_release(&first);
    kv_store_release(&second);
    return 0;
}

/* How the typed tables hold a list of rows. Rows refer to each other by index. */
#pragma once

enum { NO_ROW = -1 };

/* An array of rows, sorted by id (a table) or by number (levels). */
#define ROWS(Row)                                                                                  \
    struct {                                                                                       \
        const Row *rows;                                                                           \
        int count;                                                                                 \
    }
typedef ROWS(void) AnyRows;

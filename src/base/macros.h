/* The few macros that every layer uses. */
#pragma once

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Makes the compiler check a function's arguments against its format string. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#endif

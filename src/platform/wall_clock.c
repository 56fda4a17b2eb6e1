#include "platform/wall_clock.h"

#include <SDL.h>
#include <time.h>

#include "base/hash.h"

int64_t wall_nanoseconds(void) {
    const uint64_t count = SDL_GetPerformanceCounter(), rate = SDL_GetPerformanceFrequency();
    return (int64_t)(count / rate * 1000000000u + count % rate * 1000000000u / rate);
}

#ifdef _WIN32
#include <windows.h>

int64_t wall_cpu_nanoseconds(void) {
    FILETIME began, ended, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &began, &ended, &kernel, &user);
    return 100 * ((((int64_t)kernel.dwHighDateTime + user.dwHighDateTime) << 32) +
                  kernel.dwLowDateTime + user.dwLowDateTime);
}
#else
int64_t wall_cpu_nanoseconds(void) {
    return (int64_t)clock() * (int64_t)(1000000000 / CLOCKS_PER_SEC);
}
#endif

uint64_t wall_seed(void) {
    return scramble(SDL_GetPerformanceCounter() ^ scramble((uint64_t)time(NULL)));
}

int wall_date(void) {
    const time_t now = time(NULL);
    const struct tm *day = gmtime(&now);
    return (day->tm_year + 1900) * 10000 + (day->tm_mon + 1) * 100 + day->tm_mday;
}

int64_t wall_time(void) {
    return time(NULL);
}

ShortString format_wall_time(int64_t time) {
    const struct tm *local = localtime(&(time_t){(time_t)time});
    ShortString text = {{0}};
    if (local) strftime(text.text, sizeof text.text, "%Y-%m-%d %H:%M", local);
    return text;
}

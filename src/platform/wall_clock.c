#include "platform/wall_clock.h"

#include <SDL.h>
#include <time.h>

#include "base/hash.h"

int64_t wall_nanoseconds(void) {
    const uint64_t count = SDL_GetPerformanceCounter(), rate = SDL_GetPerformanceFrequency();
    return (int64_t)(count / rate * 1000000000u + count % rate * 1000000000u / rate);
}

uint64_t wall_seed(void) {
    return scramble(SDL_GetPerformanceCounter() ^ scramble((uint64_t)time(NULL))) & UINT32_MAX;
}

int wall_date(void) {
    const time_t now = time(NULL);
    const struct tm *day = gmtime(&now);
    return (day->tm_year + 1900) * 10000 + (day->tm_mon + 1) * 100 + day->tm_mday;
}

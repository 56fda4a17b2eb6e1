#include "sim/daily.h"

#include <string.h>

#include "base/short_string.h"

bool daily_begin(const Setup *setup, Setup *daily, Random *random, Error *error) {
    const char *day = setup_get(setup, "daily");
    uint64_t date = 0;
    const bool is_date = text_to_uint(day, &date) && strlen(day) == 8;
    *random = random_stream(date, "daily");
    *daily = *setup;
    daily->seed = random_bits(random) & UINT32_MAX;
    daily->option_count = 0;
    return is_date || fail(error, "the daily run takes a date as YYYYMMDD");
}

bool setup_impose(Setup *setup, const Setup *canonical, const Setup *fixed, const char *subject,
                  Error *error) {
    for (const SetupOption *option = setup->options; option < setup->options + setup->option_count;
         option++)
        if (strcmp(setup_get(canonical, option->name), setup_get(fixed, option->name)) != 0)
            return fail(error, "%s is the same for everyone, so it takes no --%s", subject,
                        option->name);
    *setup = *fixed;
    return true;
}

#include "cli/commands.h"

#include <stdlib.h>

#include "base/memory.h"
#include "cli/summary.h"

ExitStatus command_check(const Request *request) {
    const int count = request->mod_count + request->operand_count;
    Mod *mods = memory_alloc((size_t)count, sizeof(Mod));
    for (int i = 0; i < count; i++)
        mods[i] = i < request->mod_count ? request->mods[i]
                                         : (Mod){.path = request->operands[i - request->mod_count]};
    Content *content = load_content(request, mods, count);
    const bool ok = content != NULL;
    if (ok) fputs(content->notes, request->console.err);
    content_destroy(content);
    free(mods);
    if (request->json) {
        Summary summary = {.json = true};
        summary_flag(&summary, "ok", ok);
        summary_print(&summary, request->console.out);
    } else if (ok) {
        fputs("The tables are sound.\n", request->console.out);
    }
    return ok ? EXIT_OK : EXIT_BAD_INPUT;
}

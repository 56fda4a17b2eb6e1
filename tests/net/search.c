/* Tests the real search of the local network. It broadcasts, so it runs only in the namespaces of
 * tests/net/routers.sh, which names the host to be found in NEIGHBOUR. */
#include "support/test.h"

#include <SDL.h>

#include "net/search.h"
#include "net/udp.h"

static void a_host_on_another_interface_is_found(void **state) {
    const char *neighbour = getenv("NEIGHBOUR");
    if (!neighbour || !getenv("IN_NAMESPACES")) skip();
    Search search =
        search_begin(udp_open((Address){0}, &(Error){{0}}), (Address){.port = DEFAULT_PORT});
    for (int tries = 0; search.count == 0 && tries < 500; tries++, SDL_Delay(10))
        search_advance(&search, MILLISECONDS(10));
    const FoundHost found = search.found[0];
    search_end(&search);
    assert_string_equal(format_ip(found.address.ip).text, neighbour);
}

RUN_TESTS(TEST(a_host_on_another_interface_is_found))

/* Tests asking for a port, against a mock router on loopback. It is given by its address, so no
 * search is sent. tests/net/routers.sh has a real one. */
#include "platform/socket_api.h"

#include "support/test.h"

#include <SDL.h>

#include "net/router.h"

#ifndef _WIN32
#define closesocket close
#endif

typedef struct MockRouter {
    const char *outside;
    int errors[2]; /* What it answers to the first requests for a mapping, or 0 to grant them. */
    int listener, mappings;
    SDL_Thread *thread;
    SDL_mutex *lock;
    SDL_atomic_t stops;
    char requests[32768];
    PortMapping mapping;
} MockRouter;

static const Address INSIDE = {IPV4_LOOPBACK, 40000};

static const char DESCRIPTION[] =
    "<root><device><serviceList><service><serviceType>urn:schemas-upnp-org:service:WANIPConnection:"
    "1"
    "</serviceType><controlURL>/control</controlURL></service></serviceList></device></root>";

static void answer(MockRouter *router, int connection, const char *request) {
    const bool maps = strstr(request, "#AddPortMapping");
    const int error = maps && router->mappings < 2 ? router->errors[router->mappings++] : 0;
    const ShortString body =
        error             ? short_string("<e><errorCode>%d</errorCode></e>", error)
        : *request == 'G' ? short_string("%s", DESCRIPTION)
                          : short_string("<e><NewExternalIPAddress>%s</NewExternalIPAddress></e>",
                                         router->outside);
    Bytes reply = {0};
    bytes_print(&reply, "HTTP/1.1 %s\r\nContent-Length: %d\r\n\r\n%s",
                error ? "500 Error" : "200 OK", (int)strlen(body.text), body.text);
    send(connection, bytes_as_text(&reply), reply.size, 0);
    bytes_release(&reply);
}

static int serve(void *context) {
    MockRouter *router = context;
    for (int connection; (connection = (int)accept(router->listener, NULL, NULL)) >= 0;) {
        char request[4096] = "";
        for (size_t size = 0; !strstr(request, *request == 'G' ? "\r\n\r\n" : "</s:Envelope>");) {
            const int more = (int)recv(connection, request + size, sizeof request - 1 - size, 0);
            if (more <= 0) break;
            size += (size_t)more;
        }
        SDL_LockMutex(router->lock);
        SDL_strlcat(router->requests, request, sizeof router->requests);
        if (*request) answer(router, connection, request);
        SDL_UnlockMutex(router->lock);
        closesocket(connection);
        if (SDL_AtomicGet(&router->stops)) break;
    }
    return 0;
}

static void stop_router(void *context) {
    MockRouter *router = context;
    SystemAddress own;
    port_mapping_finish(&router->mapping);
    SDL_AtomicSet(&router->stops, 1);
    getsockname(router->listener, &own.any, &(socklen_t){sizeof own});
    const int waker = (int)socket(AF_INET, SOCK_STREAM, 0);
    (void)connect(waker, &own.any, sizeof own.v4);
    closesocket(waker);
    SDL_WaitThread(router->thread, NULL);
    closesocket(router->listener);
    SDL_DestroyMutex(router->lock);
}

static MockRouter *start_router(const char *outside, int first_error, int second_error) {
    MockRouter *router = ARENA_NEW(test_arena(), MockRouter);
    SystemAddress own = address_to_system((Address){IPV4_LOOPBACK, 0});
    network_start();
    *router = (MockRouter){outside,
                           {first_error, second_error},
                           (int)socket(AF_INET, SOCK_STREAM, 0),
                           .lock = SDL_CreateMutex()};
    assert_int_equal(bind(router->listener, &own.any, sizeof own.v4) | listen(router->listener, 4),
                     0);
    getsockname(router->listener, &own.any, &(socklen_t){sizeof own});
    router->mapping.router_url = json("http://127.0.0.1:%d/", address_from_system(&own.any).port);
    router->thread = SDL_CreateThread(serve, "router", router);
    return test_defer(stop_router, router);
}

static int count_requests(MockRouter *router, const char *text) {
    int count = 0;
    SDL_LockMutex(router->lock);
    for (const char *at = router->requests; (at = strstr(at, text)); at++) count++;
    SDL_UnlockMutex(router->lock);
    return count;
}

static void keep_until_answered(PortMapping *mapping) {
    port_mapping_keep(mapping, INSIDE);
    for (int tries = 0; mapping->state == MAPPING_ASKING; tries++, SDL_Delay(5)) {
        assert_true(tries < 4000);
        port_mapping_advance(mapping, 0);
    }
}

static void a_mapping_is_leased_renewed_and_given_back(void **state) {
    MockRouter *router = start_router("198.51.100.7", 0, 0);
    PortMapping *mapping = &router->mapping;
    port_mapping_advance(mapping, MILLISECONDS(5000));
    assert_int_equal(count_requests(router, "HTTP"), 0);
    keep_until_answered(mapping);
    assert_int_equal(mapping->state, MAPPING_OPEN);
    const Invite invite = port_mapping_invite(mapping, &(Invite){{{INSIDE}, 1}});
    assert_int_equal(invite.addresses.count, 2);
    assert_string_equal(format_address(invite.addresses.items[0], 0).text, "198.51.100.7:40000");

    const char *lease = json("<NewLeaseDuration>%d<", LEASE_SECONDS);
    assert_int_equal(count_requests(router, lease), 1);
    port_mapping_advance(mapping, MILLISECONDS(LEASE_SECONDS * 1000 / 2));
    for (int tries = 0; mapping->router; tries++, SDL_Delay(5)) {
        assert_true(tries < 4000);
        port_mapping_advance(mapping, MILLISECONDS(100));
    }
    assert_int_equal(count_requests(router, lease), 2);
    assert_int_equal(count_requests(router, "#DeletePortMapping"), 1);
}

static void a_mapping_is_given_back_even_if_the_game_ends_while_asking(void **state) {
    MockRouter *router = start_router("198.51.100.7", 0, 0);
    port_mapping_keep(&router->mapping, INSIDE);
    port_mapping_finish(&router->mapping);
    assert_int_equal(count_requests(router, "#DeletePortMapping"), 1);
}

static void a_renewal_that_fails_is_tried_again(void **state) {
    MockRouter *router = start_router("198.51.100.7", 0, 501);
    keep_until_answered(&router->mapping);
    for (int tries = 0; count_requests(router, "#AddPortMapping") < 3; tries++, SDL_Delay(5)) {
        assert_true(tries < 4000);
        port_mapping_keep(&router->mapping, INSIDE);
        port_mapping_advance(&router->mapping, MILLISECONDS(LEASE_SECONDS * 1000 / 4));
        assert_int_equal(router->mapping.state, MAPPING_OPEN);
    }
}

static void a_port_that_another_machine_has_is_passed_over(void **state) {
    PortMapping *mapping = &start_router("198.51.100.7", 718, 718)->mapping;
    keep_until_answered(mapping);
    assert_true(mapping->state == MAPPING_OPEN && mapping->outside.port != INSIDE.port);
}

static void each_failure_is_told_apart_and_leaves_nothing_to_give_back(void **state) {
    static const struct {
        const char *outside;
        int error;
        const char *advice;
    } CASES[] = {{"198.51.100.7", 606, "refused"},      {"198.51.100.7", 725, "refused"},
                 {"100.64.3.4", 0, "not public"},       {"192.168.0.2", 0, "not public"},
                 {"0.0.0.0", 0, "no internet address"}, {"", 0, "no internet address"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        MockRouter *router = start_router(CASES[i].outside, CASES[i].error, 0);
        keep_until_answered(&router->mapping);
        assert_int_equal(router->mapping.state, MAPPING_FAILED);
        assert_contains(port_mapping_advice(router->mapping.failure), CASES[i].advice);
        port_mapping_finish(&router->mapping);
        assert_int_equal(count_requests(router, "#AddPortMapping"), CASES[i].error != 0);
        assert_int_equal(count_requests(router, "#DeletePortMapping"), 0);
    }
}

RUN_TESTS(TEST(a_mapping_is_leased_renewed_and_given_back),
          TEST(a_mapping_is_given_back_even_if_the_game_ends_while_asking),
          TEST(a_renewal_that_fails_is_tried_again),
          TEST(a_port_that_another_machine_has_is_passed_over),
          TEST(each_failure_is_told_apart_and_leaves_nothing_to_give_back))

#include "net/search.h"

#include "platform/interfaces.h"
#include "platform/secret.h"

enum { MAX_READS_PER_FRAME = 64 };
#define ASK_PERIOD MILLISECONDS(500)
#define FORGET_AFTER MILLISECONDS(2000)

Search search_begin(Link *link, Address where) {
    return (Search){link, where, .token = secret_bits()};
}

static void query(const Search *search, Ip ip) {
    Bytes datagram = {0};
    greeting_write(&(Greeting){GREETING_SEARCH, .token = search->token}, &datagram);
    for (int i = 0; i < DEFAULT_PORTS; i++)
        search->link->send(search->link, (Address){ip, (uint16_t)(search->where.port + i)},
                           &datagram);
    bytes_release(&datagram);
}

/* A datagram for 255.255.255.255 would leave by one interface only, often a virtual one. */
static void query_interface(void *search, const Interface *interface_address) {
    if (interface_address->can_broadcast) query(search, interface_address->broadcast);
}

static void send_queries(Search *search) {
    if (ip_is_any(search->where.ip))
        interfaces_visit(query_interface, search);
    else
        query(search, search->where.ip);
    search->ask_at = search->now + ASK_PERIOD;
}

static void note_host(Search *search, Address from, const Greeting *beacon) {
    int at = 0;
    while (at < search->count && !address_equal(search->found[at].address, from)) at++;
    if (at == MAX_FOUND_HOSTS) return;
    search->count += at == search->count;
    search->found[at] = (FoundHost){from, short_string("%s", beacon->game), beacon->taken,
                                    beacon->seats, search->now};
}

void search_advance(Search *search, int64_t nanoseconds) {
    if (!search->link) return;
    search->now += nanoseconds;
    if (search->now >= search->ask_at) send_queries(search);
    Datagram datagram;
    Greeting greeting;
    for (int read = 0; read < MAX_READS_PER_FRAME && search->link->receive(search->link, &datagram);
         read++)
        if (greeting_read(datagram.data, datagram.size, &greeting) &&
            greeting.kind == GREETING_BEACON && greeting.token == search->token)
            note_host(search, datagram.from, &greeting);
    int kept = 0;
    for (int i = 0; i < search->count; i++)
        if (search->now - search->found[i].seen_at < FORGET_AFTER)
            search->found[kept++] = search->found[i];
    search->count = kept;
}

void search_end(Search *search) {
    if (search->link) search->link->close(search->link);
    *search = (Search){0};
}

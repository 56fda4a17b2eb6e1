/* Tests the real `host` and `join` commands, as processes that talk over loopback in real time. */
#include "support/command.h"
#include "support/loading.h"

#include <SDL.h>

#include "net/invite.h"
#include "net/udp.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

typedef struct Child {
    intptr_t process; /* 0 once it has ended */
    const char *log, *replay;
} Child;

#ifdef _WIN32
static intptr_t spawn(const char **arguments, const char *log) {
    const char *program = arguments[0];
    for (const char **word = arguments; *word; word++) *word = json("'%s'", *word);
    const int file = _open(log, _O_WRONLY | _O_CREAT, 0600), out = _dup(1), err = _dup(2);
    _dup2(file, 1), _dup2(file, 2);
    const intptr_t process = _spawnv(_P_NOWAIT, program, arguments);
    _dup2(out, 1), _dup2(err, 2);
    _close(file), _close(out), _close(err);
    return process;
}

static int wait_for(intptr_t process, bool killing) {
    int status;
    if (killing) TerminateProcess((HANDLE)process, 9);
    _cwait(&status, process, 0);
    return status;
}
#else
static intptr_t spawn(const char **arguments, const char *log) {
    const pid_t process = fork();
    if (process) return process;
    const int file = open(log, O_WRONLY | O_CREAT, 0600);
    dup2(file, 1), dup2(file, 2);
    alarm(90);
    execv(arguments[0], (char *const *)arguments);
    _exit(127);
}

static int wait_for(intptr_t process, bool killing) {
    int status;
    if (killing) kill((pid_t)process, SIGKILL);
    waitpid((pid_t)process, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
#endif

static int finish(Child *child, bool killing) {
    const int status = child->process ? wait_for(child->process, killing) : -1;
    child->process = 0;
    return status;
}

static void kill_child(void *child) {
    finish(child, true);
}

/* Starts tidestorm with the space-separated arguments in `line`. */
static Child *start(const char *name, const char *line) {
    Child *child = ARENA_NEW(test_arena(), Child);
    char *folder = SDL_GetBasePath();
    child->log = test_file(short_string("%s.log", name).text, "");
    child->replay = test_path(short_string("%s.replay", name).text);
    const char *arguments[32] = {
        arena_copy_text(test_arena(), path_format("%stidestorm", folder).text),
        "--json",
        "--record",
        child->replay,
        "--user-dir",
        test_path("user")};
    SDL_free(folder);
    int count = 6;
    for (char *word = strtok(arena_copy_text(test_arena(), line), " "); word;
         word = strtok(NULL, " "))
        arguments[count++] = word;
    fflush(NULL);
    child->process = spawn(arguments, child->log);
    return test_defer(kill_child, child);
}

static const char *output_of(const Child *child) {
    return bytes_as_text(test_read(child->log));
}

/* Waits for `text` to appear in the child's output, and returns the output after it. */
static const char *await_text(const Child *child, const char *text) {
    for (int tries = 0; tries < 600 && !strstr(output_of(child), text); tries++) SDL_Delay(100);
    assert_contains(output_of(child), text);
    return strstr(output_of(child), text) + strlen(text);
}

static Child *start_host_on(const char *ip, const char *run) {
    return start("host",
                 short_string("host %s --pilot --headless --bind %s --port 0", run, ip).text);
}

static Child *start_host(const char *run) {
    return start_host_on("127.0.0.1", run);
}

static Invite invite_of(const Child *host) {
    Invite invite;
    assert_true(invite_read(await_text(host, "\ninvite: "), &invite, &(Error){{0}}));
    return invite;
}

static Child *start_invited(const char *name, Invite invite) {
    return start(name, json("join %s --pilot --headless", invite_write(&invite).text));
}

/* The guest uses the code that the host printed, unless `code` is given. */
static Child *start_guest(const char *name, const Child *host, const char *code, const char *more) {
    const char *shown = await_text(host, " with code ");
    return start(name, short_string("join 127.0.0.1:%d --pilot --code %.6s %s",
                                    atoi(await_text(host, "on port ")), code ? code : shown, more)
                           .text);
}

static uint64_t hash_printed_by(const Child *child) {
    const uint64_t hash = strtoull(await_text(child, json("'hash':'")), NULL, 16);
    assert_true(verified_file_hash(child->replay) == hash);
    return hash;
}

static void a_host_and_its_guests_end_on_one_hash_and_a_wrong_code_is_refused(void **state) {
    Child *host = start_host("tide --players 3 --hero warden,smuggler --seconds 3 --no-relics");
    Child *wrong = start_guest("wrong", host, "NOT-IT", "--headless");
    assert_int_equal(finish(wrong, false), EXIT_BAD_INPUT);
    assert_contains(output_of(wrong), "wrong code");
    Child *guests[] = {start_guest("first", host, NULL, "--headless"),
                       start_guest("windowed", host, NULL, "--seconds 3 --size 160x160")};
    assert_int_equal(finish(host, false), EXIT_OK);
    assert_contains(output_of(host), json("'ticks':180,'seconds':3,'outcome':'alive'"));
    for (int i = 0; i < COUNT_OF(guests); i++) {
        assert_int_equal(finish(guests[i], false), EXIT_OK);
        assert_true(hash_printed_by(guests[i]) == hash_printed_by(host));
    }
}

static void assert_all_end_alike(Child *host, Child *const *guests, int count) {
    assert_int_equal(finish(host, false), EXIT_OK);
    for (int i = 0; i < count; i++) {
        assert_int_equal(finish(guests[i], false), EXIT_OK);
        assert_contains(output_of(guests[i]), json("'ending':'finished'"));
        assert_true(hash_printed_by(guests[i]) == hash_printed_by(host));
    }
}

static void a_killed_guest_joins_again_and_all_end_on_one_hash(void **state) {
    Child *host = start_host("storm --mode countdown --players 3 --seconds 6");
    Child *killed = start_invited("killed", invite_of(host));
    await_text(host, "player 2 has joined");
    Child *guests[] = {start_invited("staying", invite_of(host)), NULL};
    await_text(host, "the run has begun");
    SDL_Delay(500);
    finish(killed, true);
    guests[1] = start_invited("returning", invite_of(host));
    await_text(host, "player 2 has left, and the pilot takes over");
    await_text(host, "player 2 has taken over from the pilot");
    assert_all_end_alike(host, guests, COUNT_OF(guests));
    assert_contains(output_of(guests[1]), "caught up");
}

static void close_link(void *link) {
    ((Link *)link)->close(link);
}

/* Between them stands a relay that, like some routers, keeps giving the guest another port. */
static void a_guest_whose_source_port_changes_is_not_dropped(void **state) {
    Child *host = start_host("storm --mode countdown --seconds 3");
    Invite invite = invite_of(host);
    const Address hosts = invite.addresses.items[0], any_port = {IPV4_LOOPBACK, 0};
    Error error;
    Link *inner = test_defer(close_link, udp_open(any_port, &error)),
         *outer = udp_open(any_port, &error);
    invite.addresses.items[0] = inner->own;
    Child *guest = start_invited("guest", invite);
    Address guests = {0};
    int relayed = 0;
    for (int turn = 0; turn < 40000 && (turn % 100 || !strstr(output_of(host), "ending")); turn++) {
        Datagram datagram;
        while (outer->receive(outer, &datagram))
            inner->send(inner, guests, &(Bytes){datagram.data, datagram.size});
        while (inner->receive(inner, &datagram)) {
            guests = datagram.from;
            if (++relayed % 30 == 0) {
                Link *old = outer;
                outer = udp_open(any_port, &error);
                old->close(old);
            }
            outer->send(outer, hosts, &(Bytes){datagram.data, datagram.size});
        }
        SDL_Delay(1);
    }
    outer->close(outer);
    assert_true(relayed > 90);
    assert_all_end_alike(host, &guest, 1);
    assert_null(strstr(output_of(host), "has left"));
}

static void ipv6_works_by_invite_and_by_address(void **state) {
    Link *probe = udp_open((Address){IPV6_LOOPBACK, 0}, &(Error){{0}});
    if (probe)
        close_link(probe);
    else
        skip(); /* This machine has no IPv6. */
    Child *host = start_host_on("::1", "storm --players 3 --seconds 1 --code GULL");
    const Invite invite = invite_of(host);
    Child *guests[] = {start_invited("invited", invite),
                       start("typed", json("join [::1]:%d --code gull --headless",
                                           invite.addresses.items[0].port))};
    assert_all_end_alike(host, guests, COUNT_OF(guests));
}

static void a_host_that_is_told_to_stop_says_goodbye_and_keeps_its_replay(void **state) {
#ifdef _WIN32
    skip(); /* A process with no console can only be killed. */
#else
    static const int SIGNALS[] = {SIGTERM, SIGHUP};
    signal(SIGHUP, SIG_DFL); /* The tests themselves may be running under nohup. */
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        Child *host = start_host("storm --mode countdown");
        Child *guest = start_guest("guest", host, NULL, "--headless");
        await_text(guest, "the run has begun");
        kill((pid_t)host->process, SIGNALS[i]);
        assert_int_equal(finish(host, false), EXIT_OK);
        assert_int_equal(finish(guest, false), EXIT_OK);
        assert_contains(output_of(host), json("'ending':'parted'"));
        assert_contains(output_of(guest), "host has left");
        hash_printed_by(host);
        hash_printed_by(guest);
    }
#endif
}

static void a_socket_keeps_to_the_address_that_it_is_bound_to(void **state) {
    Error error;
    Link *link = test_defer(close_link, udp_open((Address){IPV4_LOOPBACK, 0}, &error));
    Datagram datagram;
    uint8_t large[3000] = {0};
    link->send(link, (Address){IPV4(127, 0, 0, 2), link->own.port}, &(Bytes){large, 1});
    link->send(link, link->own, &(Bytes){large, 2});
    for (int tries = 0; !link->receive(link, &datagram); tries++, SDL_Delay(10))
        assert_true(tries < 500);
    assert_int_equal(datagram.size, 2);
    const CommandResult taken = TIDESTORM("host", "tide", "--headless", "--bind", "127.0.0.1",
                                          "--port", short_string("%d", link->own.port).text);
    assert_int_equal(taken.status, EXIT_BAD_INPUT);
    assert_contains(taken.err, "another program has that port");
}

static void assert_refused(CommandResult ran, ExitStatus status, const char *why) {
    assert_int_equal(ran.status, status);
    assert_contains(ran.err, why);
}

static void a_bad_command_line_is_refused_before_anyone_waits(void **state) {
    assert_refused(TIDESTORM("join", "127.0.0.1", "--headless"), EXIT_WRONG_USAGE, "--code");
    assert_refused(TIDESTORM("join", "127.0.0.1:99999", "--code", "A"), EXIT_BAD_INPUT, "port");
    assert_refused(TIDESTORM("join", "1::2::3", "--code", "A"), EXIT_BAD_INPUT, "IPv6");
    assert_refused(TIDESTORM("join", "tidestorm-1ABCDEFGHJKMNPQRSTVW"), EXIT_BAD_INPUT,
                   "cut short");
    assert_refused(TIDESTORM("host", "tide", "--bind", "127.0.0.1", "--internet"), EXIT_WRONG_USAGE,
                   "--internet");
    assert_refused(TIDESTORM("host", "tide", "--bind", "127.0.0.1:5"), EXIT_WRONG_USAGE, "--port");
    assert_refused(TIDESTORM("host", "tide", "--players", "2", "--late", "1"), EXIT_WRONG_USAGE,
                   "--late");
    assert_refused(TIDESTORM("join", "127.0.0.1", "--code", "- -"), EXIT_WRONG_USAGE, "a code is");
    assert_refused(TIDESTORM("host", "tide", "--players", "1"), EXIT_WRONG_USAGE, "2 to 4");
    assert_refused(TIDESTORM("host", "tide", "--port", "65536"), EXIT_WRONG_USAGE, "--port");
    assert_refused(TIDESTORM("host", "tide", "--headless", "--bind", "127.0.0.1", "--port", "0",
                             "--hero", "nobody"),
                   EXIT_BAD_INPUT, "nobody");
}

static void a_closed_pipe_on_standard_error_does_not_stop_a_command(void **state) {
#ifdef _WIN32
    skip();
#else
    char *folder = test_defer(SDL_free, SDL_GetBasePath());
    const char *mod = test_file("mod.json", json("{'tide': {'rules': {'max_attacks': 1}}}")),
               *replay = test_path("run.replay");
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    close(ends[0]);
    fflush(NULL);
    const pid_t process = fork();
    if (!process) {
        signal(SIGPIPE, SIG_DFL);
        dup2(ends[1], 2), dup2(open("/dev/null", O_WRONLY), 1);
        /* This run warns that it reached max_attacks, and only then writes its replay. */
        execl(path_format("%stidestorm", folder).text, "tidestorm", "sim", "tide", "--seconds",
              "60", "--mod", mod, "--record", replay, (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    assert_int_equal(wait_for(process, false), EXIT_OK);
    assert_contains(TIDESTORM("verify", replay).err, "max_attacks");
#endif
}

RUN_TESTS(TEST(a_host_and_its_guests_end_on_one_hash_and_a_wrong_code_is_refused),
          TEST(a_killed_guest_joins_again_and_all_end_on_one_hash),
          TEST(a_guest_whose_source_port_changes_is_not_dropped),
          TEST(ipv6_works_by_invite_and_by_address),
          TEST(a_host_that_is_told_to_stop_says_goodbye_and_keeps_its_replay),
          TEST(a_socket_keeps_to_the_address_that_it_is_bound_to),
          TEST(a_bad_command_line_is_refused_before_anyone_waits),
          TEST(a_closed_pipe_on_standard_error_does_not_stop_a_command))

#include "platform/process.h"

#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/memory.h"

enum { POLL_MS = 50 };

static bool should_continue(CancelCheck cancel_check) {
    return !cancel_check.should_continue || cancel_check.should_continue(cancel_check.context);
}

#ifdef _WIN32
#include <windows.h>

#include "platform/paths.h"

struct Process {
    CancelCheck cancel_check;
    HANDLE handle, input, log;
};

/* Windows passes one command line, which the program splits by the C library's rules. Backslashes
 * count double only where they come before a quotation mark. */
static void put_quoted(Bytes *line, const char *argument) {
    bytes_print(line, "\"");
    for (; *argument; argument++) {
        const char after_backslashes = argument[strspn(argument, "\\")];
        const bool is_escaped = after_backslashes == '"' || !after_backslashes;
        bytes_print(line, "%s%c", is_escaped ? "\\" : "", *argument);
    }
    bytes_print(line, "\" ");
}

static HANDLE open_log(SECURITY_ATTRIBUTES *inherited) {
    wchar_t folder[MAX_PATH + 1], name[MAX_PATH + 1];
    if (!GetTempPathW(MAX_PATH, folder) || !GetTempFileNameW(folder, L"ts", 0, name))
        return INVALID_HANDLE_VALUE;
    return CreateFileW(name, GENERIC_READ | GENERIC_WRITE, 0, inherited, CREATE_ALWAYS,
                       FILE_FLAG_DELETE_ON_CLOSE, NULL);
}

static bool spawn(Process *process, const char *const *arguments, bool *is_missing, Error *error) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE reading;
    if (!CreatePipe(&reading, &process->input, &inherited, 1 << 20))
        return fail(error, "Windows error %lu", GetLastError());
    SetHandleInformation(process->input, HANDLE_FLAG_INHERIT, 0);
    SetNamedPipeHandleState(process->input, &(DWORD){PIPE_NOWAIT}, NULL, NULL);
    process->log = open_log(&inherited);
    Bytes line = {0};
    for (; *arguments; arguments++) put_quoted(&line, *arguments);
    WidePath wide = path_widen(bytes_as_text(&line));
    bytes_release(&line);
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = reading,
                            .hStdOutput = process->log,
                            .hStdError = process->log};
    PROCESS_INFORMATION started;
    const bool ok = CreateProcessW(NULL, wide.text, NULL, NULL, TRUE, CREATE_NO_WINDOW, NULL, NULL,
                                   &startup, &started);
    const DWORD cause = GetLastError();
    CloseHandle(reading);
    if (ok) {
        CloseHandle(started.hThread);
        process->handle = started.hProcess;
        return true;
    }
    CloseHandle(process->input);
    CloseHandle(process->log);
    *is_missing = cause == ERROR_FILE_NOT_FOUND;
    return fail(error, "Windows error %lu", cause);
}

bool process_write(Process *process, const void *data, size_t size) {
    enum { PIECE = 1 << 16 };
    for (const char *next = data, *end = next + size; next < end;) {
        DWORD written;
        if (!WriteFile(process->input, next, end - next < PIECE ? (DWORD)(end - next) : PIECE,
                       &written, NULL) ||
            (!written && !should_continue(process->cancel_check)))
            return false;
        if (!written) Sleep(1);
        next += written;
    }
    return true;
}

/* Returns whether the program succeeded. `printed` must be zeroed. */
static bool wait_for(Process *process, bool killing, Error *printed) {
    DWORD status = 1, size;
    if (killing) TerminateProcess(process->handle, 1);
    CloseHandle(process->input);
    while (WaitForSingleObject(process->handle, POLL_MS) == WAIT_TIMEOUT)
        if (!should_continue(process->cancel_check)) TerminateProcess(process->handle, 1);
    GetExitCodeProcess(process->handle, &status);
    CloseHandle(process->handle);
    SetFilePointer(process->log, 0, NULL, FILE_BEGIN);
    ReadFile(process->log, printed->message, sizeof printed->message - 1, &size, NULL);
    CloseHandle(process->log);
    return status == 0;
}
#else
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

struct Process {
    CancelCheck cancel_check;
    pid_t id;
    int input;
    FILE *log;
};

/* The program gets a process group of its own, so that Ctrl-C reaches only us, and we decide what
 * becomes of its work. Returns 0 or an errno value. */
static int spawn_reading(Process *process, const char *const *arguments, int input) {
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, fileno(process->log), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, fileno(process->log), STDERR_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int cause = posix_spawnp(&process->id, arguments[0], &files, &attributes,
                                   (char *const *)arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return cause;
}

static bool spawn(Process *process, const char *const *arguments, bool *is_missing, Error *error) {
    int ends[2];
    process->log = tmpfile();
    if (!process->log || pipe(ends) != 0) {
        fail(error, "%s", strerror(errno));
        if (process->log) fclose(process->log);
        return false;
    }
    process->input = ends[1];
    fcntl(process->input, F_SETFD, FD_CLOEXEC);
    fcntl(process->input, F_SETFL, O_NONBLOCK);
    const int cause = spawn_reading(process, arguments, ends[0]);
    close(ends[0]);
    if (!cause) return true;
    close(process->input);
    fclose(process->log);
    *is_missing = cause == ENOENT;
    return fail(error, "%s", strerror(cause));
}

/* terminal_soften_signals has turned the signal for a closed pipe into an error. */
bool process_write(Process *process, const void *data, size_t size) {
    for (const char *next = data, *end = next + size; next < end;) {
        const ssize_t written = write(process->input, next, (size_t)(end - next));
        if (written >= 0)
            next += written;
        else if ((errno != EINTR && errno != EAGAIN) ||
                 (poll(&(struct pollfd){process->input, POLLOUT, 0}, 1, POLL_MS) <= 0 &&
                  !should_continue(process->cancel_check)))
            return false;
    }
    return true;
}

/* Returns whether the program succeeded. `printed` must be zeroed. */
static bool wait_for(Process *process, bool killing, Error *printed) {
    int status = -1;
    if (killing) kill(-process->id, SIGKILL);
    close(process->input);
    while (waitpid(process->id, &status, WNOHANG) == 0) {
        if (!should_continue(process->cancel_check)) kill(-process->id, SIGKILL);
        poll(NULL, 0, POLL_MS);
    }
    if (pread(fileno(process->log), printed->message, sizeof printed->message - 1, 0) < 0)
        *printed = (Error){{0}};
    fclose(process->log);
    return status == 0;
}
#endif

Process *process_start(const char *const *arguments, CancelCheck cancel_check, bool *is_missing,
                       Error *error) {
    Process *process = NEW(Process);
    process->cancel_check = cancel_check;
    *is_missing = false;
    if (spawn(process, arguments, is_missing, error)) return process;
    free(process);
    return NULL;
}

bool process_finish(Process *process, Error *error) {
    Error printed = {{0}};
    const bool succeeded = wait_for(process, false, &printed);
    free(process);
    return succeeded || fail(error, "%.*s", (int)strcspn(printed.message, "\r\n"), printed.message);
}

void process_kill(Process *process) {
    wait_for(process, true, &(Error){{0}});
    free(process);
}

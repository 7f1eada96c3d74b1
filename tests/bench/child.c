#include "bench/child.h"

#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

GStrv bench_make_environment(const char *scratch)
{
    const char *const settings[][2] = {
        {"XDG_CONFIG_HOME", scratch},
        {"XDG_DATA_HOME", scratch},
        {"XDG_STATE_HOME", scratch},
        {"XDG_RUNTIME_DIR", scratch},
        {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
        {"GSETTINGS_BACKEND", "memory"},
        {"GDK_BACKEND", "x11"},
        {"GTK_A11Y", "none"},
        {"QT_QPA_PLATFORM", "offscreen"},
    };
    GStrv environment = g_get_environ();

    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        environment = g_environ_setenv(environment, settings[i][0], settings[i][1], TRUE);
    return environment;
}

static void end_with_parent(gpointer unused)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

BenchChild bench_child_start(const char *const *argv, GStrv environment, int *output, GError **error)
{
    const GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL |
                              (output ? 0 : G_SPAWN_STDOUT_TO_DEV_NULL);
    GPid child = 0;

    g_spawn_async_with_pipes(NULL, (char **)argv, environment, flags, end_with_parent, NULL, &child, NULL,
                             output, NULL, error);
    return child;
}

void bench_child_stop(BenchChild child)
{
    kill(child, SIGTERM);
    waitpid(child, NULL, 0);
}

/* Xvfb picks a free display, and writes its number when it is ready. */
BenchChild bench_screen_start(const char *scratch, GStrv *environment, GError **error)
{
    int output = -1;
    const BenchChild screen =
        bench_child_start(BENCH_ARGV("Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten",
                                     "tcp", "-noreset", "-fbdir", scratch),
                          *environment, &output, error);

    if (!screen)
        return 0;

    g_autoptr(GString) display = g_string_new(":");
    for (char digit = 0; read(output, &digit, 1) == 1 && digit != '\n';)
        g_string_append_c(display, digit);
    close(output);
    *environment = g_environ_setenv(*environment, "DISPLAY", display->str, TRUE);
    return screen;
}

static double to_ms(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

static bool wait_for(BenchChild child, const char *name, BenchCost *cost, GError **error)
{
    struct rusage usage;
    int status = 0;

    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0)
        return ex_fail(error, EX_ERROR_INVALID, "this failed: %s", name);
    if (cost)
        *cost =
            (BenchCost){to_ms(usage.ru_utime) + to_ms(usage.ru_stime), (double)usage.ru_maxrss * 1024 / 1e6};
    return true;
}

bool bench_child_run(const char *const *argv, GStrv environment, BenchCost *cost, GError **error)
{
    const BenchChild child = bench_child_start(argv, environment, NULL, error);
    g_autofree char *command = g_strjoinv(" ", (char **)argv);

    return child && wait_for(child, command, cost, error);
}

bool bench_child_call(BenchJob job, gconstpointer data, gpointer result, size_t size, BenchCost *cost,
                      GError **error)
{
    gpointer shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

    if (shared == MAP_FAILED)
        return ex_fail(error, EX_ERROR_LIMIT, "there is no memory to share with a child");

    const BenchChild child = fork();
    if (child == 0) {
        GError *cause = NULL;

        end_with_parent(NULL);
        if (!job(data, shared, &cause))
            g_printerr("%s\n", cause->message);
        _exit(cause != NULL);
    }

    const bool done = wait_for(child, "the child process", cost, error);
    memcpy(result, shared, size);
    munmap(shared, size);
    return done;
}

bool bench_child_get_time(BenchChild child, double *processor_ms, GError **error)
{
    siginfo_t ending = {0};
    clockid_t clock = 0;
    struct timespec used;

    if (waitid(P_PID, (id_t)child, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 || ending.si_pid != 0 ||
        clock_getcpuclockid(child, &clock) != 0 || clock_gettime(clock, &used) != 0)
        return ex_fail(error, EX_ERROR_INVALID, "the program has ended");
    *processor_ms = (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
    return true;
}

#include "cli/interruption.h"

#include <glib-unix.h>

typedef struct {
    ExInterruptible work;
    gpointer data;
    ExProgress progress;
    int is_done;
    int signal; /* the one that has come, or 0 */
} Errand;

typedef struct {
    int signal;
    Errand *errand;
    guint source;
} Watch;

static gpointer run_errand(gpointer data)
{
    Errand *errand = data;

    errand->work(errand->data, &errand->progress);
    g_atomic_int_set(&errand->is_done, TRUE);
    g_main_context_wakeup(NULL);
    return NULL;
}

static gboolean interrupt(gpointer data)
{
    Watch *watch = data;

    watch->source = 0;
    watch->errand->signal = watch->signal;
    ex_progress_cancel(&watch->errand->progress);
    return G_SOURCE_REMOVE;
}

/* As under nohup. */
static bool is_ignored(int signal)
{
    struct sigaction action;

    return sigaction(signal, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

void ex_run_interruptibly(ExInterruptible work, gpointer data)
{
    Errand errand = {work, data};
    Watch watches[] = {{SIGINT, &errand}, {SIGTERM, &errand}, {SIGHUP, &errand}};

    for (size_t i = 0; i < G_N_ELEMENTS(watches); i++) {
        if (!is_ignored(watches[i].signal))
            watches[i].source = g_unix_signal_add(watches[i].signal, interrupt, &watches[i]);
    }

    GThread *thread = g_thread_new("work", run_errand, &errand);
    while (!g_atomic_int_get(&errand.is_done))
        g_main_context_iteration(NULL, TRUE);
    g_thread_join(thread);
    for (size_t i = 0; i < G_N_ELEMENTS(watches); i++)
        g_clear_handle_id(&watches[i].source, g_source_remove);

    /* A shell stops its loop only for a program that the signal itself has ended. */
    if (errand.signal != 0)
        (void)raise(errand.signal);
}

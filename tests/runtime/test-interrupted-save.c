/* A save that is killed, or whose disk fails, at each call in turn. The linker routes those calls here. */
#include "document/edits.h"
#include "support/support.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

typedef enum {
    KILL,
    FAIL_ONCE,
    FAIL_FROM_THEN_ON
} Fate;

static struct {
    int calls_left; /* 0 if nothing is planned */
    Fate fate;
    bool struck;
} plan;

static bool strikes(void)
{
    if (plan.calls_left == 0 || --plan.calls_left > 0)
        return false;
    if (plan.fate == KILL)
        raise(SIGKILL);
    plan.calls_left = plan.fate == FAIL_FROM_THEN_ON;
    plan.struck = true;
    errno = ENOSPC;
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses) */
#define WRAP(Result, name, parameters, arguments) \
    Result __real_##name parameters; \
    Result __wrap_##name parameters; \
    Result __wrap_##name parameters \
    { \
        return strikes() ? -1 : __real_##name arguments; \
    }

/* Writes are short, so that a file can be left half written. */
WRAP(ssize_t, write, (int file, const void *bytes, size_t length), (file, bytes, MIN(length, 200)))
WRAP(int, fsync, (int file), (file))
WRAP(int, rename, (const char *from, const char *to), (from, to))
WRAP(int, unlink, (const char *path), (path))
WRAP(int, remove, (const char *path), (path))
WRAP(int, g_remove, (const char *path), (path))
WRAP(int, mkdir, (const char *path, mode_t mode), (path, mode))
WRAP(int, open, (const char *path, int flags, mode_t mode), (path, flags, mode))
WRAP(int, open64, (const char *path, int flags, mode_t mode), (path, flags, mode))
/* NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses) */

/* Changes two files, adds one and removes one, as one step. */
static ExDocument *open_and_edit(const char *folder)
{
    ExDocument *document = ex_document_new(ex_test_open(folder));
    ExInk ink = EX_NO_INK;

    ink.elevation = 5;
    ex_document_begin(document, "Edit");
    ex_edit_ink_area(document, "start", (ExRect){0, 0, 4, 4}, &ink);
    g_assert_true(ex_edit_add_mission(document, "third", "Third", "start", NULL));
    g_assert_true(ex_document_put_file(document, &ex_mission_record, "second", NULL, NULL));
    ex_document_end(document);
    return document;
}

static char *what_opens(const char *folder)
{
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);

    return ex_test_snapshot_campaign(campaign);
}

/* The campaign before and after the edit: as it opens, and as it lies on the disk. */
typedef struct {
    char *opened[2];
    char *stored[2];
    int seen[2];
} States;

static void states_set_up(States *states, gconstpointer data)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autoptr(ExDocument) document = open_and_edit(folder);

    for (int i = 0; i < 2; i++) {
        states->opened[i] = what_opens(folder);
        states->stored[i] = ex_test_snapshot_folder(folder);
        g_assert_true(ex_document_save(document, EX_SAVE_CHANGED, NULL));
    }
    g_assert_cmpstr(states->opened[0], !=, states->opened[1]);
}

static void states_tear_down(States *states, gconstpointer data)
{
    for (int i = 0; i < 2; i++) {
        g_assert_cmpint(states->seen[i], >, 5);
        g_free(states->opened[i]);
        g_free(states->stored[i]);
    }
}

/* Returns whether it is the new one. */
static bool assert_old_or_new(States *states, const char *folder)
{
    g_autofree char *opened = what_opens(folder);
    const bool is_new = g_str_equal(opened, states->opened[1]);

    g_assert_cmpstr(opened, ==, states->opened[is_new]);
    states->seen[is_new]++;
    return is_new;
}

static void assert_saves_as(ExDocument *document, const char *folder, const char *expected)
{
    g_autoptr(GError) error = NULL;

    ex_document_save(document, EX_SAVE_CHANGED, &error);
    g_assert_no_error(error);
    g_autofree char *stored = ex_test_snapshot_folder(folder);
    g_assert_cmpstr(stored, ==, expected);
}

/* Returns false if the save was over before that call. */
static bool kill_save(ExDocument *document, int call)
{
    const pid_t child = fork();
    int status = 0;

    g_assert_cmpint(child, >=, 0);
    if (child == 0) {
        plan.calls_left = call;
        plan.fate = KILL;
        _exit(!ex_document_save(document, EX_SAVE_CHANGED, NULL));
    }
    g_assert_cmpint(waitpid(child, &status, 0), ==, child);
    g_assert_true(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    return status != 0;
}

static void test_killed(States *states, gconstpointer data)
{
    for (int call = 1, killed = true; killed; call++) {
        g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
        g_autoptr(ExDocument) document = open_and_edit(folder);

        killed = kill_save(document, call);
        const bool is_new = assert_old_or_new(states, folder);
        g_assert_true(is_new || (killed && states->seen[1] == 0));

        /* The save that tidies up may be killed as well. */
        g_autoptr(ExDocument) second = ex_document_new(ex_test_open(folder));
        kill_save(second, 1 + call % 7);
        g_assert_true(assert_old_or_new(states, folder) == is_new);

        g_autoptr(ExDocument) third = ex_document_new(ex_test_open(folder));
        assert_saves_as(third, folder, states->stored[is_new]);
    }
}

/* After each failure the designer either saves again, or undoes the edit and then saves. */
static void test_disk_fails(States *states, gconstpointer data)
{
    plan.struck = true;
    for (int round = 0; plan.struck; round++) {
        const bool undoes = round % 2 == 1;
        g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
        g_autoptr(ExDocument) document = open_and_edit(folder);
        const ExCampaign *campaign = ex_document_get_campaign(document);
        g_autoptr(GError) error = NULL;

        plan.calls_left = 1 + round / 2;
        plan.fate = GPOINTER_TO_INT(data);
        plan.struck = false;
        const bool saved = ex_document_save(document, EX_SAVE_CHANGED, &error);
        plan.calls_left = 0;

        const bool is_new = assert_old_or_new(states, folder);
        g_assert_true(is_new || !saved);
        g_assert_true(ex_campaign_is_modified(campaign) == !saved);
        if (!saved)
            ex_assert_failed(error, g_strerror(ENOSPC));
        if (undoes)
            ex_document_undo(document);
        if (undoes && is_new)
            g_assert_true(ex_campaign_is_modified(campaign));
        assert_saves_as(document, folder, states->stored[!undoes]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/content/saving/killed-at-any-call-leaves-old-or-new", States, NULL, states_set_up,
               test_killed, states_tear_down);
    g_test_add("/content/saving/one-failed-call-leaves-old-or-new", States, GINT_TO_POINTER(FAIL_ONCE),
               states_set_up, test_disk_fails, states_tear_down);
    g_test_add("/content/saving/full-disk-leaves-old-or-new", States, GINT_TO_POINTER(FAIL_FROM_THEN_ON),
               states_set_up, test_disk_fails, states_tear_down);
    return g_test_run();
}

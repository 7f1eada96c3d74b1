#include "base/language.h"
#include "base/text.h"
#include "cli/cli.h"
#include "cli/interruption.h"
#include "content/script-file.h"
#include "playthroughs/odds.h"

#include <math.h>
#include <stdio.h>

typedef struct {
    ExProver prover;
    const GPtrArray *files; /* ExFile */
    guint n_seeds;
    ExValue *json; /* a list, or NULL for text */
    bool is_in_order;
    guint n_failed;
} Testing;

#define print_line(...) \
    G_STMT_START \
    { \
        g_autofree char *printed = g_strdup_printf(__VA_ARGS__); \
        ex_cli_print_line(printed, NULL); \
    } \
    G_STMT_END

static void print_proof(const ExProof *proof)
{
    const ExDifference *first = &proof->difference;
    g_autofree char *outcome = ex_proof_describe_outcome(proof);
    g_autofree char *place =
        first->line ? g_strdup_printf("%s:%u", proof->path, first->line) : g_strdup(proof->path);

    if (ex_proof_has_passed(proof))
        /* TRANSLATORS: as in: playthroughs/elim.json: passed: won after 1:24. */
        print_line(_("%s: passed: %s"), place, outcome);
    else if (proof->origin)
        print_line(_("%s: failed at tick %u: %s"), place, first->tick, first->text);
    else
        print_line(_("%s: failed: %s"), place, first->text);
    for (guint i = 0; i < proof->faults->len; i++) {
        if (!g_str_equal(g_ptr_array_index(proof->faults, i), first->text))
            print_line("    %s", (const char *)g_ptr_array_index(proof->faults, i));
    }
}

static void print_odds(const ExOdds *odds, ExDifficulty difficulty)
{
    g_autofree char *median = ex_ticks_format(odds->median);
    g_autofree char *shortest = ex_ticks_format(odds->shortest);
    g_autofree char *longest = ex_ticks_format(odds->longest);
    g_autofree char *rate = g_strdup_printf(_("won %u of %u (%u%%)"), odds->n_won, odds->n_runs,
                                            odds->n_won * 100 / odds->n_runs);
    /* TRANSLATORS: three times, as in: median 1:24, from 1:10 to 2:05. */
    g_autofree char *times = g_strdup_printf(_("median %s, from %s to %s"), median, shortest, longest);

    print_line("    %-6s  %s%s%s", ex_difficulty_choices[difficulty].name, rate, odds->n_won ? "; " : "",
               odds->n_won ? times : "");
}

static ExValue *write_seconds(uint32_t ticks)
{
    return ex_value_new_number(round(ticks * 100.0 / EX_TICKS_A_SECOND) / 100);
}

static ExValue *write_odds(const ExOdds *odds, ExDifficulty difficulty)
{
    ExValue *item = ex_value_new_object();

    ex_value_add(item, "difficulty", ex_value_new_text(ex_difficulty_choices[difficulty].name));
    ex_value_add(item, "runs", ex_value_new_int(odds->n_runs));
    ex_value_add(item, "won", ex_value_new_int(odds->n_won));
    if (odds->n_won > 0) {
        ex_value_add(item, "median", write_seconds(odds->median));
        ex_value_add(item, "shortest", write_seconds(odds->shortest));
        ex_value_add(item, "longest", write_seconds(odds->longest));
    }
    return item;
}

static ExValue *write_proof(const ExProof *proof)
{
    ExValue *item = ex_value_new_object();

    ex_value_add(item, "name", ex_value_new_take(EX_VALUE_TEXT, ex_playthrough_dup_name(proof->path)));
    ex_value_add(item, "file", ex_value_new_text(proof->path));
    ex_value_add(item, "passed", ex_value_new_bool(ex_proof_has_passed(proof)));
    if (proof->origin) {
        ex_value_add(item, "chapter", ex_value_new_text(proof->origin->chapter));
        ex_value_add(item, "outcome", ex_value_new_text(ex_outcome_choices[proof->outcome].name));
        ex_value_add(item, "tick", ex_value_new_int(proof->end));
        ex_value_add(item, "seconds", write_seconds(proof->clock));
    }
    if (ex_proof_has_passed(proof))
        return item;

    ExValue *difference = ex_value_new_object();
    ExValue *faults = ex_value_new_list();
    ex_value_add(difference, "tick", ex_value_new_int(proof->difference.tick));
    ex_value_add(difference, "line", ex_value_new_int(proof->difference.line));
    ex_value_add(difference, "cause", ex_value_new_text(proof->difference.text));
    for (guint i = 0; i < proof->faults->len; i++)
        ex_value_append(faults, ex_value_new_text(g_ptr_array_index(proof->faults, i)));
    ex_value_add(item, "difference", difference);
    ex_value_add(item, "faults", faults);
    return item;
}

/* @item is NULL for text. */
static bool try_seeds(Testing *testing, const ExFile *file, ExValue *item)
{
    ExOdds odds[EX_N_DIFFICULTIES];
    ExProver quiet = testing->prover;

    quiet.print = NULL;
    if (!ex_odds_measure(&quiet, file, testing->n_seeds, odds))
        return false;
    if (item)
        ex_value_add(item, "seeds", ex_value_new_list());
    for (ExDifficulty difficulty = 0; difficulty < EX_N_DIFFICULTIES; difficulty++) {
        if (item)
            ex_value_append(ex_value_get(item, "seeds"), write_odds(&odds[difficulty], difficulty));
        else
            print_odds(&odds[difficulty], difficulty);
    }
    return true;
}

static void test_all(gpointer data, ExProgress *progress)
{
    Testing *testing = data;
    g_autoptr(ExLegacy) legacy = NULL;

    testing->prover.progress = progress;
    for (guint i = 0; i < testing->files->len; i++) {
        const ExFile *file = g_ptr_array_index(testing->files, i);

        g_printerr("[%u/%u] %s\n", i + 1, testing->files->len, file->path);

        g_autoptr(ExProof) proof = ex_prove(&testing->prover, file, NULL);
        if (!proof)
            return;

        ExValue *item = testing->json ? write_proof(proof) : NULL;
        testing->n_failed += !ex_proof_has_passed(proof);
        if (item)
            ex_value_append(testing->json, item);
        else
            print_proof(proof);
        (void)fflush(stdout);
        if (testing->n_seeds > 0 && proof->origin && !try_seeds(testing, file, item))
            return;
        (void)fflush(stdout);
        if (testing->is_in_order && proof->outcome == EX_OUTCOME_WON) {
            g_clear_pointer(&legacy, ex_legacy_free);
            legacy = g_steal_pointer(&proof->legacy);
            testing->prover.legacy = legacy;
        }
    }
}

/* A name may come with the folder and the extension that a shell completes. */
static bool add_named(GPtrArray *chosen, const GPtrArray *all, const char *typed, GError **error)
{
    g_autofree char *last = g_path_get_basename(typed);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    ExGuess guess = {.typed = last};
    bool is_found = false;

    for (guint i = 0; i < all->len; i++) {
        ExFile *file = g_ptr_array_index(all, i);
        g_autofree char *base = g_path_get_basename(file->path);
        char *name = ex_playthrough_dup_name(file->path);

        g_ptr_array_add(names, name);
        ex_guess_offer(&guess, name);
        if (g_ascii_strcasecmp(name, typed) != 0 && g_ascii_strcasecmp(name, last) != 0 &&
            g_ascii_strcasecmp(base, last) != 0)
            continue;
        is_found = true;
        if (!g_ptr_array_find(chosen, file, NULL))
            g_ptr_array_add(chosen, file);
    }

    g_autofree char *hint = ex_guess_hint(&guess);
    g_autofree char *shown = g_filename_display_name(typed);
    return is_found || ex_fail(error, EX_ERROR_NOT_FOUND, _("there is no playthrough “%s”%s"), shown, hint);
}

static GPtrArray *choose(const ExCampaign *campaign, char **names, GError **error)
{
    g_autoptr(GPtrArray) all = ex_campaign_list_playthroughs(campaign);
    g_autoptr(GPtrArray) chosen = *names ? g_ptr_array_new() : g_ptr_array_ref(all);

    for (char **name = names; *name; name++) {
        if (!add_named(chosen, all, *name, error))
            return NULL;
    }
    return g_steal_pointer(&chosen);
}

static void print_to_stderr(const char *line, gpointer user_data)
{
    g_printerr("%s\n", line);
}

static bool run(const ExRegistry *registry, char ***argv, GError **error)
{
    g_autofree char *seeds_text = NULL;
    gboolean json = FALSE;
    gboolean in_order = FALSE;
    const GOptionEntry options[] = {
        {"seeds", 0, 0, G_OPTION_ARG_STRING, &seeds_text,
         N_("Also tell how often each wins with this many seeds, on each difficulty"), "N"},
        {"in-order", 0, 0, G_OPTION_ARG_NONE, &in_order,
         N_("Win the chapters in order, each with what the one before has left")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print the list as JSON")},
        {NULL},
    };
    int64_t n_seeds = 0;

    if (!ex_cli_parse(&ex_cli_test, options, argv, 1, G_MAXINT, error) ||
        !ex_cli_parse_int("--seeds", seeds_text, 1, EX_MOST_SEEDS, &n_seeds, error))
        return false;
    if (json)
        ex_language_set(EX_SOURCE_LANGUAGE);

    g_autoptr(ExCampaign) campaign = ex_cli_open((*argv)[1], error);
    g_autoptr(GPtrArray) files = !campaign                 ? NULL
                                 : in_order && !(*argv)[2] ? ex_campaign_list_wins(registry, campaign)
                                                           : choose(campaign, *argv + 2, error);
    if (!files)
        return false;

    g_autoptr(ExValue) result = ex_value_new_object();
    Testing testing = {{registry, campaign, .print = print_to_stderr},
                       files,
                       (guint)n_seeds,
                       json ? ex_value_new_list() : NULL,
                       in_order};
    if (files->len == 0)
        g_printerr("%s\n",
                   _("This campaign has no playthroughs. In the editor, play a mission and choose Play › "
                     "Save as Playthrough."));
    ex_run_interruptibly(test_all, &testing);
    if (json) {
        ex_value_add(result, "passed", ex_value_new_int(files->len - testing.n_failed));
        ex_value_add(result, "failed", ex_value_new_int(testing.n_failed));
        ex_value_add(result, "playthroughs", testing.json);
        ex_cli_print_json(result);
    } else {
        print_line(_("Passed: %u. Failed: %u."), files->len - testing.n_failed, testing.n_failed);
    }
    return testing.n_failed == 0;
}

const ExCliCommand ex_cli_test = {"test", N_("CAMPAIGN [NAME…]"),
                                  N_("Plays a campaign’s playthroughs, and tells which of them fail."), run};

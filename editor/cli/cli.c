#include "cli/cli.h"

#include "base/files.h"
#include "base/json.h"
#include "base/package.h"

#include <stdio.h>
#include <string.h>

bool ex_cli_parse(const ExCliCommand *command, const GOptionEntry *options, char ***argv, guint least,
                  guint most, GError **error)
{
    g_autoptr(GOptionContext) context =
        g_option_context_new(command->arguments ? _(command->arguments) : NULL);

    g_option_context_set_summary(context, _(command->summary));
    g_option_context_add_main_entries(context, options, textdomain(NULL));
    if (!g_option_context_parse_strv(context, argv, error))
        return false;

    /* The parser leaves "--" in place when something after it looks like an option. */
    for (char **argument = *argv + 1; *argument; argument++) {
        if (g_str_equal(*argument, "--")) {
            g_free(*argument);
            memmove(argument, argument + 1, (g_strv_length(argument + 1) + 1) * sizeof *argument);
            break;
        }
    }

    const guint count = g_strv_length(*argv) - 1;
    if (count > most)
        return ex_cli_misuse(error, _("“%s” is one argument too many"), (*argv)[most + 1]);
    return count >= least || ex_cli_misuse(error, _("expected %s"), _(command->arguments));
}

bool ex_cli_parse_int(const char *option, const char *text, int64_t min, int64_t max, int64_t *integer,
                      GError **error)
{
    return !text || g_ascii_string_to_signed(text, 10, min, max, integer, NULL) ||
           ex_cli_misuse(error, _("%s takes a whole number from %lld to %lld, not “%s”"), option,
                         (long long)min, (long long)max, text);
}

bool ex_cli_parse_size(const char *text, ExPoint *size, GError **error)
{
    g_auto(GStrv) parts = text ? g_regex_split_simple("\\s*[xX×]\\s*", text, 0, 0) : NULL;
    int64_t width = 0;
    int64_t height = 0;

    if (!text)
        return true;
    if (g_strv_length(parts) != 2 || !g_ascii_string_to_signed(parts[0], 10, 1, INT32_MAX, &width, NULL) ||
        !g_ascii_string_to_signed(parts[1], 10, 1, INT32_MAX, &height, NULL))
        return ex_cli_misuse(error, _("--size takes a width and a height, such as 128x96, not “%s”"), text);
    *size = (ExPoint){(int32_t)width, (int32_t)height};
    return true;
}

void ex_cli_print_problems(const ExProblems *problems)
{
    for (guint i = 0; i < problems->len; i++) {
        g_autofree char *line = ex_problem_format(g_ptr_array_index(problems, i));

        g_printerr("%s\n", line);
    }
}

ExCampaign *ex_cli_open(const char *path, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_open(path, error);

    if (!campaign || !ex_store_verify(campaign->store, NULL, 1, error))
        return NULL;
    ex_cli_print_problems(campaign->problems);
    return g_steal_pointer(&campaign);
}

ExCampaign *ex_cli_open_to_change(const char *path, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_cli_open(path, error);

    return campaign && ex_store_check_writable(campaign->store, error) ? g_steal_pointer(&campaign) : NULL;
}

void ex_cli_print_line(const char *line, gpointer unused)
{
    puts(line);
}

void ex_cli_print_json(const ExValue *value)
{
    g_autoptr(GString) text = ex_json_write(value);

    fputs(text->str, stdout);
}

bool ex_cli_run_script(ExSession *session, const char *path, GError **error)
{
    g_autofree char *script = ex_file_read_text(path, error);
    g_autofree char *name = g_filename_display_name(path);

    return script && ex_session_run_script(session, name, script, error);
}

#include "base/program.h"
#include "base/text.h"
#include "cli/cli.h"
#include "config.h"
#include "schema/plugin.h"
#include "terrain/registry.h"

#include <errno.h>
#include <stdio.h>

enum {
    EXIT_DONE,
    EXIT_PROBLEM,
    EXIT_USAGE
};

static const ExCliCommand *const commands[] = {
    &ex_cli_new,     &ex_cli_generate,   &ex_cli_import,  &ex_cli_import_art, &ex_cli_check,
    &ex_cli_render,  &ex_cli_simulate,   &ex_cli_test,    &ex_cli_replay,     &ex_cli_route,
    &ex_cli_console, &ex_cli_screenplay, &ex_cli_strings, &ex_cli_export,     &ex_cli_reference,
};

static void print_usage(void (*print)(const char *format, ...))
{
    print("%s\n\n", _("Usage: exodus COMMAND [ARGUMENTS…]"));
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        print("  %-10s %s\n", commands[i]->name, _(commands[i]->summary));
    print("\n%s\n", _("Every command has --help."));
}

static int run(const ExCliCommand *command, char **arguments)
{
    g_auto(GStrv) argv = g_strdupv(arguments);
    g_autofree char *name = g_strconcat("exodus ", command->name, NULL);
    g_autoptr(ExRegistry) registry = ex_editor_registry_new();
    g_autoptr(GError) error = NULL;

    g_set_prgname(name);
    const bool done = command->run(registry, &argv, &error);
    if (error)
        g_printerr("%s: %s\n", name, error->message);
    if (error && error->domain == G_OPTION_ERROR) {
        g_printerr(_("Try “%s --help”.\n"), name);
        return EXIT_USAGE;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        g_printerr(_("%s: cannot write the result: %s\n"), name, g_strerror(errno));
        return EXIT_PROBLEM;
    }
    return done ? EXIT_DONE : EXIT_PROBLEM;
}

int main(int argc, char **argv)
{
    ex_program_init();
    ex_plugins_install(ex_plugins);
    if (argc < 2) {
        print_usage(g_printerr);
        return EXIT_USAGE;
    }
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, argv[1])) {
        print_usage(g_print);
        return EXIT_DONE;
    }
    if (g_str_equal(argv[1], "--version")) {
        g_print("exodus %s\n", EX_VERSION);
        return EXIT_DONE;
    }

    ExGuess guess = {.typed = argv[1]};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(commands[i]->name, argv[1]))
            return run(commands[i], argv + 1);
        ex_guess_offer(&guess, commands[i]->name);
    }

    g_autofree char *hint = ex_guess_hint(&guess);
    g_printerr(_("exodus: there is no command “%s”%s\n"), argv[1], hint);
    g_printerr(_("Try “%s --help”.\n"), "exodus");
    return EXIT_USAGE;
}

/* What the commands of `exodus` share. Results go to standard output and messages to standard error. */
#pragma once

#include "content/campaign.h"
#include "session/session.h"

typedef struct {
    const char *name;
    const char *arguments; /* these two are marked with N_() */
    const char *summary;
    /* @argv starts with the command's name. An error of G_OPTION_ERROR is wrong usage. Returning false
     * without an error is a problem that has been reported already. */
    bool (*run)(const ExRegistry *registry, char ***argv, GError **error);
} ExCliCommand;

extern const ExCliCommand ex_cli_check, ex_cli_console, ex_cli_export, ex_cli_generate, ex_cli_import,
    ex_cli_import_art, ex_cli_new, ex_cli_reference, ex_cli_render, ex_cli_replay, ex_cli_route,
    ex_cli_screenplay, ex_cli_simulate, ex_cli_strings, ex_cli_test;

#define ex_cli_misuse(error, ...) \
    (g_set_error((error), G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, __VA_ARGS__), false)

/* Takes the options out of @argv, and checks how many arguments are left after the command's name. */
bool ex_cli_parse(const ExCliCommand *command, const GOptionEntry *options, char ***argv, guint least,
                  guint most, GError **error);

/* Each of these leaves its result alone if @text is NULL. */
bool ex_cli_parse_int(const char *option, const char *text, int64_t min, int64_t max, int64_t *integer,
                      GError **error);
bool ex_cli_parse_size(const char *text, ExPoint *size, GError **error);

/* To standard error. */
void ex_cli_print_problems(const ExProblems *problems);

/* Opens a campaign, and mentions any files that are broken. A package with any damage is refused. */
ExCampaign *ex_cli_open(const char *path, GError **error);
/* The same for a command that writes to it, which refuses every package. */
ExCampaign *ex_cli_open_to_change(const char *path, GError **error);

/* Writes to standard output as UTF-8, whatever the locale, and adds a line end. */
void ex_cli_print_line(const char *line, gpointer unused);
void ex_cli_print_json(const ExValue *value);

/* Runs a Lua file in a game, as an order. */
bool ex_cli_run_script(ExSession *session, const char *path, GError **error);

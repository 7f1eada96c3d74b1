#include "check/check.h"
#include "cli/cli.h"
#include "document/edits.h"
#include "terrain/generator.h"

/* The landscape's numbers and choices are the options, under their own keys. */
static bool is_option(const ExField *field)
{
    return field->kind == &ex_kind_int || field->kind == &ex_kind_enum;
}

static bool parse(char ***argv, ExLandscape *landscape, ExPoint *size, gboolean *force, GError **error)
{
    const ExRecord *record = &ex_landscape_record;
    g_autofree char *size_text = NULL;
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) options = g_array_new(TRUE, TRUE, sizeof(GOptionEntry));
    g_autoptr(GError) cause = NULL;

    g_ptr_array_set_size(texts, (int)record->n_fields);
    g_array_append_vals(
        options,
        &(GOptionEntry){"size", 0, 0, G_OPTION_ARG_STRING, &size_text, N_("The size in tiles"), "WxH"}, 1);
    for (size_t i = 0; i < record->n_fields; i++) {
        const ExField *field = &record->fields[i];
        const char *placeholder = field->unit == EX_UNIT_PERCENT ? "0-100"
                                  : field->choices               ? N_("NAME")
                                                                 : "N";

        if (is_option(field))
            g_array_append_vals(options,
                                &(GOptionEntry){field->key, 0, 0, G_OPTION_ARG_STRING, &texts->pdata[i],
                                                field->help, placeholder},
                                1);
    }
    g_array_append_vals(
        options, &(GOptionEntry){"force", 0, 0, G_OPTION_ARG_NONE, force, N_("Replace a map of that name")},
        1);

    if (!ex_cli_parse(&ex_cli_generate, (GOptionEntry *)(gpointer)options->data, argv, 2, 2, error))
        return false;
    for (size_t i = 0; i < record->n_fields; i++) {
        if (texts->pdata[i] &&
            !ex_field_set(&record->fields[i], landscape,
                          &(ExValue){.kind = EX_VALUE_TEXT, .text = texts->pdata[i]}, &cause))
            return ex_cli_misuse(error, "--%s", cause->message);
    }
    return size_text ? ex_cli_parse_size(size_text, size, error)
                     : ex_cli_misuse(error, _("%s is needed"), "--size");
}

static bool run(char ***argv, GError **error)
{
    g_autoptr(ExLandscape) landscape = ex_landscape_new();
    ExPoint size = {0};
    gboolean force = FALSE;
    ExCampaign *campaign =
        parse(argv, landscape, &size, &force, error) ? ex_cli_open((*argv)[1], error) : NULL;

    if (!campaign)
        return false;

    g_autoptr(ExDocument) document = ex_document_new(campaign);
    g_autofree char *name = g_ascii_strdown((*argv)[2], -1);
    const ExFile *existing = ex_campaign_find_file(campaign, &ex_map_record, name);
    if (existing && !force)
        return ex_fail(error, EX_ERROR_EXISTS, _("%s exists already; --force replaces it"), existing->path);

    const bool replacing = existing != NULL;
    ExMap *map = ex_generate_map(campaign, landscape, size.x, size.y, error);
    if (!map || !ex_document_put_file(document, &ex_map_record, name, map, error) ||
        (!ex_campaign_find_file(campaign, &ex_mission_record, name) &&
         !ex_edit_add_mission(document, name, NULL, name, error)) ||
        !ex_document_save(document, EX_SAVE_CHANGED, error))
        return false;

    /* Whoever stood on the old map may now be in the sea, or off the edge. */
    g_autoptr(ExProblems) problems = replacing ? ex_check_campaign(campaign) : ex_problems_new();
    ex_cli_print_problems(problems);
    return true;
}

const ExCliCommand ex_cli_generate = {
    "generate", N_("DIR NAME --size WxH"),
    N_("Generates a map and, if there is none, an empty mission of that name."), run};

#include "check/translations.h"

#include "check/overflow.h"
#include "content/message.h"
#include "content/po-places.h"
#include "session/session.h"

/* As msgfmt has it, a form for so few numbers may spell its number out, or leave it out. */
enum {
    FEW_NUMBERS = 5
};

static bool may_lack_count(const ExPo *po, const ExPoEntry *entry, guint form)
{
    guint numbers[FEW_NUMBERS + 1];

    return entry->plural &&
           ex_plural_rule_list_numbers(&po->plurals, form, numbers, G_N_ELEMENTS(numbers)) <= FEW_NUMBERS;
}

static char *find_mismatch(const ExPo *po, const ExPoEntry *entry, guint form)
{
    const char *words = ex_po_entry_get_form(entry, form);
    const char *source = entry->plural ? entry->plural : entry->id;
    g_autofree char *start = ex_overflow_quote(entry->id);
    g_autofree char *unknown = ex_placeholders_find_extra(words, entry->id, entry->plural);
    g_autofree char *missing = ex_placeholders_find_extra(
        source, words, may_lack_count(po, entry, form) ? "{" EX_COUNT_PLACEHOLDER "}" : NULL);

    if (unknown && missing)
        return g_strdup_printf(_("the translation of “%s” has the placeholder %s, where the original has %s"),
                               start, unknown, missing);
    if (unknown)
        return g_strdup_printf(_("the translation of “%s” has the placeholder %s, which the original lacks"),
                               start, unknown);
    return missing ? g_strdup_printf(_("the translation of “%s” lacks the placeholder %s"), start, missing)
                   : NULL;
}

static char *check_form(const ExPo *po, const ExPoEntry *entry, guint form, const ExText *text,
                        ExSeverity *severity)
{
    const char *words = ex_po_entry_get_form(entry, form);
    char *mismatch = *words ? find_mismatch(po, entry, form) : NULL;

    *severity = mismatch ? EX_SEVERITY_ERROR : EX_SEVERITY_WARNING;
    if (mismatch || !text || !text->is_boxed || !ex_speech_box_overflows(text->box, words))
        return mismatch;

    g_autofree char *start = ex_overflow_quote(words);
    return g_strdup_printf(
        _("the translation “%s” overflows its panel: it takes %d lines, and has room for %d"), start,
        ex_speech_box_count_lines(text->box, words), ex_speech_box_get_most_lines(text->box));
}

char *ex_check_entry(const ExPo *po, const ExPoEntry *entry, const ExText *text)
{
    char *cause = NULL;

    for (guint form = 0; !cause && form < ex_po_count_forms(po, entry); form++)
        cause = check_form(po, entry, form, text, &(ExSeverity){0});
    return cause;
}

static void report_entry(const ExPo *po, const ExPoEntry *entry, const ExText *text, const char *path,
                         ExProblems *problems)
{
    const guint n_forms = ex_po_count_forms(po, entry);

    if (entry->is_obsolete || entry->is_fuzzy || !ex_po_entry_is_begun(entry))
        return;
    if (entry->forms->len != n_forms)
        ex_problems_add(problems, EX_SEVERITY_WARNING, path, entry->line,
                        _("the number of plural forms is %u here, but %u in the header"), entry->forms->len,
                        n_forms);
    for (guint form = 0; form < MIN(n_forms, entry->forms->len); form++) {
        ExSeverity severity = EX_SEVERITY_ERROR;
        g_autofree char *cause = check_form(po, entry, form, text, &severity);

        if (cause)
            ex_problems_add(problems, severity, path, entry->line + form, "%s", cause);
    }
}

static void check_catalog(const ExCampaign *campaign, const ExPoPlace *place, const GPtrArray *texts,
                          ExProblems *problems)
{
    g_autofree char *shown = g_filename_display_name(place->path);
    g_autoptr(ExPo) po = ex_campaign_read_po(campaign, place, problems);
    g_autoptr(GHashTable) index = po ? ex_texts_index(texts, po) : NULL;

    for (guint i = 0; po && i < po->entries->len; i++)
        report_entry(po, po->entries->pdata[i], g_hash_table_lookup(index, po->entries->pdata[i]), shown,
                     problems);
}

static gboolean is_place_of(gconstpointer place, gconstpointer path)
{
    return g_str_equal(((const ExPoPlace *)place)->path, path);
}

static void check_names(const ExCampaign *campaign, GPtrArray *places, ExProblems *problems)
{
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (file->record == &ex_po_file_record && g_str_has_suffix(file->id, ".po") &&
            !g_ptr_array_find_with_equal_func(places, file->path, is_place_of, NULL))
            ex_problems_add(problems, EX_SEVERITY_WARNING, file->path, 0, "%s",
                            _("this catalog is ignored: name it by its language, as in es.po or pt_BR.po"));
    }
}

/* ex_check_overflow() has those of the other files. */
static void check_script_text(const ExText *text, bool is_translated, ExProblems *problems)
{
    g_autofree char *overflow = text->is_boxed ? ex_overflow_describe(text->box, text->id) : NULL;

    if (overflow)
        ex_problems_add(problems, EX_SEVERITY_WARNING, text->path, text->line, "%s", overflow);
    if (text->unfilled)
        ex_problems_add(problems, EX_SEVERITY_ERROR, text->path, text->line,
                        _("no value is given for the placeholder %s"), text->unfilled);
    if (!text->id && is_translated)
        ex_problems_add(problems, EX_SEVERITY_WARNING, text->path, text->line, "%s",
                        _("a text that is joined from pieces cannot be translated; write it as "
                          "tr(\"Water for {name}\", {name = name})"));
}

void ex_check_translations(const ExCampaign *campaign, ExProblems *problems)
{
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(GPtrArray) places = ex_campaign_list_po(campaign);
    g_autoptr(GPtrArray) texts = ex_campaign_gather_texts(campaign, registry);

    for (guint i = 0; i < texts->len; i++) {
        const ExText *text = g_ptr_array_index(texts, i);

        if (text->path && !text->address)
            check_script_text(text, places->len > 0, problems);
    }
    for (guint i = 0; i < places->len; i++)
        check_catalog(campaign, g_ptr_array_index(places, i), texts, problems);
    check_names(campaign, places, problems);
}

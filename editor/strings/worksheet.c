#include "strings/worksheet.h"

#include "document/scripts.h"
#include "strings/merge.h"
#include "strings/template.h"

#include <string.h>

static void sheet_free(gpointer data)
{
    ExLanguageSheet *sheet = data;

    g_clear_pointer(&sheet->texts, g_hash_table_unref);
    g_clear_pointer(&sheet->po, ex_po_free);
    g_free(sheet->trouble);
    g_free(sheet->path);
    g_free(sheet->language);
    g_free(sheet);
}

ExWorksheet *ex_worksheet_new(void)
{
    return g_memdup2(&(ExWorksheet){g_ptr_array_new_with_free_func(sheet_free), g_ptr_array_new()},
                     sizeof(ExWorksheet));
}

void ex_worksheet_free(ExWorksheet *worksheet)
{
    g_ptr_array_unref(worksheet->sheets);
    g_ptr_array_unref(worksheet->texts);
    g_free(worksheet->trouble);
    g_free(worksheet);
}

ExLanguageSheet *ex_worksheet_find(const ExWorksheet *worksheet, const char *path)
{
    for (guint i = 0; i < worksheet->sheets->len; i++) {
        ExLanguageSheet *sheet = g_ptr_array_index(worksheet->sheets, i);

        if (g_strcmp0(sheet->path, path) == 0)
            return sheet;
    }
    return NULL;
}

static ExLanguageSheet *read_sheet(const ExCampaign *campaign, const ExPo *template, const ExPoPlace *place)
{
    g_autoptr(ExProblems) problems = ex_problems_new();
    g_autoptr(ExPo) former = ex_campaign_read_po(campaign, place, problems);
    g_autoptr(GPtrArray) stock = ex_campaign_read_stock_po(campaign, place->language, NULL);
    ExLanguageSheet *sheet = g_new(ExLanguageSheet, 1);

    *sheet = (ExLanguageSheet){g_strdup(place->language), g_strdup(place->path),
                               former ? ex_po_merge(template, former, stock, place->language) : NULL,
                               former ? NULL : ex_problem_format(g_ptr_array_index(problems, 0))};
    return sheet;
}

void ex_worksheet_follow(ExWorksheet *worksheet, const ExCampaign *campaign, const ExRegistry *registry)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) places = ex_campaign_list_po(campaign);
    GPtrArray *texts = ex_campaign_gather_texts(campaign, registry);
    g_autoptr(ExPo) template = ex_template_new(campaign, texts);
    g_autofree char *written = ex_po_write(template);
    const uint64_t template_hash = ex_hash_text(0, written);
    GPtrArray *sheets = g_ptr_array_new_with_free_func(sheet_free);

    ex_catalogs_check_sources(campaign, &error);
    for (guint i = 0; !error && i < places->len; i++) {
        const ExPoPlace *place = g_ptr_array_index(places, i);
        const uint64_t stamp = ex_hash_mix(template_hash, ex_campaign_get_stamp(campaign, place->path));
        ExLanguageSheet *sheet = ex_worksheet_find(worksheet, place->path);
        guint index = 0;

        if (sheet && sheet->stamp == stamp && g_ptr_array_find(worksheet->sheets, sheet, &index))
            g_ptr_array_steal_index(worksheet->sheets, index);
        else
            sheet = read_sheet(campaign, template, place);
        g_clear_pointer(&sheet->texts, g_hash_table_unref);
        sheet->texts = sheet->po ? ex_texts_index(texts, sheet->po) : NULL;
        sheet->stamp = stamp;
        g_ptr_array_add(sheets, sheet);
    }
    g_ptr_array_unref(worksheet->sheets);
    g_ptr_array_unref(worksheet->texts);
    g_free(worksheet->trouble);
    *worksheet = (ExWorksheet){sheets, texts, error ? g_strdup(error->message) : NULL};
}

char *ex_entry_fit_translation(const ExPoEntry *entry, const char *typed)
{
    const char *start = typed + strspn(typed, "\n");
    int length = (int)strlen(start);

    while (length > 0 && start[length - 1] == '\n')
        length--;
    return length == 0 ? g_strdup("")
                       : g_strdup_printf("%s%.*s%s", *entry->id == '\n' ? "\n" : "", length, start,
                                         g_str_has_suffix(entry->id, "\n") ? "\n" : "");
}

void ex_edit_write_sheet(ExDocument *document, ExLanguageSheet *sheet)
{
    g_autofree char *text = ex_po_write(sheet->po);

    sheet->stamp = 0;
    ex_edit_write_catalog(document, sheet->path, text);
}

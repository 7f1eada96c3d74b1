#include "content/playthrough.h"
#include "content/pseudo.h"
#include "content/script-file.h"
#include "content/translation.h"
#include "document/scripts.h"
#include "strings/texts-private.h"

static void text_free(gpointer data)
{
    ExText *text = data;

    g_free(text->context);
    g_free(text->id);
    g_free(text->plural);
    g_free(text->speaker);
    g_free(text->hint);
    g_free(text->path);
    g_free(text->address);
    g_free(text->unfilled);
    g_free(text);
}

void ex_gathering_add(const ExGathering *gathering, const ExText *text)
{
    const ExText copy = {g_strdup(text->context),
                         g_strdup(text->id),
                         g_strdup(text->plural),
                         g_strdup(text->speaker),
                         g_strdup(text->hint),
                         g_strdup(text->path),
                         text->line,
                         g_strdup(text->address),
                         text->is_boxed,
                         text->box,
                         g_strdup(text->unfilled)};

    g_ptr_array_add(gathering->texts, g_memdup2(&copy, sizeof copy));
}

static bool is_plain_speech(const ExText *text)
{
    return text->id && !text->context && text->is_boxed && text->box == EX_BOX_SPEECH;
}

static void tell_speakers_apart(const GPtrArray *texts)
{
    g_autoptr(GHashTable) firsts = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) shared = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < texts->len; i++) {
        ExText *text = g_ptr_array_index(texts, i);
        const ExText *first = is_plain_speech(text) ? g_hash_table_lookup(firsts, text->id) : NULL;

        if (first && g_strcmp0(first->speaker, text->speaker) != 0)
            g_hash_table_add(shared, text->id);
        else if (!first && is_plain_speech(text))
            g_hash_table_insert(firsts, text->id, text);
    }
    for (guint i = 0; i < texts->len; i++) {
        ExText *text = g_ptr_array_index(texts, i);

        if (is_plain_speech(text) && g_hash_table_contains(shared, text->id))
            text->context = ex_translation_dup_speaker_context(text->speaker);
    }
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return g_strcmp0((*(const ExFile *const *)a)->path, (*(const ExFile *const *)b)->path);
}

/* By their paths, for the editor lists files in the order in which they were made. */
static void gather_the_rest(const ExGathering *gathering, const ExRecord *record)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();

    g_ptr_array_extend(files, gathering->campaign->files, NULL, NULL);
    g_ptr_array_sort(files, compare_paths);
    for (guint i = 0; i < files->len; i++) {
        const ExFile *file = g_ptr_array_index(files, i);

        if (file->record == record && !ex_file_is_script(file))
            ex_gather_fields(gathering, file);
        else if (file->record == record && !ex_path_is_of_commands(file->path) &&
                 !ex_file_is_playthrough(file))
            ex_gather_script(gathering, file);
    }
}

GPtrArray *ex_campaign_gather_texts(const ExCampaign *campaign, const ExRegistry *registry)
{
    const ExRecord *const kinds[] = {&ex_mission_record, &ex_map_record, &ex_script_file_record,
                                     &ex_type_file_record};
    g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) literals = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const ExGathering gathering = {campaign, registry, g_ptr_array_new_with_free_func(text_free), visited,
                                   literals};
    const GPtrArray *chapters = campaign->manifest->chapters;

    ex_gather_fields(&gathering, ex_campaign_find_path(campaign, EX_MANIFEST_FILE));
    for (guint i = 0; i < chapters->len; i++)
        ex_gather_fields(&gathering, ex_campaign_find_file(campaign, &ex_mission_record, chapters->pdata[i]));
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        gather_the_rest(&gathering, kinds[i]);
    ex_gather_stock(&gathering);
    tell_speakers_apart(gathering.texts);
    return gathering.texts;
}

void ex_texts_choose_language(ExCampaign *campaign, const ExRegistry *registry, const char *language,
                              ExProblems *problems)
{
    if (g_strcmp0(language, EX_PSEUDO_LANGUAGE) != 0) {
        ex_campaign_choose_language(campaign, language, problems);
        return;
    }

    g_autoptr(GPtrArray) texts = ex_campaign_gather_texts(campaign, registry);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < texts->len; i++) {
        ExText *text = g_ptr_array_index(texts, i);

        if (text->id)
            g_hash_table_add(known, g_steal_pointer(&text->id));
    }
    ex_campaign_choose_pseudo_language(campaign, known);
}

GHashTable *ex_texts_index(const GPtrArray *texts, const ExPo *po)
{
    GHashTable *index = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < texts->len; i++) {
        ExText *text = g_ptr_array_index(texts, i);
        ExPoEntry *entry = text->id ? ex_po_find(po, text->context, text->id) : NULL;

        if (text->id && !entry)
            entry = ex_po_find(po, NULL, text->id);

        const ExText *first = g_hash_table_lookup(index, entry);
        if (entry && (!first || (text->is_boxed && !first->is_boxed)))
            g_hash_table_insert(index, entry, text);
    }
    return index;
}

/* Gathering the names of the stock types that a campaign uses. A library brings translations of them, but not
 * into every language. */
#include "content/translation.h"
#include "strings/texts-private.h"

typedef struct {
    const ExGathering *gathering;
    GHashTable *used; /* types */
    const ExRecord *record;
} Survey;

static void note_reference(const ExTextUse *use, gpointer data);

static void note_type(Survey *survey, const ExRecord *record, const char *id)
{
    const void *type = ex_campaign_find(survey->gathering->campaign, record, id, NULL);

    if (type && g_hash_table_add(survey->used, (gpointer)type))
        ex_record_foreach_text(record, type, note_reference, survey);
}

static void note_reference(const ExTextUse *use, gpointer data)
{
    const ExRecord *record = use->field->to;

    if (record && record != &ex_mission_record && record != &ex_map_record)
        note_type(data, record, use->text);
}

static void add_text(const ExTextUse *use, gpointer data)
{
    const Survey *survey = data;
    g_autofree char *hint =
        g_strdup_printf("Stock library › %s › %s", survey->record->label, use->field->label);

    if (use->field->translatable)
        ex_gathering_add(survey->gathering, &(ExText){(char *)ex_translation_get_context(survey->record),
                                                      (char *)use->text, .hint = hint});
}

/* A character that names no team is given one. */
static void note_if_implied(Survey *survey, const char *id)
{
    if (survey->record == &ex_team_record || g_hash_table_contains(survey->gathering->literals, id))
        note_type(survey, survey->record, id);
}

/* Only the editor names sounds and music. */
static void add_if_used(Survey *survey, const char *id)
{
    const ExCampaign *campaign = survey->gathering->campaign;
    const void *type = ex_campaign_find(campaign, survey->record, id, NULL);

    if (survey->record != &ex_sound_record && survey->record != &ex_music_record &&
        g_hash_table_contains(survey->used, type) &&
        type == ex_campaign_find_stock(campaign, survey->record, id))
        ex_record_foreach_text(survey->record, type, add_text, survey);
}

static void foreach_type(Survey *survey, void (*visit)(Survey *survey, const char *id))
{
    for (size_t i = 0; i < ex_type_file_record.n_fields; i++) {
        g_autoptr(GPtrArray) ids =
            ex_campaign_list_ids(survey->gathering->campaign, ex_type_file_record.fields[i].to);

        survey->record = ex_type_file_record.fields[i].to;
        for (guint n = 0; n < ids->len; n++)
            visit(survey, g_ptr_array_index(ids, n));
    }
}

void ex_gather_stock(const ExGathering *gathering)
{
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    Survey survey = {gathering, used};

    for (guint i = 0; i < gathering->campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(gathering->campaign->files, i);

        if (g_hash_table_contains(gathering->visited, file))
            ex_record_foreach_text(file->record, file->data, note_reference, &survey);
    }
    foreach_type(&survey, note_if_implied);
    foreach_type(&survey, add_if_used);
}

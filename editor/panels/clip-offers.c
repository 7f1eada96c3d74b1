/* What the drop-downs of the chosen clip offer. */
#include "content/cast.h"
#include "content/variable.h"
#include "document/billing.h"
#include "modes/scene-menus.h"
#include "modes/scenes.h"
#include "panels/scenes.h"

enum {
    /* With more characters than this, only those with a name or a track are offered. */
    MOST_OFFERED = 300,
    FACINGS_A_WAY = EX_FACINGS / EX_WAYS
};

static const ExSceneClip *get_clip(ExEditor *editor)
{
    return ex_schedule_find_clip(ex_scenes_get_schedule(editor), ex_scenes_get_chosen(editor))->clip;
}

static void offer_billing(ExEditor *editor, ExOffer *offer, GHashTable *offered, char *billing)
{
    if (*billing && !g_hash_table_contains(offered, billing)) {
        g_autofree char *name = ex_billing_describe(billing, editor->campaign, ex_editor_get_mission(editor));

        ex_offer_add(offer, billing, name);
    }
    g_hash_table_add(offered, billing);
}

static void list_players(ExOffer *offer, const void *record, gpointer data)
{
    ExEditor *editor = data;
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);
    const ExSceneClip *clip = get_clip(editor);
    const bool takes_many = ex_scene_clip_get_track(clip) == EX_TRACK_ACTOR;
    const GPtrArray *placements = ex_editor_get_mission(editor)->characters;
    g_autoptr(GPtrArray) cast = ex_campaign_list_ids(editor->campaign, &ex_cast_member_record);
    g_autoptr(GHashTable) offered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < cast->len; i++)
        offer_billing(editor, offer, offered,
                      ex_billing_of_clip(&(ExSceneClip){.cast = g_ptr_array_index(cast, i)}));
    offer_billing(editor, offer, offered, ex_billing_of_clip(clip));
    for (guint i = 0; takes_many && i < schedule->rows->len; i++) {
        if (ex_schedule_get_row(schedule, i)->billing)
            offer_billing(editor, offer, offered, g_strdup(ex_schedule_get_row(schedule, i)->billing));
    }
    for (guint i = 0; i < placements->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);

        if ((placements->len <= MOST_OFFERED ||
             (placement->name && g_hash_table_size(offered) < MOST_OFFERED)) &&
            (takes_many || !ex_placement_is_crowd(placement)))
            offer_billing(editor, offer, offered, ex_billing_of_placement(placement));
        for (guint n = 0; takes_many && n < placement->groups->len; n++)
            offer_billing(
                editor, offer, offered,
                ex_billing_of_clip(&(ExSceneClip){.group = g_ptr_array_index(placement->groups, n)}));
    }
}

static void offer_number(ExOffer *offer, int number, const char *label)
{
    g_autofree char *digits = g_strdup_printf("%d", number);

    ex_offer_add(offer, digits, label);
}

static void list_answers(ExOffer *offer, const void *record, gpointer editor)
{
    const GPtrArray *answers = get_clip(editor)->answers;

    for (guint i = 0; i < answers->len; i++)
        offer_number(offer, (int)i + 1, ((const ExReply *)g_ptr_array_index(answers, i))->text);
}

static void list_scenes(ExOffer *offer, const void *record, gpointer editor)
{
    ex_scenes_offer_scenes(editor, offer, _("What comes next"));
}

static void list_stages(ExOffer *offer, const void *record, gpointer data)
{
    const ExEditor *editor = data;

    for (guint i = 0; i < editor->campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(editor->campaign->files, i);
        const ExMission *stage = file->record == &ex_mission_record ? file->data : NULL;

        if (stage && ((stage->plays && !g_str_equal(file->id, editor->chapter)) ||
                      g_strcmp0(file->id, ((const ExSceneClip *)record)->chapter) == 0))
            ex_offer_add(offer, file->id, stage->title ? stage->title : file->id);
    }
}

static void list_moods(ExOffer *offer, const void *record, gpointer data)
{
    const ExEditor *editor = data;
    const ExCastMember *member =
        ex_campaign_find(editor->campaign, &ex_cast_member_record, ((const ExSceneClip *)record)->cast, NULL);

    for (guint i = 0; member && i < member->moods->len; i++) {
        const ExPortrait *portrait = g_ptr_array_index(member->moods, i);

        ex_offer_add(offer, portrait->id, portrait->id);
    }
}

static void offer_variables(ExOffer *offer, const GPtrArray *variables)
{
    for (guint i = 0; i < variables->len; i++) {
        g_autofree char *id = ex_record_dup_key(&ex_variable_record, g_ptr_array_index(variables, i));

        ex_offer_add(offer, id, id);
    }
}

static void list_variables(ExOffer *offer, const void *record, gpointer data)
{
    ExEditor *editor = data;

    offer_variables(offer, ex_editor_get_mission(editor)->variables);
    offer_variables(offer, editor->campaign->manifest->variables);
}

static void list_facings(ExOffer *offer, const void *record, gpointer editor)
{
    const int32_t current = get_clip(editor)->facing;

    for (int facing = 0; facing < EX_FACINGS; facing++) {
        g_autofree char *degrees = g_strdup_printf("%.1f°", 360.0 * facing / EX_FACINGS);

        if (facing % FACINGS_A_WAY == 0)
            offer_number(offer, facing, ex_scenes_name_way(facing / FACINGS_A_WAY));
        else if (facing == current)
            offer_number(offer, facing, degrees);
    }
}

void ex_clip_form_offer_choices(ExForm *form, ExEditor *editor)
{
    static const struct {
        const char *key;
        ExListChoices list;
    } suppliers[] = {
        {"speaker", list_players},    {"actor", list_players},  {"followed", list_players},
        {"answer", list_answers},     {"scene", list_scenes},   {"mood", list_moods},
        {"variable", list_variables}, {"facing", list_facings}, {"chapter", list_stages},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(suppliers); i++)
        ex_form_set_choices(form, suppliers[i].key, suppliers[i].list, editor);
}

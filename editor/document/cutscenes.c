#include "document/cutscenes.h"

#include "base/text.h"
#include "content/patch.h"
#include "document/recut.h"
#include "document/things.h"

enum {
    FADE_MS = 1000,
    SHOT_MS = 1500,
    STILL_MS = 3000,
    WAIT_MS = 1000
};

char *ex_address_of_cutscene(const char *chapter, const char *cutscene)
{
    return g_strdup_printf("missions/%s/cutscenes/%s", chapter, cutscene);
}

/* Returns its id. */
static char *add(ExDocument *document, const char *chapter, const char *key, const void *data,
                 const char *name, const char *label, GError **error)
{
    g_autofree char *mission = ex_address_of_mission(chapter);
    g_autofree char *id = ex_text_to_id(name, "cutscene");
    g_autofree char *stem = ex_thing_cut_stem(id);

    ex_document_begin(document, label);
    g_autofree char *address = ex_edit_add_thing(document, mission, key, data, stem, error);
    return ex_document_finish(document, address != NULL) ? g_path_get_basename(address) : NULL;
}

char *ex_edit_add_cutscene(ExDocument *document, const char *chapter, const char *name, GError **error)
{
    g_autoptr(ExRecut) cutscene = ex_record_new(&ex_cutscene_record);

    cutscene->id = ex_text_to_id(name, "cutscene");
    cutscene->name = g_strdup(name);
    ex_recut_add_scene(cutscene, 0);
    return add(document, chapter, "cutscenes", cutscene, name, _("Add Cutscene"), error);
}

char *ex_edit_duplicate_cutscene(ExDocument *document, const char *chapter, const ExCutscene *cutscene,
                                 GError **error)
{
    g_autoptr(ExRecut) copy = ex_recut_new(cutscene);

    g_free(copy->name);
    copy->name = g_strdup_printf(_("%s (copy)"), cutscene->name ? cutscene->name : cutscene->id);
    return add(document, chapter, "cutscenes", copy, cutscene->id, _("Duplicate Cutscene"), error);
}

bool ex_edit_set_plays(ExDocument *document, const char *chapter, const char *cutscene, GError **error)
{
    g_autofree char *mission = ex_address_of_mission(chapter);
    g_autoptr(ExValue) value = cutscene ? ex_value_new_text(cutscene) : ex_value_new_null();

    ex_document_begin(document,
                      cutscene ? _("Make the Chapter a Cutscene") : _("Make the Chapter a Mission"));
    return ex_document_finish(document, ex_document_set(document, mission, "plays", value, error));
}

static ExBlock *add_block(GPtrArray *list, const ExRecord *record, const char *name)
{
    ExBlock *block = ex_record_new(record);

    block->name = g_strdup(name);
    g_ptr_array_add(list, block);
    return block;
}

static ExOperand *add_operand(const ExBlock *block, const char *name)
{
    ExOperand *operand = ex_record_new(&ex_operand_record);

    operand->name = g_strdup(name);
    g_ptr_array_add(block->with, operand);
    return operand;
}

/* Fills the first blank that names a @record, unless @id is NULL. */
static void fill_blank(const ExBlock *block, const ExPhrase *phrase, const ExRecord *record, const char *id)
{
    for (guint i = 0; id && i < phrase->parameters->len; i++) {
        const ExParameter *parameter = ex_phrase_get_parameter(phrase, i);

        if (parameter->named == record) {
            EX_SLOT(char *, ex_operand_find_source_for(record), add_operand(block, parameter->key)) =
                g_strdup(id);
            return;
        }
    }
}

bool ex_edit_cue_cutscene(ExDocument *document, const ExPhrasebook *book, const char *chapter,
                          const ExCutscene *cutscene, GError **error)
{
    const ExPhrase *phrase = ex_phrasebook_find(book, EX_FAMILY_STEP, "play_cutscene", error);

    if (!phrase)
        return false;

    ExTrigger *trigger = ex_record_new(&ex_trigger_record);
    trigger->name = g_strdup_printf(_("Play %s"), cutscene->name ? cutscene->name : cutscene->id);
    trigger->id = ex_text_to_id(trigger->name, "play");
    add_block(trigger->when, &ex_when_record, "started");
    fill_blank(add_block(trigger->steps, &ex_step_record, phrase->name), phrase, &ex_cutscene_record,
               cutscene->id);

    g_autofree char *id = add(document, chapter, "triggers", trigger, trigger->name, _("Add Trigger"), error);
    ex_record_free(&ex_trigger_record, trigger);
    return id != NULL;
}

static bool names_cutscene(const GPtrArray *steps, const char *cutscene)
{
    for (guint i = 0; steps && i < steps->len; i++) {
        const ExBlock *step = g_ptr_array_index(steps, i);

        for (guint n = 0; n < step->with->len; n++) {
            if (g_strcmp0(((const ExOperand *)g_ptr_array_index(step->with, n))->cutscene, cutscene) == 0)
                return true;
        }
        if (names_cutscene(step->then, cutscene) || names_cutscene(step->otherwise, cutscene))
            return true;
    }
    return false;
}

const ExTrigger *ex_mission_find_cue(const ExMission *mission, const char *cutscene)
{
    for (guint i = 0; i < mission->triggers->len; i++) {
        const ExTrigger *trigger = g_ptr_array_index(mission->triggers, i);

        if (names_cutscene(trigger->steps, cutscene))
            return trigger;
    }
    return NULL;
}

static const char *find_first(const ExCampaign *campaign, const ExRecord *record)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, record);

    return ids->len > 0 ? g_ptr_array_index(ids, 0) : NULL;
}

static void add_step(ExSceneClip *clip, const ExCampaign *campaign, const ExMission *mission,
                     const ExPhrase *phrase)
{
    const ExBlock *step = add_block(clip->steps, &ex_step_record, phrase->name);
    const ExPatch *patch = mission->patches->len > 0 ? g_ptr_array_index(mission->patches, 0) : NULL;

    clip->kind = EX_CLIP_DO;
    fill_blank(step, phrase, &ex_music_record, find_first(campaign, &ex_music_record));
    fill_blank(step, phrase, &ex_sound_record, find_first(campaign, &ex_sound_record));
    fill_blank(step, phrase, &ex_patch_record, patch ? patch->id : NULL);
    if (ex_phrase_find_parameter(phrase, "sky", NULL))
        add_operand(step, "sky")->value = ex_value_new_text("rain");
}

static const char *find_other_stage(const ExCampaign *campaign, const ExMission *mission)
{
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);
        const ExMission *other = file->data;

        if (file->record == &ex_mission_record && other && other != mission && other->plays)
            return file->id;
    }
    return NULL;
}

static void add_answer(const ExSceneClip *clip, const char *text)
{
    ExReply *reply = ex_record_new(&ex_answer_record);

    reply->text = g_strdup(text);
    g_ptr_array_add(clip->answers, reply);
}

static void furnish(ExSceneClip *clip, const ExCampaign *campaign, const ExMission *mission)
{
    static const int32_t durations[EX_CLIP_DO + 1] = {
        [EX_CLIP_SHOT] = SHOT_MS,
        [EX_CLIP_FADE] = FADE_MS,
        [EX_CLIP_STILL] = STILL_MS,
        [EX_CLIP_WAIT] = WAIT_MS,
    };

    if (durations[clip->kind] > 0)
        clip->duration_ms = durations[clip->kind];
    if (ex_scene_clip_is_spoken(clip))
        clip->text = g_strdup("…");
    if (clip->kind == EX_CLIP_CHOICE) {
        add_answer(clip, _("Yes"));
        add_answer(clip, _("No"));
    }
    if (clip->kind == EX_CLIP_VISIT)
        clip->chapter = g_strdup(find_other_stage(campaign, mission));
}

ExSceneClip *ex_scene_clip_new_preset(const ExCampaign *campaign, const ExPhrasebook *book,
                                      const ExMission *mission, const char *preset)
{
    const ExPhrase *phrase = ex_phrasebook_find(book, EX_FAMILY_STEP, preset, NULL);
    const bool fades_in = g_str_equal(preset, "fade-in");
    ExClipKind kind = 0;

    while (ex_clip_kind_choices[kind].name &&
           !g_str_equal(ex_clip_kind_choices[kind].name, fades_in ? "fade" : preset))
        kind++;
    if (kind > EX_CLIP_DO && !phrase)
        return NULL;

    ExSceneClip *clip = ex_record_new(&ex_scene_clip_record);
    clip->id = 0;
    if (kind > EX_CLIP_DO) {
        add_step(clip, campaign, mission, phrase);
    } else {
        clip->kind = kind;
        furnish(clip, campaign, mission);
    }
    if (fades_in)
        clip->percent = 0;
    return clip;
}

/* Scenes and clips in words, and the small parts that their panels share. */
#include "base/text.h"
#include "content/action.h"
#include "document/billing.h"
#include "document/chapters.h"
#include "document/wording.h"
#include "modes/scenes.h"
#include "panels/scenes.h"
#include "render/speech-box.h"

char *ex_scenes_name_scene(const ExScene *scene, guint index)
{
    return scene->name ? g_strdup_printf("%u. %s", index + 1, scene->name)
                       : g_strdup_printf(_("Scene %u"), index + 1);
}

char *ex_scenes_format_time(uint32_t ticks)
{
    const uint32_t seconds = ticks / EX_TICKS_A_SECOND;

    return g_strdup_printf("%u:%02u.%u", seconds / 60, seconds % 60,
                           ticks % EX_TICKS_A_SECOND * 10 / EX_TICKS_A_SECOND);
}

static char *describe_steps(ExEditor *editor, const GPtrArray *steps)
{
    const ExWording wording = {editor->book, editor->campaign, ex_editor_get_mission(editor)};

    if (steps->len == 0)
        return g_strdup(_("No steps yet"));

    g_autofree char *first = ex_block_describe(&wording, EX_FAMILY_STEP, g_ptr_array_index(steps, 0));
    return g_strconcat(first, steps->len > 1 ? "; …" : "", NULL);
}

static char *describe_action(const ExEditor *editor, const ExSceneClip *clip)
{
    const void *action = ex_campaign_find(editor->campaign, &ex_action_record, clip->action, NULL);

    if (!clip->action)
        return g_strdup(_("Turn"));
    return g_strdup(action ? ex_type_get_label(action) : clip->action);
}

char *ex_scenes_describe_clip(ExEditor *editor, const ExSceneClip *clip)
{
    const char *kind = _(ex_clip_kind_choices[clip->kind].label);
    const char *text = clip->text ? clip->text : "";
    g_autofree char *billing = ex_billing_of_clip(clip);
    g_autofree char *who =
        *billing ? ex_billing_describe(billing, editor->campaign, ex_editor_get_mission(editor)) : NULL;

    switch (clip->kind) {
    case EX_CLIP_LINE:
    case EX_CLIP_CHOICE:
        return who ? g_strdup_printf("%s: %s", who, text) : g_strdup(text);
    case EX_CLIP_WALK:
        return clip->x == EX_UNSET ? g_strdup(kind) : g_strdup_printf(_("Walk to %d, %d"), clip->x, clip->y);
    case EX_CLIP_ACT:
        return describe_action(editor, clip);
    case EX_CLIP_SHOT:
        if (who)
            return g_strdup_printf(_("Follow %s"), who);
        return clip->x == EX_UNSET ? g_strdup(kind) : g_strdup_printf(_("Shot of %d, %d"), clip->x, clip->y);
    case EX_CLIP_FADE:
        return g_strdup(clip->percent == 0 ? _("Fade in") : _("Fade out"));
    case EX_CLIP_STILL:
        return clip->picture && !clip->text ? g_path_get_basename(clip->picture)
                                            : g_strdup(clip->text ? text : kind);
    case EX_CLIP_VISIT:
        return clip->chapter
                   ? g_strdup_printf(_("Go to %s"), ex_chapter_get_label(editor->campaign, clip->chapter))
                   : g_strdup(kind);
    case EX_CLIP_DO:
        return describe_steps(editor, clip->steps);
    default:
        return g_strdup(kind);
    }
}

static void add_way(GString *ways, const char *from, const ExCutscene *cutscene, int32_t scene,
                    const char *none)
{
    const int index = ex_cutscene_find_scene(cutscene, scene);
    g_autofree char *name =
        index < 0 ? g_strdup(none)
                  : ex_scenes_name_scene(ex_cutscene_get_scene(cutscene, (guint)index), (guint)index);

    g_string_append_printf(ways, "\n%s → %s", from ? from : "", name);
}

char *ex_scenes_describe_answers(const ExCutscene *cutscene, const ExSceneClip *clip)
{
    GString *ways = g_string_new(NULL);

    for (guint i = 0; clip->kind == EX_CLIP_CHOICE && i < clip->answers->len; i++) {
        const ExReply *answer = g_ptr_array_index(clip->answers, i);

        add_way(ways, answer->text, cutscene, answer->scene, _("What comes next"));
    }
    return g_string_free(ways, FALSE);
}

char *ex_scenes_describe_branches(const ExCutscene *cutscene, const ExScene *scene)
{
    GString *ways = g_string_new(NULL);

    for (guint i = 0; i < scene->branches->len; i++) {
        g_autofree char *branch = g_strdup_printf(_("Branch %u"), i + 1);

        add_way(ways, branch, cutscene, ((const ExBranch *)scene->branches->pdata[i])->scene, _("The end"));
    }
    return g_string_free(ways, FALSE);
}

const char *ex_scenes_find_trouble(const ExClipSlot *slot)
{
    const ExSceneClip *clip = slot->clip;

    if (slot->trouble)
        return slot->trouble;
    if (ex_scene_clip_is_spoken(clip) && ex_speech_box_overflows(EX_BOX_SPEECH, clip->text))
        return _("It is too long for the speech box. Shorten it, or split it in two.");
    if (clip->kind == EX_CLIP_STILL && ex_speech_box_overflows(EX_BOX_CAPTION, clip->text))
        return _("The caption is too long.");
    for (guint i = 0; clip->kind == EX_CLIP_CHOICE && i < clip->answers->len; i++) {
        if (ex_speech_box_overflows(EX_BOX_ANSWER, ((const ExReply *)clip->answers->pdata[i])->text))
            return _("An answer is too long.");
    }
    return NULL;
}

void ex_scenes_offer_scenes(ExEditor *editor, ExOffer *offer, const char *none)
{
    const ExCutscene *cutscene = ex_scenes_get_cutscene(editor);

    ex_offer_add(offer, "0", none);
    for (guint i = 0; i < cutscene->scenes->len; i++) {
        g_autofree char *id = g_strdup_printf("%d", ex_cutscene_get_scene(cutscene, i)->id);
        g_autofree char *name = ex_scenes_name_scene(ex_cutscene_get_scene(cutscene, i), i);

        ex_offer_add(offer, id, name);
    }
}

void ex_scenes_set_chosen_field(const ExField *field, const ExValue *value, guint64 burst, gpointer editor)
{
    g_autofree char *address = ex_scenes_dup_chosen_address(editor);

    if (address)
        ex_panel_set_field(editor, address, field, value, burst);
}

GtkLabel *ex_scenes_add_note(GtkWidget *box, const char *style)
{
    GtkWidget *note = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 20, NULL);

    gtk_widget_add_css_class(note, style);
    gtk_box_append(GTK_BOX(box), note);
    return GTK_LABEL(note);
}

void ex_scenes_show_note(GtkLabel *note, const char *text)
{
    g_autofree char *sentence = text ? ex_text_to_sentence(text) : NULL;

    ex_label_set_text(note, sentence);
    gtk_widget_set_visible(GTK_WIDGET(note), text != NULL);
}

#include "modes/preview-language.h"

#include "content/translation.h"
#include "modes/scenes-private.h"
#include "strings/texts.h"

#define LANGUAGE_KEY "ex-preview-language"

const char *ex_editor_get_language(ExEditor *editor)
{
    return g_object_get_data(G_OBJECT(editor), LANGUAGE_KEY);
}

void ex_editor_renew_language(ExEditor *editor)
{
    /* The language is no part of the document. What is wrong with a catalog is in the list of problems. */
    ex_texts_choose_language((ExCampaign *)editor->campaign, editor->registry, ex_editor_get_language(editor),
                             NULL);
    ex_editor_share_language(editor);
}

void ex_editor_share_language(ExEditor *editor)
{
    if (editor->history)
        ex_campaign_share_language((ExCampaign *)ex_history_get_session(editor->history)->world->campaign,
                                   editor->campaign);
}

static void show(ExEditor *editor)
{
    const ExProjection *projection = &ex_scenes_get_state(editor)->projection;

    ex_editor_renew_language(editor);
    if (projection->world)
        ex_projection_seek(editor, projection->tick);
}

static void on_changed(ExEditor *editor, ExEditorChanges changes)
{
    if (changes & EX_CHANGED_CONTENT)
        show(editor);
}

void ex_editor_set_language(ExEditor *editor, const char *language)
{
    if (g_strcmp0(language, ex_editor_get_language(editor)) == 0)
        return;
    g_signal_handlers_disconnect_by_func(editor, on_changed, NULL);
    if (language)
        g_signal_connect(editor, "changed", G_CALLBACK(on_changed), NULL);
    g_object_set_data_full(G_OBJECT(editor), LANGUAGE_KEY, g_strdup(language), g_free);
    show(editor);
    ex_editor_announce(editor, EX_CHANGED_OPTIONS);
}

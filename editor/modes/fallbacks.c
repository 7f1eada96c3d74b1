#include "modes/fallbacks.h"

#include "document/snapshots.h"

static bool has_gone(const ExCampaign *campaign, const ExRecord *record, const char *id)
{
    return record && id && *id && !ex_campaign_find(campaign, record, id, NULL);
}

/* These two return whether they changed anything. */
static bool mend_choice(const ExCampaign *campaign, ExModeState *state)
{
    const ExPalette *palette = &state->palette;

    if (!has_gone(campaign, palette->record, state->choice))
        return false;

    g_autoptr(GPtrArray) ids =
        palette->list_ids ? palette->list_ids(campaign) : ex_campaign_list_ids(campaign, palette->record);
    guint index = 0;
    if (ids->len == 0)
        return false;
    if (!palette->first_choice ||
        !g_ptr_array_find_with_equal_func(ids, palette->first_choice, g_str_equal, &index))
        index = 0;
    g_free(state->choice);
    state->choice = g_strdup(g_ptr_array_index(ids, index));
    return true;
}

static bool mend_options(const ExCampaign *campaign, const ExModeState *state)
{
    const ExRecord *record = state->mode->options;
    bool is_changed = false;

    for (size_t i = 0; record && i < record->n_fields; i++) {
        const ExField *field = &record->fields[i];

        if (field->kind == &ex_kind_id && !field->required &&
            has_gone(campaign, field->to, EX_SLOT(char *, field, state->options))) {
            g_clear_pointer(&EX_SLOT(char *, field, state->options), g_free);
            is_changed = true;
        }
    }
    return is_changed;
}

static void on_changed(ExEditor *editor, ExEditorChanges changes)
{
    /* In the middle of a step, the type may be on its way to another id. */
    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_TOOL)) || ex_document_is_mid_step(editor->document))
        return;

    const bool has_new_choice = mend_choice(editor->campaign, editor->current);
    if (mend_options(editor->campaign, editor->current) || has_new_choice)
        ex_editor_announce(editor, EX_CHANGED_OPTIONS);
}

void ex_fallbacks_start(ExEditor *editor)
{
    g_signal_connect(editor, "changed", G_CALLBACK(on_changed), NULL);
}

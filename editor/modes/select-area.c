/* What is done to the selected area as a whole. */
#include "modes/plugin-modes.h"
#include "modes/select.h"

static uint64_t get_list_bits(const char *keys)
{
    g_auto(GStrv) words = g_strsplit(keys ? keys : "", " ", -1);
    uint64_t bits = 0;

    for (char **word = words; *word; word++)
        bits |= ex_parts_get_list_bit(*word);
    return bits;
}

static ExParts get_chosen_parts(const ExSelectOptions *options)
{
    const uint64_t pictures = get_list_bits("layers");
    const uint64_t buildings = get_list_bits("buildings");
    const uint64_t characters = get_list_bits("characters routines");

    return (ExParts){options->ground, options->elevation, options->features,
                     (options->pictures ? pictures : 0) | (options->buildings ? buildings : 0) |
                         (options->characters ? characters : 0) |
                         (options->others ? ~(pictures | buildings | characters) : 0)};
}

ExParts ex_select_get_parts(const ExEditor *editor, bool by_options)
{
    ExParts parts = by_options ? get_chosen_parts(ex_select_get_options(editor)) : EX_ALL_PARTS;

    for (const ExModeState *layer = editor->modes; layer < editor->modes + ex_count_modes(); layer++) {
        if (!layer->is_hidden && !layer->is_locked && ex_mode_is_offered(layer->mode, editor->campaign))
            continue;
        parts.ground &= layer->mode != &ex_tiles_mode;
        parts.elevation &= layer->mode != &ex_elevation_mode;
        parts.features &= layer->mode != &ex_features_mode;
        parts.lists &= ~get_list_bits(layer->mode->lists);
    }
    return parts;
}

ExHaul *ex_select_make_haul(const ExEditor *editor)
{
    return editor->area ? ex_haul_new(editor->campaign, editor->chapter, editor->area,
                                      ex_select_get_parts(editor, true))
                        : NULL;
}

void ex_select_all(ExEditor *editor)
{
    ex_editor_set_area(editor, ex_mask_new_rectangle(ex_map_get_area(editor->terrain->map)));
}

void ex_select_none(ExEditor *editor)
{
    ex_editor_set_area(editor, NULL);
}

void ex_select_invert(ExEditor *editor)
{
    g_autoptr(ExMask) all = ex_mask_new_rectangle(ex_map_get_area(editor->terrain->map));

    ex_editor_set_area(editor, ex_mask_subtract(all, editor->area));
}

void ex_select_delete(ExEditor *editor)
{
    g_autoptr(ExHaul) haul = ex_select_make_haul(editor);

    if (haul)
        ex_edit_erase(editor->document, haul);
}

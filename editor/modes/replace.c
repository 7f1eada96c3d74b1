#include "modes/replace.h"

#include "document/replacing.h"
#include "modes/job.h"
#include "modes/mask-marks.h"
#include "modes/patches.h"

#define MATCH_COLOR UINT32_C(0xe6209aff)
#define MATCH_FILL_COLOR UINT32_C(0xe6209a58)

struct ExMatches {
    ExMask *here;
    size_t count;
    guint n_maps;
};

void ex_matches_free(ExMatches *matches)
{
    ex_mask_free(matches->here);
    g_free(matches);
}

static bool is_of_ground(const ExEditor *editor)
{
    return ex_select_is_using(editor, EX_TOOL_REPLACE_GROUND);
}

bool ex_replace_is_open(const ExEditor *editor)
{
    return is_of_ground(editor) || ex_select_is_using(editor, EX_TOOL_REPLACE_FEATURES);
}

static bool lacks_selection(const ExEditor *editor)
{
    return ex_select_get_options(editor)->scope == EX_SCOPE_SELECTION && !editor->area;
}

/* It borrows from the editor. */
static ExReplacement get_search(const ExEditor *editor)
{
    const ExSelectOptions *options = ex_select_get_options(editor);
    const bool ground = is_of_ground(editor);

    return (ExReplacement){ground ? &ex_ground_record : &ex_feature_record,
                           ground ? options->find : options->find_feature,
                           ground ? options->replacement : options->replacement_feature,
                           options->scope == EX_SCOPE_CAMPAIGN ? NULL : editor->map,
                           options->scope == EX_SCOPE_SELECTION ? editor->area : NULL};
}

static const ExMatches *get_matches(ExEditor *editor)
{
    ExSelectState *state = ex_select_get_state(editor);
    const ExReplacement search = get_search(editor);

    if (state->matches)
        return state->matches;

    ExMatches *matches = state->matches = g_new0(ExMatches, 1);
    matches->here = lacks_selection(editor) ? NULL : ex_replacement_find(&search, editor->terrain->map);
    matches->count = matches->here ? matches->here->count : 0;
    if (!search.map)
        matches->count = ex_replacement_count(&search, editor->campaign, &matches->n_maps);
    return matches;
}

void ex_replace_follow(ExEditor *editor, guint changes)
{
    if (changes &
        (EX_CHANGED_CONTENT | EX_CHANGED_TERRAIN | EX_CHANGED_TOOL | EX_CHANGED_OPTIONS | EX_CHANGED_AREA))
        g_clear_pointer(&ex_select_get_state(editor)->matches, ex_matches_free);
}

void ex_replace_draw(ExEditor *editor, ExFrame *frame)
{
    if (ex_replace_is_open(editor))
        ex_mark_mask(frame, get_matches(editor)->here, (ExPoint){0},
                     ex_camera_is_far(&frame->camera) ? 0 : MATCH_COLOR, MATCH_FILL_COLOR);
}

char *ex_replace_report(ExEditor *editor)
{
    const ExMatches *matches = get_matches(editor);

    if (lacks_selection(editor))
        return g_strdup(_("No area is selected."));
    if (matches->count == 0)
        return g_strdup(_("Nothing found. Click the map to look for what is there."));

    g_autofree char *tiles =
        g_strdup_printf(ngettext("%'zu tile found", "%'zu tiles found", matches->count), matches->count);
    if (matches->n_maps == 0)
        return g_steal_pointer(&tiles);
    /* Translators: as in: 12 tiles found, on 2 maps */
    return g_strdup_printf(ngettext("%s, on %u map", "%s, on %u maps", matches->n_maps), tiles,
                           matches->n_maps);
}

static void set_text_option(ExEditor *editor, const char *key, const char *text)
{
    g_autoptr(ExValue) value = ex_value_new_text(text);

    ex_editor_set_option(editor, key, value);
}

void ex_replace_pick(ExEditor *editor, const ExPointer *pointer, bool as_substitute)
{
    const ExMap *map = editor->terrain->map;
    const size_t index = ex_map_index(map, ex_map_clamp(map, pointer->tile));

    if (is_of_ground(editor))
        set_text_option(editor, as_substitute ? "replacement" : "find",
                        g_ptr_array_index(map->grounds, map->rows.tiles[index].ground));
    else if (map->rows.features[index] != EX_NO_FEATURE)
        set_text_option(editor, as_substitute ? "replacement_feature" : "find_feature",
                        g_ptr_array_index(map->features, map->rows.features[index] - 1));
}

void ex_replace_open(ExEditor *editor)
{
    const bool of_features = editor->current->mode == &ex_features_mode;
    ExSelectOptions *options = ex_select_get_options(editor);

    if (!ex_patches_may_edit_map(editor))
        return;
    if (editor->area || options->scope == EX_SCOPE_SELECTION)
        options->scope = editor->area ? EX_SCOPE_SELECTION : EX_SCOPE_MAP;
    ex_editor_set_mode(editor, &ex_select_mode);
    ex_editor_set_tool(
        editor, &ex_select_mode.tools[of_features ? EX_TOOL_REPLACE_FEATURES : EX_TOOL_REPLACE_GROUND]);
}

bool ex_replace_is_ready(ExEditor *editor)
{
    const ExReplacement search = get_search(editor);

    return editor->terrain && ex_replace_is_open(editor) && get_matches(editor)->count > 0 &&
           g_strcmp0(search.wanted, search.substitute) != 0;
}

typedef struct {
    const ExCampaign *campaign;
    ExReplacement search;
    ExReplaced *replaced;
} Replacing;

static void replacing_free(gpointer data)
{
    g_clear_pointer(&((Replacing *)data)->replaced, ex_replaced_free);
    g_free(data);
}

static bool make_maps(gpointer data, ExProgress *progress, GError **error)
{
    Replacing *replacing = data;

    replacing->replaced = ex_replaced_new(&replacing->search, replacing->campaign, progress, error);
    return replacing->replaced != NULL;
}

static void put_maps(ExEditor *editor, gpointer data)
{
    ExReplaced *replaced = ((Replacing *)data)->replaced;
    g_autofree char *message = g_strdup_printf(
        ngettext("Replaced on %'zu tile", "Replaced on %'zu tiles", replaced->n_tiles), replaced->n_tiles);

    ex_document_begin(editor->document, _("Replace"));
    ex_edit_put_replaced(editor->document, replaced);
    /* Whoever asks for all maps wants to stay on this one. */
    g_clear_pointer(&editor->changed_chapter, g_free);
    ex_document_end(editor->document);
    ex_editor_tell(editor, message);
}

void ex_replace_all(ExEditor *editor)
{
    static const ExJobClass class = {N_("Replacing"), make_maps, put_maps, replacing_free};

    if (ex_replace_is_ready(editor) &&
        ex_editor_may_edit(editor, is_of_ground(editor) ? &ex_tiles_mode : &ex_features_mode))
        ex_job_start(editor, &class,
                     g_memdup2(&(Replacing){editor->campaign, get_search(editor)}, sizeof(Replacing)));
}

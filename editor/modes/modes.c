#include "modes/plugin-modes.h"

const ExExtensionPoint ex_mode_point = {"mode"};

static const ExMode *const core_modes[] = {
    /* The land. */
    &ex_tiles_mode,
    &ex_elevation_mode,
    &ex_features_mode,

    /* What is built and drawn on it. */
    &ex_buildings_mode,
    &ex_pictures_mode,
    &ex_effects_mode,

    /* Who is there. */
    &ex_characters_mode,
    &ex_routines_mode,
    &ex_ai_mode,

    /* What they have. */
    &ex_weapons_mode,
    &ex_inventory_mode,

    /* What the player does not see. */
    &ex_regions_mode,
    &ex_marks_mode,
    &ex_patches_mode,

    /* The story. */
    &ex_goals_mode,
    &ex_triggers_mode,
    &ex_scenes_mode,
};

static const GPtrArray *get_modes(void)
{
    static GPtrArray *modes;

    if (!modes) {
        modes = g_ptr_array_new();
        for (size_t i = 0; i < G_N_ELEMENTS(core_modes); i++)
            g_ptr_array_add(modes, (gpointer)core_modes[i]);
        g_ptr_array_extend_and_steal(modes, ex_extensions_list(&ex_mode_point, NULL));
        /* It works on all of those at once. */
        g_ptr_array_add(modes, (gpointer)&ex_select_mode);
    }
    return modes;
}

guint ex_count_modes(void)
{
    return get_modes()->len;
}

const ExMode *ex_get_mode(guint index)
{
    return g_ptr_array_index(get_modes(), index);
}

bool ex_mode_is_offered(const ExMode *mode, const ExCampaign *campaign)
{
    const char *plugin = ex_extension_get_plugin(mode);

    return !plugin || ex_campaign_uses_plugin(campaign, plugin);
}

guint ex_mode_get_index(const ExMode *mode)
{
    guint index = 0;

    while (ex_get_mode(index) != mode)
        index++;
    return index;
}

const ExMode *ex_mode_find_for_list(const char *key)
{
    for (guint i = 0; i < ex_count_modes(); i++) {
        g_auto(GStrv) lists = g_strsplit(ex_get_mode(i)->lists ? ex_get_mode(i)->lists : "", " ", -1);

        if (g_strv_contains((const char *const *)lists, key))
            return ex_get_mode(i);
    }
    return NULL;
}

const ExMode *ex_mode_find_for_address(const char *address)
{
    g_auto(GStrv) parts = g_strsplit(address, "/", -1);
    const bool is_item =
        g_strv_length(parts) > 3 && (g_str_equal(parts[0], "missions") || g_str_equal(parts[0], "maps"));

    return is_item ? ex_mode_find_for_list(parts[2]) : NULL;
}

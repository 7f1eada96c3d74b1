#include "modes/mode.h"

const ExMode *const ex_modes[] = {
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

    /* All of those at once. */
    &ex_select_mode,
};

const guint ex_n_modes = G_N_ELEMENTS(ex_modes);

guint ex_mode_get_index(const ExMode *mode)
{
    guint index = 0;

    while (ex_modes[index] != mode)
        index++;
    return index;
}

const ExMode *ex_mode_find_for_list(const char *key)
{
    for (guint i = 0; i < ex_n_modes; i++) {
        g_auto(GStrv) lists = g_strsplit(ex_modes[i]->lists ? ex_modes[i]->lists : "", " ", -1);

        if (g_strv_contains((const char *const *)lists, key))
            return ex_modes[i];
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

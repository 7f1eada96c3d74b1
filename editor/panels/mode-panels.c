/* The panels that belong to one mode. Each is made when its mode is first used, and is shown only in that. */
#include "panels/mode-panels.h"

#include "modes/tour.h"
#include "panels/fold.h"
#include "panels/goals.h"
#include "panels/patches.h"
#include "panels/pictures.h"
#include "panels/scenes.h"
#include "panels/triggers.h"

const ExExtensionPoint ex_mode_panel_point = {"mode panel"};

static const ExModePanel core_panels[] = {
    {&ex_buildings_mode, EX_RIGHT_SIDEBAR, ex_thing_list_new},
    {&ex_pictures_mode, EX_LEFT_SIDEBAR, ex_sheet_panel_new},
    {&ex_pictures_mode, EX_RIGHT_SIDEBAR, ex_layer_list_new},
    {&ex_effects_mode, EX_RIGHT_SIDEBAR, ex_thing_list_new},
    {&ex_ai_mode, EX_LEFT_SIDEBAR, ex_morale_panel_new},
    {&ex_weapons_mode, EX_RIGHT_SIDEBAR, ex_thing_list_new},
    {&ex_weapons_mode, EX_RIGHT_SIDEBAR, ex_weapon_panel_new},
    {&ex_inventory_mode, EX_RIGHT_SIDEBAR, ex_thing_list_new},
    {&ex_inventory_mode, EX_LEFT_SIDEBAR, ex_store_panel_new},
    {&ex_goals_mode, EX_LEFT_SIDEBAR, ex_goal_list_new},
    {&ex_goals_mode, EX_RIGHT_SIDEBAR, ex_goal_inspector_new},
    {&ex_marks_mode, EX_RIGHT_SIDEBAR, ex_thing_list_new},
    {&ex_characters_mode, EX_RIGHT_SIDEBAR, ex_character_list_new},
    {&ex_tiles_mode, EX_LEFT_SIDEBAR, ex_mirror_panel_new},
    {&ex_elevation_mode, EX_LEFT_SIDEBAR, ex_mirror_panel_new},
    {&ex_features_mode, EX_LEFT_SIDEBAR, ex_mirror_panel_new},
    {&ex_select_mode, EX_LEFT_SIDEBAR, ex_area_buttons_new},
    {&ex_select_mode, EX_LEFT_SIDEBAR, ex_clips_new},
    {&ex_select_mode, EX_RIGHT_SIDEBAR, ex_area_parts_new},
    {&ex_routines_mode, EX_LEFT_SIDEBAR, ex_routine_list_new},
    {&ex_routines_mode, EX_LEFT_SIDEBAR, ex_point_list_new},
    {&ex_routines_mode, EX_RIGHT_SIDEBAR, ex_routine_inspector_new},
    {&ex_routines_mode, EX_RIGHT_SIDEBAR, ex_point_inspector_new},
    {&ex_triggers_mode, EX_LEFT_SIDEBAR, ex_trigger_list_new},
    {&ex_triggers_mode, EX_RIGHT_SIDEBAR, ex_trigger_starters_new},
    {&ex_triggers_mode, EX_UNDER_VIEW, ex_trigger_pane_new},
    {&ex_scenes_mode, EX_UNDER_VIEW, ex_scenes_pane_new},
    {&ex_scenes_mode, EX_LEFT_SIDEBAR, ex_cutscene_list_new},
    {&ex_scenes_mode, EX_RIGHT_SIDEBAR, ex_cutscene_inspector_new},
    {&ex_scenes_mode, EX_RIGHT_SIDEBAR, ex_scene_inspector_new},
    {&ex_scenes_mode, EX_RIGHT_SIDEBAR, ex_clip_inspector_new},
    {&ex_regions_mode, EX_LEFT_SIDEBAR, ex_region_list_new},
    {&ex_regions_mode, EX_RIGHT_SIDEBAR, ex_region_inspector_new},
    {&ex_patches_mode, EX_LEFT_SIDEBAR, ex_patch_list_new},
    {&ex_patches_mode, EX_RIGHT_SIDEBAR, ex_patch_inspector_new},
    {0},
};

typedef struct {
    const ExModePanel *entry;
    const char *plugin; /* NULL for the core's */
    GtkWidget *holder;  /* NULL until it is first wanted */
} Slot;

typedef struct {
    ExPanel panel;
    ExSidebar side;
    ExLayout *layout;
    GArray *slots;
} ModePanels;

static GtkWidget *make_panel(const ModePanels *self, guint index)
{
    const ExModePanel *entry = g_array_index(self->slots, Slot, index).entry;
    GtkWidget *widget = entry->make(self->panel.editor);
    guint ordinal = 1;

    for (guint i = 0; i < index; i++)
        ordinal += g_array_index(self->slots, Slot, i).entry->mode == entry->mode;
    if (entry->side == EX_UNDER_VIEW)
        return widget;

    g_autofree char *name = g_strdup_printf("%s-%u", entry->mode->label, ordinal);
    return ex_fold_section(widget, self->layout, name);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    ModePanels *self = (ModePanels *)panel;
    ExEditor *editor = panel->editor;
    const bool is_playing = editor->play || ex_tour_is_between_tests(editor);
    bool has_any = false;

    if (!(changes & (EX_CHANGED_TOOL | EX_CHANGED_PLAYING | EX_CHANGED_CONTENT)))
        return;
    for (guint i = 0; i < self->slots->len; i++) {
        Slot *slot = &g_array_index(self->slots, Slot, i);
        /* A play test needs the room, and so do the campaign's menus. */
        const bool gives_way = is_playing && slot->entry->side == EX_UNDER_VIEW;
        const bool is_wanted = !gives_way && slot->entry->side == self->side &&
                               slot->entry->mode == editor->current->mode &&
                               (!slot->plugin || ex_campaign_uses_plugin(editor->campaign, slot->plugin));

        if (is_wanted && !slot->holder) {
            slot->holder = g_object_new(ADW_TYPE_BIN, "child", make_panel(self, i), NULL);
            gtk_box_append(GTK_BOX(panel->widget), slot->holder);
        }
        if (slot->holder)
            gtk_widget_set_visible(slot->holder, is_wanted);
        has_any |= is_wanted;
    }
    gtk_widget_set_visible(panel->widget, has_any);
}

static void clear(ExPanel *panel)
{
    g_array_unref(((ModePanels *)panel)->slots);
}

static void add_slots(ModePanels *self, const ExModePanel *table)
{
    for (const ExModePanel *entry = table; entry->mode; entry++)
        g_array_append_vals(self->slots, &(Slot){entry, ex_extension_get_plugin(table)}, 1);
}

GtkWidget *ex_mode_panels_new(ExEditor *editor, ExSidebar side, ExLayout *layout)
{
    ModePanels *self = ex_panel_new(
        sizeof *self, (ExPanel){gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), editor, update, clear});
    g_autoptr(GPtrArray) tables = ex_extensions_list(&ex_mode_panel_point, NULL);

    self->side = side;
    self->layout = layout;
    self->slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    add_slots(self, core_panels);
    for (guint i = 0; i < tables->len; i++)
        add_slots(self, g_ptr_array_index(tables, i));
    return ex_panel_start(&self->panel);
}

/* The panels that belong to one mode. Each is made when its mode is first used, and is shown only in that. */
#include "modes/tour.h"
#include "panels/fold.h"
#include "panels/goals.h"
#include "panels/panel.h"
#include "panels/patches.h"
#include "panels/pictures.h"
#include "panels/scenes.h"
#include "panels/triggers.h"

typedef struct {
    const ExMode *mode;
    ExSidebar side;
    GtkWidget *(*make)(ExEditor *editor);
} Entry;

static const Entry entries[] = {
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
};

typedef struct {
    ExPanel panel;
    ExSidebar side;
    ExLayout *layout;
    GtkWidget *holders[G_N_ELEMENTS(entries)];
} ModePanels;

static GtkWidget *make_panel(const ModePanels *self, const Entry *entry)
{
    GtkWidget *widget = entry->make(self->panel.editor);
    guint ordinal = 1;

    for (const Entry *other = entries; other < entry; other++)
        ordinal += other->mode == entry->mode;
    if (entry->side == EX_UNDER_VIEW)
        return widget;

    g_autofree char *name = g_strdup_printf("%s-%u", entry->mode->label, ordinal);
    return ex_fold_section(widget, self->layout, name);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    ModePanels *self = (ModePanels *)panel;
    const bool is_playing = panel->editor->play || ex_tour_is_between_tests(panel->editor);
    bool has_any = false;

    if (!(changes & (EX_CHANGED_TOOL | EX_CHANGED_PLAYING)))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
        /* A play test needs the room, and so do the campaign's menus. */
        const bool gives_way = is_playing && entries[i].side == EX_UNDER_VIEW;
        const bool is_wanted =
            !gives_way && entries[i].side == self->side && entries[i].mode == panel->editor->current->mode;

        if (is_wanted && !self->holders[i]) {
            self->holders[i] = g_object_new(ADW_TYPE_BIN, "child", make_panel(self, &entries[i]), NULL);
            gtk_box_append(GTK_BOX(panel->widget), self->holders[i]);
        }
        if (self->holders[i])
            gtk_widget_set_visible(self->holders[i], is_wanted);
        has_any |= is_wanted;
    }
    gtk_widget_set_visible(panel->widget, has_any);
}

GtkWidget *ex_mode_panels_new(ExEditor *editor, ExSidebar side, ExLayout *layout)
{
    ModePanels *self =
        ex_panel_new(sizeof *self, (ExPanel){gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), editor, update});

    self->side = side;
    self->layout = layout;
    return ex_panel_start(&self->panel);
}

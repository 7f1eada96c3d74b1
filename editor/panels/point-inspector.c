/* The fields of the chosen point that apply to it: a character's or the camera's. One that does not apply is
 * shown too while it is set, so that it can be cleared. */
#include "document/handlers.h"
#include "document/routines.h"
#include "modes/routine-edits.h"
#include "modes/routines.h"
#include "panels/form.h"
#include "panels/panel.h"
#include "panels/point-links.h"

typedef enum {
    ACTION,
    CAMERA,
    TARGET,
    PERCENT,
    COLOR,
    DURATION,
    TOGETHER,
    SPEECH,
    PARTNER,
    POSITION,
    ID,
    N_PARTS
} Part;

/* Those without keys are not forms. */
static const char *const part_keys[N_PARTS] = {
    [ACTION] = "action",
    [CAMERA] = "camera",
    [PERCENT] = "percent",
    [COLOR] = "color",
    [DURATION] = "duration_ms",
    [TOGETHER] = "together",
    [SPEECH] = "text voice call",
    [POSITION] = "x y",
    [ID] = "id",
};

typedef struct {
    ExPanel panel;
    GtkLabel *heading;
    GtkWidget *parts[N_PARTS];
    ExForm *forms[N_PARTS];
    GtkSizeGroup *labels;
    GtkButton *tile_button;
    GPtrArray *functions; /* of the handlers; read again for each point that is chosen */
} PointInspector;

static bool has_color(ExCameraAction action)
{
    return action == EX_CAMERA_FADE_IN || action == EX_CAMERA_FADE_OUT || action == EX_CAMERA_TINT;
}

static bool applies(Part part, const ExRoutinePoint *point, bool is_for_camera)
{
    switch (part) {
    case ACTION:
        return !is_for_camera || point->action;
    case CAMERA:
    case TOGETHER:
        return is_for_camera;
    case TARGET:
        return point->action || point->camera == EX_CAMERA_FOLLOW || point->target != 0;
    case PERCENT:
        return point->camera >= EX_CAMERA_ZOOM && point->camera <= EX_CAMERA_QUAKE;
    case COLOR:
        return has_color(point->camera);
    case POSITION:
        return point->x != EX_UNSET || point->y != EX_UNSET;
    default:
        return true;
    }
}

/* The x and y of a pan are a distance, which means nothing as a tile, nor a tile as a distance. */
static void follow_pan(ExEditor *editor, bool was_pan)
{
    const bool is_pan = ex_routines_get_chosen_point(editor)->camera == EX_CAMERA_PAN;

    if (is_pan != was_pan)
        ex_routines_put_point(editor, is_pan ? &(ExPoint){0} : NULL);
}

static bool check_tile(ExEditor *editor, const ExField *field, GError **error)
{
    const ExRoutinePoint *point = ex_routines_get_chosen_point(editor);
    const ExMap *map = editor->terrain->map;
    const ExPoint inside = ex_map_clamp_to_area(map, (ExPoint){point->x, point->y});

    /* The other coordinate may be the next to be mended. */
    return field->position == EX_POSITION_NONE || !ex_routine_point_has_tile(point) ||
           ex_map_check_point(map, ex_map_get_area(map),
                              field->position == EX_POSITION_X ? (ExPoint){point->x, inside.y}
                                                               : (ExPoint){inside.x, point->y},
                              error);
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExEditor *editor = data;
    const ExRoutinePoint *point = ex_routines_get_chosen_point(editor);
    g_autofree char *label = g_strdup_printf(_("Change %s"), _(field->label));
    g_autofree char *address = g_strdup(editor->chosen);
    g_autoptr(GError) error = NULL;

    if (!point)
        return;

    const bool was_pan = point->camera == EX_CAMERA_PAN;
    ex_editor_settle(editor);
    ex_document_begin_merging(editor->document, label, ex_hash_text(burst, address));
    if (ex_editor_may_edit(editor, &ex_routines_mode) &&
        ex_document_set(editor->document, address, field->key, value, &error) &&
        check_tile(editor, field, &error))
        follow_pan(editor, was_pan);
    ex_document_finish(editor->document, !error);
    ex_editor_report(editor, error);
}

static void offer_functions(ExOffer *offer, const void *record, gpointer data)
{
    PointInspector *self = data;
    ExEditor *editor = self->panel.editor;

    if (!self->functions)
        self->functions = ex_mission_list_functions(editor->registry, ex_editor_get_world(editor),
                                                    ex_editor_get_mission(editor));
    for (guint i = 0; i < self->functions->len; i++)
        ex_offer_add(offer, g_ptr_array_index(self->functions, i), g_ptr_array_index(self->functions, i));
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    PointInspector *self = (PointInspector *)panel;
    ExEditor *editor = panel->editor;

    gtk_widget_set_sensitive(panel->widget, !editor->play);
    if (changes & EX_CHANGED_SELECTION)
        g_clear_pointer(&self->functions, g_ptr_array_unref);
    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION)))
        return;

    const ExRoutinePoint *point = ex_routines_get_chosen_point(editor);
    gtk_widget_set_visible(panel->widget, point != NULL);
    if (!point)
        return;

    const ExRoutine *routine = ex_routines_get_current(editor);
    const bool is_for_camera = ex_routine_is_for_camera(ex_editor_get_mission(editor), routine);
    g_autofree char *heading = g_strdup_printf(
        _("Point %d"), ex_routine_get_point_id(routine, (guint)ex_routines_get_chosen_index(editor)));
    ex_label_set_text(self->heading, heading);
    for (Part part = 0; part < N_PARTS; part++) {
        gtk_widget_set_visible(self->parts[part], applies(part, point, is_for_camera));
        if (self->forms[part] && gtk_widget_get_visible(self->parts[part])) {
            ex_form_show(self->forms[part], &ex_routine_point_record, point, part_keys[part]);
            /* A switch has room for a long label, which would squeeze the other controls. */
            if (part != TOGETHER)
                ex_panel_align_labels(self->parts[part], self->labels);
        }
    }
    gtk_button_set_label(self->tile_button, applies(POSITION, point, is_for_camera) ? _("Stay on the Spot")
                                                                                    : _("Give It a Tile"));
    gtk_widget_set_visible(GTK_WIDGET(self->tile_button), point->camera != EX_CAMERA_PAN);
}

/* A new tile is the one in the middle of the view, from where it can be dragged. */
static void toggle_tile(ExEditor *editor)
{
    const ExPoint middle =
        ex_map_clamp_to_area(editor->terrain->map, ex_tile_at(ex_view_get_camera(editor->view)->centre));

    ex_routines_put_point(editor,
                          applies(POSITION, ex_routines_get_chosen_point(editor), false) ? NULL : &middle);
}

static GtkWidget *make_part(PointInspector *self, Part part)
{
    ExEditor *editor = self->panel.editor;

    if (part == TARGET)
        return ex_panel_make_row(_("Target"), ex_target_button_new(editor), self->labels);
    if (part == PARTNER)
        return ex_panel_make_row(_("Then wait for"), ex_partner_button_new(editor), self->labels);
    self->forms[part] = ex_form_new(editor->campaign, on_edited, editor);
    ex_form_set_choices(self->forms[part], "call", offer_functions, self);
    return ex_form_get_widget(self->forms[part]);
}

static void clear(ExPanel *panel)
{
    g_clear_pointer(&((PointInspector *)panel)->functions, g_ptr_array_unref);
    g_object_unref(((PointInspector *)panel)->labels);
}

GtkWidget *ex_point_inspector_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(NULL, &heading);
    PointInspector *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update, clear});
    GtkBox *rows = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));

    self->heading = heading;
    self->labels = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    for (Part part = 0; part < N_PARTS; part++) {
        self->parts[part] = make_part(self, part);
        gtk_box_append(rows, self->parts[part]);
    }
    self->tile_button = g_object_new(GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(self->tile_button, "clicked", G_CALLBACK(toggle_tile), editor);
    gtk_box_append(GTK_BOX(section), GTK_WIDGET(rows));
    gtk_box_append(GTK_BOX(section), GTK_WIDGET(self->tile_button));
    return ex_panel_start(&self->panel);
}

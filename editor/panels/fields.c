#include "panels/fields.h"

#include "panels/panel.h"

typedef struct {
    ExPanel panel;
    ExFieldsOwner owner;
    char *inner;
    char *keys;
    ExForm *form;
} Fields;

/* NULL if there is no such file. */
static char *dup_address(const Fields *self)
{
    const ExEditor *editor = self->panel.editor;
    const ExFile *file = self->owner == EX_OF_MISSION
                             ? ex_campaign_find_file(editor->campaign, &ex_mission_record, editor->chapter)
                         : self->owner == EX_OF_MAP
                             ? ex_campaign_find_file(editor->campaign, &ex_map_record, editor->map)
                             : g_ptr_array_index(editor->campaign->files, 0);

    return file ? ex_address_of_file(file, self->inner) : NULL;
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    const Fields *self = data;
    ExEditor *editor = self->panel.editor;
    g_autofree char *address = dup_address(self);

    if (address && !editor->play)
        ex_panel_set_field(editor, address, field, value, burst);
}

static void offer_routines(ExOffer *offer, const void *record, gpointer unused)
{
    const GPtrArray *routines = ((const ExMission *)record)->routines;

    for (guint i = 0; i < routines->len; i++) {
        const ExRoutine *routine = g_ptr_array_index(routines, i);

        ex_offer_add(offer, routine->id, routine->id);
    }
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    const Fields *self = (Fields *)panel;

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_CHAPTER)))
        return;

    g_autofree char *address = dup_address(self);
    ExLocation location;
    const bool is_there = address && ex_address_resolve(panel->editor->campaign, address, &location, NULL);
    gtk_widget_set_visible(ex_form_get_widget(self->form), is_there);
    if (is_there)
        ex_form_show(self->form, location.record, location.data, self->keys);
}

static void clear(ExPanel *panel)
{
    g_free(((Fields *)panel)->inner);
    g_free(((Fields *)panel)->keys);
}

GtkWidget *ex_fields_new(ExEditor *editor, ExFieldsOwner owner, const char *inner, const char *keys,
                         ExFormStyle style)
{
    Fields *self = ex_panel_new(sizeof *self, (ExPanel){adw_bin_new(), editor, update, clear});

    self->owner = owner;
    self->inner = g_strdup(inner);
    self->keys = g_strdup(keys);
    self->form = ex_form_new(editor->campaign, on_edited, self);
    ex_form_set_style(self->form, style);
    ex_form_set_camera(self->form, ex_view_get_camera(editor->view));
    if (owner == EX_OF_MISSION && *inner == '\0')
        ex_form_set_choices(self->form, "camera", offer_routines, NULL);
    adw_bin_set_child(ADW_BIN(self->panel.widget), ex_form_get_widget(self->form));
    return ex_panel_start(&self->panel);
}

GtkWidget *ex_fields_new_cell(ExEditor *editor, const char *inner, const char *key, const char *name)
{
    GtkWidget *cell = ex_fields_new(editor, EX_OF_CAMPAIGN, inner, key, EX_FORM_BARE);

    ex_widget_set_accessible_name(gtk_grid_get_child_at(GTK_GRID(adw_bin_get_child(ADW_BIN(cell))), 1, 0),
                                  name);
    return cell;
}

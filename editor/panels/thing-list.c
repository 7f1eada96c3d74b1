/* The list of all that the current mode has placed. */
#include "modes/things.h"
#include "panels/panel.h"
#include "panels/roster.h"

typedef struct {
    ExPanel panel;
    const ExMode *mode;
    GArray *things; /* as they were last counted */
} ThingList;

static const ExThing *get_thing(const ThingList *self, guint index)
{
    return &g_array_index(self->things, ExThing, index);
}

/* A row may be asked for in the middle of a gesture, when things have come and gone. */
static void renew(ThingList *self)
{
    if (!self->things)
        self->things = ex_things_list(self->panel.editor, self->mode);
}

static guint count(ExEditor *editor, gpointer data)
{
    ThingList *self = data;

    renew(self);
    return self->things->len;
}

static const ExThing *find_thing(ThingList *self, guint index)
{
    renew(self);
    return index < self->things->len ? get_thing(self, index) : NULL;
}

static void fill(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const ExThing *thing = find_thing(data, index);

    if (!thing)
        return;

    const ExField *field = ex_thing_find_type_field(thing->record);
    row->title = g_strdup(ex_thing_get_title(editor->campaign, thing));
    row->detail = ex_thing_describe(editor->campaign, thing);
    row->words = g_strdup(_(thing->record->label));
    row->icon = thing->kind->icon;
    if (field && field->to != &ex_sound_record) {
        row->record = field->to;
        row->type = EX_SLOT(char *const, field, thing->data);
    }
}

static bool is_selected(ExEditor *editor, guint index, gpointer data)
{
    const ExThing *thing = find_thing(data, index);
    ExLocation chosen;

    return thing && ex_editor_locate_chosen(editor, &chosen) && chosen.data == thing->data;
}

static void choose(ExEditor *editor, const guint *indexes, guint n_indexes, gpointer data)
{
    const ExThing *thing = n_indexes > 0 ? find_thing(data, indexes[0]) : NULL;
    g_autofree char *address = thing ? ex_thing_get_address(editor, thing) : NULL;

    if (thing)
        ex_editor_bring_into_view(editor, thing->area);
    ex_editor_choose(editor, address);
}

static const ExRosterClass roster_class = {
    .name = N_("Placed"),
    .search_name = N_("Search What Is Placed"),
    .empty = N_("Nothing is placed yet."),
    .count = count,
    .fill = fill,
    .is_selected = is_selected,
    .select = choose,
};

static void clear(ExPanel *panel)
{
    g_clear_pointer(&((ThingList *)panel)->things, g_array_unref);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    if (changes != EX_CHANGED_POINTER)
        clear(panel);
    gtk_widget_set_sensitive(panel->widget, !panel->editor->play);
}

GtkWidget *ex_thing_list_new(ExEditor *editor)
{
    ThingList *self = ex_panel_new(
        sizeof *self, (ExPanel){ex_panel_make_section(_("Placed"), NULL), editor, update, clear});

    self->mode = editor->current->mode;
    ex_panel_start(&self->panel);
    gtk_box_append(GTK_BOX(self->panel.widget),
                   ex_roster_get_widget(ex_roster_new(editor, &roster_class, self)));
    return self->panel.widget;
}

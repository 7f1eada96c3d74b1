/* The list of a mission's triggers. */
#include "modes/aside.h"
#include "modes/findings.h"
#include "modes/inquiry.h"
#include "panels/panel.h"
#include "panels/trigger-rows.h"
#include "panels/triggers.h"
#include "sim/runs.h"

#define LIST_KEY "ex-trigger-list"

enum {
    LEAST_HEIGHT = 220,
    LEAST_DRAG = 8,
    TICKS_BETWEEN_COUNTS = 8
};

typedef struct {
    ExPanel panel;
    ExTriggerRows rows;
    ExRoster *roster;
    GtkEditable *search;
    GtkLabel *about;
    GtkWidget *add, *more, *narrowing;
    GtkWidget *landing; /* a reference to the row that shows where a drag would end, or NULL */
    guint dragged;      /* the index of a row, or G_MAXUINT */
    uint64_t opened, narrowed, firings; /* hashes of what is on show */
    uint32_t due;                       /* the tick from which they may be shown again */
    bool is_dragging;
} TriggerList;

/* NULL if the row is a trigger. */
static const char *get_folder(const TriggerList *self, guint index)
{
    return g_array_index(self->rows.rows, ExTriggerRow, index).folder;
}

static void refresh(TriggerList *self)
{
    ex_trigger_rows_renew(&self->rows, self->panel.editor);
    if (self->roster)
        ex_roster_refresh(self->roster);
}

static guint count(ExEditor *editor, gpointer data)
{
    return ((const TriggerList *)data)->rows.rows->len;
}

static void fill(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    ex_trigger_rows_fill(&((const TriggerList *)data)->rows, editor, index, row);
}

static bool is_selected(ExEditor *editor, guint index, gpointer data)
{
    const TriggerList *self = data;
    const ExTrigger *trigger = ex_trigger_rows_get(&self->rows, editor, index);
    const char *folder = ex_triggers_get_state(editor)->folder;

    if (!trigger || g_strcmp0(get_folder(self, index), folder) != 0)
        return false;
    return folder || (editor->chosen && g_str_equal(strrchr(editor->chosen, '/') + 1, trigger->id));
}

static void select_row(ExEditor *editor, const guint *indexes, guint n_indexes, gpointer data)
{
    const TriggerList *self = data;
    const ExTrigger *trigger = ex_trigger_rows_get(&self->rows, editor, *indexes);

    if (trigger && get_folder(self, *indexes))
        ex_triggers_choose_folder(editor, get_folder(self, *indexes));
    else if (trigger)
        ex_triggers_open(editor, g_array_index(self->rows.rows, ExTriggerRow, *indexes).index);
    /* Its sentences have no room while the test is played. */
    ex_editor_set_paused_test_aside(editor);
}

static void toggle_break(ExEditor *editor, guint index, bool on, gpointer data)
{
    const ExTrigger *trigger = ex_trigger_rows_get(&((const TriggerList *)data)->rows, editor, index);

    if (trigger)
        ex_inquiry_set_break(ex_editor_get_inquiry(editor), trigger->id, on);
}

/* The rows say why their triggers have not fired. */
static void on_inquiry_changed(GtkWidget *widget, const ExInquiry *inquiry)
{
    if (inquiry->editor->play && gtk_widget_get_mapped(widget))
        ex_roster_refresh(((TriggerList *)g_object_get_data(G_OBJECT(widget), LIST_KEY))->roster);
}

static void on_flagged(GObject *widget)
{
    ex_roster_refresh(((TriggerList *)g_object_get_data(widget, LIST_KEY))->roster);
}

static void toggle_folder(TriggerList *self, const char *folder)
{
    if (!g_hash_table_remove(self->rows.folded, folder))
        g_hash_table_add(self->rows.folded, g_strdup(folder));
    refresh(self);
}

static void on_searched(TriggerList *self)
{
    const bool is_searched = *gtk_editable_get_text(self->search) != '\0';

    if (is_searched == self->rows.is_searched)
        return;
    self->rows.is_searched = is_searched;
    ex_triggers_choose_folder(self->panel.editor, NULL);
    refresh(self);
}

static void on_found(GObject *widget)
{
    TriggerList *self = g_object_get_data(widget, LIST_KEY);

    ex_trigger_rows_note_problems(&self->rows, self->panel.editor);
    ex_roster_refresh(self->roster);
}

static uint64_t hash_firings(ExEditor *editor)
{
    const GPtrArray *states = editor->play ? ex_editor_get_world(editor)->plot.triggers : NULL;
    uint64_t hash = 0;

    for (guint i = 0; states && i < states->len; i++) {
        const ExTriggerState *state = states->pdata[i];

        hash = hash * 1000003 + (uint64_t)state->n_fired * 2 + state->on;
    }
    return hash;
}

static void show_narrowing(const TriggerList *self)
{
    const ExWording wording = ex_editor_get_wording(self->panel.editor);
    const ExOperand *thing = wording.mission ? ex_triggers_get_state(self->panel.editor)->thing : NULL;
    g_autofree char *name =
        thing ? ex_operand_describe(&wording, &(ExParameter){.sort = EX_SORT_NAME}, thing) : NULL;
    g_autofree char *text = name ? g_strdup_printf(_("About %s"), name) : NULL;

    ex_label_set_text(self->about, text);
    gtk_widget_set_visible(self->narrowing, text != NULL);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    TriggerList *self = (TriggerList *)panel;
    ExEditor *editor = panel->editor;

    if (editor->current->mode != &ex_triggers_mode || changes == EX_CHANGED_POINTER)
        return;

    const ExOperand *thing = ex_triggers_get_state(editor)->thing;
    const ExTrigger *open = ex_triggers_get_open(editor);
    const uint64_t narrowed = thing ? ex_record_hash(&ex_operand_record, thing, 1) : 0;
    const uint64_t opened = ex_hash_text(0, open ? open->id : "");
    const uint64_t firings = hash_firings(editor);
    /* A count that rises with every tick is shown a few times a second. */
    const bool has_fired = firings != self->firings && (!editor->play || changes & EX_CHANGED_MOMENT ||
                                                        ex_editor_get_world(editor)->tick >= self->due);

    gtk_widget_set_sensitive(self->add, editor->terrain && ex_editor_is_editable(editor, &ex_triggers_mode));
    gtk_widget_set_sensitive(self->more, editor->terrain && !editor->play);
    if (changes & EX_CHANGED_CHAPTER)
        g_hash_table_remove_all(self->rows.folded);
    if (changes & (EX_CHANGED_CHAPTER | EX_CHANGED_TOOL))
        ex_trigger_rows_note_problems(&self->rows, editor);

    const bool unfolds = opened != self->opened && open && ex_trigger_rows_unfold(&self->rows, open);
    if (changes & EX_CHANGED_CONTENT) /* which the roster follows by itself */
        ex_trigger_rows_renew(&self->rows, editor);
    else if (unfolds || narrowed != self->narrowed || has_fired ||
             changes & (EX_CHANGED_CHAPTER | EX_CHANGED_TOOL | EX_CHANGED_PLAYING))
        refresh(self);
    if (has_fired)
        self->firings = firings;
    if (has_fired || changes & EX_CHANGED_PLAYING)
        self->due = editor->play ? ex_editor_get_world(editor)->tick + TICKS_BETWEEN_COUNTS : 0;
    self->opened = opened;
    self->narrowed = narrowed;
    show_narrowing(self);
}

/* Where a drag would put its trigger. */
typedef struct {
    const char *folder; /* or NULL */
    guint index;
    bool is_below;
} Landing;

/* The folder that a row is in, or NULL. */
static const char *find_parent(const TriggerList *self, guint index)
{
    const ExTriggerRow *rows = &g_array_index(self->rows.rows, ExTriggerRow, 0);
    const int depth = rows[index].depth;

    while (depth > 0 && rows[index].depth >= depth)
        index--;
    return depth > 0 ? rows[index].folder : NULL;
}

/* A folder's lower half takes it in. */
static GtkWidget *find_landing(TriggerList *self, GtkGestureDrag *gesture, Landing *landing)
{
    double start = 0;
    double offset = 0;
    guint index = 0;
    graphene_rect_t bounds;

    gtk_gesture_drag_get_start_point(gesture, NULL, &start);
    gtk_gesture_drag_get_offset(gesture, NULL, &offset);

    GtkWidget *row = ex_roster_find_row(self->roster, start + offset, &index);
    const ExTrigger *trigger = row ? ex_trigger_rows_get(&self->rows, self->panel.editor, index) : NULL;
    *landing = (Landing){.index = offset > 0 ? G_MAXUINT : 0};
    if (!trigger || !gtk_widget_compute_bounds(row, ex_roster_get_widget(self->roster), &bounds))
        return NULL;

    const ExTriggerRow *own = &g_array_index(self->rows.rows, ExTriggerRow, index);
    landing->is_below = start + offset > bounds.origin.y + bounds.size.height / 2;
    landing->folder = !own->folder        ? trigger->folder
                      : landing->is_below ? own->folder
                                          : find_parent(self, index);
    landing->index = own->index + (landing->is_below && !own->folder);
    return row;
}

static void forget_landing(TriggerList *self)
{
    if (!self->landing)
        return;
    gtk_widget_remove_css_class(self->landing, "drop-before");
    gtk_widget_remove_css_class(self->landing, "drop-after");
    g_clear_object(&self->landing);
}

static void on_grabbed(GtkGesture *gesture, double x, double y, TriggerList *self)
{
    GtkWidget *pressed = gtk_widget_pick(ex_roster_get_widget(self->roster), x, y, GTK_PICK_DEFAULT);

    self->is_dragging = false;
    if (!pressed || !gtk_widget_get_ancestor(pressed, GTK_TYPE_LIST_VIEW) ||
        !ex_roster_find_row(self->roster, y, &self->dragged))
        self->dragged = G_MAXUINT;
}

static void on_dragged(GtkGestureDrag *gesture, double x, double y, TriggerList *self)
{
    Landing landing;

    self->is_dragging |= ABS(y) >= LEAST_DRAG;
    if (self->dragged >= self->rows.rows->len || !self->is_dragging || get_folder(self, self->dragged))
        return;
    gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    forget_landing(self);
    if (g_set_object(&self->landing, find_landing(self, gesture, &landing)))
        gtk_widget_add_css_class(self->landing, landing.is_below ? "drop-after" : "drop-before");
}

static void on_dropped(GtkGestureDrag *gesture, double x, double y, TriggerList *self)
{
    ExEditor *editor = self->panel.editor;
    const ExTrigger *trigger = ex_trigger_rows_get(&self->rows, editor, self->dragged);
    Landing landing;

    forget_landing(self);
    if (trigger && get_folder(self, self->dragged)) {
        toggle_folder(self, get_folder(self, self->dragged));
    } else if (trigger && self->is_dragging) {
        find_landing(self, gesture, &landing);

        /* Selecting may renew the rows. */
        g_autofree char *folder = g_strdup(landing.folder);
        select_row(editor, &self->dragged, 1, self);
        ex_triggers_move(editor, trigger->id, folder, landing.index);
    }
}

static void on_menu_wanted(GtkGesture *gesture, int n_presses, double x, double y, TriggerList *self)
{
    guint index = 0;
    GtkWidget *row = ex_roster_find_row(self->roster, y, &index);

    if (row)
        select_row(self->panel.editor, &index, 1, self);
    if (gtk_widget_is_sensitive(self->more))
        ex_trigger_menu_show(self->panel.editor, self->panel.widget, row ? row : self->more);
}

static void on_more_clicked(TriggerList *self)
{
    ex_trigger_menu_show(self->panel.editor, self->panel.widget, self->more);
}

static gboolean on_key(TriggerList *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
    const char *folder = ex_triggers_get_state(self->panel.editor)->folder;

    if ((keyval == GDK_KEY_Up || keyval == GDK_KEY_Down) && modifiers & GDK_ALT_MASK)
        gtk_widget_activate_action(self->panel.widget, keyval == GDK_KEY_Up ? "triggers.up" : "triggers.down",
                                   NULL);
    else if (keyval == GDK_KEY_Menu && gtk_widget_is_sensitive(self->more))
        on_more_clicked(self);
    else if (folder && (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter))
        toggle_folder(self, folder);
    else
        return FALSE;
    return TRUE;
}

static void connect_input(TriggerList *self, GtkWidget *list)
{
    GtkEventController *drag =
        g_object_new(GTK_TYPE_GESTURE_DRAG, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    GtkEventController *keys =
        g_object_new(GTK_TYPE_EVENT_CONTROLLER_KEY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_grabbed), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_dragged), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_dropped), self);
    g_signal_connect(click, "pressed", G_CALLBACK(on_menu_wanted), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_searched), self);
    gtk_widget_add_controller(list, drag);
    gtk_widget_add_controller(list, click);
    gtk_widget_add_controller(list, keys);
}

static void on_add_clicked(TriggerList *self)
{
    gtk_editable_set_text(self->search, "");
    ex_triggers_add(self->panel.editor, NULL);
}

static void on_widened(ExEditor *editor)
{
    ex_triggers_narrow(editor, NULL);
}

static void clear(ExPanel *panel)
{
    ex_trigger_rows_clear(&((TriggerList *)panel)->rows);
    g_clear_object(&((TriggerList *)panel)->landing);
}

GtkWidget *ex_trigger_list_new(ExEditor *editor)
{
    static const ExRosterClass class = {N_("List of Triggers"),
                                        N_("Search the Triggers"),
                                        N_("Add a trigger with +, or drag an area on the map"),
                                        .count = count,
                                        .fill = fill,
                                        .is_selected = is_selected,
                                        .select = select_row,
                                        .toggle = toggle_break,
                                        .toggle_name = N_("Pause When “%s” Fires"),
                                        .toggle_icon = "ex-break-symbolic",
                                        .toggle_style = "break"};
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(_("Triggers"), &heading);
    TriggerList *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update, clear});

    self->rows = ex_trigger_rows_start();
    self->add = ex_roster_add_button(heading, "list-add-symbolic", _("Add Trigger"));
    self->more = ex_roster_add_button(heading, "view-more-symbolic", _("Trigger Commands"));
    self->about =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_box_append(content, GTK_WIDGET(self->about));
    gtk_box_append(content, gtk_image_new_from_icon_name("window-close-symbolic"));
    self->narrowing = g_object_new(GTK_TYPE_BUTTON, "child", content, NULL);
    ex_widget_set_label(self->narrowing, _("Show All Triggers"));
    gtk_widget_add_css_class(self->narrowing, "narrowing");
    g_object_set_data(G_OBJECT(section), LIST_KEY, self);
    /* It must hear of a change before its roster does. */
    ex_panel_start(&self->panel);
    self->roster = ex_roster_new(editor, &class, self);

    GtkWidget *list = ex_roster_get_widget(self->roster);
    self->search = GTK_EDITABLE(gtk_widget_get_first_child(list));
    gtk_widget_set_size_request(list, -1, LEAST_HEIGHT);
    gtk_widget_add_css_class(list, "trigger-list");
    gtk_box_append(GTK_BOX(section), self->narrowing);
    gtk_box_append(GTK_BOX(section), list);
    connect_input(self, list);
    ex_trigger_menu_install(editor, section, self->more);
    g_signal_connect_swapped(self->add, "clicked", G_CALLBACK(on_add_clicked), self);
    g_signal_connect_swapped(self->more, "clicked", G_CALLBACK(on_more_clicked), self);
    g_signal_connect_swapped(self->narrowing, "clicked", G_CALLBACK(on_widened), editor);
    g_signal_connect_object(ex_editor_get_findings(editor), "changed", G_CALLBACK(on_found), section,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(ex_editor_get_inquiry(editor), "changed", G_CALLBACK(on_inquiry_changed), section,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(ex_editor_get_inquiry(editor), "flagged", G_CALLBACK(on_flagged), section,
                            G_CONNECT_SWAPPED);
    return section;
}

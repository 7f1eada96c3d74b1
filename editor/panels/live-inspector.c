/* Someone's live fields and last decisions, or why a trigger has fired or has not. */
#include "content/trigger.h"
#include "panels/inquiry.h"
#include "panels/roster.h"
#include "trace/decisions.h"
#include "trace/diagnosis.h"
#include "trace/facts.h"
#include "trace/telling.h"

enum {
    HEADING_LINES = 2,
    MOST_DECISIONS = 20
};

typedef struct {
    ExPanel panel;
    ExInquiry *inquiry;
    GtkLabel *heading;
    GtkWidget *hint, *locate, *picker, *stop;
    GtkGrid *facts;
    GtkWidget *divider, *nothing, *remarks;
} LiveInspector;

static gboolean on_link_activated(ExInquiry *inquiry, const char *id)
{
    ex_inquiry_inspect(inquiry, g_ascii_strtoll(id, NULL, 10));
    return TRUE;
}

static void add_fact(const LiveInspector *self, int line)
{
    GtkWidget *value = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "max-width-chars", 10, "hexpand", TRUE,
                                    "use-markup", TRUE, "focus-on-click", FALSE, NULL);

    g_signal_connect_swapped(value, "activate-link", G_CALLBACK(on_link_activated), self->inquiry);
    gtk_grid_attach(self->facts,
                    g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "yalign", 0.0F, "ellipsize",
                                 PANGO_ELLIPSIZE_END, "css-classes", (const char *[]){"dim-label", NULL},
                                 NULL),
                    0, line, 1, 1);
    gtk_grid_attach(self->facts, value, 1, line, 1, 1);
}

static void show_facts(const LiveInspector *self, const GArray *facts)
{
    for (int i = 0; i < (int)facts->len; i++) {
        const ExRemark *fact = &g_array_index(facts, ExRemark, i);
        g_autofree char *markup =
            fact->character
                ? g_markup_printf_escaped("<a href='%lld'>%s</a>", (long long)fact->character, fact->detail)
                : g_markup_escape_text(fact->detail, -1);

        if (!gtk_grid_get_child_at(self->facts, 0, i))
            add_fact(self, i);
        ex_label_set_text(GTK_LABEL(gtk_grid_get_child_at(self->facts, 0, i)), fact->text);
        gtk_label_set_label(GTK_LABEL(gtk_grid_get_child_at(self->facts, 1, i)), markup);
    }
    for (int i = 0; gtk_grid_get_child_at(self->facts, 0, i); i++) {
        gtk_widget_set_visible(gtk_grid_get_child_at(self->facts, 0, i), i < (int)facts->len);
        gtk_widget_set_visible(gtk_grid_get_child_at(self->facts, 1, i), i < (int)facts->len);
    }
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    const LiveInspector *self = (LiveInspector *)panel;
    const ExSession *session = ex_inquiry_get_session(self->inquiry);
    const int64_t character = self->inquiry->character;
    const char *trigger = self->inquiry->trigger;
    g_autoptr(GArray) facts = character ? ex_facts_list(session, character) : NULL;
    g_autofree char *name = character ? ex_tell_name(session->world, character)
                            : trigger ? ex_tell_named(session, &ex_trigger_record, trigger)
                                      : g_strdup(_("Why Did That Happen?"));
    GArray *remarks = character ? ex_decisions_list(session, character, MOST_DECISIONS)
                      : trigger ? ex_diagnosis_make(session, trigger)
                                : ex_remarks_new();

    ex_label_set_text(self->heading, name);
    if (facts)
        show_facts(self, facts);
    gtk_widget_set_visible(GTK_WIDGET(self->facts), facts != NULL);
    gtk_widget_set_visible(self->divider, facts != NULL);
    gtk_widget_set_visible(self->nothing, facts && remarks->len == 0);
    gtk_widget_set_visible(self->hint, !facts && remarks->len == 0);
    gtk_widget_set_visible(self->locate, facts != NULL);
    gtk_widget_set_visible(self->stop, trigger != NULL);
    gtk_widget_set_visible(self->picker, panel->editor->play != NULL);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->stop),
                                 trigger && ex_inquiry_breaks_on(self->inquiry, trigger));
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->picker), self->inquiry->only_inspects);
    ex_remark_list_show(self->remarks, remarks);
}

/* A test that is set aside gives the sidebar back, except to a trigger that is being mended. */
static bool is_wanted(const ExInquiry *inquiry)
{
    return inquiry->editor->play || (inquiry->trigger && inquiry->editor->current->mode == &ex_triggers_mode);
}

static void on_picker_clicked(GtkToggleButton *button, ExInquiry *inquiry)
{
    ex_inquiry_set_only_inspecting(inquiry, gtk_toggle_button_get_active(button));
}

static void on_stop_clicked(GtkToggleButton *button, ExInquiry *inquiry)
{
    if (inquiry->trigger)
        ex_inquiry_set_break(inquiry, inquiry->trigger, gtk_toggle_button_get_active(button));
}

static GtkWidget *add_toggle(const LiveInspector *self, const char *icon, const char *label,
                             GCallback clicked)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                     "focus-on-click", FALSE, NULL);

    ex_widget_set_label(button, label);
    g_signal_connect(button, "clicked", clicked, self->inquiry);
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->heading))), button);
    return button;
}

static GtkWidget *add_text(GtkWidget *box, const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE,
                                    "max-width-chars", 10, NULL);

    gtk_widget_add_css_class(label, style);
    gtk_box_append(GTK_BOX(box), label);
    return label;
}

GtkWidget *ex_live_inspector_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section("", &heading);
    LiveInspector *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update});

    gtk_widget_add_css_class(section, "live-inspector");
    self->inquiry = ex_editor_get_inquiry(editor);
    self->heading = heading;
    /* The members of a crowd differ only at the end of their names. */
    g_object_set(heading, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", HEADING_LINES, NULL);
    self->locate = ex_roster_add_button(heading, "ex-target-symbolic", _("Show on the Map"));
    g_signal_connect_swapped(self->locate, "clicked", G_CALLBACK(ex_inquiry_look_at_character),
                             self->inquiry);
    self->stop = add_toggle(self, "ex-break-symbolic", _("Pause When It Fires"), G_CALLBACK(on_stop_clicked));
    gtk_widget_add_css_class(self->stop, "break");
    self->picker =
        add_toggle(self, "ex-pick-symbolic", _("Click Without Giving Orders"), G_CALLBACK(on_picker_clicked));
    self->hint = add_text(
        section, _("Click anyone on the map, or a trigger in the list. With Alt, a click gives no order."),
        "dim-label");
    self->facts = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 1, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->facts), "facts");
    gtk_box_append(GTK_BOX(section), GTK_WIDGET(self->facts));
    self->divider = g_object_new(GTK_TYPE_BOX, "margin-top", 6, NULL);
    gtk_widget_set_hexpand(add_text(self->divider, _("Last Decisions"), "heading"), TRUE);
    add_text(self->divider, _("Tick"), "dim-label");
    gtk_box_append(GTK_BOX(section), self->divider);
    self->nothing = add_text(section, _("None yet"), "dim-label");
    self->remarks = ex_remark_list_new(editor, _("Reasons"));
    gtk_box_append(GTK_BOX(section), self->remarks);
    return ex_inquiry_panel_start(&self->panel, is_wanted);
}

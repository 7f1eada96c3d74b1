#include "panels/briefing-form.h"

#include "base/hash.h"
#include "content/objective.h"
#include "front/theme.h"
#include "panels/fields.h"
#include "panels/panel.h"
#include "panels/prose-field.h"
#include "panels/prose-list.h"
#include "player/parts.h"

#define PAGE_KEY "ex-page"

enum {
    SHORT_PROSE = 3,
    LONG_PROSE = 6
};

static const ExProseListClass passages = {
    "passages", N_("Add a Passage"), "reference", N_("Reference %u"),   N_("Such as “Exodus 15:27”"),
    "text",     N_("Passage %u"),    SHORT_PROSE, .goes_by_body = true,
};

static const ExProseListClass questions = {
    "questions", N_("Add a Question"), "question",  N_("Question %u"), N_("What might a player wonder?"),
    "answer",    N_("Answer %u"),      SHORT_PROSE,
};

typedef struct {
    ExPanel panel;
    ExBriefingView *preview;
    uint64_t shape; /* a hash of the chapter and its objectives' ids */
} Form;

static void follow_focus(const Form *self)
{
    GtkWidget *section = gtk_widget_get_focus_child(self->panel.widget);
    const int page = section ? GPOINTER_TO_INT(g_object_get_data(G_OBJECT(section), PAGE_KEY)) : 0;

    if (page > 0)
        ex_briefing_view_turn_to(self->preview, (ExBriefingPage)(page - 1));
}

static void on_enter(GtkEventController *focus, ExBriefingView *preview)
{
    const int page =
        GPOINTER_TO_INT(g_object_get_data(G_OBJECT(gtk_event_controller_get_widget(focus)), PAGE_KEY));

    ex_briefing_view_turn_to(preview, (ExBriefingPage)(page - 1));
}

static GtkWidget *add_section(const Form *self, const char *title, ExBriefingPage page)
{
    GtkWidget *section = ex_panel_make_section(title, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();

    g_object_set_data(G_OBJECT(section), PAGE_KEY, GINT_TO_POINTER(page + 1));
    g_signal_connect_object(focus, "enter", G_CALLBACK(on_enter), self->preview, 0);
    gtk_widget_add_controller(section, focus);
    gtk_box_append(GTK_BOX(self->panel.widget), section);
    return section;
}

static GtkWidget *add_field(const Form *self, GtkWidget *box, const char *address, const char *key,
                            const char *name, int lines)
{
    GtkWidget *field = ex_prose_field_new(self->panel.editor, address, key, name, lines);

    gtk_box_append(GTK_BOX(box), field);
    return field;
}

static void add_setting(const Form *self, const char *mission, const char *briefing)
{
    ExEditor *editor = self->panel.editor;
    GtkWidget *section = add_section(self, _("Mission"), EX_PAGE_SITUATION);
    GtkWidget *picture = ex_fields_new(editor, EX_OF_MISSION, "briefing", "picture", EX_FORM_NARROW);
    g_autoptr(GtkSizeGroup) labels = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    const char *const fields[][3] = {
        {mission, "title", _("Name")}, {briefing, "time", _("Time")}, {briefing, "place", _("Place")}};

    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        gtk_box_append(GTK_BOX(section),
                       ex_panel_make_row(
                           fields[i][2],
                           ex_prose_field_new(editor, fields[i][0], fields[i][1], fields[i][2], 1), labels));
    ex_panel_align_labels(adw_bin_get_child(ADW_BIN(picture)), labels);
    gtk_box_append(GTK_BOX(section), picture);
}

static void add_objectives(const Form *self, const ExMission *mission, const char *mission_address)
{
    GtkWidget *section = add_section(self, _("Objectives"), EX_PAGE_OBJECTIVES);

    for (guint i = 0; i < mission->objectives->len; i++) {
        const ExObjective *objective = g_ptr_array_index(mission->objectives, i);
        g_autofree char *address = g_strconcat(mission_address, "/objectives/", objective->id, NULL);
        g_autofree char *name = g_strdup_printf(_("Objective %u"), i + 1);
        GtkWidget *row = ex_part_add_box(section, GTK_ORIENTATION_HORIZONTAL, 8, NULL);

        gtk_entry_set_placeholder_text(GTK_ENTRY(add_field(self, row, address, "text", name, 1)),
                                       objective->id);
        if (objective->hidden)
            gtk_label_set_ellipsize(ex_part_add_line(row, _("Hidden"), "dim-label"), PANGO_ELLIPSIZE_NONE);
    }
    ex_part_add_prose(section, _("Objectives are added in the Goals mode."), "dim-label");
}

static void build(const Form *self, const ExMission *mission)
{
    g_autofree char *address = ex_address_of_mission(self->panel.editor->chapter);
    g_autofree char *briefing = g_strconcat(address, "/briefing", NULL);

    add_setting(self, address, briefing);
    add_field(self, add_section(self, _("Situation"), EX_PAGE_SITUATION), briefing, "situation",
              _("The situation"), LONG_PROSE);
    add_objectives(self, mission, address);
    gtk_box_append(GTK_BOX(add_section(self, _("Passages"), EX_PAGE_PASSAGES)),
                   ex_prose_list_new(self->panel.editor, briefing, &passages));
    gtk_box_append(GTK_BOX(add_section(self, _("Questions and Answers"), EX_PAGE_QUESTIONS)),
                   ex_prose_list_new(self->panel.editor, briefing, &questions));
    add_field(self, add_section(self, _("History"), EX_PAGE_HISTORY), briefing, "history", _("The history"),
              LONG_PROSE);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Form *self = (Form *)panel;

    gtk_widget_set_sensitive(panel->widget, !panel->editor->play);
    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_CHAPTER)))
        return;

    const ExMission *mission = ex_editor_get_mission(panel->editor);
    uint64_t shape = ex_hash_text(1, mission ? panel->editor->chapter : NULL);
    for (guint i = 0; mission && i < mission->objectives->len; i++) {
        const ExObjective *objective = g_ptr_array_index(mission->objectives, i);

        shape = ex_hash_text(shape + objective->hidden, objective->id);
    }
    if (shape != self->shape) {
        ex_widget_remove_children(panel->widget);
        if (mission)
            build(self, mission);
        else
            ex_part_add_prose(panel->widget, _("Open a mission to write its briefing."), "section");
    }
    self->shape = shape;
    gtk_widget_set_visible(GTK_WIDGET(self->preview), mission != NULL);
    if (!mission)
        return;
    ex_theme_apply(gtk_widget_get_parent(GTK_WIDGET(self->preview)),
                   &panel->editor->campaign->manifest->front.theme);
    ex_briefing_view_show(self->preview, panel->editor->campaign, mission, NULL);
    follow_focus(self);
}

static void clear(ExPanel *panel)
{
    g_object_unref(((Form *)panel)->preview);
}

GtkWidget *ex_briefing_form_new(ExEditor *editor, ExBriefingView *preview)
{
    Form *self = ex_panel_new(sizeof *self,
                              (ExPanel){gtk_box_new(GTK_ORIENTATION_VERTICAL, 4), editor, update, clear});

    self->preview = g_object_ref(preview);
    return ex_panel_start(&self->panel);
}

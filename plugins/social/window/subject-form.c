#include "social/window/subject-form.h"

#include "modes/requests.h"
#include "panels/field-aids.h"
#include "panels/panel.h"
#include "player/parts.h"
#include "social/editing/players.h"
#include "social/runtime/display.h"
#include "social/window/commands.h"

struct ExSocialSubjectForm {
    ExPanel panel;
    char *id;
    GtkLabel *title, *subtitle;
    GtkWidget *help, *page, *naming, *casting, *place, *give;
    ExForm *form;
    ExForm *bars; /* the campaign's, which are on show below any group */
};

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    const ExSocialSubjectForm *self = data;
    ExEditor *editor = self->panel.editor;
    g_autofree char *label = g_strdup_printf(_("Change %s"), _(field->label));
    g_autofree char *id = g_strdup(self->id);
    g_autoptr(GError) error = NULL;

    if (!id || !editor->view)
        return;
    ex_social_prepare_edit(editor);
    ex_document_begin_merging(editor->document, label, ex_hash_text(burst, id));
    ex_document_finish(editor->document, ex_social_edit_set(editor->document, id, field->key, value, &error));
    ex_editor_report(editor, error);
}

static void on_bars_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExEditor *editor = ((const ExSocialSubjectForm *)data)->panel.editor;
    g_autofree char *label = g_strdup_printf(_("Change %s"), _(field->label));
    g_autoptr(GError) error = NULL;

    if (!editor->view)
        return;
    ex_social_prepare_edit(editor);
    ex_document_begin_merging(editor->document, label, burst);
    ex_document_finish(
        editor->document,
        ex_document_set(editor->document, EX_MANIFEST_ADDRESS "/social_display", field->key, value, &error));
    ex_editor_report(editor, error);
}

static char *describe_players(ExEditor *editor, const char *persona)
{
    g_autoptr(GHashTable) all = ex_social_find_players(editor->campaign, ex_editor_get_mission(editor));
    const ExSocialPlayers *players = g_hash_table_lookup(all, persona);
    const guint count = players ? players->count : 0;

    return count == 0 ? g_strdup(_("Nobody in this chapter has this persona"))
                      : g_strdup_printf(ngettext("%u character in this chapter has this persona",
                                                 "%u characters in this chapter have this persona", count),
                                        count);
}

static const char *name_party(const ExCampaign *campaign, const char *id)
{
    ExSocialSubject subject;

    return ex_social_find_subject(campaign, id, &subject) ? ex_type_get_label(subject.party) : "–";
}

/* An arrow goes by its two ends. */
static char *make_title(const ExCampaign *campaign, const ExSocialSubject *subject)
{
    g_autoptr(GArray) ties = subject->list ? ex_social_list_ties(campaign) : NULL;

    for (guint i = 0; ties && i < ties->len; i++) {
        const ExSocialTie *tie = &g_array_index(ties, ExSocialTie, i);

        if (tie->entry == subject->data)
            return g_strdup_printf("%s → %s", name_party(campaign, tie->from), name_party(campaign, tie->to));
    }
    return g_strdup(ex_type_get_label(subject->party));
}

static void show_buttons(const ExSocialSubjectForm *self)
{
    const ExEditor *editor = self->panel.editor;

    gtk_widget_set_sensitive(self->place, editor->terrain != NULL);
    gtk_widget_set_sensitive(self->give, editor->selection->len > 0);
}

void ex_social_subject_form_show(ExSocialSubjectForm *form, const char *id)
{
    ExEditor *editor = form->panel.editor;
    char *copy = g_strdup(id);
    ExSocialSubject subject;
    const bool exists = ex_social_find_subject(editor->campaign, copy, &subject);

    g_free(form->id);
    form->id = copy;
    gtk_widget_set_visible(form->help, !exists);
    gtk_widget_set_visible(form->page, exists);
    if (!exists)
        return;

    const bool is_persona = subject.record == &ex_social_persona_record;
    g_autofree char *players = is_persona ? describe_players(editor, subject.party->id) : NULL;
    g_autofree char *title = make_title(editor->campaign, &subject);

    ex_label_set_text(form->title, title);
    ex_label_set_text(form->subtitle, players ? players : _(subject.record->label));
    gtk_widget_set_visible(form->naming, !subject.list);
    gtk_widget_set_visible(form->casting, is_persona);
    show_buttons(form);
    ex_form_show(form->form, subject.record, subject.data, NULL);
    gtk_widget_set_visible(ex_form_get_widget(form->bars), subject.record == &ex_social_group_record);
    ex_form_show(form->bars, &ex_social_display_record, ex_social_get_display(editor->campaign), "meters");
}

static GtkWindow *finish_typing(const ExSocialSubjectForm *self)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(self->panel.widget));

    ex_form_commit_typing(window);
    return window;
}

static void delete_subject(ExSocialSubjectForm *self)
{
    ex_social_delete(finish_typing(self), self->panel.editor, self->id);
}

static void rename_party(ExSocialSubjectForm *self)
{
    finish_typing(self);
    ex_social_prepare_edit(self->panel.editor);
    ex_editor_rename(self->panel.editor, self->id);
}

static void find_usages(ExSocialSubjectForm *self)
{
    ex_editor_find_usages(self->panel.editor, self->id);
}

static void cast_by(const ExSocialSubjectForm *self, void (*command)(ExEditor *editor, const char *persona))
{
    ExSocialSubject subject;

    finish_typing(self);
    if (ex_social_find_subject(self->panel.editor->campaign, self->id, &subject))
        command(self->panel.editor, subject.party->id);
}

static void place(ExSocialSubjectForm *self)
{
    cast_by(self, ex_social_place);
}

static void give(ExSocialSubjectForm *self)
{
    cast_by(self, ex_social_give_to_selection);
}

static GtkWidget *add_icon(ExSocialSubjectForm *self, GtkWidget *box, const char *icon, const char *label,
                           void (*step)(ExSocialSubjectForm *self))
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, NULL);

    ex_widget_set_label(button, label);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(step), self);
    gtk_box_append(GTK_BOX(box), button);
    return button;
}

static GtkWidget *add_casting(ExSocialSubjectForm *self, const char *label, const char *help,
                              void (*step)(ExSocialSubjectForm *self))
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "use-underline", TRUE, "tooltip-text",
                                     help, "hexpand", TRUE, NULL);

    g_signal_connect_swapped(button, "clicked", G_CALLBACK(step), self);
    gtk_box_append(GTK_BOX(self->casting), button);
    return button;
}

static void add_page(ExSocialSubjectForm *self)
{
    self->page = ex_part_add_box(self->panel.widget, GTK_ORIENTATION_VERTICAL, 6, NULL);

    GtkWidget *heading = ex_part_add_box(self->page, GTK_ORIENTATION_HORIZONTAL, 0, NULL);
    self->title = ex_part_add_line(heading, NULL, "title-4");
    gtk_widget_set_hexpand(GTK_WIDGET(self->title), TRUE);
    self->naming = ex_part_add_box(heading, GTK_ORIENTATION_HORIZONTAL, 0, NULL);
    add_icon(self, self->naming, "edit-find-symbolic", _("Find Usages"), find_usages);
    add_icon(self, self->naming, "document-edit-symbolic", _("Rename"), rename_party);
    add_icon(self, heading, "user-trash-symbolic", _("Delete"), delete_subject);
    self->subtitle = ex_part_add_prose(self->page, NULL, "dim-label");
    self->casting = ex_part_add_box(self->page, GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    self->place = add_casting(self, _("_Place on the Map"),
                              _("Add a character with this persona in the middle of the view"), place);
    self->give = add_casting(self, _("Give to the _Selection"),
                             _("Give this persona to the characters that are selected on the map"), give);
    self->form = ex_form_new(self->panel.editor->campaign, on_edited, self);
    ex_form_set_editor(self->form, self->panel.editor);
    gtk_box_append(GTK_BOX(self->page), ex_form_get_widget(self->form));
    self->bars = ex_form_new(self->panel.editor->campaign, on_bars_edited, self);
    ex_form_set_editor(self->bars, self->panel.editor);
    gtk_box_append(GTK_BOX(self->page), ex_form_get_widget(self->bars));
}

static void add_help(ExSocialSubjectForm *self)
{
    static const char *const lines[] = {
        N_("Click a persona, a group or an arrow to edit it here."),
        N_("To draw an arrow, drag the handle at the right of a persona to another. With the keys, press L."),
        N_("A solid arrow is an attitude. A character deals only with those towards whom it has one."),
        N_("A dashed arrow in colour is an emotion that spreads. A grey one leads from a member to its "
           "group."),
        N_("Play the chapter to see here how everyone feels, and why they do what they do."),
    };

    self->help = ex_part_add_box(self->panel.widget, GTK_ORIENTATION_VERTICAL, 12, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        ex_part_add_prose(self->help, _(lines[i]), "dim-label");
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    if (changes & EX_CHANGED_SELECTION)
        show_buttons((ExSocialSubjectForm *)panel);
}

static void clear(ExPanel *panel)
{
    g_free(((ExSocialSubjectForm *)panel)->id);
}

ExSocialSubjectForm *ex_social_subject_form_new(ExEditor *editor)
{
    ExSocialSubjectForm *self =
        ex_panel_new(sizeof *self, (ExPanel){ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, "section"),
                                             editor, update, clear});

    add_help(self);
    add_page(self);
    ex_panel_start(&self->panel);
    return self;
}

GtkWidget *ex_social_subject_form_get_widget(const ExSocialSubjectForm *form)
{
    return form->panel.widget;
}

/* The answers of a question, and a new variable. */
#include "document/suggestions.h"
#include "document/variables.h"
#include "panels/blank-popover.h"
#include "player/toolkit.h"

#define REPLY_KEY "ex-reply"
#define VARIABLE_KEY "ex-variable"

static void apply(GtkWidget *widget)
{
    gtk_widget_activate_action(widget, "blank.apply", NULL);
}

static void free_reply(gpointer reply)
{
    ex_record_free(&ex_answer_record, reply);
}

static void add_answer(GtkWidget *form, const ExReply *reply);

/* There is always an empty one to type into. */
static void on_answer_typed(GtkWidget *entry)
{
    if (!gtk_widget_get_next_sibling(entry))
        add_answer(gtk_widget_get_parent(entry), NULL);
}

static void on_answer_entered(GtkWidget *entry)
{
    if (*gtk_editable_get_text(GTK_EDITABLE(entry)) && gtk_widget_get_next_sibling(entry))
        gtk_widget_grab_focus(gtk_widget_get_next_sibling(entry));
    else
        apply(entry);
}

static void add_answer(GtkWidget *form, const ExReply *reply)
{
    guint number = 1;

    for (GtkWidget *other = gtk_widget_get_first_child(form); other;
         other = gtk_widget_get_next_sibling(other))
        number++;
    if (number > EX_MOST_ANSWERS)
        return;

    g_autofree char *name = g_strdup_printf(_("Answer %u"), number);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", reply && reply->text ? reply->text : "",
                                    "placeholder-text", name, NULL);
    g_object_set_data_full(
        G_OBJECT(entry), REPLY_KEY,
        reply ? ex_record_copy(&ex_answer_record, reply) : ex_record_new(&ex_answer_record), free_reply);
    ex_widget_set_accessible_name(entry, name);
    g_signal_connect(entry, "changed", G_CALLBACK(on_answer_typed), NULL);
    g_signal_connect(entry, "activate", G_CALLBACK(on_answer_entered), NULL);
    gtk_box_append(GTK_BOX(form), entry);
}

GtkWidget *ex_answers_form_new(const ExOperand *operand)
{
    GtkWidget *form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);

    for (guint i = 0; operand && i < operand->answers->len; i++)
        add_answer(form, operand->answers->pdata[i]);
    add_answer(form, NULL);
    return form;
}

ExOperand *ex_answers_form_read(GtkWidget *form)
{
    g_autoptr(ExOperand) operand = ex_record_new(&ex_operand_record);

    for (GtkWidget *entry = gtk_widget_get_first_child(form); entry;
         entry = gtk_widget_get_next_sibling(entry)) {
        const char *text = gtk_editable_get_text(GTK_EDITABLE(entry));

        if (!*text)
            continue;

        ExReply *reply = ex_record_copy(&ex_answer_record, g_object_get_data(G_OBJECT(entry), REPLY_KEY));
        g_free(reply->text);
        reply->text = g_strdup(text);
        g_ptr_array_add(operand->answers, reply);
    }
    return operand->answers->len > 0 ? g_steal_pointer(&operand) : NULL;
}

typedef struct {
    GtkEditable *name;
    GtkCheckButton *kinds[EX_VARIABLE_CHARACTER + 1];
    GtkCheckButton *is_shared;
} VariableForm;

static ExVariableKind guess_kind(const ExBlank *blank, guint kinds)
{
    if (blank->parameter.sort == EX_SORT_TEXT)
        return EX_VARIABLE_TEXT;
    return blank->phrase && g_str_equal(blank->phrase->name, "is_true")
               ? EX_VARIABLE_BOOLEAN
               : (ExVariableKind)g_bit_nth_lsf(kinds, -1);
}

GtkWidget *ex_variable_form_new(const ExBlank *blank)
{
    const guint kinds = ex_blank_list_variable_kinds(blank);
    GtkBox *form = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Create Variable"), NULL);
    VariableForm *self = g_new0(VariableForm, 1);

    self->name = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Name of the Variable"), NULL);
    self->is_shared = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Keep it for the whole campaign"), NULL);
    for (guint kind = 0, place = 0; kind < G_N_ELEMENTS(self->kinds); kind++) {
        self->kinds[kind] =
            g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(ex_variable_kind_choices[kind].label), "group",
                         self->kinds[0], "visible", (kinds & 1U << kind) != 0, NULL);
        gtk_grid_attach(grid, GTK_WIDGET(self->kinds[kind]), (int)place % 2, (int)place / 2, 1, 1);
        place += (kinds >> kind) & 1;
    }
    gtk_check_button_set_active(self->kinds[guess_kind(blank, kinds)], TRUE);
    ex_widget_set_accessible_name(GTK_WIDGET(self->name), _("Name of the Variable"));
    gtk_widget_add_css_class(button, "suggested-action");
    g_signal_connect(self->name, "activate", G_CALLBACK(apply), NULL);
    g_signal_connect(button, "clicked", G_CALLBACK(apply), NULL);
    gtk_box_append(form, GTK_WIDGET(self->name));
    gtk_box_append(form, GTK_WIDGET(grid));
    gtk_box_append(form, GTK_WIDGET(self->is_shared));
    gtk_box_append(form, button);
    g_object_set_data_full(G_OBJECT(form), VARIABLE_KEY, self, g_free);
    return GTK_WIDGET(form);
}

ExOperand *ex_variable_form_add(GtkWidget *form, ExEditor *editor, GError **error)
{
    const VariableForm *self = g_object_get_data(G_OBJECT(form), VARIABLE_KEY);
    ExVariableKind kind = 0;

    while (!gtk_check_button_get_active(self->kinds[kind]))
        kind++;

    g_autofree char *id = ex_edit_add_variable(
        editor->document, gtk_check_button_get_active(self->is_shared) ? NULL : editor->chapter,
        gtk_editable_get_text(self->name), kind, error);
    return id ? ex_operand_new_name(&ex_variable_record, id) : NULL;
}

#include "app/type-actions.h"

#include "app/cast-window.h"
#include "app/delete-dialog.h"
#include "app/menus-window.h"
#include "app/playthroughs-window.h"
#include "app/rename-dialog.h"
#include "app/side-window.h"
#include "app/type-editor.h"
#include "app/usages-window.h"
#include "app/variables-window.h"
#include "content/cast.h"
#include "document/own-types.h"
#include "document/subject.h"
#include "modes/selection.h"

/* A question belongs over the window in which it was asked for. */
static GtkWindow *find_asker(ExWindow *self)
{
    GListModel *windows = gtk_window_get_toplevels();

    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);

        if (gtk_window_is_active(window) && gtk_window_get_transient_for(window) == GTK_WINDOW(self))
            return window;
    }
    return GTK_WINDOW(self);
}

void ex_window_answer_request(ExWindow *self, const ExRequest *request)
{
    ExEditor *editor = ex_window_get_editor(self);

    switch (request->kind) {
    case EX_REQUEST_EDIT_TYPE:
        if (request->record == &ex_cast_member_record && request->id)
            ex_cast_window_present(GTK_WINDOW(self), editor, request->id);
        else
            ex_type_editor_present(GTK_WINDOW(self), editor, request->record, request->id);
        break;
    case EX_REQUEST_VARIABLE:
        ex_variables_window_present(GTK_WINDOW(self), editor, request->address);
        break;
    case EX_REQUEST_MENUS:
        ex_menus_window_present(GTK_WINDOW(self), editor, request->address, request->id);
        break;
    case EX_REQUEST_NEW_TYPE:
        ex_type_editor_start_new(GTK_WINDOW(self), editor, request->record);
        break;
    case EX_REQUEST_PLAYTHROUGH:
        ex_playthroughs_window_present(GTK_WINDOW(self), editor, request->address);
        break;
    case EX_REQUEST_USAGES:
        ex_usages_window_present(GTK_WINDOW(self), editor, request->address);
        break;
    case EX_REQUEST_RENAME:
        ex_rename_dialog_start(find_asker(self), editor, request->address);
        break;
    case EX_REQUEST_DELETE:
        ex_delete_dialog_start(find_asker(self), editor, request->address);
        break;
    }
}

typedef struct {
    const ExRecord *record;
    char *id;
} TypeName;

static void note_first_type(const ExTextUse *use, gpointer data)
{
    TypeName *first = data;

    if (!first->id && use->field->to && ex_type_get_list(use->field->to))
        *first = (TypeName){use->field->to, g_strdup(use->text)};
}

/* It opens at the type of whatever is at hand. */
static void edit_types(ExWindow *self)
{
    ExEditor *editor = ex_window_get_editor(self);
    g_autofree char *address = ex_editor_dup_subject(editor);
    g_auto(ExSubject) subject = {0};
    TypeName type = {0};

    if (address && ex_subject_resolve(editor->campaign, address, &subject, NULL) && subject.data) {
        if (ex_type_get_list(subject.record))
            type = (TypeName){subject.record, g_strdup(subject.id)};
        ex_record_foreach_text(subject.record, subject.data, note_first_type, &type);
    }
    ex_editor_edit_type(editor, type.record, type.id);
    g_free(type.id);
}

/* It opens at the member whom the selected character plays. */
static void edit_cast(ExWindow *self)
{
    ExEditor *editor = ex_window_get_editor(self);
    const ExPlacement *selected = ex_selection_get_only(editor);

    ex_cast_window_present(GTK_WINDOW(self), editor, selected ? selected->cast : NULL);
}

static void edit_variables(ExWindow *self)
{
    ex_editor_edit_variable(ex_window_get_editor(self), NULL);
}

static void find_usages(ExWindow *self)
{
    ExEditor *editor = ex_window_get_editor(self);
    g_autofree char *address = ex_editor_dup_subject(editor);

    ex_editor_find_usages(editor, address);
}

static void rename_subject(ExWindow *self)
{
    ExEditor *editor = ex_window_get_editor(self);
    g_autofree char *address = ex_editor_dup_subject(editor);

    if (address)
        ex_editor_rename(editor, address);
    else
        ex_editor_tell(editor, _("Select one thing to rename, or look for it with Find Usages"));
}

const ExWindowAction ex_type_actions[] = {
    {"types",
     N_("_Types…"),
     EX_MENU_CAMPAIGN,
     edit_types,
     {"<Control>t"},
     EX_NEEDS_CAMPAIGN,
     .starts_section = true},
    {"cast", N_("_Cast…"), EX_MENU_CAMPAIGN, edit_cast, {"<Control><Shift>c"}, EX_NEEDS_CAMPAIGN},
    {"variables",
     N_("_Variables…"),
     EX_MENU_CAMPAIGN,
     edit_variables,
     {"<Control><Shift>v"},
     EX_NEEDS_CAMPAIGN},
    {"find-usages", N_("Find _Usages…"), EX_MENU_EDIT, find_usages, {"<Control><Shift>f"}, EX_NEEDS_CAMPAIGN},
    {"rename", N_("Re_name…"), EX_MENU_EDIT, rename_subject, {"F2"}, EX_NEEDS_EDITING},
    {0},
};

/* In the type editor: what a kind of type is for, and links to the types that one names and that name it. */
#include "document/own-types.h"
#include "document/subject.h"
#include "modes/requests.h"
#include "player/parts.h"
#include "social/runtime/persona.h"
#include "social/window/aids.h"

enum {
    MOST_LINKS = 60 /* of one kind */
};

#define VIEWER_KEY "ex-social-kin-viewer"

static const ExRecord *const kinds[] = {&ex_social_emotion_record, &ex_social_attitude_record,
                                        &ex_social_need_record,    &ex_social_action_record,
                                        &ex_social_persona_record, &ex_social_group_record};

typedef struct {
    ExEditor *editor;
    GtkLabel *help, *named, *users;
} Viewer;

typedef struct {
    const ExRecord *record;
    const ExType *type;
    bool is_named;
} Kin;

static void note_use(const ExTextUse *use, gpointer data)
{
    Kin *sought = data;

    sought->is_named |= use->field->to == sought->record && g_str_equal(use->text, sought->type->id);
}

static bool names(Kin user, Kin sought)
{
    ex_record_foreach_text(user.record, user.type, note_use, &sought);
    return sought.is_named && user.type != sought.type;
}

static void add_links(GString *markup, const ExCampaign *campaign, Kin own, const ExRecord *kind,
                      bool are_users)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, kind);
    g_autofree char *heading = g_markup_printf_escaped("%s<small>%s</small>\n", markup->len > 0 ? "\n" : "",
                                                       _(ex_type_get_list(kind)->label));
    guint count = 0;

    for (guint i = 0; i < ids->len && count < MOST_LINKS; i++) {
        const Kin other = {kind, ex_campaign_find(campaign, kind, g_ptr_array_index(ids, i), NULL)};

        if (!(are_users ? names(other, own) : names(own, other)))
            continue;

        g_autofree char *address = ex_address_of_any_type(kind, other.type->id);
        g_autofree char *link =
            g_markup_printf_escaped("<a href='%s'>%s</a>", address, ex_type_get_label(other.type));
        g_string_append_printf(markup, "%s%s", count++ == 0 ? heading : " · ", link);
    }
    if (count == MOST_LINKS)
        g_string_append(markup, " …");
}

static void show_links(GtkLabel *label, const ExCampaign *campaign, Kin own, bool are_users)
{
    g_autoptr(GString) markup = g_string_new(NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        add_links(markup, campaign, own, kinds[i], are_users);
    gtk_label_set_markup(label, markup->str);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(label)), markup->len > 0);
}

static void show(GtkWidget *widget, const ExRecord *record, const char *id)
{
    const Viewer *self = g_object_get_data(G_OBJECT(widget), VIEWER_KEY);
    const ExCampaign *campaign = self->editor->campaign;
    const Kin own = {record, ex_campaign_find(campaign, record, id, NULL)};

    ex_label_set_text(self->help, _(record->help));
    show_links(self->named, campaign, own, false);
    show_links(self->users, campaign, own, true);
}

typedef struct {
    ExEditor *editor;
    char *address;
} Jump;

static void jump(gpointer data)
{
    g_autofree Jump *self = data;
    g_autofree char *address = self->address;
    g_autoptr(ExEditor) editor = self->editor;
    const ExRecord *record = NULL;
    g_autofree char *id = ex_address_get_type(address, &record);

    if (editor->view)
        ex_editor_edit_type(editor, record, id);
}

/* Going there replaces the label, which still uses its link after this returns. */
static gboolean on_link_activated(ExEditor *editor, const char *address)
{
    g_idle_add_once(jump, g_memdup2(&(Jump){g_object_ref(editor), g_strdup(address)}, sizeof(Jump)));
    return TRUE;
}

static GtkLabel *add_section(GtkWidget *column, ExEditor *editor, const char *heading)
{
    GtkWidget *box = ex_part_add_box(column, GTK_ORIENTATION_VERTICAL, 4, NULL);

    ex_part_add_line(box, heading, "heading");

    GtkLabel *links = ex_part_add_prose(box, NULL, NULL);
    g_signal_connect_swapped(links, "activate-link", G_CALLBACK(on_link_activated), editor);
    return links;
}

static GtkWidget *make(ExEditor *editor)
{
    GtkWidget *column = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 16, NULL);
    GtkWidget *widget =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", column, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    Viewer *self = g_new(Viewer, 1);

    self->editor = editor;
    self->help = ex_part_add_prose(column, NULL, "dim-label");
    self->named = add_section(column, editor, C_("related types", "Uses"));
    self->users = add_section(column, editor, C_("related types", "Used By"));
    g_object_set_data_full(G_OBJECT(widget), VIEWER_KEY, self, g_free);
    return widget;
}

const ExTypeViewer ex_social_type_viewers[] = {
    {&ex_social_emotion_record, make, show},
    {&ex_social_attitude_record, make, show},
    {&ex_social_need_record, make, show},
    {&ex_social_action_record, make, show},
    {&ex_social_persona_record, make, show},
    {&ex_social_group_record, make, show},
    {0},
};

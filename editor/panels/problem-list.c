#include "panels/problem-list.h"

#include "base/text.h"
#include "panels/problem-places.h"
#include "player/toolkit.h"

/* Its items are blank: a row finds its problem by its position. */
#define EX_TYPE_PROBLEM_MODEL (ex_problem_model_get_type())
G_DECLARE_FINAL_TYPE(ExProblemModel, ex_problem_model, EX, PROBLEM_MODEL, GObject)

struct _ExProblemModel { /* NOLINT(bugprone-reserved-identifier) */
    GObject parent_instance;
    GArray *hashes; /* a uint64_t for each row, to tell which have changed */
};

static GType get_item_type(GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return EX_PROBLEM_MODEL(model)->hashes->len;
}

static gpointer get_item(GListModel *model, guint position)
{
    return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(ExProblemModel, ex_problem_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void ex_problem_model_finalize(GObject *object)
{
    g_array_unref(EX_PROBLEM_MODEL(object)->hashes);
    G_OBJECT_CLASS(ex_problem_model_parent_class)->finalize(object);
}

static void ex_problem_model_class_init(ExProblemModelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ex_problem_model_finalize;
}

static void ex_problem_model_init(ExProblemModel *self)
{
    self->hashes = g_array_new(FALSE, FALSE, sizeof(uint64_t));
}

static uint64_t hash_problem(const ExProblem *problem)
{
    const uint64_t hash =
        ex_hash_bytes(ex_hash_mix(problem->severity, problem->line), &problem->tiles, sizeof(ExRect));

    return ex_hash_text(ex_hash_text(hash, problem->address ? problem->address : problem->file),
                        problem->cause);
}

/* The rows before and after what has changed stay, and with them the focus and the scrolling. */
static void follow(ExProblemModel *self, ExFindings *findings)
{
    const GPtrArray *shown = ex_findings_get_shown(findings);
    const guint count = ex_findings_get_view(findings).is_open ? shown->len : 0;
    g_autoptr(GArray) former = self->hashes;
    const guint fewer = MIN(former->len, count);
    guint head = 0;
    guint tail = 0;

    self->hashes = g_array_sized_new(FALSE, FALSE, sizeof(uint64_t), count);
    for (guint i = 0; i < count; i++)
        g_array_append_vals(self->hashes, &(uint64_t){hash_problem(g_ptr_array_index(shown, i))}, 1);
    while (head < fewer &&
           g_array_index(former, uint64_t, head) == g_array_index(self->hashes, uint64_t, head))
        head++;
    while (head + tail < fewer && g_array_index(former, uint64_t, former->len - 1 - tail) ==
                                      g_array_index(self->hashes, uint64_t, count - 1 - tail))
        tail++;
    if (head + tail < MAX(former->len, count))
        g_list_model_items_changed(G_LIST_MODEL(self), head, former->len - head - tail, count - head - tail);
}

const char *ex_severity_get_icon(ExSeverity severity)
{
    static const char *const icons[] = {[EX_SEVERITY_ERROR] = "dialog-error-symbolic",
                                        [EX_SEVERITY_WARNING] = "dialog-warning-symbolic",
                                        [EX_SEVERITY_NOTE] = "dialog-information-symbolic"};

    return icons[severity];
}

const char *ex_severity_get_style(ExSeverity severity)
{
    static const char *const styles[] = {
        [EX_SEVERITY_ERROR] = "error", [EX_SEVERITY_WARNING] = "warning", [EX_SEVERITY_NOTE] = "accent"};

    return styles[severity];
}

static const ExProblem *get_problem(ExEditor *editor, guint position)
{
    return g_ptr_array_index(ex_findings_get_shown(ex_editor_get_findings(editor)), position);
}

/* Setting a tooltip asks the display where the pointer is, which is too slow to do for each row. */
static gboolean show_whole_cause(GtkLabel *cause, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    gtk_tooltip_set_text(tooltip, gtk_label_get_text(cause));
    return TRUE;
}

static void set_up_row(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    GtkBox *texts = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    GtkWidget *cause = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "has-tooltip", TRUE, NULL);
    GtkWidget *place =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);

    gtk_widget_add_css_class(place, "dim-label");
    gtk_widget_add_css_class(place, "caption");
    g_signal_connect(cause, "query-tooltip", G_CALLBACK(show_whole_cause), NULL);
    gtk_box_append(texts, cause);
    gtk_box_append(texts, place);
    gtk_box_append(row, gtk_image_new());
    gtk_box_append(row, GTK_WIDGET(texts));
    gtk_list_item_set_child(item, GTK_WIDGET(row));
}

static void bind_row(GtkListItemFactory *factory, GtkListItem *item, ExEditor *editor)
{
    static const char *const names[] = {[EX_SEVERITY_ERROR] = N_("Error"),
                                        [EX_SEVERITY_WARNING] = N_("Warning"),
                                        [EX_SEVERITY_NOTE] = N_("Note")};
    const ExProblem *problem = get_problem(editor, gtk_list_item_get_position(item));
    GtkWidget *row = gtk_list_item_get_child(item);
    GtkWidget *icon = gtk_widget_get_first_child(row);
    GtkWidget *texts = gtk_widget_get_last_child(row);
    g_autofree char *cause = ex_problem_describe_cause(editor->campaign, problem);
    g_autofree char *place = ex_problem_describe_place(editor->campaign, problem);
    g_autofree char *valid_place = g_utf8_make_valid(place, -1);

    gtk_image_set_from_icon_name(GTK_IMAGE(icon), ex_severity_get_icon(problem->severity));
    gtk_widget_set_css_classes(icon, (const char *[]){ex_severity_get_style(problem->severity), NULL});
    ex_widget_set_accessible_name(icon, _(names[problem->severity]));
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(texts)), cause);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(texts)), valid_place);
}

static void on_activate(ExEditor *editor, guint position)
{
    ex_problem_go_to(editor, get_problem(editor, position));
}

GtkWidget *ex_problem_list_new(ExEditor *editor)
{
    ExProblemModel *model = g_object_new(EX_TYPE_PROBLEM_MODEL, NULL);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    g_signal_connect(factory, "setup", G_CALLBACK(set_up_row), NULL);
    g_signal_connect_object(factory, "bind", G_CALLBACK(bind_row), editor, 0);
    g_signal_connect_object(ex_editor_get_findings(editor), "changed", G_CALLBACK(follow), model,
                            G_CONNECT_SWAPPED);

    GtkWidget *list =
        gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(model))), factory);
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(list), TRUE);
    gtk_widget_add_css_class(list, "problems");
    ex_widget_set_accessible_name(list, _("List of problems"));
    g_signal_connect_object(list, "activate", G_CALLBACK(on_activate), editor, G_CONNECT_SWAPPED);
    return list;
}

#include "player/notice.h"

#include "player/parts.h"

enum {
    SHOWN_MS = 2500,
    DETAIL_CHARACTERS = 70,
    MOST_DETAIL_LINES = 10
};

struct _ExNotice { /* NOLINT(bugprone-reserved-identifier) */
    GtkBox parent_instance;
    GtkLabel *news;
    GtkLabel *detail;
    GtkWidget *seen;
    guint timer;
};

G_DEFINE_FINAL_TYPE(ExNotice, ex_notice, GTK_TYPE_BOX)

static void dismiss(ExNotice *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static gboolean on_timer(gpointer data)
{
    ExNotice *self = data;

    self->timer = 0;
    dismiss(self);
    return G_SOURCE_REMOVE;
}

void ex_notice_tell(ExNotice *self, const char *news, const char *detail)
{
    if (!detail && gtk_widget_get_visible(GTK_WIDGET(self)) && gtk_widget_get_visible(self->seen))
        return;

    g_autofree char *valid = detail ? g_utf8_make_valid(detail, -1) : NULL;
    ex_label_set_text(self->news, news);
    ex_part_show_text(self->detail, valid);
    gtk_button_set_label(GTK_BUTTON(self->seen), _("OK"));
    gtk_widget_set_visible(self->seen, detail != NULL);
    ex_part_set_style(GTK_WIDGET(self), "passing", !detail);
    g_object_set(self, "visible", TRUE, "can-target", detail != NULL, NULL);
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = detail ? 0 : g_timeout_add(SHOWN_MS, on_timer, self);
}

static void ex_notice_dispose(GObject *object)
{
    g_clear_handle_id(&EX_NOTICE(object)->timer, g_source_remove);
    G_OBJECT_CLASS(ex_notice_parent_class)->dispose(object);
}

static void ex_notice_class_init(ExNoticeClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ex_notice_dispose;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_STATUS);
}

static void ex_notice_init(ExNotice *self)
{
    GtkWidget *box = GTK_WIDGET(self);

    gtk_widget_add_css_class(box, "plate");
    gtk_widget_add_css_class(box, "tidings");
    self->news = ex_part_add_line(box, NULL, "news");
    self->detail = ex_part_add_prose(box, NULL, NULL);
    g_object_set(self->detail, "max-width-chars", DETAIL_CHARACTERS, "lines", MOST_DETAIL_LINES, "ellipsize",
                 PANGO_ELLIPSIZE_END, NULL);
    self->seen = ex_part_add_button(box, NULL, NULL, G_CALLBACK(dismiss), self);
    gtk_widget_set_halign(self->seen, GTK_ALIGN_END);
}

ExNotice *ex_notice_new(void)
{
    return g_object_new(EX_TYPE_NOTICE, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "halign",
                        GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, "visible", FALSE, NULL);
}

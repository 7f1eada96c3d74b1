/* Indents Lua as it is typed. */
#include "document/lua-text.h"
#include "panels/code-view.h"

G_DECLARE_FINAL_TYPE(ExCodeIndenter, ex_code_indenter, EX, CODE_INDENTER, GObject)

struct _ExCodeIndenter {
    GObject parent;
};

static void indenter_init(GtkSourceIndenterInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(ExCodeIndenter, ex_code_indenter, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_INDENTER, indenter_init))

static char *dup_line(GtkTextIter start)
{
    gtk_text_iter_set_line_offset(&start, 0);

    GtkTextIter end = start;
    if (!gtk_text_iter_ends_line(&end))
        gtk_text_iter_forward_to_line_end(&end);
    return gtk_text_iter_get_text(&start, &end);
}

/* Enter, and a key that makes a line's first word “end” or the like, or makes it something else again. */
static gboolean is_trigger(GtkSourceIndenter *indenter, GtkSourceView *view, const GtkTextIter *at,
                           GdkModifierType modifiers, guint keyval)
{
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
        return FALSE;
    if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
        return !(modifiers & GDK_SHIFT_MASK);
    if (keyval > GDK_KEY_asciitilde || !gtk_text_iter_ends_line(at))
        return FALSE;

    g_autofree char *line = dup_line(*at);
    g_autofree char *longer = g_strdup_printf("%s%c", line, (char)keyval);
    return ex_lua_line_closes(line) != ex_lua_line_closes(longer);
}

static void indent(GtkSourceIndenter *indenter, GtkSourceView *view, GtkTextIter *at)
{
    GtkTextBuffer *buffer = gtk_text_iter_get_buffer(at);
    g_autofree char *line = dup_line(*at);
    g_autofree char *above = g_strdup("");
    const int old_width = (int)strspn(line, " \t");
    const int place = MAX(gtk_text_iter_get_line_offset(at) - old_width, 0);
    GtkTextIter start = *at;

    gtk_text_iter_set_line_offset(&start, 0);
    for (GtkTextIter up = start; !above[strspn(above, " \t")] && gtk_text_iter_backward_line(&up);) {
        g_free(above);
        above = dup_line(up);
    }

    g_autofree char *spaces = g_strnfill((gsize)ex_lua_find_indent(above, line), ' ');
    gtk_text_iter_set_line_offset(at, old_width);
    gtk_text_buffer_delete(buffer, &start, at);
    gtk_text_buffer_insert(buffer, at, spaces, -1);
    gtk_text_iter_forward_chars(at, place);
    gtk_text_buffer_place_cursor(buffer, at);
}

static void indenter_init(GtkSourceIndenterInterface *interface)
{
    interface->is_trigger = is_trigger;
    interface->indent = indent;
}

static void ex_code_indenter_class_init(ExCodeIndenterClass *class)
{
}

static void ex_code_indenter_init(ExCodeIndenter *self)
{
}

GtkSourceIndenter *ex_code_indenter_new(void)
{
    return g_object_new(ex_code_indenter_get_type(), NULL);
}

#include "panels/paragraph.h"

#include <stdbool.h>

enum {
    WORD_GAP = 5,
    LINE_GAP = 2
};

struct _ExParagraph { /* NOLINT(bugprone-reserved-identifier) */
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(ExParagraph, ex_paragraph, GTK_TYPE_WIDGET)

typedef struct {
    GtkWidget *child;
    GtkAllocation box;
} Word;

static void place_line(const GArray *line, int top, int height, int width, bool is_mirrored)
{
    for (guint i = 0; i < line->len; i++) {
        Word word = g_array_index(line, Word, i);

        word.box.y = top + (height - word.box.height) / 2;
        word.box.x = is_mirrored ? width - word.box.x - word.box.width : word.box.x;
        gtk_widget_size_allocate(word.child, &word.box, -1);
    }
}

/* Returns the height that it needs at @width, and in @widest its longest line. */
static int lay_out(GtkWidget *paragraph, int width, bool places, int *widest)
{
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Word));
    const bool is_mirrored = gtk_widget_get_direction(paragraph) == GTK_TEXT_DIR_RTL;
    int x = 0;
    int top = 0;
    int height = 0;

    *widest = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(paragraph); child;
         child = gtk_widget_get_next_sibling(child)) {
        const int gap = x == 0 || gtk_widget_has_css_class(child, EX_PARAGRAPH_TIGHT) ? 0 : WORD_GAP;
        Word word = {child, {x + gap}};
        int least = 0;

        gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &word.box.width, NULL, NULL);
        word.box.width = MAX(MIN(word.box.width, width), least);
        gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, word.box.width, NULL, &word.box.height, NULL,
                           NULL);
        if (x > 0 && word.box.x + word.box.width > width) {
            place_line(line, top, height, width, is_mirrored);
            g_array_set_size(line, 0);
            top += height + LINE_GAP;
            word.box.x = height = 0;
        }
        g_array_append_vals(line, &word, places);
        x = word.box.x + word.box.width;
        height = MAX(height, word.box.height);
        *widest = MAX(*widest, x);
    }
    place_line(line, top, height, width, is_mirrored);
    return top + height;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
    int widest = 0;

    if (orientation == GTK_ORIENTATION_VERTICAL) {
        *minimum = *natural = lay_out(widget, for_size < 0 ? G_MAXINT : for_size, false, &widest);
        return;
    }
    *minimum = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        int least = 0;

        gtk_widget_measure(child, orientation, -1, &least, NULL, NULL, NULL);
        *minimum = MAX(*minimum, least);
    }
    lay_out(widget, G_MAXINT, false, natural);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    lay_out(widget, width, true, &(int){0});
}

static void dispose(GObject *object)
{
    for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(ex_paragraph_parent_class)->dispose(object);
}

static void ex_paragraph_class_init(ExParagraphClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->get_request_mode = get_request_mode;
    GTK_WIDGET_CLASS(klass)->measure = measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
}

static void ex_paragraph_init(ExParagraph *self)
{
}

GtkWidget *ex_paragraph_new(void)
{
    return g_object_new(EX_TYPE_PARAGRAPH, NULL);
}

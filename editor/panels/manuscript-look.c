/* The manuscript's colours, margin and tooltips. */
#include "panels/manuscript-private.h"
#include "render/speech-box.h"
#include "screenplay/prose.h"

#include <adwaita.h>

/* Where the columns of the margin end. */
enum {
    ID_COLUMN = 38,
    TIME_COLUMN = 82,
    VOICE_COLUMN = 102,
    WARNING_COLUMN = 120,
    ICON_SIZE = 16
};

#define DIM_ALPHA 0.6F
#define CHOSEN_ALPHA 0.07F

static bool is_dark(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default());
}

static GdkRGBA get_ink(float alpha)
{
    return is_dark() ? (GdkRGBA){1, 1, 1, alpha} : (GdkRGBA){0, 0, 0, alpha};
}

/* Drawn towards the ink, so that any colour can be read on either ground. */
static GdkRGBA make_legible(uint32_t color)
{
    const float share = 0.7F;
    const float ink = get_ink(1).red * (1 - share);

    return (GdkRGBA){ink + share * (float)(color >> 16) / 0xff,
                     ink + share * (float)(color >> 8 & 0xff) / 0xff,
                     ink + share * (float)(color & 0xff) / 0xff, 1};
}

static GtkTextTag *get_tag(GtkTextBuffer *buffer, GdkRGBA color, PangoWeight weight)
{
    g_autofree char *rgba = gdk_rgba_to_string(&color);
    g_autofree char *name = g_strdup_printf("%s %d", rgba, weight);
    GtkTextTag *tag = gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), name);

    return tag ? tag
               : gtk_text_buffer_create_tag(buffer, name, "foreground-rgba", &color, "weight", weight, NULL);
}

static gboolean ends_name(gunichar character, gpointer unused)
{
    return !ex_is_name_character(character) && character != '*';
}

static void tag_line(GtkTextBuffer *buffer, GtkTextTag *tag, int line, bool only_name)
{
    GtkTextIter start;

    gtk_text_buffer_get_iter_at_line(buffer, &start, line);
    while (only_name && g_unichar_isspace(gtk_text_iter_get_char(&start)) && !gtk_text_iter_ends_line(&start))
        gtk_text_iter_forward_char(&start);

    GtkTextIter end = start;
    if (only_name)
        gtk_text_iter_forward_find_char(&end, ends_name, NULL, NULL);
    else if (!gtk_text_iter_ends_line(&end))
        gtk_text_iter_forward_to_line_end(&end);
    gtk_text_buffer_apply_tag(buffer, tag, &start, &end);
}

void ex_manuscript_style(ExManuscript *self)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self));
    GtkTextTag *wrong = gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), "wrong");
    GtkTextTag *bold = get_tag(buffer, get_ink(0.85F), PANGO_WEIGHT_BOLD);
    GtkTextTag *dim = get_tag(buffer, get_ink(DIM_ALPHA), PANGO_WEIGHT_NORMAL);
    GtkTextIter start;
    GtkTextIter end;

    if (!wrong)
        wrong = gtk_text_buffer_create_tag(buffer, "wrong", "underline", PANGO_UNDERLINE_ERROR, NULL);
    gtk_text_buffer_get_bounds(buffer, &start, &end);
    gtk_text_buffer_remove_all_tags(buffer, &start, &end);
    if (!self->reading)
        return;
    for (guint i = 0; i < self->rows->len; i++) {
        const ExManuscriptRow *row = &g_array_index(self->rows, ExManuscriptRow, i);
        const ExSpeaker *speaker = row->entry->speaker;

        if (row->entry->is_heading || speaker)
            tag_line(buffer,
                     speaker && speaker->has_color
                         ? get_tag(buffer, make_legible(speaker->color), PANGO_WEIGHT_BOLD)
                         : bold,
                     row->line, speaker != NULL);
        else
            tag_line(buffer, wrong, row->line, true);
    }
    for (guint i = 0; i < self->reading->parts->len; i++) {
        const ExTextDraft *draft = ((const ExReadingPart *)self->reading->parts->pdata[i])->draft;

        for (guint n = 0; n < draft->asides->len; n++)
            tag_line(buffer, dim, (int)g_array_index(draft->asides, guint, n) - 1, false);
        for (guint n = 0; n < draft->problems->len; n++)
            tag_line(buffer, wrong, (int)((const ExProblem *)draft->problems->pdata[n])->line - 1, false);
    }
}

/* Only the rows that are seen are measured. */
static bool overflows(ExManuscriptRow *row)
{
    if (!row->is_measured) {
        row->overflows = ex_speech_box_overflows(EX_BOX_SPEECH, row->clip->text);
        for (guint i = 0; row->clip->kind == EX_CLIP_CHOICE && i < row->clip->answers->len; i++)
            row->overflows |=
                ex_speech_box_overflows(EX_BOX_ANSWER, ((const ExReply *)row->clip->answers->pdata[i])->text);
        row->is_measured = true;
    }
    return row->overflows;
}

/* In the middle of the height of @line, and ending at @right; or, with 0, starting where @line does. */
static void draw_note(GtkWidget *widget, GtkSnapshot *snapshot, const char *text, const GdkRectangle *line,
                      int right)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    const GdkRGBA ink = get_ink(DIM_ALPHA);
    int width = 0;
    int height = 0;

    pango_attr_list_insert(attributes, pango_attr_scale_new(PANGO_SCALE_SMALL));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_get_pixel_size(layout, &width, &height);

    const int top = line->y + (line->height - height) / 2;
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT((float)(right ? right - width : line->x), (float)top));
    gtk_snapshot_append_layout(snapshot, layout, &ink);
    gtk_snapshot_restore(snapshot);
}

static void draw_icon(GtkWidget *widget, GtkSnapshot *snapshot, const char *name, GdkRGBA color,
                      ExPoint corner)
{
    g_autoptr(GtkIconPaintable) icon =
        gtk_icon_theme_lookup_icon(gtk_icon_theme_get_for_display(gtk_widget_get_display(widget)), name, NULL,
                                   ICON_SIZE, gtk_widget_get_scale_factor(widget), GTK_TEXT_DIR_NONE, 0);

    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)corner.x, (float)corner.y));
    gtk_symbolic_paintable_snapshot_symbolic(GTK_SYMBOLIC_PAINTABLE(icon), snapshot, ICON_SIZE, ICON_SIZE,
                                             (GdkRGBA[]){color, color, color, color}, 4);
    gtk_snapshot_restore(snapshot);
}

static char *write_seconds(int ms)
{
    return g_strdup_printf(_("%.1f s"), ms / 1000.0);
}

static void draw_margin(GtkTextView *view, GtkSnapshot *snapshot, ExManuscriptRow *row)
{
    GtkWidget *widget = GTK_WIDGET(view);
    g_autofree char *id = g_strdup_printf("#%d", row->clip->id);
    g_autofree char *time = write_seconds(row->reading_ms);
    GtkTextIter start;
    GdkRectangle line;

    gtk_text_buffer_get_iter_at_line(gtk_text_view_get_buffer(view), &start, row->line);
    gtk_text_view_get_iter_location(view, &start, &line);
    draw_note(widget, snapshot, id, &line, ID_COLUMN);
    draw_note(widget, snapshot, time, &line, TIME_COLUMN);

    const int top = line.y + (line.height - ICON_SIZE) / 2;
    if (row->clip->voice)
        draw_icon(widget, snapshot, "audio-input-microphone-symbolic", get_ink(DIM_ALPHA),
                  (ExPoint){VOICE_COLUMN - ICON_SIZE, top});
    if (overflows(row))
        draw_icon(widget, snapshot, "dialog-warning-symbolic", make_legible(0xff9000),
                  (ExPoint){WARNING_COLUMN - ICON_SIZE, top});
}

static void draw_cursor_line(ExManuscript *self, GtkSnapshot *snapshot, const GdkRectangle *visible)
{
    GtkTextView *view = GTK_TEXT_VIEW(self);
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
    const ExSpeaker *suggestion = ex_manuscript_suggest(self);
    const GdkRGBA shade = get_ink(CHOSEN_ALPHA);
    GtkTextIter cursor;
    GdkRectangle place;
    int top = 0;
    int height = 0;

    gtk_text_buffer_get_iter_at_mark(buffer, &cursor, gtk_text_buffer_get_insert(buffer));
    gtk_text_view_get_line_yrange(view, &cursor, &top, &height);
    gtk_text_view_get_iter_location(view, &cursor, &place);
    if (ex_manuscript_get_id(self))
        gtk_snapshot_append_color(snapshot, &shade,
                                  &GRAPHENE_RECT_INIT(0, (float)top, (float)visible->width, (float)height));
    if (suggestion) {
        g_autofree char *hint = g_strdup_printf(_("Tab: %s"), suggestion->label);

        place.x += ICON_SIZE;
        draw_note(GTK_WIDGET(self), snapshot, hint, &place, 0);
    }
}

void ex_manuscript_snapshot_layer(GtkTextView *view, GtkTextViewLayer layer, GtkSnapshot *snapshot)
{
    ExManuscript *self = EX_MANUSCRIPT(view);
    GdkRectangle visible;
    GtkTextIter first;
    GtkTextIter last;

    if (layer != GTK_TEXT_VIEW_LAYER_BELOW_TEXT)
        return;
    gtk_text_view_get_visible_rect(view, &visible);
    gtk_text_view_get_line_at_y(view, &first, visible.y, NULL);
    gtk_text_view_get_line_at_y(view, &last, visible.y + visible.height, NULL);
    draw_cursor_line(self, snapshot, &visible);
    for (guint i = 0; i < self->rows->len; i++) {
        ExManuscriptRow *row = &g_array_index(self->rows, ExManuscriptRow, i);

        if (row->clip && row->line >= gtk_text_iter_get_line(&first) &&
            row->line <= gtk_text_iter_get_line(&last))
            draw_margin(view, snapshot, row);
    }
}

static char *describe_row(ExManuscriptRow *row)
{
    g_autofree char *time = write_seconds(row->reading_ms);
    g_autofree char *voice = row->clip->voice ? g_strdup_printf(_("Voice: %s"), row->clip->voice)
                                              : g_strdup(_("It has no voice."));
    char *text = g_strdup_printf(_("Line %d takes %s to read."), row->clip->id, time);

    ex_prose_append(&text, "\n", voice);
    ex_prose_append(&text, "\n",
                    overflows(row) ? _("It is too long for the speech box. Shorten it, or split it in two.")
                                   : NULL);
    return text;
}

gboolean ex_manuscript_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                     GtkTooltip *tooltip)
{
    ExManuscript *self = EX_MANUSCRIPT(widget);
    GtkTextIter place;
    int within = 0;

    gtk_text_view_window_to_buffer_coords(GTK_TEXT_VIEW(self), GTK_TEXT_WINDOW_WIDGET, x, y, NULL, &within);
    gtk_text_view_get_line_at_y(GTK_TEXT_VIEW(self), &place, within, NULL);

    ExManuscriptRow *row = ex_manuscript_find_row(
        self, by_keyboard ? (int)ex_manuscript_get_cursor_line(self) - 1 : gtk_text_iter_get_line(&place));
    if (!row || !row->clip || (!by_keyboard && x > EX_MANUSCRIPT_MARGIN))
        return FALSE;

    g_autofree char *text = describe_row(row);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

#include "panels/manuscript-private.h"
#include "panels/text-layout.h"
#include "player/toolkit.h"
#include "screenplay/prose.h"
#include "sim/speech.h"

G_DEFINE_FINAL_TYPE(ExManuscript, ex_manuscript, GTK_TYPE_TEXT_VIEW)

enum {
    PADDING = 8,
    LINE_GAP = 2,
    WRAP_INDENT = 24
};

static GtkTextBuffer *get_buffer(ExManuscript *self)
{
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(self));
}

static GtkTextIter get_cursor(ExManuscript *self)
{
    GtkTextIter cursor;

    gtk_text_buffer_get_iter_at_mark(get_buffer(self), &cursor, gtk_text_buffer_get_insert(get_buffer(self)));
    return cursor;
}

char *ex_manuscript_dup_text(ExManuscript *self)
{
    GtkTextIter start;
    GtkTextIter end;

    gtk_text_buffer_get_bounds(get_buffer(self), &start, &end);
    return gtk_text_iter_get_text(&start, &end);
}

static bool starts_character(char byte)
{
    return ((guchar)byte & 0xc0) != 0x80;
}

void ex_manuscript_set_text(ExManuscript *self, const char *text)
{
    g_autofree char *old = ex_manuscript_dup_text(self);
    size_t old_end = strlen(old);
    size_t end = strlen(text);
    size_t start = 0;
    GtkTextIter from;
    GtkTextIter to;

    while (start < MIN(old_end, end) && old[start] == text[start])
        start++;
    while (!starts_character(text[start]))
        start--;
    for (; MIN(old_end, end) > start && old[old_end - 1] == text[end - 1]; end--)
        old_end--;
    for (; !starts_character(text[end]); end++)
        old_end++;
    gtk_text_buffer_get_iter_at_offset(get_buffer(self), &from, (int)g_utf8_strlen(old, (gssize)start));
    gtk_text_buffer_get_iter_at_offset(get_buffer(self), &to, (int)g_utf8_strlen(old, (gssize)old_end));
    gtk_text_buffer_delete(get_buffer(self), &from, &to);
    gtk_text_buffer_insert(get_buffer(self), &from, text + start, (int)(end - start));
}

static void add_rows(ExManuscript *self, const ExCampaign *campaign, const ExReadingPart *part)
{
    g_autoptr(GPtrArray) lines = ex_cutscene_list_lines(part->merged);
    g_autoptr(GHashTable) clips = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < lines->len; i++)
        g_hash_table_insert(clips, GINT_TO_POINTER(((const ExSceneClip *)lines->pdata[i])->id),
                            lines->pdata[i]);
    for (guint i = 0; i < part->draft->entries->len; i++) {
        const ExDraftEntry *entry = ex_text_draft_get_entry(part->draft, i);
        const ExSceneClip *clip = g_hash_table_lookup(clips, GINT_TO_POINTER(entry->id));

        g_array_append_vals(self->rows,
                            &(ExManuscriptRow){(int)entry->line - 1, (int)entry->last_line - 1, entry, clip,
                                               clip ? ex_speech_get_reading_ms(campaign, clip->text) : 0},
                            1);
    }
}

void ex_manuscript_annotate(ExManuscript *self, const ExCampaign *campaign, ExReading *reading)
{
    g_array_set_size(self->rows, 0);
    g_clear_pointer(&self->reading, ex_reading_free);
    self->reading = reading;
    if (reading && reading->parts->len > 0)
        add_rows(self, campaign, g_ptr_array_index(reading->parts, 0));
    ex_manuscript_style(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

const ExReading *ex_manuscript_get_reading(ExManuscript *self)
{
    return self->reading;
}

ExManuscriptRow *ex_manuscript_find_row(ExManuscript *self, int line)
{
    for (guint i = 0; i < self->rows->len; i++) {
        ExManuscriptRow *row = &g_array_index(self->rows, ExManuscriptRow, i);

        if (row->line <= line && line <= row->last_line)
            return row;
    }
    return NULL;
}

guint ex_manuscript_get_cursor_line(ExManuscript *self)
{
    const GtkTextIter cursor = get_cursor(self);

    return (guint)gtk_text_iter_get_line(&cursor) + 1;
}

int32_t ex_manuscript_get_id(ExManuscript *self)
{
    const ExManuscriptRow *row = ex_manuscript_find_row(self, (int)ex_manuscript_get_cursor_line(self) - 1);

    return row ? row->entry->id : 0;
}

void ex_manuscript_go_to_line(ExManuscript *self, guint line)
{
    GtkTextIter place;

    gtk_text_buffer_get_iter_at_line(get_buffer(self), &place, (int)line - 1);
    if (!gtk_text_iter_ends_line(&place))
        gtk_text_iter_forward_to_line_end(&place);
    gtk_text_buffer_place_cursor(get_buffer(self), &place);
    gtk_text_view_scroll_mark_onscreen(GTK_TEXT_VIEW(self), gtk_text_buffer_get_insert(get_buffer(self)));
}

void ex_manuscript_go_to_id(ExManuscript *self, int32_t id)
{
    for (guint i = 0; id && i < self->rows->len; i++) {
        const ExManuscriptRow *row = &g_array_index(self->rows, ExManuscriptRow, i);

        if (row->entry->id == id && id != ex_manuscript_get_id(self))
            ex_manuscript_go_to_line(self, (guint)row->line + 1);
    }
}

void ex_manuscript_rename_speaker(ExManuscript *self, const char *name, const char *label)
{
    g_autofree char *wanted = ex_prose_fold(name);

    for (guint i = 0; i < self->rows->len; i++) {
        const ExManuscriptRow *row = &g_array_index(self->rows, ExManuscriptRow, i);
        g_autofree char *folded = ex_prose_fold(row->entry->name);
        GtkTextIter line;
        GtkTextIter limit;
        GtkTextIter start;
        GtkTextIter end;

        gtk_text_buffer_get_iter_at_line(get_buffer(self), &line, row->line);
        gtk_text_buffer_get_iter_at_line(get_buffer(self), &limit, row->line + 1);
        if (row->entry->name && g_str_equal(folded, wanted) &&
            gtk_text_iter_forward_search(&line, row->entry->name, GTK_TEXT_SEARCH_CASE_INSENSITIVE, &start,
                                         &end, &limit)) {
            gtk_text_buffer_delete(get_buffer(self), &start, &end);
            gtk_text_buffer_insert(get_buffer(self), &start, label, -1);
        }
    }
}

const ExSpeaker *ex_manuscript_suggest(ExManuscript *self)
{
    const GtkTextIter cursor = get_cursor(self);
    GtkTextIter start = cursor;

    if (!self->reading || self->reading->parts->len == 0 || !gtk_text_iter_ends_line(&cursor) ||
        !gtk_widget_is_focus(GTK_WIDGET(self)) || !gtk_text_view_get_editable(GTK_TEXT_VIEW(self)))
        return NULL;
    gtk_text_iter_set_line_offset(&start, 0);

    g_autofree char *typed = gtk_text_iter_get_text(&start, &cursor);
    return ex_company_complete(((const ExReadingPart *)self->reading->parts->pdata[0])->speakers, typed);
}

static gboolean on_key_pressed(ExManuscript *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
    const ExSpeaker *speaker =
        keyval == GDK_KEY_Tab && !(modifiers & GDK_CONTROL_MASK) ? ex_manuscript_suggest(self) : NULL;
    GtkTextIter end = get_cursor(self);
    GtkTextIter start = end;

    if (!speaker)
        return FALSE;

    g_autofree char *cue = g_strconcat(speaker->label, ": ", NULL);
    gtk_text_iter_set_line_offset(&start, 0);
    gtk_text_buffer_delete(get_buffer(self), &start, &end);
    gtk_text_buffer_insert(get_buffer(self), &start, cue, -1);
    return TRUE;
}

/* Before the text changes. */
static void on_insert(ExManuscript *self, const GtkTextIter *place, const char *text, int length)
{
    const int last_fixed = gtk_text_iter_get_line(place) - gtk_text_iter_starts_line(place);
    int count = 0;

    for (int i = 0; i < length; i++)
        count += text[i] == '\n';
    for (guint i = 0; count > 0 && i < self->rows->len; i++) {
        ExManuscriptRow *row = &g_array_index(self->rows, ExManuscriptRow, i);

        row->line += row->line > last_fixed ? count : 0;
        row->last_line += row->last_line > last_fixed ? count : 0;
    }
}

static void on_delete(ExManuscript *self, const GtkTextIter *start, const GtkTextIter *end)
{
    const int first = gtk_text_iter_get_line(start) + !gtk_text_iter_starts_line(start);
    const int last = gtk_text_iter_get_line(end);
    const int count = last - gtk_text_iter_get_line(start);

    for (guint i = self->rows->len; count > 0 && i > 0; i--) {
        ExManuscriptRow *row = &g_array_index(self->rows, ExManuscriptRow, i - 1);

        if (row->line >= last) {
            row->line -= count;
            row->last_line -= count;
        } else if (row->line >= first) {
            g_array_remove_index(self->rows, i - 1);
        }
    }
}

static void ex_manuscript_finalize(GObject *object)
{
    ExManuscript *self = EX_MANUSCRIPT(object);

    g_array_unref(self->rows);
    g_clear_pointer(&self->reading, ex_reading_free);
    G_OBJECT_CLASS(ex_manuscript_parent_class)->finalize(object);
}

static void ex_manuscript_class_init(ExManuscriptClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ex_manuscript_finalize;
    GTK_WIDGET_CLASS(klass)->query_tooltip = ex_manuscript_query_tooltip;
    GTK_TEXT_VIEW_CLASS(klass)->snapshot_layer = ex_manuscript_snapshot_layer;
}

static void ex_manuscript_init(ExManuscript *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    self->rows = g_array_new(FALSE, FALSE, sizeof(ExManuscriptRow));
    g_object_set(self, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, "has-tooltip", TRUE,
                 "left-margin", EX_MANUSCRIPT_MARGIN, "right-margin", PADDING, "top-margin", PADDING,
                 "bottom-margin", PADDING, "pixels-above-lines", LINE_GAP, "pixels-below-lines", LINE_GAP,
                 "indent", -WRAP_INDENT, NULL);
    ex_widget_set_accessible_name(GTK_WIDGET(self), _("Text of the Screenplay"));
    ex_text_view_lay_out_early(GTK_TEXT_VIEW(self));
    /* The document's history covers it. */
    gtk_text_buffer_set_enable_undo(get_buffer(self), FALSE);
    g_signal_connect_object(get_buffer(self), "insert-text", G_CALLBACK(on_insert), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(get_buffer(self), "delete-range", G_CALLBACK(on_delete), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(ex_manuscript_style),
                            self, G_CONNECT_SWAPPED);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

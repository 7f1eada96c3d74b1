#include "modes/inquiry.h"

#include "modes/triggers.h"

enum {
    REFRESH_MS = 250
};

#define INQUIRY_KEY "ex-inquiry"

G_DEFINE_FINAL_TYPE(ExInquiry, ex_inquiry, G_TYPE_OBJECT)

static void announce(ExInquiry *self)
{
    self->has_moved = false;
    g_signal_emit_by_name(self, "changed");
}

static gboolean announce_if_moved(gpointer data)
{
    ExInquiry *self = data;

    if (!self->has_moved) {
        self->timer = 0;
        return G_SOURCE_REMOVE;
    }
    announce(self);
    return G_SOURCE_CONTINUE;
}

/* A single step shows at once, and a game that runs or is scrubbed a few times a second. */
static void note_movement(ExInquiry *self)
{
    self->has_moved = true;
    if (self->timer)
        return;
    self->timer = g_timeout_add(REFRESH_MS, announce_if_moved, self);
    announce(self);
}

static void set_subject(ExInquiry *self, int64_t character, const char *trigger)
{
    g_autofree char *former = self->trigger;

    self->character = character;
    self->trigger = g_strdup(trigger);
    if (self->editor->play)
        ex_view_redraw(self->editor->view);
    announce(self);
}

static void join(ExInquiry *self, ExPlay *play)
{
    if (g_object_get_data(G_OBJECT(play), INQUIRY_KEY))
        return;
    g_object_set_data(G_OBJECT(play), INQUIRY_KEY, self);
    self->only_inspects = false;
    ex_inquiry_join_map(self, play);
    ex_inquiry_join_breaks(self, play);
}

static void on_editor_changed(ExInquiry *self, ExEditorChanges changes)
{
    ExEditor *editor = self->editor;
    const ExTrigger *open = editor->history && changes & (EX_CHANGED_SELECTION | EX_CHANGED_PLAYING) &&
                                    editor->current->mode == &ex_triggers_mode
                                ? ex_triggers_get_open(editor)
                                : NULL;

    if (open || changes & EX_CHANGED_CHAPTER)
        set_subject(self, 0, open ? open->id : NULL);
    if (changes & EX_CHANGED_PLAYING && editor->play)
        join(self, editor->play);
    if (changes & (EX_CHANGED_PLAYING | EX_CHANGED_TOOL))
        announce(self);
    else if (editor->history && changes & (EX_CHANGED_WORLD | EX_CHANGED_MOMENT | EX_CHANGED_CONTENT))
        note_movement(self);
}

static void on_editor_closing(ExInquiry *self)
{
    g_signal_handlers_disconnect_by_data(self->editor, self);
    g_clear_handle_id(&self->timer, g_source_remove);
}

static void ex_inquiry_finalize(GObject *object)
{
    ExInquiry *self = EX_INQUIRY(object);

    g_clear_handle_id(&self->timer, g_source_remove);
    g_hash_table_unref(self->flags);
    g_free(self->trigger);
    G_OBJECT_CLASS(ex_inquiry_parent_class)->finalize(object);
}

static void ex_inquiry_class_init(ExInquiryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ex_inquiry_finalize;
    g_signal_new("flagged", EX_TYPE_INQUIRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("changed", EX_TYPE_INQUIRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void ex_inquiry_init(ExInquiry *self)
{
    self->flags = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

ExInquiry *ex_editor_get_inquiry(ExEditor *editor)
{
    ExInquiry *self = g_object_get_data(G_OBJECT(editor), INQUIRY_KEY);

    if (self)
        return self;
    self = g_object_new(EX_TYPE_INQUIRY, NULL);
    self->editor = editor;
    g_object_set_data_full(G_OBJECT(editor), INQUIRY_KEY, self, g_object_unref);
    g_signal_connect_object(editor, "changed", G_CALLBACK(on_editor_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "closing", G_CALLBACK(on_editor_closing), self, G_CONNECT_SWAPPED);
    return self;
}

/* A job may be playing the game on another thread. */
const ExSession *ex_inquiry_get_session(const ExInquiry *self)
{
    return self->editor->history && !self->editor->job ? ex_history_get_session(self->editor->history) : NULL;
}

void ex_inquiry_inspect(ExInquiry *self, int64_t character)
{
    set_subject(self, character, NULL);
}

void ex_inquiry_ask_about(ExInquiry *self, const char *trigger)
{
    set_subject(self, 0, trigger);
}

void ex_inquiry_set_only_inspecting(ExInquiry *self, bool only_inspects)
{
    self->only_inspects = only_inspects;
    announce(self);
}

static ExFlags get_flags(const ExInquiry *self, const char *address)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(self->flags, address));
}

bool ex_inquiry_has_flag(const ExInquiry *self, const char *address, ExFlags flag)
{
    return get_flags(self, address) & flag;
}

void ex_inquiry_set_flags(ExInquiry *self, const char *address, ExFlags flags, bool on)
{
    const ExFlags had = get_flags(self, address);

    g_hash_table_insert(self->flags, g_strdup(address), GUINT_TO_POINTER(on ? had | flags : had & ~flags));
    g_signal_emit_by_name(self, "flagged");
    announce(self);
}

bool ex_inquiry_breaks_on(const ExInquiry *self, const char *trigger)
{
    g_autofree char *address = ex_address_of_trigger(self->editor->chapter, trigger);

    return ex_inquiry_has_flag(self, address, EX_FLAG_BREAKS);
}

void ex_inquiry_set_break(ExInquiry *self, const char *trigger, bool on)
{
    g_autofree char *address = ex_address_of_trigger(self->editor->chapter, trigger);

    ex_inquiry_set_flags(self, address, EX_FLAG_BREAKS, on);
}

void ex_inquiry_clear_breaks(ExInquiry *self)
{
    GHashTableIter iterator;
    gpointer flags = NULL;

    g_hash_table_iter_init(&iterator, self->flags);
    while (g_hash_table_iter_next(&iterator, NULL, &flags))
        g_hash_table_iter_replace(&iterator, GUINT_TO_POINTER(GPOINTER_TO_UINT(flags) & ~EX_FLAG_BREAKS));
    g_signal_emit_by_name(self, "flagged");
    announce(self);
}

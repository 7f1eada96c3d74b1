/* The fields of the chosen clip of a cutscene. */
#include "document/billing.h"
#include "document/chapters.h"
#include "modes/scene-commands.h"
#include "modes/scenes.h"
#include "panels/clip-import.h"
#include "panels/roster.h"
#include "panels/scenes.h"
#include "panels/sentences.h"
#include "panels/text-layout.h"

enum {
    TEXT_HEIGHT = 64
};

/* What the inspector shows that is no one field of a clip. */
typedef struct {
    ExNode node;
    char *speaker, *actor, *followed;
    int32_t answer;
} Extras;

static const ExField extra_fields[] = {
    EX_TEXT(Extras, speaker, N_("Speaker"), .unset_label = N_("A nameless voice")),
    EX_TEXT(Extras, actor, N_("Actor"), .required = true),
    EX_TEXT(Extras, followed, N_("Follows"), .unset_label = N_("Nobody")),
    EX_INT(Extras, answer, N_("Rehearse"), .min = 1, .max = EX_MOST_ANSWERS,
           .help = N_("The answer that the timeline and the view take. The player is not bound by it.")),
};
static const ExRecord extras_record = EX_RECORD(Extras, "clip_extras", extra_fields, NULL);

typedef struct {
    ExPanel panel;
    GtkLabel *heading, *trouble, *legend;
    ExForm *who, *rehearsed, *form;
    GtkSizeGroup *labels;
    GtkTextView *text;
    GtkWidget *steps;
    GtkWidget *reframe, *open_stage, *import;
    GtkCheckButton *only_visited;
    guint64 burst; /* of typing, which is one step for as long as the text has the focus */
    bool is_typing;
} Inspector;

static const ExClipSlot *find_slot(ExEditor *editor)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);

    return schedule ? ex_schedule_find_clip(schedule, ex_scenes_get_chosen(editor)) : NULL;
}

static void on_extra_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExEditor *editor = data;

    if (!find_slot(editor))
        return;
    if (field->kind == &ex_kind_int) {
        ex_scenes_set_answer(editor, ex_scenes_get_chosen(editor), (int32_t)value->integer);
        return;
    }

    g_autofree char *label = g_strdup_printf(_("Change %s"), _(field->label));
    g_autoptr(ExRecut) recut = ex_recut_new(ex_scenes_get_cutscene(editor));
    ex_billing_give(value->text, ex_recut_find_clip(recut, ex_scenes_get_chosen(editor)));
    ex_scenes_apply(editor, recut, label);
}

static char *dup_typed(const Inspector *self)
{
    char *text = NULL;

    g_object_get(gtk_text_view_get_buffer(self->text), "text", &text, NULL);
    return text;
}

static void on_typed(Inspector *self)
{
    if (self->panel.updating)
        return;

    g_autoptr(ExValue) value = ex_value_new_take(EX_VALUE_TEXT, dup_typed(self));
    self->is_typing = true;
    ex_scenes_set_chosen_field(ex_record_find_field(&ex_scene_clip_record, "text", NULL), value, self->burst,
                               self->panel.editor);
    self->is_typing = false;
}

static void start_burst(Inspector *self)
{
    self->burst = (guint64)g_get_monotonic_time();
}

/* Enter finishes with the text, as in any field. With Shift it starts a new line. */
static gboolean on_text_key(ExEditor *editor, guint keyval, guint keycode, GdkModifierType modifiers)
{
    const bool is_enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

    return (keyval == GDK_KEY_Escape || (is_enter && !(modifiers & GDK_SHIFT_MASK))) &&
           gtk_widget_grab_focus(GTK_WIDGET(editor->view));
}

static GtkWidget *make_text(Inspector *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    self->text =
        g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->text), "clip-text");
    ex_widget_set_accessible_name(GTK_WIDGET(self->text), _("Text"));
    ex_text_view_lay_out_early(self->text);
    gtk_text_buffer_set_enable_undo(gtk_text_view_get_buffer(self->text), FALSE);
    g_signal_connect_swapped(gtk_text_view_get_buffer(self->text), "changed", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(self->text, "notify::has-focus", G_CALLBACK(start_burst), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_text_key), self->panel.editor);
    gtk_widget_add_controller(GTK_WIDGET(self->text), keys);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->text, "has-frame", TRUE,
                        "min-content-height", TEXT_HEIGHT, NULL);
}

static bool has_key(const ExSceneClip *clip, const char *key)
{
    g_auto(GStrv) keys = g_strsplit(ex_clip_kind_get_keys(clip->kind), " ", -1);

    return g_strv_contains((const char *const *)keys, key);
}

/* Those that have no control of their own. */
static char *list_plain_keys(const ExSceneClip *clip)
{
    static const char *const special[] = {"cast", "character", "group", "text", "do", NULL};
    g_auto(GStrv) keys = g_strsplit(ex_clip_kind_get_keys(clip->kind), " ", -1);
    GString *plain = g_string_new(NULL);

    for (char **key = keys; *key; key++) {
        if (!g_strv_contains(special, *key))
            g_string_append_printf(plain, "%s%s", plain->len > 0 ? " " : "", *key);
    }
    return g_string_free(plain, FALSE);
}

static void show_extras(const Inspector *self, const ExSceneClip *clip)
{
    g_autofree char *billing = ex_billing_of_clip(clip);
    const int32_t answer = ex_scenes_get_answer(self->panel.editor, clip->id);
    const Extras extras = {.speaker = billing,
                           .actor = billing,
                           .followed = billing,
                           .answer = answer <= (int32_t)clip->answers->len ? answer : 1};
    const char *unspoken = clip->kind == EX_CLIP_SHOT ? "followed" : "actor";
    const bool has_answers = clip->kind == EX_CLIP_CHOICE && clip->answers->len > 0;

    gtk_widget_set_visible(ex_form_get_widget(self->who), has_key(clip, "cast"));
    if (has_key(clip, "cast"))
        ex_form_show(self->who, &extras_record, &extras,
                     ex_scene_clip_is_spoken(clip) ? "speaker" : unspoken);
    gtk_widget_set_visible(ex_form_get_widget(self->rehearsed), has_answers);
    if (has_answers)
        ex_form_show(self->rehearsed, &extras_record, &extras, "answer");
}

static void show_text(Inspector *self, const ExSceneClip *clip)
{
    g_autofree char *typed = dup_typed(self);
    const char *text = clip->text ? clip->text : "";

    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->text)), has_key(clip, "text"));
    if (!g_str_equal(typed, text))
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->text), text, -1);
    if (!ex_scenes_take_prompt(self->panel.editor))
        return;
    if (has_key(clip, "text")) {
        gtk_widget_grab_focus(GTK_WIDGET(self->text));
        g_signal_emit_by_name(self->text, "select-all", TRUE);
    } else {
        gtk_widget_child_focus(ex_form_get_widget(self->form), GTK_DIR_TAB_FORWARD);
    }
}

static void on_only_visited_toggled(Inspector *self)
{
    ExEditor *editor = self->panel.editor;
    const ExClipSlot *slot = self->panel.updating ? NULL : find_slot(editor);
    g_autofree char *stage = slot ? g_strdup(slot->clip->chapter) : NULL;
    g_autoptr(GError) error = NULL;

    if (stage)
        ex_edit_list_chapter(editor->document, stage, !gtk_check_button_get_active(self->only_visited),
                             &error);
    ex_editor_report(editor, error);
}

static void show_stage(const Inspector *self, const ExSceneClip *clip)
{
    const ExEditor *editor = self->panel.editor;
    const bool has_stage = clip->kind == EX_CLIP_VISIT && g_strcmp0(clip->chapter, editor->chapter) != 0 &&
                           ex_campaign_find(editor->campaign, &ex_mission_record, clip->chapter, NULL);

    gtk_widget_set_visible(self->open_stage, has_stage);
    gtk_widget_set_visible(GTK_WIDGET(self->only_visited), has_stage);
    gtk_check_button_set_active(self->only_visited, has_stage && !g_ptr_array_find_with_equal_func(
                                                                     editor->campaign->manifest->chapters,
                                                                     clip->chapter, g_str_equal, NULL));
}

static char *name_kind(ExEditor *editor, const ExSceneClip *clip)
{
    if (clip->kind == EX_CLIP_FADE)
        return ex_scenes_describe_clip(editor, clip);
    return g_strdup(ex_scene_clip_get_track(clip) == EX_TRACK_SOUND
                        ? _("Sound")
                        : _(ex_clip_kind_choices[clip->kind].label));
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Inspector *self = (Inspector *)panel;
    ExEditor *editor = panel->editor;

    gtk_widget_set_sensitive(panel->widget, ex_editor_is_editable(editor, &ex_scenes_mode));
    if (editor->current->mode != &ex_scenes_mode || editor->play || self->is_typing ||
        !(changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION | EX_CHANGED_TOOL | EX_CHANGED_WORLD)))
        return;

    const ExClipSlot *slot = find_slot(editor);
    const ExSceneClip *clip = slot ? slot->clip : NULL;
    ex_scenes_show_note(self->trouble, slot ? ex_scenes_find_trouble(slot) : NULL);
    if (changes == EX_CHANGED_WORLD)
        return;

    g_autofree char *steps = clip && clip->kind == EX_CLIP_DO ? ex_scenes_dup_chosen_address(editor) : NULL;
    gtk_widget_set_visible(panel->widget, clip != NULL);
    gtk_widget_set_visible(self->steps, steps != NULL);
    ex_block_list_show(self->steps, steps, "do");
    if (!clip)
        return;

    const guint count = ex_scenes_list_chosen(editor)->len;
    g_autofree char *kind = name_kind(editor, clip);
    g_autofree char *heading =
        count > 1 ? g_strdup_printf(_("%s (1 of %u chosen)"), kind, count) : g_strdup(kind);
    g_autofree char *keys = list_plain_keys(clip);
    ex_label_set_text(self->heading, heading);
    gtk_widget_set_visible(GTK_WIDGET(self->legend), clip->kind == EX_CLIP_STILL);
    gtk_widget_set_visible(self->reframe, clip->kind == EX_CLIP_SHOT);
    show_stage(self, clip);
    gtk_widget_set_visible(self->import, has_key(clip, "picture") || has_key(clip, "voice"));
    gtk_button_set_label(GTK_BUTTON(self->import),
                         has_key(clip, "picture") ? _("Import a Picture…") : _("Import a Voice…"));
    show_extras(self, clip);
    ex_form_show(self->form, &ex_scene_clip_record, clip, keys);
    ex_panel_align_labels(ex_form_get_widget(self->who), self->labels);
    ex_panel_align_labels(ex_form_get_widget(self->rehearsed), self->labels);
    ex_panel_align_labels(ex_form_get_widget(self->form), self->labels);
    show_text(self, clip);
}

static void clear(ExPanel *panel)
{
    g_object_unref(((Inspector *)panel)->labels);
}

static GtkWidget *add_button(ExEditor *editor, GtkWidget *section, const char *label, GCallback clicked)
{
    GtkWidget *button = gtk_button_new_with_label(label);

    g_signal_connect_swapped(button, "clicked", clicked, editor);
    gtk_box_append(GTK_BOX(section), button);
    return button;
}

GtkWidget *ex_clip_inspector_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(_("Clip"), &heading);
    Inspector *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update, clear});

    self->heading = heading;
    g_signal_connect_swapped(ex_roster_add_button(heading, "user-trash-symbolic", _("Delete Clip")),
                             "clicked", G_CALLBACK(ex_scenes_delete), editor);
    self->trouble = ex_scenes_add_note(section, "warning");
    self->who = ex_form_new(editor->campaign, on_extra_edited, editor);
    self->rehearsed = ex_form_new(editor->campaign, on_extra_edited, editor);
    self->form = ex_form_new(editor->campaign, ex_scenes_set_chosen_field, editor);
    self->steps = ex_block_list_new(editor);
    self->labels = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    ex_clip_form_offer_choices(self->who, editor);
    ex_clip_form_offer_choices(self->rehearsed, editor);
    ex_clip_form_offer_choices(self->form, editor);
    gtk_box_append(GTK_BOX(section), ex_form_get_widget(self->who));
    self->legend = ex_scenes_add_note(section, "dim-label");
    gtk_label_set_text(self->legend, _("Caption. Without a picture, it is a title."));
    gtk_box_append(GTK_BOX(section), make_text(self));
    gtk_box_append(GTK_BOX(section), ex_form_get_widget(self->rehearsed));
    gtk_box_append(GTK_BOX(section), self->steps);
    self->reframe = add_button(editor, section, _("Reframe as This View"), G_CALLBACK(ex_scenes_reframe));
    self->open_stage = add_button(editor, section, _("Open Its Stage"), G_CALLBACK(ex_scenes_activate));
    gtk_box_append(GTK_BOX(section), ex_form_get_widget(self->form));
    self->only_visited = GTK_CHECK_BUTTON(gtk_check_button_new_with_label(_("It plays only when visited")));
    gtk_widget_set_tooltip_text(
        GTK_WIDGET(self->only_visited),
        _("Takes the stage out of the chapters. Otherwise it also plays in its turn."));
    g_signal_connect_swapped(self->only_visited, "toggled", G_CALLBACK(on_only_visited_toggled), self);
    gtk_box_append(GTK_BOX(section), GTK_WIDGET(self->only_visited));
    self->import = add_button(editor, section, _("Import a Picture…"), G_CALLBACK(ex_clip_import_ask));
    return ex_panel_start(&self->panel);
}

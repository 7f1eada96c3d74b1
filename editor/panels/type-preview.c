#include "panels/type-preview.h"

#include "document/own-types.h"
#include "panels/board.h"
#include "panels/type-scene.h"

#include <math.h>

enum {
    SHORTEST_FRAME_MS = 30
};

struct ExTypePreview {
    ExPanel panel;
    const ExRecord *record;
    char *id;
    GArray *looks;
    ExEasel *easel;
    ExBoard board;
    GtkDropDown *look, *team;
    GtkWidget *turning, *variant_button, *playing;
    GtkToggleButton *pause;
    GtkLabel *caption;
    int turns; /* of the sprite's directions */
    guint variant, frame;
    guint timer;
    ExVector drag;
};

static const ExType *get_type(const ExTypePreview *self)
{
    return ex_campaign_find(self->panel.editor->campaign, self->record, self->id, NULL);
}

/* False if there is nothing to show. */
static bool make_scene(const ExTypePreview *self, ExTypeScene *scene)
{
    const ExCampaign *campaign = self->panel.editor->campaign;
    const guint look = gtk_drop_down_get_selected(self->look);
    const guint team = gtk_drop_down_get_selected(self->team);
    g_autoptr(GPtrArray) teams = ex_campaign_list_ids(campaign, &ex_team_record);

    if (look >= self->looks->len || !get_type(self))
        return false;
    *scene =
        ex_type_scene_make(campaign, self->record, get_type(self), &g_array_index(self->looks, ExLook, look));

    ExLikeness *likeness = &scene->likeness;
    const int arc = likeness->sprite ? EX_FACINGS / likeness->sprite->directions : 0;
    likeness->facing = (likeness->facing + self->turns * arc) % EX_FACINGS;
    likeness->variant = self->variant;
    likeness->frame = self->frame;
    if (team > 0 && team <= teams->len && self->record != &ex_team_record)
        likeness->team =
            ((const ExTeam *)ex_campaign_find(campaign, &ex_team_record, teams->pdata[team - 1], NULL))
                ->color;
    scene->shift = self->drag;
    return true;
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
    ExTypePreview *self = data;
    ExTypeScene scene;

    if (!make_scene(self, &scene))
        return;
    ex_board_frame(&self->board, ex_type_scene_measure(&scene, self->easel), cairo);
    ex_type_scene_paint(&scene, self->easel, cairo);
}

static gboolean advance(gpointer data);

static void await_next_frame(ExTypePreview *self, const ExTypeScene *scene)
{
    self->timer =
        g_timeout_add((guint)MAX(ex_type_scene_get_frame_ms(scene), SHORTEST_FRAME_MS), advance, self);
}

static gboolean advance(gpointer data)
{
    ExTypePreview *self = data;
    ExTypeScene scene;

    self->timer = 0;
    self->frame++;
    if (make_scene(self, &scene))
        await_next_frame(self, &scene);
    gtk_widget_queue_draw(self->board.area);
    return G_SOURCE_REMOVE;
}

static void describe(ExTypePreview *self, const ExTypeScene *scene)
{
    const ExSprite *sprite = scene->likeness.sprite;
    g_autoptr(GString) text = g_string_new(NULL);

    ex_type_scene_measure(scene, self->easel);
    if (sprite && sprite->variants > 1)
        g_string_append_printf(text, _("Variant %u of %d. "), self->variant % (guint)sprite->variants + 1,
                               sprite->variants);
    if (scene->frames > 1 && !scene->flies && gtk_toggle_button_get_active(self->pause))
        g_string_append_printf(text, _("Frame %u of %d. "), self->frame % (guint)scene->frames + 1,
                               scene->frames);
    if (sprite)
        g_string_append(text, self->record == &ex_sprite_record
                                  ? _("The cross is its anchor; drag the picture to set it.")
                                  : _("The cross is its anchor."));

    const char *failure = ex_easel_get_failure(self->easel);
    ex_label_set_text(self->caption, failure ? failure : text->str);
    gtk_widget_set_css_classes(GTK_WIDGET(self->caption),
                               (const char *[]){"caption", failure ? "error" : "dim-label", NULL});
}

/* Brings the controls, the clock and the picture into line with what is to be shown. */
static void refresh(ExTypePreview *self)
{
    ExTypeScene scene;

    g_clear_handle_id(&self->timer, g_source_remove);
    if (!gtk_widget_get_mapped(self->board.area) || !make_scene(self, &scene))
        return;

    const ExSprite *sprite = scene.likeness.sprite;
    gtk_widget_set_visible(GTK_WIDGET(self->look), self->looks->len > 1);
    gtk_widget_set_visible(GTK_WIDGET(self->team), sprite && sprite->mask && self->record != &ex_team_record);
    gtk_widget_set_sensitive(self->turning, sprite && sprite->directions > 1);
    gtk_widget_set_sensitive(self->variant_button, sprite && sprite->variants > 1);
    gtk_widget_set_sensitive(self->playing, scene.frames > 1);
    gtk_widget_set_cursor_from_name(self->board.area,
                                    sprite && self->record == &ex_sprite_record ? "move" : NULL);
    describe(self, &scene);
    if (scene.frames > 1 && !gtk_toggle_button_get_active(self->pause))
        await_next_frame(self, &scene);
    gtk_widget_queue_draw(self->board.area);
}

static void list_looks(ExTypePreview *self)
{
    const ExCampaign *campaign = self->panel.editor->campaign;
    g_autoptr(GPtrArray) teams = ex_campaign_list_ids(campaign, &ex_team_record);
    g_autoptr(GPtrArray) labels = g_ptr_array_new();

    g_array_unref(self->looks);
    self->looks = get_type(self) ? ex_type_list_looks(campaign, self->record, get_type(self))
                                 : g_array_new(FALSE, FALSE, sizeof(ExLook));
    for (guint i = 0; i < self->looks->len; i++)
        g_ptr_array_add(labels, g_array_index(self->looks, ExLook, i).label);
    ex_drop_down_offer(self->look, labels);
    g_ptr_array_set_size(labels, 0);
    g_ptr_array_add(labels, _("Its Own Colour"));
    for (guint i = 0; i < teams->len; i++)
        g_ptr_array_add(labels, (gpointer)ex_type_get_label(
                                    ex_campaign_find(campaign, &ex_team_record, teams->pdata[i], NULL)));
    ex_drop_down_offer(self->team, labels);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    ExTypePreview *self = (ExTypePreview *)panel;

    ex_easel_follow(self->easel, panel->editor->art_revision);
    if (changes & (EX_CHANGED_CONTENT | EX_CHANGED_TYPES))
        ex_board_refresh_soon(&self->board);
}

bool ex_type_preview_show(ExTypePreview *preview, const ExRecord *record, const char *id)
{
    const bool is_another = record != preview->record || g_strcmp0(id, preview->id) != 0;

    if (is_another) {
        g_free(preview->id);
        preview->id = g_strdup(id);
        preview->record = record;
        preview->board.zoom = 0;
        preview->frame = preview->variant = 0;
        ex_easel_forget(preview->easel);
    }
    list_looks(preview);
    if (is_another)
        gtk_drop_down_set_selected(preview->look, 0);
    ex_board_refresh_soon(&preview->board);
    return preview->looks->len > 0;
}

static void turn_left(ExTypePreview *self)
{
    self->turns = (self->turns + EX_FACINGS - 1) % EX_FACINGS;
    refresh(self);
}

static void turn_right(ExTypePreview *self)
{
    self->turns = (self->turns + 1) % EX_FACINGS;
    refresh(self);
}

static void next_variant(ExTypePreview *self)
{
    self->variant++;
    refresh(self);
}

static void next_frame(ExTypePreview *self)
{
    self->frame++;
    gtk_toggle_button_set_active(self->pause, TRUE);
    refresh(self);
}

static void on_dragged(ExTypePreview *self, double x, double y)
{
    if (self->record != &ex_sprite_record || self->panel.editor->play)
        return;
    self->drag = (ExVector){round(x / self->board.shown_zoom), round(y / self->board.shown_zoom)};
    gtk_widget_queue_draw(self->board.area);
}

static void on_dropped(ExTypePreview *self)
{
    ExEditor *editor = self->panel.editor;
    const ExVector by = self->drag;
    g_autoptr(GError) error = NULL;
    ExTypeScene scene;

    self->drag = (ExVector){0};
    gtk_widget_queue_draw(self->board.area);
    if ((by.x == 0 && by.y == 0) || !make_scene(self, &scene) || !scene.likeness.sprite)
        return;

    /* A shallow twin, which owns nothing. */
    ExSprite moved = *scene.likeness.sprite;
    moved.anchor =
        (ExPoint){moved.anchor.x - (int)by.x * moved.scale, moved.anchor.y - (int)by.y * moved.scale};
    if (moved.shadow)
        moved.shadow_anchor = (ExPoint){moved.shadow_anchor.x - (int)by.x, moved.shadow_anchor.y - (int)by.y};
    ex_document_begin(editor->document, _("Move Anchor"));
    ex_document_finish(editor->document,
                       ex_edit_put_type(editor->document, &ex_sprite_record, &moved, &error));
    ex_editor_report(editor, error);
}

static GtkWidget *make_controls(ExTypePreview *self)
{
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

    self->turning = ex_bar_add_group(bar);
    ex_bar_add_button(self->turning, "object-rotate-left-symbolic", _("Turn Left"), G_CALLBACK(turn_left),
                      self);
    ex_bar_add_button(self->turning, "object-rotate-right-symbolic", _("Turn Right"), G_CALLBACK(turn_right),
                      self);
    self->variant_button = ex_bar_add_button(bar, "media-playlist-shuffle-symbolic", _("Next Variant"),
                                             G_CALLBACK(next_variant), self);
    self->playing = ex_bar_add_group(bar);
    self->pause = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", "media-playback-pause-symbolic", NULL);
    ex_widget_set_label(GTK_WIDGET(self->pause), _("Pause"));
    g_signal_connect_swapped(self->pause, "toggled", G_CALLBACK(refresh), self);
    gtk_box_append(GTK_BOX(self->playing), GTK_WIDGET(self->pause));
    ex_bar_add_button(self->playing, "media-skip-forward-symbolic", _("Next Frame"), G_CALLBACK(next_frame),
                      self);
    ex_board_add_zoom(&self->board, bar);
    return bar;
}

static void on_unmapped(ExTypePreview *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
}

static void clear(ExPanel *panel)
{
    ExTypePreview *self = (ExTypePreview *)panel;

    ex_easel_free(self->easel);
    g_array_unref(self->looks);
    g_free(self->id);
}

ExTypePreview *ex_type_preview_new(ExEditor *editor)
{
    GtkWidget *whole = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *choices = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkGesture *drag = gtk_gesture_drag_new();
    ExTypePreview *self = ex_panel_new(sizeof *self, (ExPanel){whole, editor, update, clear});

    self->easel = ex_easel_new(editor->campaign);
    self->looks = g_array_new(FALSE, FALSE, sizeof(ExLook));
    ex_board_init(&self->board, _("Preview"), draw, (ExBoardRefresh)refresh, self);
    self->look = ex_board_add_drop_down(&self->board, choices, _("What to Show"));
    self->team = ex_board_add_drop_down(&self->board, choices, _("Team Colour"));
    self->caption =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_dropped), self);
    gtk_widget_add_controller(self->board.area, GTK_EVENT_CONTROLLER(drag));
    g_signal_connect_swapped(self->board.area, "unmap", G_CALLBACK(on_unmapped), self);
    gtk_box_append(GTK_BOX(whole), choices);
    gtk_box_append(GTK_BOX(whole), self->board.area);
    gtk_box_append(GTK_BOX(whole), make_controls(self));
    gtk_box_append(GTK_BOX(whole), GTK_WIDGET(self->caption));
    ex_panel_start(&self->panel);
    return self;
}

GtkWidget *ex_type_preview_get_widget(const ExTypePreview *preview)
{
    return preview->panel.widget;
}

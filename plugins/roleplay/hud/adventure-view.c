#include "roleplay/hud/adventure-view-private.h"

#include "base/hash.h"
#include "content/translation.h"
#include "roleplay/hud/adventure-panels.h"
#include "roleplay/hud/dress.h"
#include "roleplay/hud/party-strip.h"
#include "roleplay/runtime/adventure-state.h"
#include "roleplay/runtime/party.h"

enum {
    LONGEST_PICTURE_SIDE = 384,
    NEWS_PIXELS = 26,
    NEWS_SECONDS = 4,
    MOST_NEWS = 5
};

G_DEFINE_FINAL_TYPE(ExRoleplayAdventureView, ex_roleplay_adventure_view, GTK_TYPE_WIDGET)

static void ex_roleplay_adventure_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    ExRoleplayAdventureView *self = EX_ROLEPLAY_ADVENTURE_VIEW(widget);
    GdkTexture *haze = ex_roleplay_stage_view_get_haze(self->stage);

    if (haze && self->layout != LAYOUT_DIALOG)
        gtk_snapshot_append_texture(snapshot, haze,
                                    &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                                        (float)gtk_widget_get_height(widget)));
    GTK_WIDGET_CLASS(ex_roleplay_adventure_view_parent_class)->snapshot(widget, snapshot);
}

static void ex_roleplay_adventure_view_dispose(GObject *object)
{
    g_clear_handle_id(&EX_ROLEPLAY_ADVENTURE_VIEW(object)->news_timer, g_source_remove);
    for (GtkWidget *child; (child = gtk_widget_get_last_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(ex_roleplay_adventure_view_parent_class)->dispose(object);
}

static void ex_roleplay_adventure_view_finalize(GObject *object)
{
    ExRoleplayAdventureView *self = EX_ROLEPLAY_ADVENTURE_VIEW(object);

    ex_album_free(self->kit.album);
    ex_roleplay_gallery_free(self->gallery);
    g_hash_table_unref(self->anchors);
    g_free(self->menu_focus);
    G_OBJECT_CLASS(ex_roleplay_adventure_view_parent_class)->finalize(object);
}

static void ex_roleplay_adventure_view_class_init(ExRoleplayAdventureViewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ex_roleplay_adventure_view_dispose;
    G_OBJECT_CLASS(klass)->finalize = ex_roleplay_adventure_view_finalize;
    GTK_WIDGET_CLASS(klass)->size_allocate = ex_roleplay_adventure_view_size_allocate;
    GTK_WIDGET_CLASS(klass)->snapshot = ex_roleplay_adventure_view_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
    g_signal_new("ordered", EX_ROLEPLAY_TYPE_ADVENTURE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_POINTER);
    g_signal_new("object-moved", EX_ROLEPLAY_TYPE_ADVENTURE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_INT, G_TYPE_INT);
}

static gpointer adopt(ExRoleplayAdventureView *self, gpointer child)
{
    gtk_widget_set_parent(child, GTK_WIDGET(self));
    return child;
}

static void ex_roleplay_adventure_view_init(ExRoleplayAdventureView *self)
{
    self->kit.album = ex_album_new(LONGEST_PICTURE_SIDE);
    self->gallery = ex_roleplay_gallery_new();
    self->anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    self->stage = adopt(self, g_object_new(EX_ROLEPLAY_TYPE_STAGE_VIEW, NULL));
    self->title = adopt(self, ex_part_add_line(NULL, NULL, "place"));
    self->text = adopt(self, ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 14, "pane"));
    self->menu = adopt(self, ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, "pane"));
    self->lines = ex_roleplay_add_scrolling(self->menu, 1);
    self->foot = ex_part_add_box(self->menu, GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    self->party = adopt(self, ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 4, "pane"));
    self->news = adopt(self, ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 4, NULL));
    gtk_widget_set_can_target(self->news, FALSE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    ex_widget_set_accessible_name(GTK_WIDGET(self), _("Adventure"));
    ex_roleplay_adventure_view_listen(self);
}

GtkWidget *ex_roleplay_adventure_view_new(void)
{
    return g_object_new(EX_ROLEPLAY_TYPE_ADVENTURE_VIEW, NULL);
}

static void fill_stage(ExRoleplayAdventureView *self, const ExRoleplayScene *scene)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    const ExRoleplayLocation *location = scene->location;
    const char *picture =
        scene->sequence ? ex_roleplay_sequence_get_picture(scene->sequence, scene->page) : NULL;
    g_autoptr(GPtrArray) objects = !location || picture ? NULL
                                   : scene->world       ? ex_roleplay_list_objects(scene->world, location)
                                                        : g_ptr_array_ref(location->objects);
    const bool is_live = self->layout == LAYOUT_LOCATION && !self->is_reading;

    for (guint i = 0; objects && is_live && i < objects->len; i++) {
        const ExRoleplayObject *object = g_ptr_array_index(objects, i);
        const char *name = ex_translate(scene->campaign, &ex_roleplay_object_record, object->name);

        if (name || !scene->world || !ex_roleplay_outcome_is_empty(&object->then))
            g_hash_table_replace(names, g_strdup(object->id), g_strdup(name ? name : ""));
    }
    ex_roleplay_stage_view_set(
        self->stage,
        objects ? ex_roleplay_stage_new(self->gallery, scene->campaign, location, objects)
                : ex_roleplay_stage_new_for_picture(self->gallery, scene->campaign, picture),
        names, scene->world != NULL);
}

static void fill_party(ExRoleplayAdventureView *self, const ExRoleplayScene *scene)
{
    const guint count = scene->world ? ex_roleplay_party_count(scene->world) : 0;

    ex_widget_remove_children(self->party);
    if (scene->world && self->layout == LAYOUT_LOCATION) {
        ex_roleplay_add_party_strip(&self->kit, self->party, scene->world, count > 4 ? 32 : 52,
                                    count > 4 ? 6 : 4);

        GtkWidget *row = ex_part_add_box(self->party, GTK_ORIENTATION_HORIZONTAL, 6, NULL);
        ex_roleplay_add_purse(row, scene);
        ex_roleplay_add_filler(row, NULL, NULL);
        if (count > 0)
            ex_roleplay_add_text_button(&self->kit, row, _("Party"), EX_ROLEPLAY_OPEN_PARTY,
                                        ex_roleplay_list_of(ex_value_new_int(0), NULL));
    }
    gtk_widget_set_visible(
        self->party, gtk_widget_get_first_child(self->party) &&
                         (count > 0 || ex_roleplay_location_get_currency(scene->campaign, scene->location)));
}

static void fill(ExRoleplayAdventureView *self, ExRoleplayScene scene)
{
    const GPtrArray *pages = scene.dialog     ? scene.dialog->pages
                             : scene.sequence ? scene.sequence->frames
                                              : NULL;

    scene.kit = &self->kit;
    scene.n_pages = pages ? (int)MAX(pages->len, 1) : 1;
    scene.page = CLAMP(scene.page, 0, scene.n_pages - 1);
    scene.theme = scene.dialog ? scene.dialog->theme : scene.sequence ? scene.sequence->theme : NULL;
    if (!scene.theme && scene.location)
        scene.theme = scene.location->theme;

    g_autoptr(GPtrArray) selections = ex_roleplay_scene_list_selections(&scene);
    self->is_reading = pages != NULL;
    self->is_asking = selections->len > 0;
    self->must_answer = self->is_asking && scene.dialog && scene.dialog->must_answer;
    self->layout = scene.sequence                ? LAYOUT_SEQUENCE
                   : !scene.location             ? LAYOUT_DIALOG
                   : scene.is_shopping && !pages ? LAYOUT_SHOP
                                                 : LAYOUT_LOCATION;
    ex_roleplay_dress(GTK_WIDGET(self), scene.campaign, scene.theme);
    fill_stage(self, &scene);
    fill_party(self, &scene);
    ex_roleplay_fill_text(self->text, &scene);
    ex_widget_remove_children(self->foot);
    if (self->layout == LAYOUT_SHOP) {
        ex_roleplay_fill_shop(self->lines, self->text, &scene);
        ex_roleplay_add_purse(self->foot, &scene);
        ex_roleplay_add_filler(self->foot, NULL, NULL);
        ex_roleplay_add_text_button(&self->kit, self->foot, _("Finish Trading"), "close_shop", NULL);
    } else {
        ex_roleplay_fill_menu(self->lines, &scene);
        if (scene.world && self->layout == LAYOUT_LOCATION && !self->is_asking)
            ex_roleplay_add_objectives(self->foot, scene.world);
    }
    ex_part_show_text(self->title, scene.location && !scene.sequence
                                       ? ex_translate_name(scene.campaign, &ex_roleplay_location_record,
                                                           &scene.location->type)
                                       : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->stage), self->layout != LAYOUT_DIALOG);
    gtk_widget_set_visible(self->text, scene.location || pages);
    gtk_widget_set_visible(self->menu, self->is_asking || (scene.location && !scene.sequence));
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

void ex_roleplay_adventure_view_take_focus(ExRoleplayAdventureView *self)
{
    if (self->is_reading && !self->is_asking)
        ex_roleplay_restore_focus(self->text, "turn_page[1]");
    else if (self->layout != LAYOUT_LOCATION || self->is_asking ||
             !ex_roleplay_restore_focus(self->menu, self->menu_focus))
        ex_roleplay_focus_first(self->menu);
}

static uint64_t hash_world(const ExWorld *world)
{
    uint64_t hash = ex_record_hash(&ex_roleplay_adventure_record, ex_roleplay_get_adventure(world),
                                   ex_value_hash(ex_roleplay_party_strip_hash(world), world->vars));

    for (guint i = 0; i < world->store->len; i++)
        hash = ex_record_hash(&ex_amount_record, g_ptr_array_index(world->store, i), hash);
    for (guint i = 0; i < world->plot.objectives->len; i++) {
        const ExObjectiveState *state = g_ptr_array_index(world->plot.objectives, i);
        const int32_t figure =
            state->is_timed ? (state->out_of - state->progress - 1) / EX_TICKS_A_SECOND : state->progress;

        hash = ex_hash_mix(ex_hash_mix(hash, 2U * state->standing + state->is_shown), (uint32_t)figure);
    }
    return hash;
}

void ex_roleplay_adventure_view_show(ExRoleplayAdventureView *self, const ExWorld *world)
{
    const ExRoleplayAdventure *adventure = ex_roleplay_get_adventure(world);
    const ExRoleplayTelling *telling = ex_roleplay_get_telling(world);
    const uint64_t shown = hash_world(world);

    if (shown == self->shown)
        return;

    const uint64_t place = ex_hash_text(adventure->is_shopping, adventure->location);
    const uint64_t turn = telling ? ex_record_hash(&ex_roleplay_telling_record, telling, place) : place;
    const bool has_keyboard = gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
    g_autofree char *focus = ex_roleplay_dup_focus(GTK_WIDGET(self));
    if (self->layout == LAYOUT_LOCATION && !self->is_reading) {
        g_free(self->menu_focus);
        self->menu_focus = focus && !g_str_has_prefix(focus, "take_exit") ? g_strdup(focus) : NULL;
    }
    fill(self, (ExRoleplayScene){.campaign = world->campaign,
                                 .world = world,
                                 .location = ex_roleplay_get_location(world),
                                 .dialog = ex_roleplay_get_dialog(world),
                                 .sequence = ex_roleplay_get_sequence(world),
                                 .page = telling ? telling->page : 0,
                                 .is_shopping = adventure->is_shopping});
    if (has_keyboard && (turn != self->turn || !ex_roleplay_restore_focus(GTK_WIDGET(self), focus)))
        ex_roleplay_adventure_view_take_focus(self);
    self->shown = shown;
    self->turn = turn;
}

void ex_roleplay_adventure_view_preview(ExRoleplayAdventureView *self, const ExCampaign *campaign,
                                        const ExRoleplayLocation *location, const ExRoleplayDialog *dialog,
                                        const ExRoleplaySequence *sequence, int page)
{
    self->kit.is_passive = true;
    self->shown = 0;
    g_hash_table_remove_all(self->anchors);
    for (guint i = 0; location && i < location->objects->len; i++) {
        const ExRoleplayObject *object = g_ptr_array_index(location->objects, i);
        const Anchor anchor = {{object->x, object->y},
                               {object->x_align == EX_ROLEPLAY_ALIGN_END ? -1 : 1,
                                object->y_align == EX_ROLEPLAY_ALIGN_END ? -1 : 1}};

        g_hash_table_replace(self->anchors, g_strdup(object->id), g_memdup2(&anchor, sizeof anchor));
    }
    gtk_widget_add_css_class(GTK_WIDGET(self), "preview");
    ex_roleplay_stage_view_set_editable(self->stage, true);
    fill(self, (ExRoleplayScene){.campaign = campaign,
                                 .location = location,
                                 .dialog = dialog,
                                 .sequence = dialog ? NULL : sequence,
                                 .page = page});
}

void ex_roleplay_adventure_view_select_object(ExRoleplayAdventureView *self, const char *id)
{
    ex_roleplay_stage_view_outline(self->stage, id);
}

static gboolean forget_news(gpointer data)
{
    ExRoleplayAdventureView *self = data;

    self->news_timer = 0;
    ex_widget_remove_children(self->news);
    return G_SOURCE_REMOVE;
}

void ex_roleplay_adventure_view_tell(ExRoleplayAdventureView *self, const ExCampaign *campaign,
                                     const ExItem *item, const char *news)
{
    GtkWidget *row = ex_part_add_box(self->news, GTK_ORIENTATION_HORIZONTAL, 8, "news");
    g_autoptr(GListModel) all = gtk_widget_observe_children(self->news);

    gtk_widget_set_halign(row, GTK_ALIGN_CENTER);
    if (item)
        ex_roleplay_add_item_picture(&self->kit, row, campaign, item, NEWS_PIXELS);
    ex_part_add_line(row, news, NULL);
    if (g_list_model_get_n_items(all) > MOST_NEWS)
        gtk_box_remove(GTK_BOX(self->news), gtk_widget_get_first_child(self->news));
    g_clear_handle_id(&self->news_timer, g_source_remove);
    self->news_timer = g_timeout_add_seconds(NEWS_SECONDS, forget_news, self);
}

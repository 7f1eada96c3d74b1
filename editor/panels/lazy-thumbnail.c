#include "panels/lazy-thumbnail.h"

#include "panels/thumbnail.h"

enum {
    SLICE_MICROSECONDS = 12000
};

#define ALBUM_KEY "ex-album"

/* An editor's thumbnails. */
typedef struct {
    const ExCampaign *campaign;
    GHashTable *thumbnails; /* by kind and id */
    GQueue waiting;
    guint loader;
} Album;

#define EX_TYPE_LAZY_THUMBNAIL (ex_lazy_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(ExLazyThumbnail, ex_lazy_thumbnail, EX, LAZY_THUMBNAIL, GObject)

struct _ExLazyThumbnail { /* NOLINT(bugprone-reserved-identifier) */
    GObject parent_instance;
    Album *album; /* NULL once that has gone */
    const ExRecord *record;
    char *id;
    uint64_t signature;
    bool is_stale; /* the old picture stays until the new one is there */
    GdkTexture *texture;
};

static void load(ExLazyThumbnail *self)
{
    const ExType *type = ex_campaign_find(self->album->campaign, self->record, self->id, NULL);

    g_clear_object(&self->texture);
    self->texture = type ? ex_thumbnail_new(self->album->campaign, self->record, type) : NULL;
    gdk_paintable_invalidate_contents(GDK_PAINTABLE(self));
}

static gboolean load_some(gpointer data)
{
    Album *album = data;
    const gint64 end = g_get_monotonic_time() + SLICE_MICROSECONDS;

    while (album->waiting.length > 0 && g_get_monotonic_time() < end)
        load(g_queue_pop_head(&album->waiting));
    if (album->waiting.length == 0)
        album->loader = 0;
    return album->loader != 0;
}

/* It has no size of its own, so that nothing is laid out anew when the picture comes. */
static void snapshot(GdkPaintable *paintable, GdkSnapshot *to, double width, double height)
{
    ExLazyThumbnail *self = EX_LAZY_THUMBNAIL(paintable);

    if (self->is_stale && self->album) {
        self->is_stale = false;
        g_queue_push_tail(&self->album->waiting, self);
        if (!self->album->loader)
            self->album->loader = g_idle_add(load_some, self->album);
    }
    if (!self->texture)
        return;

    const double wide = gdk_texture_get_width(self->texture);
    const double high = gdk_texture_get_height(self->texture);
    const double scale = MIN(width / wide, height / high);
    gtk_snapshot_append_texture(GTK_SNAPSHOT(to), self->texture,
                                &GRAPHENE_RECT_INIT((float)(width - wide * scale) / 2,
                                                    (float)(height - high * scale) / 2, (float)(wide * scale),
                                                    (float)(high * scale)));
}

static void paintable_init(GdkPaintableInterface *interface)
{
    interface->snapshot = snapshot;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(ExLazyThumbnail, ex_lazy_thumbnail, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GDK_TYPE_PAINTABLE, paintable_init))

static void ex_lazy_thumbnail_finalize(GObject *object)
{
    ExLazyThumbnail *self = EX_LAZY_THUMBNAIL(object);

    g_clear_object(&self->texture);
    g_free(self->id);
    G_OBJECT_CLASS(ex_lazy_thumbnail_parent_class)->finalize(object);
}

static void ex_lazy_thumbnail_class_init(ExLazyThumbnailClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ex_lazy_thumbnail_finalize;
}

static void ex_lazy_thumbnail_init(ExLazyThumbnail *self)
{
    self->is_stale = true;
}

static void let_go(gpointer thumbnail)
{
    EX_LAZY_THUMBNAIL(thumbnail)->album = NULL;
    g_object_unref(thumbnail);
}

static void album_free(gpointer data)
{
    Album *album = data;

    g_clear_handle_id(&album->loader, g_source_remove);
    g_queue_clear(&album->waiting);
    g_hash_table_unref(album->thumbnails);
    g_free(album);
}

static Album *get_album(ExEditor *editor)
{
    Album *album = g_object_get_data(G_OBJECT(editor), ALBUM_KEY);

    if (!album) {
        album = g_new(Album, 1);
        *album = (Album){editor->campaign, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, let_go)};
        g_object_set_data_full(G_OBJECT(editor), ALBUM_KEY, album, album_free);
    }
    return album;
}

uint64_t ex_thumbnail_sign(const ExEditor *editor, const ExRecord *record, const ExType *type)
{
    const ExTeam *team =
        record == &ex_character_type_record
            ? ex_campaign_find_team(editor->campaign, ((const ExCharacterType *)type)->affiliation)
            : NULL;
    /* A shallow twin, which owns nothing. */
    g_autofree ExType *nameless = g_memdup2(type, record->size);

    nameless->name = NULL;
    return ex_record_hash(record, nameless, ex_hash_mix(editor->art_revision, team ? team->color : 0));
}

GdkPaintable *ex_lazy_thumbnail_get(ExEditor *editor, const ExRecord *record, const ExType *type)
{
    Album *album = get_album(editor);
    g_autofree char *key = g_strconcat(record->name, " ", type->id, NULL);
    ExLazyThumbnail *self = g_hash_table_lookup(album->thumbnails, key);
    const uint64_t signature = ex_thumbnail_sign(editor, record, type);

    if (!self) {
        self = g_object_new(EX_TYPE_LAZY_THUMBNAIL, NULL);
        self->album = album;
        self->record = record;
        self->id = g_strdup(type->id);
        g_hash_table_insert(album->thumbnails, g_steal_pointer(&key), self);
    }
    if (self->signature != signature) {
        self->signature = signature;
        self->is_stale = true;
        gdk_paintable_invalidate_contents(GDK_PAINTABLE(self));
    }
    return GDK_PAINTABLE(g_object_ref(self));
}

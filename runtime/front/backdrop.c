#include "front/backdrop.h"

#include "front/theme.h"
#include "player/album.h"
#include "player/textures.h"
#include "render/scenery.h"

enum {
    LONGEST_SIDE = 2560,
    DUSK_WIDTH = 1280,
    DUSK_HEIGHT = 800
};

struct _ExBackdrop { /* NOLINT(bugprone-reserved-identifier) */
    AdwBin parent_instance;
    ExAlbum *album;
    GdkTexture *picture;
    uint64_t painted; /* a hash of what the picture was painted from, or 0 for a campaign's own */
};

G_DEFINE_FINAL_TYPE(ExBackdrop, ex_backdrop, ADW_TYPE_BIN)

static void ex_backdrop_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GdkTexture *picture = EX_BACKDROP(widget)->picture;

    if (picture) {
        const float width = (float)gtk_widget_get_width(widget);
        const float height = (float)gtk_widget_get_height(widget);
        const float ratio = (float)gdk_paintable_get_intrinsic_aspect_ratio(GDK_PAINTABLE(picture));
        const float across = MAX(width, height * ratio);

        gtk_snapshot_append_texture(
            snapshot, picture,
            &GRAPHENE_RECT_INIT((width - across) / 2, (height - across / ratio) / 2, across, across / ratio));
    }
    GTK_WIDGET_CLASS(ex_backdrop_parent_class)->snapshot(widget, snapshot);
}

static void ex_backdrop_finalize(GObject *object)
{
    ExBackdrop *self = EX_BACKDROP(object);

    ex_album_free(self->album);
    g_clear_object(&self->picture);
    G_OBJECT_CLASS(ex_backdrop_parent_class)->finalize(object);
}

static void ex_backdrop_class_init(ExBackdropClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ex_backdrop_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = ex_backdrop_snapshot;
}

static void ex_backdrop_init(ExBackdrop *self)
{
    self->album = ex_album_new(LONGEST_SIDE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

ExBackdrop *ex_backdrop_new(GtkWidget *child)
{
    return g_object_new(EX_TYPE_BACKDROP, "child", child, NULL);
}

void ex_backdrop_show(ExBackdrop *self, const ExCampaign *campaign)
{
    ExTheme *plain = ex_record_new(&ex_theme_record);
    const ExTheme *theme = campaign ? &campaign->manifest->front.theme : plain;
    GdkTexture *own =
        campaign ? ex_album_get(self->album, campaign, campaign->manifest->front.title_picture) : NULL;
    const guint32 seed = campaign && campaign->manifest->id ? g_str_hash(campaign->manifest->id) : 0;
    const uint64_t painted = own ? 0 : ex_record_hash(&ex_theme_record, theme, seed) | 1;

    if (own || painted != self->painted) {
        g_clear_object(&self->picture);
        self->picture =
            own ? g_object_ref(own)
                : ex_texture_new_from_surface(ex_scenery_paint_dusk(theme, seed, DUSK_WIDTH, DUSK_HEIGHT));
        self->painted = painted;
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    ex_theme_apply(GTK_WIDGET(self), theme);
    ex_record_free(&ex_theme_record, plain);
}

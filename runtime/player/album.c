#include "player/album.h"

#include "content/picture.h"

enum {
    MOST_PICTURES = 16
};

typedef struct {
    uint64_t stamp;
    GdkTexture *texture;
} Leaf;

struct ExAlbum {
    int longest_side;
    GHashTable *leaves; /* by path */
};

static void leaf_free(gpointer data)
{
    Leaf *leaf = data;

    g_clear_object(&leaf->texture);
    g_free(leaf);
}

ExAlbum *ex_album_new(int longest_side)
{
    ExAlbum *album = g_new(ExAlbum, 1);

    *album = (ExAlbum){longest_side, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, leaf_free)};
    return album;
}

void ex_album_free(ExAlbum *album)
{
    g_hash_table_unref(album->leaves);
    g_free(album);
}

static GdkTexture *load(const ExAlbum *album, const ExCampaign *campaign, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkPixbuf) picture = ex_picture_load(campaign, path, &error);

    if (!picture) {
        g_printerr("%s\n", error->message);
        return NULL;
    }

    const int width = gdk_pixbuf_get_width(picture);
    const int height = gdk_pixbuf_get_height(picture);
    const int side = MAX(width, height);
    g_autoptr(GdkPixbuf) smaller =
        side > album->longest_side
            ? gdk_pixbuf_scale_simple(picture, MAX(width * album->longest_side / side, 1),
                                      MAX(height * album->longest_side / side, 1), GDK_INTERP_BILINEAR)
            : NULL;
    return gdk_texture_new_for_pixbuf(smaller ? smaller : picture);
}

GdkTexture *ex_album_get(ExAlbum *album, const ExCampaign *campaign, const char *path)
{
    if (!path)
        return NULL;

    const uint64_t stamp = ex_campaign_get_stamp(campaign, path);
    Leaf *leaf = g_hash_table_lookup(album->leaves, path);
    if (leaf && leaf->stamp == stamp)
        return leaf->texture;
    if (g_hash_table_size(album->leaves) >= MOST_PICTURES)
        g_hash_table_remove_all(album->leaves);
    leaf = g_new(Leaf, 1);
    *leaf = (Leaf){stamp, load(album, campaign, path)};
    g_hash_table_insert(album->leaves, g_strdup(path), leaf);
    return leaf->texture;
}

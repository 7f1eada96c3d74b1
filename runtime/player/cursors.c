#include "player/cursors.h"

#define CACHE_KEY "ex-cursors"
#define PREFIX "ex-"

typedef struct {
    const char *name;
    int x, y;             /* of its hotspot */
    const char *fallback; /* for a system that cannot read SVG */
} Drawing;

static const Drawing drawings[] = {
    {EX_CURSOR_MOVE, 16, 16, "crosshair"},
    {EX_CURSOR_ASSAULT, 16, 16, "crosshair"},
    {EX_CURSOR_HAND, 12, 2, "pointer"},
    {EX_CURSOR_ATTACK, 2, 2, "pointer"},
    {EX_CURSOR_LIFT, 2, 2, "pointer"},
    {EX_CURSOR_RIDE, 2, 2, "pointer"},
    {EX_CURSOR_BUILD, 2, 2, "pointer"},
    {EX_CURSOR_POINT, 2, 2, "copy"},
    {EX_CURSOR_FORBIDDEN, 16, 16, "not-allowed"},
};

static GdkCursor *load(const Drawing *drawing)
{
    g_autofree char *path =
        g_strdup_printf("/org/exodus/Studio/cursors/%s.svg", drawing->name + strlen(PREFIX));
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GdkTexture) texture = gdk_texture_new_from_bytes(bytes, NULL);
    g_autoptr(GdkCursor) fallback = gdk_cursor_new_from_name(drawing->fallback, NULL);

    return texture ? gdk_cursor_new_from_texture(texture, drawing->x, drawing->y, fallback)
                   : g_steal_pointer(&fallback);
}

static GdkCursor *make(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(drawings); i++) {
        if (g_str_equal(name, drawings[i].name))
            return load(&drawings[i]);
    }
    return gdk_cursor_new_from_name(name, NULL);
}

GdkCursor *ex_cursor_get(const char *name)
{
    GObject *display = G_OBJECT(gdk_display_get_default());
    GHashTable *cache = g_object_get_data(display, CACHE_KEY);

    if (!cache) {
        cache = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
        g_object_set_data_full(display, CACHE_KEY, cache, (GDestroyNotify)g_hash_table_unref);
    }
    if (!g_hash_table_contains(cache, name))
        g_hash_table_insert(cache, g_strdup(name), make(name));
    return g_hash_table_lookup(cache, name);
}

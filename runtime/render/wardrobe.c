#include "render/wardrobe.h"

typedef struct {
    const ExSprite *sprite;
    ExSheet *sheet;
} Order;

struct ExWardrobe {
    GHashTable *sheets; /* from an ExSprite to its ExSheet, NULL if that cannot be loaded */
    const ExCampaign *campaign;
    GArray *orders;
    gint n_taken; /* of the orders, by either thread */
    GThread *thread;
};

ExWardrobe *ex_wardrobe_new(void)
{
    ExWardrobe *wardrobe = g_new0(ExWardrobe, 1);

    wardrobe->sheets = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)ex_sheet_free);
    wardrobe->orders = g_array_new(FALSE, FALSE, sizeof(Order));
    return wardrobe;
}

void ex_wardrobe_free(ExWardrobe *wardrobe)
{
    g_array_unref(wardrobe->orders);
    g_hash_table_unref(wardrobe->sheets);
    g_free(wardrobe);
}

static gpointer fill_orders(gpointer data)
{
    ExWardrobe *wardrobe = data;

    for (guint i; (i = (guint)g_atomic_int_add(&wardrobe->n_taken, 1)) < wardrobe->orders->len;) {
        Order *order = &g_array_index(wardrobe->orders, Order, i);
        g_autoptr(GError) error = NULL;

        order->sheet = ex_sheet_load(wardrobe->campaign, order->sprite, &error);
        if (error)
            g_printerr("%s\n", error->message);
    }
    return NULL;
}

void ex_wardrobe_order(ExWardrobe *wardrobe, const ExFrame *frame)
{
    for (guint i = 0; i < frame->figures->len; i++) {
        const ExSprite *sprite = g_array_index(frame->figures, ExFigure, i).sprite;

        if (sprite && !g_hash_table_contains(wardrobe->sheets, sprite)) {
            g_hash_table_insert(wardrobe->sheets, (gpointer)sprite, NULL);
            g_array_append_vals(wardrobe->orders, &(Order){sprite}, 1);
        }
    }
    wardrobe->campaign = frame->terrain->campaign;
    wardrobe->n_taken = 0;
    if (wardrobe->orders->len > 0)
        wardrobe->thread = g_thread_new("wardrobe", fill_orders, wardrobe);
}

void ex_wardrobe_collect(ExWardrobe *wardrobe)
{
    fill_orders(wardrobe);
    g_clear_pointer(&wardrobe->thread, g_thread_join);
    for (guint i = 0; i < wardrobe->orders->len; i++) {
        const Order *order = &g_array_index(wardrobe->orders, Order, i);

        g_hash_table_insert(wardrobe->sheets, (gpointer)order->sprite, order->sheet);
    }
    g_array_set_size(wardrobe->orders, 0);
}

const ExSheet *ex_wardrobe_get(const ExWardrobe *wardrobe, const ExSprite *sprite)
{
    return g_hash_table_lookup(wardrobe->sheets, sprite);
}

void ex_wardrobe_empty(ExWardrobe *wardrobe)
{
    g_hash_table_remove_all(wardrobe->sheets);
}

#include "render/wardrobe.h"

typedef struct {
    uint64_t hash;
    ExSprite *sprite; /* a copy, for the sheet to borrow */
    ExSheet *sheet;   /* NULL if it cannot be loaded */
} Costume;

struct ExWardrobe {
    GHashTable *costumes; /* by their hashes */
    GHashTable *worn;     /* from each ExSprite of the present frame to its Costume */
    const ExCampaign *campaign;
    GPtrArray *orders; /* the costumes that are yet to be loaded */
    gint n_taken;      /* of the orders, by either thread */
    GThread *thread;
};

static void costume_free(gpointer data)
{
    Costume *costume = data;

    ex_sheet_free(costume->sheet);
    ex_record_free(&ex_sprite_record, costume->sprite);
    g_free(costume);
}

ExWardrobe *ex_wardrobe_new(void)
{
    ExWardrobe *wardrobe = g_new0(ExWardrobe, 1);

    wardrobe->costumes = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, costume_free);
    wardrobe->worn = g_hash_table_new(NULL, NULL);
    wardrobe->orders = g_ptr_array_new();
    return wardrobe;
}

void ex_wardrobe_free(ExWardrobe *wardrobe)
{
    g_ptr_array_unref(wardrobe->orders);
    g_hash_table_unref(wardrobe->worn);
    g_hash_table_unref(wardrobe->costumes);
    g_free(wardrobe);
}

static gpointer fill_orders(gpointer data)
{
    ExWardrobe *wardrobe = data;

    for (guint i; (i = (guint)g_atomic_int_add(&wardrobe->n_taken, 1)) < wardrobe->orders->len;) {
        Costume *costume = g_ptr_array_index(wardrobe->orders, i);
        g_autoptr(GError) error = NULL;

        costume->sheet = ex_sheet_load(wardrobe->campaign, costume->sprite, &error);
        if (error)
            g_printerr("%s\n", error->message);
    }
    return NULL;
}

static Costume *find_or_order(ExWardrobe *wardrobe, const ExSprite *sprite)
{
    const uint64_t hash = ex_record_hash(&ex_sprite_record, sprite, 0);
    Costume *costume = g_hash_table_lookup(wardrobe->costumes, &hash);

    if (!costume) {
        costume = g_new(Costume, 1);
        *costume = (Costume){hash, ex_record_copy(&ex_sprite_record, sprite)};
        g_hash_table_insert(wardrobe->costumes, &costume->hash, costume);
        g_ptr_array_add(wardrobe->orders, costume);
    }
    return costume;
}

void ex_wardrobe_order(ExWardrobe *wardrobe, const ExFrame *frame)
{
    g_hash_table_remove_all(wardrobe->worn);
    for (guint i = 0; i < frame->figures->len; i++) {
        const ExSprite *sprite = g_array_index(frame->figures, ExFigure, i).sprite;

        if (sprite && !g_hash_table_contains(wardrobe->worn, sprite))
            g_hash_table_insert(wardrobe->worn, (gpointer)sprite, find_or_order(wardrobe, sprite));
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
    g_ptr_array_set_size(wardrobe->orders, 0);
}

const ExSheet *ex_wardrobe_get(const ExWardrobe *wardrobe, const ExSprite *sprite)
{
    const Costume *costume = g_hash_table_lookup(wardrobe->worn, sprite);

    return costume ? costume->sheet : NULL;
}

void ex_wardrobe_empty(ExWardrobe *wardrobe)
{
    g_hash_table_remove_all(wardrobe->worn);
    g_hash_table_remove_all(wardrobe->costumes);
}

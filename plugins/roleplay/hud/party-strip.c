#include "roleplay/hud/party-strip.h"

#include "base/hash.h"
#include "roleplay/hud/wording.h"
#include "roleplay/runtime/party.h"
#include "roleplay/runtime/paths.h"

enum {
    MOST_BARS = 2
};

uint64_t ex_roleplay_party_strip_hash(const ExWorld *world)
{
    const guint count = ex_roleplay_party_count(world);
    g_autoptr(GPtrArray) attributes =
        count > 0 ? ex_roleplay_path_list(world->campaign, EX_ROLEPLAY_ATTRIBUTES, NULL) : NULL;
    uint64_t hash = 1;

    for (guint i = 0; i < count; i++) {
        const ExRoleplayWho who = ex_roleplay_party_get(world, i);

        hash = ex_hash_text(hash, who.member ? who.member->id : NULL);
        for (guint n = 0; n < attributes->len; n++) {
            if (ex_roleplay_attribute_is_pool(g_ptr_array_index(attributes, n))) {
                const ExRoleplayReading reading =
                    ex_roleplay_read(world, who, g_ptr_array_index(attributes, n));

                hash = ex_hash_mix(ex_hash_mix(hash, (uint64_t)reading.value), (uint64_t)reading.full);
            }
        }
    }
    return hash;
}

void ex_roleplay_add_party_strip(const ExRoleplayKit *kit, GtkWidget *column, const ExWorld *world,
                                 int pixels, guint in_a_row)
{
    GtkWidget *row = NULL;

    for (guint i = 0; i < ex_roleplay_party_count(world); i++) {
        const ExRoleplayWho who = ex_roleplay_party_get(world, i);

        if (i % in_a_row == 0) {
            row = ex_part_add_box(column, GTK_ORIENTATION_HORIZONTAL, 0, NULL);
            gtk_widget_set_halign(row, GTK_ALIGN_CENTER);
        }

        GtkWidget *button =
            ex_roleplay_add_button(kit, row, "member", ex_roleplay_name_who(world, who),
                                   EX_ROLEPLAY_OPEN_PARTY, ex_roleplay_list_of(ex_value_new_int(i), NULL));
        GtkWidget *stack = ex_part_add_box(ex_roleplay_get_row(button), GTK_ORIENTATION_VERTICAL, 2, NULL);
        gtk_widget_set_tooltip_text(button, ex_roleplay_name_who(world, who));
        gtk_widget_set_focusable(button, FALSE);
        ex_roleplay_add_portrait(kit, stack, world, who, pixels);
        ex_roleplay_add_pools(stack, world, who, MOST_BARS);
    }
}

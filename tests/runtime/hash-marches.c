/* Prints the hashes of some seeded games, for two builds of the rules to be compared by. */
#include "random-march.h"

int main(void)
{
    for (int seed = 0; seed < 72; seed++) {
        g_autoptr(ExTestStage) stage = seed < 48 ? random_march_new(seed) : random_life_new(seed);
        ExWorld *world = stage->session->world;

        for (int order = 0; order < 8; order++) {
            (seed < 48 ? random_march_order : random_life_order)(stage->session, order);
            for (int ticks = 0; ticks < 90; ticks++)
                ex_world_tick(world);
            g_print("%d %u %016" G_GINT64_MODIFIER "x\n", seed, world->tick, ex_world_hash(world));
        }
    }
    return 0;
}

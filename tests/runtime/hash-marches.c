/* Prints the hashes of some seeded games, for two builds of the rules to be compared by. */
#include "random-march.h"

int main(void)
{
    for (int seed = 0; seed < 48; seed++) {
        g_autoptr(ExTestStage) stage = random_march_new(seed);
        ExWorld *world = stage->session->world;

        for (int order = 0; order < 8; order++) {
            random_march_order(stage->session, order);
            for (int ticks = 0; ticks < 90; ticks++)
                ex_world_tick(world);
            g_print("%d %u %016" G_GINT64_MODIFIER "x\n", seed, world->tick, ex_world_hash(world));
        }
    }
    return 0;
}

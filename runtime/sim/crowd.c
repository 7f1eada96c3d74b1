#include "sim/crowd.h"

/* Types differ in where they can stand only by these. Those with less choice come first, and choose first. */
typedef enum {
    AFLOAT,
    ON_FOOT,
    AMPHIBIOUS,
    N_HABITATS
} Habitat;

/* A free tile is a set of these, and of a bit for each habitat that it belongs to. A tile that has been given
 * out is TAKEN + the index of its member's type. */
enum {
    ANY_HABITAT = (1 << N_HABITATS) - 1,
    LEDGE = 1 << N_HABITATS,
    TAKEN = LEDGE << 1
};

struct ExCrowd {
    const ExPlacement *placement;
    int n_types;
    Habitat habitats[EX_MAX_CROWD_TYPES];
    uint8_t *tiles;
    int n_free[TAKEN]; /* of each kind */
};

static Habitat habitat_of(const ExCharacterType *type)
{
    if (type->needs_water)
        return AFLOAT;
    return type->swims || type->floats ? AMPHIBIOUS : ON_FOOT;
}

/* Whether a tile has cliffs on two opposite sides, as on the way up a rock face or on top of a pillar. */
static bool is_ledge(const ExTerrain *terrain, ExPoint at, int step)
{
    const int here = (int)ex_terrain_get_tile(terrain, at).elevation;
    bool cliff[4];

    if (here < 0)
        return false;
    for (int side = 0; side < 4; side++)
        cliff[side] = ABS(ex_terrain_get_tile(terrain, ex_point_step(at, 2 * side)).elevation - here) > step;
    return (cliff[0] && cliff[2]) || (cliff[1] && cliff[3]);
}

static bool is_leaving(const ExCharacter *character, const GArray *leaving)
{
    for (guint i = 0; leaving && i < leaving->len; i++) {
        if (g_array_index(leaving, int32_t, i) == ex_character_get_placement(character))
            return true;
    }
    return false;
}

/* @types has one for each habitat of the mix, and NULL for the others. */
static void survey(ExCrowd *crowd, const ExPlace *place, const ExCharacterType *const *types, int step,
                   const GArray *leaving)
{
    ExMobility mobilities[N_HABITATS] = {0};
    uint8_t *tile = crowd->tiles;

    for (Habitat habitat = 0; habitat < N_HABITATS; habitat++) {
        if (types[habitat])
            mobilities[habitat] = ex_mobility_of(types[habitat]);
    }
    EX_FOREACH_TILE (at, crowd->placement->area) {
        const ExCharacter *occupant = ex_place_get_occupant(place, at);
        const bool vacant = !occupant || is_leaving(occupant, leaving);
        uint8_t kind = is_ledge(place->terrain, at, step) ? LEDGE : 0;

        for (Habitat habitat = 0; vacant && habitat < N_HABITATS; habitat++) {
            if (types[habitat] && ex_can_stand(place->terrain, mobilities[habitat], at))
                kind |= 1U << habitat;
        }
        crowd->n_free[kind]++;
        *tile++ = kind;
    }
}

ExCrowd *ex_crowd_new(const ExPlace *place, const ExPlacement *placement, const GArray *leaving,
                      GError **error)
{
    g_autoptr(ExCrowd) crowd = g_new0(ExCrowd, 1);
    const ExCharacterType *by_habitat[N_HABITATS] = {0};
    int step = UINT8_MAX;

    if (!ex_placement_check_mix(placement, error))
        return NULL;
    crowd->placement = placement;
    crowd->n_types = ex_placement_count_types(placement);
    for (int i = 0; i < crowd->n_types; i++) {
        const ExCharacterType *type = ex_campaign_find(place->terrain->campaign, &ex_character_type_record,
                                                       ex_placement_get_type(placement, i), error);

        if (!type)
            return NULL;
        crowd->habitats[i] = habitat_of(type);
        by_habitat[crowd->habitats[i]] = type;
        step = MIN(step, type->mobility);
    }
    crowd->tiles = g_new(uint8_t, (size_t)placement->width * (size_t)placement->height);
    survey(crowd, place, by_habitat, step, leaving);
    return g_steal_pointer(&crowd);
}

void ex_crowd_free(ExCrowd *crowd)
{
    g_free(crowd->tiles);
    g_free(crowd);
}

/* A set of the kinds of free tile, with a bit for each. */
typedef uint32_t Kinds;

static Kinds kinds_with_any(guint traits)
{
    Kinds kinds = 0;

    for (guint kind = 0; kind < TAKEN; kind++)
        kinds |= (Kinds)((kind & traits) != 0) << kind;
    return kinds;
}

static int count_free(const ExCrowd *crowd, Kinds kinds)
{
    int count = 0;

    for (int kind = 0; kind < TAKEN; kind++)
        count += kinds >> kind & 1 ? crowd->n_free[kind] : 0;
    return count;
}

/* They fit if every set of habitats has tiles enough for those who keep to it (Hall's theorem). */
static bool fits(const ExCrowd *crowd, int count)
{
    for (guint habitats = 1; habitats <= ANY_HABITAT; habitats++) {
        int wanted = 0;

        for (int i = 0; i < crowd->n_types; i++)
            wanted +=
                habitats >> crowd->habitats[i] & 1 ? ex_placement_share_out(crowd->placement, i, count) : 0;
        if (wanted > count_free(crowd, kinds_with_any(habitats)))
            return false;
    }
    return true;
}

int ex_crowd_get_room(const ExCrowd *crowd)
{
    int enough = 0;
    int too_many = count_free(crowd, kinds_with_any(ANY_HABITAT)) + 1;

    while (too_many - enough > 1) {
        const int middle = (enough + too_many) / 2;

        *(fits(crowd, middle) ? &enough : &too_many) = middle;
    }
    return enough;
}

/* Gives up to @wanted tiles of some kinds to one type, and returns how many more it wants. Each is taken with
 * the chance that spreads the rest evenly over the tiles still to come. */
static int scatter(ExCrowd *crowd, int type, int wanted, Kinds kinds, uint32_t luck)
{
    uint64_t to_come = (uint64_t)count_free(crowd, kinds);

    for (int i = 0; wanted > 0 && to_come > 0; i++) {
        const uint8_t kind = crowd->tiles[i];

        if (kind < TAKEN && kinds >> kind & 1 &&
            ex_hash_tile(luck, i, type) * to_come-- >> 32 < (guint)wanted) {
            crowd->n_free[kind]--;
            crowd->tiles[i] = (uint8_t)(TAKEN + type);
            wanted--;
        }
    }
    return wanted;
}

static bool arrange_type(ExCrowd *crowd, int type, uint32_t luck, GError **error)
{
    const Habitat habitat = crowd->habitats[type];
    const Kinds possible = kinds_with_any(1U << habitat);
    /* Boats leave the shallows to those who wade. */
    const Kinds last_resort = kinds_with_any(habitat == AFLOAT ? 1U << ON_FOOT : LEDGE);
    const int n_free = count_free(crowd, possible);
    const int count = ex_placement_share_out(crowd->placement, type, crowd->placement->count);

    if (count > n_free)
        return ex_fail(error, EX_ERROR_INVALID,
                       _("the crowd has %d of “%s”, but only %d free tiles on which they can stand"), count,
                       ex_placement_get_type(crowd->placement, type), n_free);
    scatter(crowd, type, scatter(crowd, type, count, possible & ~last_resort, luck), possible, luck + 1);
    return true;
}

bool ex_crowd_arrange(ExCrowd *crowd, uint32_t luck, GError **error)
{
    const int n_free = count_free(crowd, kinds_with_any(ANY_HABITAT));

    if (crowd->placement->count > n_free)
        return ex_fail(error, EX_ERROR_INVALID,
                       _("a crowd of %d does not fit on the %d free tiles of its area"),
                       crowd->placement->count, n_free);

    for (Habitat habitat = 0; habitat < N_HABITATS; habitat++) {
        for (int type = crowd->n_types - 1; type >= 0; type--) {
            if (crowd->habitats[type] == habitat && !arrange_type(crowd, type, luck, error))
                return false;
        }
    }
    return true;
}

int ex_crowd_get_member(const ExCrowd *crowd, ExPoint at)
{
    const ExRect area = crowd->placement->area;
    const uint8_t tile = crowd->tiles[(at.y - area.y) * area.width + at.x - area.x];

    return tile < TAKEN ? -1 : tile - TAKEN;
}

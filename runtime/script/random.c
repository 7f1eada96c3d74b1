/* math.random: each draw is a hash of the seed and of how many came before it. */
#include "base/hash.h"
#include "script/library.h"

#include <float.h>
#include <math.h>

static uint64_t draw(ExSandbox *sandbox)
{
    return ex_hash_mix(ex_hash_text(sandbox->random_seed, "math.random"), sandbox->n_draws++);
}

/* Draws again rather than taking a remainder, which would favour small numbers. */
static uint64_t draw_up_to(ExSandbox *sandbox, uint64_t largest)
{
    const uint64_t mask = largest == 0 ? 0 : UINT64_MAX >> __builtin_clzll(largest);
    uint64_t drawn = draw(sandbox) & mask;

    while (drawn > largest)
        drawn = draw(sandbox) & mask;
    return drawn;
}

int ex_lua_random(lua_State *lua)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);
    const int count = lua_gettop(lua);

    if (count == 0) {
        lua_pushnumber(lua, ldexp((double)(draw(sandbox) >> (64 - DBL_MANT_DIG)), -DBL_MANT_DIG));
        return 1;
    }
    if (count > 2)
        ex_sandbox_fail(lua, N_("math.random takes two numbers at most"));

    const lua_Integer low = count == 2 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer high = luaL_checkinteger(lua, count);
    if (count == 1 && high == 0) {
        lua_pushinteger(lua, (lua_Integer)draw(sandbox));
        return 1;
    }
    if (low > high)
        ex_sandbox_fail(lua, N_("math.random: there is no number from %lld to %lld"), low, high);

    const uint64_t drawn = (uint64_t)low + draw_up_to(sandbox, (uint64_t)high - (uint64_t)low);
    lua_pushinteger(lua, (lua_Integer)drawn);
    return 1;
}

static uint64_t fold_seed(lua_State *lua, int index, uint64_t seed)
{
    const lua_Number number = luaL_checknumber(lua, index);
    int is_whole = 0;
    const lua_Integer integer = lua_tointegerx(lua, index, &is_whole);
    const GDoubleIEEE754 fraction = {.v_double = isnan(number) ? 0 : number};

    if (is_whole)
        return ex_hash_mix(seed, (uint64_t)integer);
    return ex_hash_mix(
        ex_hash_mix(ex_hash_mix(seed, fraction.mpn.biased_exponent), fraction.mpn.mantissa_high),
        fraction.mpn.mantissa_low);
}

/* Without arguments, where Lua would read the clock, the run's own sequence starts again. */
int ex_lua_randomseed(lua_State *lua)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);
    uint64_t seed = lua_isnoneornil(lua, 1) ? sandbox->host->seed : fold_seed(lua, 1, 0);

    if (!lua_isnoneornil(lua, 2))
        seed = fold_seed(lua, 2, seed);
    sandbox->random_seed = seed;
    sandbox->n_draws = 0;
    return 0;
}

/* string.find, match, gmatch and gsub, over the metered matcher. */
#include "script/library.h"
#include "script/matcher.h"

#include <string.h>

enum {
    SUBJECT = 1,
    PATTERN,
    START = 3,
    PLAIN,
    REPLACEMENT = 3,
    MOST_REPLACEMENTS,
};

/* Where gmatch has got to. */
typedef struct {
    ExMatcher matcher;
    size_t offset;
    const char *last_end;
} Search;

static void start_matcher(lua_State *lua, ExMatcher *matcher)
{
    size_t length = 0;

    matcher->lua = lua;
    matcher->n_captures = 0;
    matcher->subject = luaL_checklstring(lua, SUBJECT, &length);
    matcher->subject_end = matcher->subject + length;
    matcher->pattern = luaL_checklstring(lua, PATTERN, &length);
    matcher->pattern_end = matcher->pattern + length;
}

static bool take_anchor(ExMatcher *matcher)
{
    const bool anchored = *matcher->pattern == '^';

    matcher->pattern += anchored;
    return anchored;
}

static size_t subject_length(const ExMatcher *matcher)
{
    return (size_t)(matcher->subject_end - matcher->subject);
}

/* The result may lie past the end of the subject. */
static size_t read_offset(const ExMatcher *matcher)
{
    const lua_Integer length = (lua_Integer)subject_length(matcher);
    const lua_Integer start = luaL_optinteger(matcher->lua, START, 1);

    if (start < 0)
        return (size_t)MAX(length + start, 0);
    return (size_t)CLAMP(start - 1, 0, length + 1);
}

/* In a pattern without captures, the whole match stands for the first. */
static void push_capture(const ExMatcher *matcher, int index, const char *start, const char *end)
{
    const ExCapture whole = {start, end};

    if (index > 0 && index >= matcher->n_captures)
        ex_sandbox_fail(matcher->lua, N_("the pattern has no capture %d"), index + 1);

    const ExCapture *capture = matcher->n_captures == 0 ? &whole : &matcher->captures[index];
    ex_sandbox_charge(matcher->lua, 1, EX_COST_VALUE);
    if (!capture->end)
        ex_sandbox_fail(matcher->lua, N_("malformed pattern: a “)” is missing"));
    if (capture->is_position)
        lua_pushinteger(matcher->lua, capture->start - matcher->subject + 1);
    else
        lua_pushlstring(matcher->lua, capture->start, (size_t)(capture->end - capture->start));
}

static int push_captures(const ExMatcher *matcher, const char *start, const char *end)
{
    const int count = MAX(matcher->n_captures, 1);

    luaL_checkstack(matcher->lua, count + LUA_MINSTACK, NULL);
    for (int i = 0; i < count; i++)
        push_capture(matcher, i, start, end);
    return count;
}

static const char *match_plainly(const ExMatcher *matcher, const char *at)
{
    const ptrdiff_t length = matcher->pattern_end - matcher->pattern;

    ex_sandbox_charge(matcher->lua, 1, EX_COST_BYTE_READ);
    if (matcher->subject_end - at < length || (length > 0 && *at != *matcher->pattern))
        return NULL;
    ex_sandbox_charge(matcher->lua, (uint64_t)length, EX_COST_BYTE_COPIED);
    return memcmp(at, matcher->pattern, (size_t)length) == 0 ? at + length : NULL;
}

/* Returns the start of the first match, or NULL. */
static const char *search(ExMatcher *matcher, bool plain, const char **end)
{
    const bool anchored = !plain && take_anchor(matcher);

    for (size_t offset = read_offset(matcher); offset <= subject_length(matcher); offset++) {
        const char *at = matcher->subject + offset;

        *end = plain ? match_plainly(matcher, at) : ex_matcher_match(matcher, at);
        if (*end)
            return at;
        if (anchored)
            break;
    }
    return NULL;
}

static bool has_special_characters(const ExMatcher *matcher)
{
    for (const char *at = matcher->pattern; at < matcher->pattern_end; at++) {
        if (*at && strchr("^$*+?.([%-", *at))
            return true;
    }
    return false;
}

int ex_lua_find(lua_State *lua)
{
    ExMatcher matcher;
    const char *end = NULL;

    start_matcher(lua, &matcher);

    const char *start =
        search(&matcher, lua_toboolean(lua, PLAIN) || !has_special_characters(&matcher), &end);
    if (!start) {
        luaL_pushfail(lua);
        return 1;
    }
    lua_pushinteger(lua, start - matcher.subject + 1);
    lua_pushinteger(lua, end - matcher.subject);
    return 2 + (matcher.n_captures > 0 ? push_captures(&matcher, start, end) : 0);
}

int ex_lua_match(lua_State *lua)
{
    ExMatcher matcher;
    const char *end = NULL;

    start_matcher(lua, &matcher);

    const char *start = search(&matcher, false, &end);
    if (start)
        return push_captures(&matcher, start, end);
    luaL_pushfail(lua);
    return 1;
}

static int next_match(lua_State *lua)
{
    Search *state = lua_touserdata(lua, lua_upvalueindex(PATTERN + 1));
    ExMatcher *matcher = &state->matcher;

    matcher->lua = lua;
    for (; state->offset <= subject_length(matcher); state->offset++) {
        const char *start = matcher->subject + state->offset;
        const char *end = ex_matcher_match(matcher, start);

        if (end && end != state->last_end) {
            state->offset = (size_t)(end - matcher->subject);
            state->last_end = end;
            return push_captures(matcher, start, end);
        }
    }
    return 0;
}

int ex_lua_gmatch(lua_State *lua)
{
    Search state = {0};

    start_matcher(lua, &state.matcher);
    state.offset = read_offset(&state.matcher);
    /* The closure keeps both strings alive. */
    lua_settop(lua, PATTERN);
    *(Search *)lua_newuserdatauv(lua, sizeof state, 0) = state;
    lua_pushcclosure(lua, next_match, PATTERN + 1);
    return 1;
}

static void add_template(const ExMatcher *matcher, luaL_Buffer *result, const char *start, const char *end)
{
    size_t length = 0;
    const char *template = lua_tolstring(matcher->lua, REPLACEMENT, &length);

    ex_sandbox_charge(matcher->lua, length, EX_COST_BYTE_READ);
    for (size_t at = 0; at < length; at++) {
        if (template[at] != '%' || template[++at] == '%') {
            luaL_addchar(result, template[at]);
        } else if (template[at] == '0') {
            luaL_addlstring(result, start, (size_t)(end - start));
        } else if (g_ascii_isdigit(template[at])) {
            push_capture(matcher, template[at] - '1', start, end);
            luaL_addvalue(result);
        } else {
            ex_sandbox_fail(matcher->lua,
                            N_("in a replacement, “%%” needs a digit or another “%%” after it"));
        }
    }
}

static void add_replacement(const ExMatcher *matcher, luaL_Buffer *result, const char *start, const char *end)
{
    lua_State *lua = matcher->lua;

    if (lua_isstring(lua, REPLACEMENT)) {
        add_template(matcher, result, start, end);
        return;
    }
    if (lua_istable(lua, REPLACEMENT)) {
        push_capture(matcher, 0, start, end);
        lua_gettable(lua, REPLACEMENT);
    } else {
        lua_pushvalue(lua, REPLACEMENT);
        lua_call(lua, push_captures(matcher, start, end), 1);
    }

    if (lua_isstring(lua, -1)) {
        luaL_addvalue(result);
    } else if (lua_toboolean(lua, -1)) {
        ex_sandbox_fail(lua, N_("a replacement must be text, not a %s"), luaL_typename(lua, -1));
    } else {
        lua_pop(lua, 1);
        luaL_addlstring(result, start, (size_t)(end - start));
    }
}

int ex_lua_gsub(lua_State *lua)
{
    const lua_Integer most = luaL_optinteger(lua, MOST_REPLACEMENTS, LUA_MAXINTEGER);
    const char *last_end = NULL;
    lua_Integer count = 0;
    luaL_Buffer result;
    ExMatcher matcher;

    start_matcher(lua, &matcher);
    luaL_argexpected(lua,
                     lua_isstring(lua, REPLACEMENT) || lua_istable(lua, REPLACEMENT) ||
                         lua_isfunction(lua, REPLACEMENT),
                     REPLACEMENT, "string/function/table");
    luaL_buffinit(lua, &result);

    const bool anchored = take_anchor(&matcher);
    const char *at = matcher.subject;
    while (count < most) {
        const char *end = ex_matcher_match(&matcher, at);

        if (end && end != last_end) {
            count++;
            add_replacement(&matcher, &result, at, end);
            at = last_end = end;
        } else if (at < matcher.subject_end) {
            luaL_addchar(&result, *at++);
        } else {
            break;
        }
        if (anchored)
            break;
    }
    luaL_addlstring(&result, at, (size_t)(matcher.subject_end - at));
    luaL_pushresult(&result);
    lua_pushinteger(lua, count);
    return 2;
}

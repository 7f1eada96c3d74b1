/* The standard library, as scripts see it. Each example asserts in Lua. */
#include "script/script.h"

/* same("1 a", f()) asserts what f returns. It shares line 1, so that lines keep their numbers. */
#define PRELUDE \
    "local function same(expected, ...) local all = table.pack(...) " \
    "for i = 1, all.n do all[i] = tostring(all[i]) end local got = table.concat(all, ' ') " \
    "if got ~= expected then error('got ' .. got, 2) end end "

typedef struct {
    const char *path;
    const char *text;
} Example;

static const Example examples[] = {
    {"nothing-reaches-outside",
     "assert(not (io or os or package or require or debug or dofile or loadfile or load or coroutine))\n"
     "assert(not (string.dump or ('').dump or getmetatable('') or _G._G.io or warn))\n"
     "same('', collectgarbage('count'))"},
    {"ordinary-functions-are-kept",
     "same('3 11 ABC a,b 2 233', math.floor(3.5), '10' + 1, ('abc'):upper(), table.concat({'a', 'b'}, ','),\n"
     "     utf8.len('éa'), utf8.codepoint('é'))\n"
     "local t = {1, 3}; table.insert(t, 2, 2); table.insert(t, 4); same('1', table.remove(t, 1))\n"
     "same('2 3 4', table.unpack(t))\n"
     "local last; for at, code in utf8.codes('éa') do last = at end; same('3', last)\n"
     "same('258 3', string.unpack('<i2', string.pack('<i2', 258)))"},
    {"pairs-has-one-order",
     "local old, new = {}, function() end\n"
     "local t = {'a', 'b', [new] = 'l', [old] = 'k', [true] = 'j', [false] = 'i', ab = 'h', a = 'g', B = "
     "'f',\n"
     "           [0.5] = 'e', [-3] = 'd', [9] = 'c'}\n"
     "local seen = ''; for _, v in pairs(t) do seen = seen .. v end; same('abcdefghijkl', seen)\n"
     "seen = ''; for _, v in next, t do seen = seen .. v end; same('abcdefghijkl', seen)"},
    {"keys-may-be-cleared-on-the-way",
     "for _, walk in ipairs{pairs, function(t) return next, t end} do\n"
     "  local t, seen = {1, 2, 3, a = 4, b = 5, c = 6}, ''\n"
     "  for k, v in walk(t) do seen = seen .. v; t[k] = nil; t[2] = nil; t.b = nil end\n"
     "  same('1346 nil', seen, next(t))\n"
     "end"},
    {"next-sees-keys-added-between-traversals", "local t = {a = 1, c = 3}; same('c 3', next(t, (next(t))))\n"
                                                "t.b = 2; same('b 2', next(t, (next(t))))"},
    {"large-tables-can-be-walked",
     "local t, n = {}, 0; for i = 1, 50000 do t['k' .. i] = i end\n"
     "for _ in pairs(t) do n = n + 1 end; for _ in next, t do n = n + 1 end; same('100000', n)"},
    {"text-shows-no-address",
     "local a, b = {}, {}; same('table: 1 table: 2 table: 1 function: 3', a, b, a, print)\n"
     "same('100% table: 2 1   |(null)', ('%d%% %s %-4p|%p'):format(100, b, a, 'text'))\n"
     "same('Camel: 4 nan nan', setmetatable({}, {__name = 'Camel'}), 0/0, -(0/0))"},
    {"random-covers-its-range-and-no-more",
     "local seen = {}; for i = 1, 200 do seen[math.random(3, 7) - 2] = 1 end; same('1 1 1 1 1', "
     "table.unpack(seen))\n"
     "for i = 1, 200 do local x = math.random(); assert(x >= 0 and x < 1) end\n"
     "math.random(math.mininteger, math.maxinteger); assert(not pcall(math.random, 2, 1))"},
    {"randomseed-repeats-a-sequence",
     "local first = math.random(0); math.randomseed(7); local seeded = math.random(0)\n"
     "math.randomseed(7.0); assert(math.random(0) == seeded and seeded ~= first)\n"
     "math.randomseed(); assert(math.random(0) == first)"},
    {"sort-keeps-equal-items-in-order",
     "local t = {}; for i = 1, 1000 do t[i] = i end\n"
     "table.sort(t, function(a, b) return a % 7 < b % 7 end)\n"
     "for i = 2, #t do assert(t[i - 1] % 7 * 1000 + t[i - 1] < t[i] % 7 * 1000 + t[i]) end\n"
     "t = {'b', 'a', 'B'}; table.sort(t); same('B a b', table.unpack(t))"},
    {"sort-survives-a-senseless-order",
     "local t = {3, 1, 2}; table.sort(t, function() return true end); same('6', t[1] + t[2] + t[3])\n"
     "assert(not pcall(table.sort, {1, 'a'}))"},
    {"classes-work", "local Animal = {legs = 4}; Animal.__index = Animal\n"
                     "local Camel = setmetatable({}, Animal); Camel.__index = Camel\n"
                     "function Camel.__add() return 'herd' end\n"
                     "local camel = setmetatable({}, Camel); function Animal:walk() return self.legs end\n"
                     "same('4 herd true', camel:walk(), camel + camel, getmetatable(camel) == Camel)\n"
                     "local store = {}; setmetatable(camel, {__newindex = store}).humps = 2; same('2 nil', "
                     "store.humps, camel.humps)\n"
                     "same('nil', getmetatable(setmetatable(camel, nil)))"},
    {"protected-metatable-stays", "local t = setmetatable({}, {__metatable = 'mine'})\n"
                                  "same('mine false', getmetatable(t), (pcall(setmetatable, t, {})))"},
    {"collector-cannot-be-watched",
     "local class = {__gc = function() while true do end end, __len = function() return 1e9 end}\n"
     "local t = setmetatable({{}}, class); class.__mode = 'v'\n"
     "for i = 1, 20000 do local garbage = {} end; assert(t[1] and #t == 1)"},
    {"ring-of-calls-is-an-error", "local t = {}; assert(not pcall(setmetatable(t, {__call = t})))"},
    {"mistakes-can-be-caught",
     "same('true 1 2', pcall(function(...) return ... end, 1, 2)); same('false x', pcall(error, 'x'))\n"
     "same('true 3', xpcall(math.abs, error, -3)); same('false X', xpcall(error, string.upper, 'x'))"},
    {"patterns-find", "same('3 4', ('hello'):find('l+')); same('2 2', ('a.b'):find('.', 1, true)); "
                      "same('nil', ('ab'):find('^b'))\n"
                      "same('4 4 l', ('hello'):find('(l)', -2)); same('4 3', ('abc'):find('', 4)); "
                      "same('nil', ('abc'):find('', 5))"},
    {"patterns-match",
     "same('key 12', (' key = 12'):match('(%a+)%s*=%s*(%d+)$')); same('a b', ('  a b "
     "'):match('^%s*(.-)%s*$'))\n"
     "same('(a(b))', ('f(a(b))c'):match('%b()'));\n"
     "same('2 4', ('abbc'):match('()b+()')); same('\" x', ('\"x\"'):match('([\"\\'])(.-)%1'))\n"
     "same('the', ('other the'):match('%f[%w]the')); same('-]', ('a-]b'):match('[^%a0-9]+'))"},
    {"patterns-replace",
     "same('b=a 1', ('a=b'):gsub('(%w)=(%w)', '%2=%1')); same('-a-b- 3', ('ab'):gsub('', '-'))\n"
     "same('1 $b 2', ('$a $b'):gsub('%$(%w)', {a = 1})); same('Ab 1', ('ab'):gsub('.', string.upper, 1))\n"
     "local words = {}; for word in ('let my people'):gmatch('%a+', 2) do words[#words + 1] = word end\n"
     "same('et my people', table.unpack(words))"},
    {"malformed-patterns-are-errors",
     "for _, pattern in ipairs{'%', '[a', '[', '[^', '[%', '(a', 'a)', '%b(', '%fa', '%1', ('()'):rep(33)} "
     "do\n"
     "  assert(not pcall(string.match, 'a', pattern), pattern)\n"
     "end\n"
     "assert(not pcall(string.gsub, 'a', 'a', '%2') and not pcall(string.gsub, 'a', 'a', '%'))"},
    {"long-text-can-be-worked-through",
     "local text, n = ('sand,grass;'):rep(30000), 0\n"
     "for _ in text:gmatch('(%a+),(%a+);') do n = n + 1 end\n"
     "for i = 1, #text do if text:sub(i, i) == ';' then n = n + 1 end end; same('60000', n)"},
};

static void test_example(gconstpointer data)
{
    g_autoptr(ExRegistry) registry = ex_registry_new();
    g_autoptr(GError) error = NULL;
    g_autofree char *text = g_strconcat(PRELUDE, ((const Example *)data)->text, NULL);

    ex_script_run(&(ExScriptHost){.registry = registry}, "a.lua", text, &error);
    g_assert_no_error(error);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(examples); i++) {
        g_autofree char *path = g_strconcat("/script/library/", examples[i].path, NULL);

        g_test_add_data_func(path, &examples[i], test_example);
    }
    return g_test_run();
}

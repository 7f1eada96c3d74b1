#include "script/matcher.h"

#include <string.h>

enum {
    MAX_DEPTH = 200
};

static const char *match(ExMatcher *matcher, const char *at, const char *item);

static bool is_in_class(char byte, char class)
{
    bool member = false;

    switch (g_ascii_tolower(class)) {
    case 'a':
        member = g_ascii_isalpha(byte);
        break;
    case 'c':
        member = g_ascii_iscntrl(byte);
        break;
    case 'd':
        member = g_ascii_isdigit(byte);
        break;
    case 'g':
        member = g_ascii_isgraph(byte);
        break;
    case 'l':
        member = g_ascii_islower(byte);
        break;
    case 'p':
        member = g_ascii_ispunct(byte);
        break;
    case 's':
        member = g_ascii_isspace(byte) || byte == '\v';
        break;
    case 'u':
        member = g_ascii_isupper(byte);
        break;
    case 'w':
        member = g_ascii_isalnum(byte);
        break;
    case 'x':
        member = g_ascii_isxdigit(byte);
        break;
    case 'z':
        member = byte == '\0';
        break;
    default:
        return byte == class;
    }
    return g_ascii_isupper(class) ? !member : member;
}

/* @set is at its "[", and @end is past its "]". */
static bool is_in_set(char byte, const char *set, const char *end)
{
    const bool negated = set[1] == '^';
    const char *bracket = end - 1;

    for (const char *at = set + 1 + negated; at < bracket; at++) {
        bool member = *at == byte;

        if (*at == '%') {
            member = is_in_class(byte, *++at);
        } else if (at[1] == '-' && at + 2 < bracket) {
            member = (uint8_t)at[0] <= (uint8_t)byte && (uint8_t)byte <= (uint8_t)at[2];
            at += 2;
        }
        if (member)
            return !negated;
    }
    return negated;
}

/* The end of an item that stands for one byte: a literal, ".", a class or a set. */
static const char *find_item_end(const ExMatcher *matcher, const char *item)
{
    if (*item == '%' && item + 1 == matcher->pattern_end)
        ex_sandbox_fail(matcher->lua, N_("malformed pattern: it ends with “%%”"));
    if (*item != '[')
        return item + (*item == '%' ? 2 : 1);

    const char *at = item + 1 + (item[1] == '^');
    do {
        if (at >= matcher->pattern_end)
            ex_sandbox_fail(matcher->lua, N_("malformed pattern: a “]” is missing"));
        at += *at == '%' && at + 1 < matcher->pattern_end ? 2 : 1;
    } while (*at != ']');
    ex_sandbox_charge(matcher->lua, (uint64_t)(at - item), EX_COST_SLOT);
    return at + 1;
}

static bool matches_one(const ExMatcher *matcher, const char *at, const char *item, const char *item_end)
{
    ex_sandbox_charge(matcher->lua, EX_COST_BYTE_READ + (uint64_t)(item_end - item) * EX_COST_SLOT,
                      EX_COST_BYTE_COPIED);
    if (at == matcher->subject_end)
        return false;
    if (*item == '%')
        return is_in_class(*at, item[1]);
    if (*item == '[')
        return is_in_set(*at, item, item_end);
    return *item == '.' || *item == *at;
}

static const char *match_longest(ExMatcher *matcher, const char *at, const char *item, const char *item_end)
{
    ptrdiff_t count = 0;

    while (matches_one(matcher, at + count, item, item_end))
        count++;
    for (; count >= 0; count--) {
        const char *end = match(matcher, at + count, item_end + 1);

        if (end)
            return end;
    }
    return NULL;
}

static const char *match_shortest(ExMatcher *matcher, const char *at, const char *item, const char *item_end)
{
    for (;; at++) {
        const char *end = match(matcher, at, item_end + 1);

        if (end || !matches_one(matcher, at, item, item_end))
            return end;
    }
}

static const char *open_capture(ExMatcher *matcher, const char *at, const char *item)
{
    const bool is_position = item[1] == ')';

    if (matcher->n_captures == EX_MAX_CAPTURES)
        ex_sandbox_fail(matcher->lua, N_("a pattern may have %d captures at most"), EX_MAX_CAPTURES);
    matcher->captures[matcher->n_captures++] = (ExCapture){at, is_position ? at : NULL, is_position};

    const char *end = match(matcher, at, item + 1 + is_position);
    if (!end)
        matcher->n_captures--;
    return end;
}

static const char *close_capture(ExMatcher *matcher, const char *at, const char *item)
{
    int open = matcher->n_captures - 1;

    while (open >= 0 && matcher->captures[open].end)
        open--;
    if (open < 0)
        ex_sandbox_fail(matcher->lua, N_("malformed pattern: a “)” closes nothing"));
    matcher->captures[open].end = at;

    const char *end = match(matcher, at, item + 1);
    if (!end)
        matcher->captures[open].end = NULL;
    return end;
}

static const char *match_balance(const ExMatcher *matcher, const char *at, const char *pair)
{
    size_t n_open = 1;

    if (matcher->pattern_end - pair < 2)
        ex_sandbox_fail(matcher->lua, N_("malformed pattern: “%%b” needs two characters after it"));
    if (at == matcher->subject_end || *at != pair[0])
        return NULL;
    while (++at < matcher->subject_end) {
        ex_sandbox_charge(matcher->lua, 1, EX_COST_BYTE_READ);
        if (*at != pair[1])
            n_open += *at == pair[0];
        else if (--n_open == 0)
            return at + 1;
    }
    return NULL;
}

static const char *match_repeat(const ExMatcher *matcher, const char *at, int number)
{
    if (number < 1 || number > matcher->n_captures || !matcher->captures[number - 1].end)
        ex_sandbox_fail(matcher->lua, N_("malformed pattern: there is no capture %d to repeat"), number);

    const ExCapture *capture = &matcher->captures[number - 1];
    const ptrdiff_t length = capture->end - capture->start;
    if (capture->is_position || matcher->subject_end - at < length)
        return NULL;
    ex_sandbox_charge(matcher->lua, (uint64_t)length, EX_COST_BYTE_COPIED);
    return memcmp(at, capture->start, (size_t)length) == 0 ? at + length : NULL;
}

/* Matches %b, %f or %1 to %9, and moves *@item past it. */
static const char *match_escape(const ExMatcher *matcher, const char *at, const char **item)
{
    const char letter = (*item)[1];
    const char *rest = *item + 2;

    if (letter == 'b') {
        const char *end = match_balance(matcher, at, rest);

        *item = rest + 2;
        return end;
    }
    if (letter != 'f') {
        *item = rest;
        return match_repeat(matcher, at, letter - '0');
    }
    if (*rest != '[')
        ex_sandbox_fail(matcher->lua, N_("malformed pattern: “%%f” needs a set after it"));
    *item = find_item_end(matcher, rest);
    if (is_in_set(at == matcher->subject ? '\0' : at[-1], rest, *item))
        return NULL;
    return is_in_set(*at, rest, *item) ? at : NULL;
}

static const char *match_items(ExMatcher *matcher, const char *at, const char *item)
{
    while (at && item < matcher->pattern_end) {
        ex_sandbox_charge(matcher->lua, 1, EX_COST_STEP);
        if (*item == '(')
            return open_capture(matcher, at, item);
        if (*item == ')')
            return close_capture(matcher, at, item);
        if (*item == '$' && item + 1 == matcher->pattern_end)
            return at == matcher->subject_end ? at : NULL;
        if (*item == '%' && (item[1] == 'b' || item[1] == 'f' || g_ascii_isdigit(item[1]))) {
            at = match_escape(matcher, at, &item);
            continue;
        }

        const char *item_end = find_item_end(matcher, item);
        if (*item_end == '*')
            return match_longest(matcher, at, item, item_end);
        if (*item_end == '-')
            return match_shortest(matcher, at, item, item_end);

        const bool matched = matches_one(matcher, at, item, item_end);
        if (*item_end == '+')
            return matched ? match_longest(matcher, at + 1, item, item_end) : NULL;
        if (*item_end == '?') {
            const char *end = matched ? match(matcher, at + 1, item_end + 1) : NULL;

            if (end)
                return end;
            item = item_end + 1;
        } else {
            at = matched ? at + 1 : NULL;
            item = item_end;
        }
    }
    return at;
}

static const char *match(ExMatcher *matcher, const char *at, const char *item)
{
    if (++matcher->depth > MAX_DEPTH)
        ex_sandbox_fail(matcher->lua, N_("the pattern is too complex"));

    const char *end = match_items(matcher, at, item);
    matcher->depth--;
    return end;
}

const char *ex_matcher_match(ExMatcher *matcher, const char *start)
{
    ex_sandbox_charge(matcher->lua, 1, EX_COST_BYTE_READ);
    matcher->depth = 0;
    matcher->n_captures = 0;
    return match(matcher, start, matcher->pattern);
}

/* Lua cut into tokens, even while it is unfinished. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A name, a number, a whole string, “..” or one other character. At the end of the text it is empty. */
typedef struct {
    const char *start;
    const char *end;
} ExToken;

/* The first from @at on, after any space and comments. */
ExToken ex_token_read(const char *at);

/* @words ends with NULL. */
bool ex_token_is_among(ExToken token, const char *const *words);

#define EX_TOKEN_IS(token, ...) ex_token_is_among(token, (const char *const[]){__VA_ARGS__, NULL})

bool ex_token_is_string(ExToken token);

/* Appends the bytes that a string stands for. */
void ex_token_append_string(ExToken token, GString *bytes);

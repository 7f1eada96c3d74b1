/* A made-up language in which a designer can still read, and sees at once what was not translated. */
#pragma once

#define EX_PSEUDO_LANGUAGE "pseudo"

/* "Water for {name}" gives "[Ŵáţéŕ fóŕ {name} ~~]", which is as much longer as many languages are. */
char *ex_pseudo_translate(const char *text);

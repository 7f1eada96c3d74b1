# Counts the TAP cases in meson's testlog.json, which has a line for each program. A program without
# cases counts as one, and so does a crash, a time-out or an exit status that no case accounts for.
# Each failure is named first, on lines that start with FAILED.
# The variable "status" is the exit status of meson test.

function member(key,    text) {
    text = substr($0, index($0, "\"" key "\": \"") + length(key) + 5)
    return substr(text, 1, index(text, "\"") - 1)
}

{
    gsub(/\\[\\"]/, "_")
    result = member("result")
    cases = failures = 0
    n_lines = split(member("stdout"), lines, /\\n/)
    for (i = 1; i <= n_lines; i++) {
        if (lines[i] !~ /^(not )?ok( |$)/)
            continue
        cases++
        if (toupper(lines[i]) ~ /# *(SKIP|TODO)/)
            skipped++
        else if (lines[i] ~ /^ok/)
            passed++
        else
            failures++
    }

    if (result !~ /^(OK|SKIP|EXPECTEDFAIL)$/) {
        failed += failures > 0 ? failures : 1
        printf "FAILED: %s, %s after %d cases\n", member("name"), result, cases
        for (i = 1; i <= n_lines; i++) {
            if (lines[i] ~ /^(not ok|Bail out!)/)
                print "FAILED:     " substr(lines[i], 1, 1600)
        }
    } else if (cases == 0 && result == "OK")
        passed++
    else if (cases == 0)
        skipped++
}

END {
    if (status != 0 && failed == 0)
        failed = 1
    printf "%d passed, %d failed%s\n", passed, failed, skipped ? ", " skipped " skipped" : ""
    exit failed > 0 || passed == 0
}

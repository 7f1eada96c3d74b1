-- The player trusts the balm in the store, and leaves the bronze where it lies.

playthrough{
    chapter = "serpent",
    outcome = "lost",
    within = 540,
    failed = {"lives"},
    carries_over = true,
    legacy = {store = {{item = "balm", count = 20}}},
    variables = {{variable = "healed", value = 0}},
}

wait(2)
assert(use_item(own_people("limping_woman"), "balm"), "someone should have taken the balm")
wait(1)
assert(count_item("balm") == 20, "the balm should be given back")
for _, woman in ipairs(own_people("limping_woman")) do
    assert(character(woman).sick, "balm should cure nobody")
end

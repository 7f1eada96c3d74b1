-- The favour buys the pie from Joe, the pie buys the cake from Mary, and the cake buys the favour back.

playthrough{chapter = "arbiter", within = 90, done = {"joe", "mary"}}

for _, partner in ipairs{"joe", "mary", "joe"} do
    do_social_action(cast("friend"), "trade", cast(partner))
    wait_until(function() return not social_action_of(cast("friend")) end, 30)
end

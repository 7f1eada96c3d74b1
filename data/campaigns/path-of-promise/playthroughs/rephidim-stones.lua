-- Aaron calms one grumbler, and that helps. But nobody goes to the rock, and the people take up stones.

playthrough{chapter = "rephidim", outcome = "lost", within = 400}

local people, grumbler = social_group("the_people"), 12

wait_until(function() return emotion(people, "discontent") >= 30 end, 120)
do_social_action(cast("aaron"), "reassure", grumbler)

local before
wait_until(function()
    before = social_action_of(cast("aaron")) and emotion(grumbler, "discontent") or before
    return not social_action_of(cast("aaron"))
end, 60)
assert(emotion(grumbler, "discontent") < before - 20, "Aaron should have calmed her")

wait_until(function() return not may_deal_with(grumbler, cast("moses")) end, 240)
assert(not can_do_social_action(cast("moses"), "reassure", grumbler), "she should no longer listen to Moses")
wait_until(function() return outcome() == "lost" end)
assert(emotion(people, "discontent") >= 90, "it should be lost by grumbling")

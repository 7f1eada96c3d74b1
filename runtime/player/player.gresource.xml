<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/exodus/Studio">
    <file>front.css</file>
    <file>hud.css</file>
    <file>player.css</file>
    <file>screens.css</file>
    <file alias="icons/scalable/apps/org.exodus.Studio.svg">org.exodus.Studio.svg</file>
    <file>cursors/assault.svg</file>
    <file>cursors/attack.svg</file>
    <file>cursors/build.svg</file>
    <file>cursors/forbidden.svg</file>
    <file>cursors/hand.svg</file>
    <file>cursors/lift.svg</file>
    <file>cursors/move.svg</file>
    <file>cursors/point.svg</file>
    <file>cursors/ride.svg</file>
    <file alias="icons/scalable/actions/ex-game-actions-symbolic.svg">game/ex-game-actions-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-attack-symbolic.svg">game/ex-game-attack-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-avoid-symbolic.svg">game/ex-game-avoid-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-briefing-symbolic.svg">game/ex-game-briefing-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-cancel-symbolic.svg">game/ex-game-cancel-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-destroy-symbolic.svg">game/ex-game-destroy-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-erase-symbolic.svg">game/ex-game-erase-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-follow-symbolic.svg">game/ex-game-follow-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-groups-symbolic.svg">game/ex-game-groups-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-guard-symbolic.svg">game/ex-game-guard-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-harass-symbolic.svg">game/ex-game-harass-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-hold-symbolic.svg">game/ex-game-hold-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-hotspot-symbolic.svg">game/ex-game-hotspot-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-inventory-symbolic.svg">game/ex-game-inventory-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-kind-symbolic.svg">game/ex-game-kind-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-log-symbolic.svg">game/ex-game-log-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-loop-symbolic.svg">game/ex-game-loop-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-menu-symbolic.svg">game/ex-game-menu-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-options-symbolic.svg">game/ex-game-options-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-overview-symbolic.svg">game/ex-game-overview-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-path-symbolic.svg">game/ex-game-path-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-pause-symbolic.svg">game/ex-game-pause-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-saves-symbolic.svg">game/ex-game-saves-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-stop-symbolic.svg">game/ex-game-stop-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-teams-symbolic.svg">game/ex-game-teams-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-zoom-in-symbolic.svg">game/ex-game-zoom-in-symbolic.svg</file>
    <file alias="icons/scalable/actions/ex-game-zoom-out-symbolic.svg">game/ex-game-zoom-out-symbolic.svg</file>
  </gresource>
</gresources>

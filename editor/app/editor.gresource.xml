<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/exodus/Studio">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">art-dialog.ui</file>
    <file preprocess="xml-stripblanks">generate-dialog.ui</file>
    <file preprocess="xml-stripblanks">import-dialog.ui</file>
    <file preprocess="xml-stripblanks">new-dialog.ui</file>
    <file preprocess="xml-stripblanks">partition-dialog.ui</file>
    <file preprocess="xml-stripblanks">resize-dialog.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
  <gresource prefix="/org/exodus/Studio/icons/scalable">
    <file>actions/ex-ai-symbolic.svg</file>
    <file>actions/ex-animate-symbolic.svg</file>
    <file>actions/ex-area-symbolic.svg</file>
    <file>actions/ex-arrows-symbolic.svg</file>
    <file>actions/ex-break-symbolic.svg</file>
    <file>actions/ex-brush-round-symbolic.svg</file>
    <file>actions/ex-brush-square-symbolic.svg</file>
    <file>actions/ex-buildings-symbolic.svg</file>
    <file>actions/ex-characters-symbolic.svg</file>
    <file>actions/ex-clip-symbolic.svg</file>
    <file>actions/ex-closed-symbolic.svg</file>
    <file>actions/ex-contours-symbolic.svg</file>
    <file>actions/ex-counter-symbolic.svg</file>
    <file>actions/ex-crowd-symbolic.svg</file>
    <file>actions/ex-defeat-symbolic.svg</file>
    <file>actions/ex-effects-symbolic.svg</file>
    <file>actions/ex-done-symbolic.svg</file>
    <file>actions/ex-assign-symbolic.svg</file>
    <file>actions/ex-camera-symbolic.svg</file>
    <file>actions/ex-ghost-symbolic.svg</file>
    <file>actions/ex-goals-symbolic.svg</file>
    <file>actions/ex-link-symbolic.svg</file>
    <file>actions/ex-phase-symbolic.svg</file>
    <file>actions/ex-protect-symbolic.svg</file>
    <file>actions/ex-reach-symbolic.svg</file>
    <file>actions/ex-ride-symbolic.svg</file>
    <file>actions/ex-routines-symbolic.svg</file>
    <file>actions/ex-elevation-symbolic.svg</file>
    <file>actions/ex-erase-symbolic.svg</file>
    <file>actions/ex-face-symbolic.svg</file>
    <file>actions/ex-features-symbolic.svg</file>
    <file>actions/ex-fill-symbolic.svg</file>
    <file>actions/ex-flatten-symbolic.svg</file>
    <file>actions/ex-generate-symbolic.svg</file>
    <file>actions/ex-hazard-symbolic.svg</file>
    <file>actions/ex-independence-symbolic.svg</file>
    <file>actions/ex-inventory-symbolic.svg</file>
    <file>actions/ex-grid-symbolic.svg</file>
    <file>actions/ex-history-symbolic.svg</file>
    <file>actions/ex-layers-symbolic.svg</file>
    <file>actions/ex-lasso-symbolic.svg</file>
    <file>actions/ex-level-symbolic.svg</file>
    <file>actions/ex-light-symbolic.svg</file>
    <file>actions/ex-line-symbolic.svg</file>
    <file>actions/ex-lower-symbolic.svg</file>
    <file>actions/ex-marks-symbolic.svg</file>
    <file>actions/ex-marquee-symbolic.svg</file>
    <file>actions/ex-mirror-across-symbolic.svg</file>
    <file>actions/ex-mirror-axis-symbolic.svg</file>
    <file>actions/ex-mirror-both-symbolic.svg</file>
    <file>actions/ex-mirror-centre-symbolic.svg</file>
    <file>actions/ex-mirror-down-symbolic.svg</file>
    <file>actions/ex-mirror-turn-symbolic.svg</file>
    <file>actions/ex-mission-symbolic.svg</file>
    <file>actions/ex-cutscene-symbolic.svg</file>
    <file>actions/ex-scenes-symbolic.svg</file>
    <file>actions/ex-passability-symbolic.svg</file>
    <file>actions/ex-pencil-symbolic.svg</file>
    <file>actions/ex-patches-symbolic.svg</file>
    <file>actions/ex-pick-symbolic.svg</file>
    <file>actions/ex-pictures-symbolic.svg</file>
    <file>actions/ex-survive-symbolic.svg</file>
    <file>actions/ex-tile-stamp-symbolic.svg</file>
    <file>actions/ex-place-symbolic.svg</file>
    <file>actions/ex-preferred-symbolic.svg</file>
    <file>actions/ex-present-symbolic.svg</file>
    <file>actions/ex-probe-symbolic.svg</file>
    <file>actions/ex-raise-symbolic.svg</file>
    <file>actions/ex-ramp-symbolic.svg</file>
    <file>actions/ex-rectangle-symbolic.svg</file>
    <file>actions/ex-regions-symbolic.svg</file>
    <file>actions/ex-replace-features-symbolic.svg</file>
    <file>actions/ex-replace-ground-symbolic.svg</file>
    <file>actions/ex-roughen-symbolic.svg</file>
    <file>actions/ex-scatter-symbolic.svg</file>
    <file>actions/ex-select-symbolic.svg</file>
    <file>actions/ex-smooth-symbolic.svg</file>
    <file>actions/ex-sound-symbolic.svg</file>
    <file>actions/ex-spray-symbolic.svg</file>
    <file>actions/ex-target-symbolic.svg</file>
    <file>actions/ex-tiles-symbolic.svg</file>
    <file>actions/ex-time-limit-symbolic.svg</file>
    <file>actions/ex-tint-symbolic.svg</file>
    <file>actions/ex-wander-symbolic.svg</file>
    <file>actions/ex-weapons-symbolic.svg</file>
    <file>actions/ex-undone-symbolic.svg</file>
    <file>actions/ex-triggers-symbolic.svg</file>
    <file>actions/ex-turn-symbolic.svg</file>
    <file>actions/ex-wand-symbolic.svg</file>
    <file>actions/ex-types-symbolic.svg</file>
  </gresource>
</gresources>

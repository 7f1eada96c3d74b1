sources = files(
  'bids.c',
  'capture.c',
  'edits.c',
  'follower.c',
  'judge.c',
  'odds.c',
  'proof.c',
  'rights.c',
  'roll.c',
  'scripted.c',
  'tryout.c',
)

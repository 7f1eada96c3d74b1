sources = files(
  'decisions.c',
  'diagnosis.c',
  'extension.c',
  'facts.c',
  'pages.c',
  'readings.c',
  'remarks.c',
  'telling.c',
  'trace.c',
)

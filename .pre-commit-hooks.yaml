- id: rulepress-check
  name: rulepress check
  description: Holds a game's worked examples to its rules. Name its folder in `args` unless it is at the top.
  entry: rulepress check
  language: python
  pass_filenames: false
  files: '(?i)\.(ya?ml|md|markdown|txt|csv|tsv|jsonl?|xls[xmb]?|ods|svg|py)$'

title: Backup
description: Will help come, and in time? See [[combat#calling-for-help|calling for help]].

inputs:
  rounds: {type: integer, label: Rounds you can hold out, min: 0, default: 3}
  friends: {type: integer, label: Characters who would answer, min: 1, max: 8, default: 1}

show: [answer, in_time]

rules:
  answer: row(data.backup_results, 1d6)
  wait:
    label: Rounds until the first arrives
    formula: min(throw(answer.delay) for friend in span(1, friends)) if answer.delay else 0
  in_time:
    label: Someone arrives in time
    formula: answer != "nobody-comes" and wait <= rounds

title: Rest
description: How many hit points come back with time.
inputs:
  body: {type: integer, min: 0, default: 3}
  length: {type: rests, label: Rest taken, default: sleep}
rules:
  sleeps: {label: Eight-hour rolls, formula: length.hours // data.rests.sleep.hours}
  days: {label: Full-day rolls, formula: length.hours // data.rests.day.hours}
  weeks: {label: Safe-week rolls, formula: length.hours // data.rests.week.hours}
  from_sleeps: dice(sleeps * body, 1d8 <= data.rests.sleep.rating)
  from_days: dice(days * body, 1d8 <= data.rests.day.rating)
  from_weeks: dice(weeks * body, 1d8 <= data.rests.week.rating)
  healed:
    label: HP regained
    description: Never more than you have lost.
    formula: from_sleeps + from_days + from_weeks
show: [sleeps, days, weeks, healed]
